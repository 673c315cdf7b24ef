#include "base/casing.h"
#include "vue3/lower/lowering.h"

static bool is_writable(Compiler *c, const Prop *prop) {
    const Expression *target = &prop->value;
    if (!prop->has_value) {
        report(c, ERROR_MODEL_WITHOUT_VALUE, prop->range, "This directive needs a value.");
    } else if (has_bindings(c) && reports_read_only_model(c, prop)) {
        return false;
    } else if (target->shape != SHAPE_MEMBER) {
        report(c, ERROR_MODEL_MALFORMED, target->range,
               "v-model needs something that can be assigned to.");
    } else if (is_prefixing(c) && target->scope && is_vue_identifier(str_trim(target->text))) {
        report(c, ERROR_MODEL_ON_ALIAS, target->range,
               "v-model cannot write to a variable of v-for or v-slot.");
    } else {
        return true;
    }
    return false;
}

static void check_no_value(Compiler *c, const Element *element) {
    // Vue only looks at the first binding, which may be the style.
    const Prop *first = is_dev(c) ? find_present_directive(element, V_BIND, true) : NULL;
    if (first && has_static_key(first, STR("value"))) {
        report(c, ERROR_MODEL_WITH_VALUE, first->range, model_with_value);
    }
}

static Helper input_directive(Compiler *c, const Element *element, const Prop *model) {
    const Prop *type = find_prop(element, STR("type"), true);
    if (type ? type->kind == V_BIND : has_dynamic_binding(element)) return MODEL_DYNAMIC;
    int known = type ? word_index("radio checkbox file ", type->value.text) : -1;
    if (known < 0) {
        check_no_value(c, element);
        return MODEL_TEXT;
    }
    if (known < 2) return MODEL_RADIO + known;
    report(c, ERROR_MODEL_ON_FILE, model->range, model_on_file);
    return NO_HELPER;
}

static Helper runtime_directive(Compiler *c, const Element *element, const Prop *model) {
    if (model->has_key)
        report(c, ERROR_MODEL_ARGUMENT, model->key.range,
               "Only a component's v-model takes an argument.");
    if (tag_id(element) == TAG_INPUT || is_custom_element(c, element->tag))
        return input_directive(c, element, model);
    if (tag_id(element) == TAG_SELECT) return MODEL_SELECT;
    if (tag_id(element) != TAG_TEXTAREA) {
        report(c, ERROR_MODEL_ON_ELEMENT, model->range, model_on_element);
        return NO_HELPER;
    }
    check_no_value(c, element);
    return MODEL_TEXT;
}

static void add_modifiers(PropsBuilder *b, Prop *prop) {
    Compiler *c = b->compiler;
    Buffer object = code_buffer_new(c->context, 32);
    for (Str rest = prop->modifiers, word; next_modifier(&rest, &word);) {
        emit(&object, is_plain_key(word) ? "%z %s: true" : "%z %q: true",
             buffer_size(&object) ? "," : "{", word);
    }
    PUT(&object, " }");
    Expression *value = mapped(c, new_code(c, buffer_finish(&object)), prop->range);
    value->level = CAN_HOIST;
    Str name = prop->has_key ? prop->key.text : STR("model");
    add_bound_prop(b,
                   prop->has_key && !prop->key.is_static
                       ? new_compound(c, "%c + \"Modifiers\"", &prop->key, NULL)
                       : new_string(c, format(c->arena, "%sModifiers", name)),
                   value);
}

void add_v_model(PropsBuilder *b, Prop *prop) {
    Compiler *c = b->compiler;
    if (!is_writable(c, prop)) return;
    Expression *target = &prop->value;
    void *listener = is_inline(c) ? ref_model_listener(c, prop) : NULL;
    if (!listener) listener = event_handler(c, "%c => ((%c) = $event)", target);
    if (is_prefixing(c) && has_flag(c->context, VUECC_CACHE_HANDLERS) && !b->element->is_in_once &&
        !mentions_alias(target, b->element->scope_depth)) {
        listener = new_cache(c, listener);
    }

    bool is_component = b->element->role == ROLE_COMPONENT;
    bool is_only_props = is_component || writes_strings(c);
    Helper directive = is_only_props ? NO_HELPER : runtime_directive(c, b->element, prop);
    if (directive) prop->runtime_helper = use_helper(c, directive);
    // An element's directive reads the value from its own arguments.
    Expression *name = prop->has_key ? &prop->key : new_string(c, STR("modelValue"));
    if (is_only_props || !is_plain_text(name) || !STR_IS(name->text, "modelValue"))
        add_bound_prop(b, name, target);
    add_bound_prop(b,
                   name->is_static ? new_string(c, format(c->arena, "onUpdate:%s",
                                                          camelize(c->arena, name->text)))
                                   : new_compound(c, "\"onUpdate:\" + %c", name, NULL),
                   listener);
    if (is_component && prop->modifiers.size) add_modifiers(b, prop);
}
