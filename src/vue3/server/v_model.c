// On a server, v-model only has to show its value: as an attribute, as content or on an <option>.
#include "vue3/server/server.h"

static Expression *own_value(Compiler *c, const Element *element, Str otherwise) {
    Prop *value = find_prop(element, STR("value"), true);
    return value ? unmapped_if_static(c, &value->value) : new_code(c, otherwise);
}

static void check_no_value(Compiler *c, const Element *element) {
    const Prop *value = find_prop(element, STR("value"), true);
    if (value) report(c, ERROR_MODEL_WITH_VALUE, value->range, model_with_value);
}

static bool decides_selection(const Element *option) {
    for (const Prop *prop = option->props; prop; prop = prop->next) {
        if (prop->kind == PLAIN_ATTRIBUTE && STR_IS(prop->key.text, "selected")) return true;
    }
    return false;
}

static NEVER_INLINE void mark_option(Compiler *c, Element *option, Expression *model) {
    if (option->role != ROLE_ELEMENT || decides_selection(option)) return;
    Expression *value = own_value(c, option, STR("null"));
    Group *is_on = server_call(c, SSR_IS_ON, NULL, NULL);
    Group *matches = new_group(c, CODE_CONDITIONAL, 3);
    add_to(c, matches, new_compound(c, "Array.isArray(%c)", model, NULL));
    add_to(c, matches, server_call(c, SSR_CONTAINS, model, value));
    add_to(c, matches, server_call(c, SSR_EQUAL, model, value));
    add_to(c, is_on, matches);
    list_push(c->arena, &tag_of(c, option)->selection,
              new_choice(c, is_on, new_string(c, STR(" selected")), new_string(c, STR(""))));
}

static void mark_options(Compiler *c, const Item *parent, Expression *model) {
    for (uint32_t i = 0; i < child_count(parent); i++) {
        Item *child = child_at(parent, i);
        Element *element = AS(Element, NODE_ELEMENT, child);
        if (element && tag_id(element) == TAG_OPTION) {
            mark_option(c, element, model);
        } else if (element ? STR_IS(element->tag, "optgroup") : child->children != NULL) {
            mark_options(c, child, model);
        }
    }
}

static void *show_in_input(PropsBuilder *b, Prop *prop) {
    Compiler *c = b->compiler;
    const Element *input = b->element;
    Prop *type = find_prop(input, STR("type"), true);
    // The merged props will tell its type.
    if (!type && has_dynamic_binding(input)) return NULL;
    Expression *value = own_value(c, input, STR("undefined"));
    if (type && (type->kind == V_BIND || STR_IS(type->value.text, "checkbox"))) {
        Group *call = server_call(c, SSR_MODEL, unmapped_if_static(c, &type->value), &prop->value);
        add_to(c, call, value);
        Prop *if_true = find_prop(input, STR("true-value"), true);
        if (if_true) add_to(c, call, unmapped_if_static(c, &if_true->value));
        return call;
    }
    if (type && STR_IS(type->value.text, "radio")) {
        add_bound_prop(b, new_string(c, STR("checked")),
                       server_call(c, SSR_EQUAL, &prop->value, value));
    } else if (type && STR_IS(type->value.text, "file")) {
        report(c, ERROR_MODEL_ON_FILE, prop->range, model_on_file);
    } else {
        check_no_value(c, input);
        add_bound_prop(b, new_string(c, STR("value")), &prop->value);
    }
    return NULL;
}

void *show_model(PropsBuilder *b, Prop *prop) {
    Compiler *c = b->compiler;
    Element *element = b->element;
    bool is_input = tag_id(element) == TAG_INPUT || is_custom_element(c, element->tag);
    if (!prop->has_value) {
        report(c, ERROR_MODEL_WITHOUT_VALUE, prop->range, "This directive needs a value.");
        prop->value = *new_code(c, STR("undefined"));
    }
    if (!is_input && tag_id(element) != TAG_TEXTAREA && tag_id(element) != TAG_SELECT) {
        report(c, ERROR_MODEL_ON_ELEMENT, prop->range, model_on_element);
    } else if (is_input) {
        return show_in_input(b, prop);
    } else if (tag_id(element) == TAG_TEXTAREA) {
        check_no_value(c, element);
        set_interpolation(c, element, &prop->value);
    } else {
        mark_options(c, &element->item, &prop->value);
    }
    return NULL;
}
