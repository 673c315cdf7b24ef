// Builds a vnode's props, and the patch flag that says which of them can change.
#include "base/casing.h"
#include "base/unicode.h"
#include "vue3/server/server.h"

static bool is_listener(Str name) {
    return name.size > 2 && name.data[0] == 'o' && name.data[1] == 'n' && !is_lower(name.data[2]);
}

static bool is_vnode_hook(Str name) {
    return STR_STARTS(name, "onVnode") &&
           word_in("BeforeMount Mounted BeforeUpdate Updated BeforeUnmount Unmounted ",
                   str_drop(name, 7, 0));
}

static void add_prop(PropsBuilder *b, void *key, void *value) {
    if (!b->object)
        b->object =
            new_group(b->compiler, CODE_OBJECT, b->spreads ? 4 : b->element->prop_count * 2U + 2);
    add_entry(b->compiler, b->object, key, value);
}

// A repeated class, style or listener becomes an array. Of any other name, the first stays.
static Group *without_repeats(Compiler *c, Group *object) {
    List *list = &object->list;
    uint64_t name_bits = 0;
    uint64_t repeated_bits = 0;
    for (uint32_t i = 0; FAVOURS_SPEED && i < list->count; i += 2) {
        uint64_t bit = name_bit(((const Expression *)list->items[i])->text);
        repeated_bits |= name_bits & bit;
        name_bits |= bit;
    }
    if (FAVOURS_SPEED ? LIKELY(!repeated_bits) : list->count == 2) return object;
    map_clear(&c->program->seen_keys);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < list->count; i += 2) {
        const Expression *key = list->items[i];
        bool may_repeat = key->is_static && (!FAVOURS_SPEED || name_bit(key->text) & repeated_bits);
        MapEntry *entry =
            may_repeat ? map_entry(c->arena, &c->program->seen_keys, key->text) : NULL;
        if (!entry || !entry->value) {
            list->items[kept++] = list->items[i];
            if (entry) entry->value = (void *)&list->items[kept];
            list->items[kept++] = list->items[i + 1];
        } else if (STR_IS(key->text, "class") || STR_IS(key->text, "style") ||
                   is_listener(key->text)) {
            Group **values = (Group **)entry->value;
            if (!AS(Group, CODE_ARRAY, *values)) {
                void *first = *values;
                *values = new_group(c, CODE_ARRAY, 2);
                add_to(c, *values, first);
            }
            add_to(c, *values, list->items[i + 1]);
        }
    }
    list->count = kept;
    return object;
}

void add_spread(PropsBuilder *b, void *spread) {
    Compiler *c = b->compiler;
    if (!b->spreads) b->spreads = new_group(c, CODE_CALL, 4);
    if (b->object) add_to(c, b->spreads, without_repeats(c, b->object));
    b->object = NULL;
    if (spread) add_to(c, b->spreads, spread);
}

static void note_listener(PropsBuilder *b, Str name) {
    bool is_hook = is_vnode_hook(name);
    b->has_hook |= is_hook;
    // Hydration has its own quick paths for clicks and for v-model.
    b->has_listener_to_hydrate |= (!b->vnode->is_component || b->is_dynamic_component) &&
                                  !is_hook && !str_equal_ignoring_case(name, STR("onclick")) &&
                                  !STR_IS(name, "onUpdate:modelValue");
}

void add_bound_prop(PropsBuilder *b, Expression *key, void *value) {
    add_prop(b, key, value);
    if (writes_strings(b->compiler)) return;
    b->has_dynamic_key |= !key->is_static;
    if (!key->is_static) return;
    Str name = key->text;
    const Node *inner = value;
    if (is_listener(name)) {
        note_listener(b, name);
        if (inner->kind == CODE_CALL) inner = ((const Group *)inner)->list.items[0];
    }
    bool is_ref = STR_IS(name, "ref");
    b->has_ref |= is_ref;
    if (inner->kind == CODE_CACHE ||
        (inner->kind == CODE_EXPRESSION && ((const Expression *)inner)->level))
        return;
    bool is_class = STR_IS(name, "class");
    bool is_style = STR_IS(name, "style");
    b->has_class |= is_class;
    b->has_style |= is_style;
    if (is_class || is_style ? b->vnode->is_component : !is_ref && !STR_IS(name, "key")) {
        set_add(b->compiler->arena, &b->compiler->program->dynamic_names, name);
    }
}

// A ref inside a loop collects into an array.
static void mark_ref_in_loop(PropsBuilder *b) {
    Compiler *c = b->compiler;
    if (b->element->is_in_loop)
        add_prop(b, new_string(c, STR("ref_for")), new_code(c, STR("true")));
}

// Inside `setup`, the runtime is given the variable itself, and its name as well.
static bool add_bound_ref(PropsBuilder *b, Prop *prop) {
    Compiler *c = b->compiler;
    Str name = prop->value.text;
    if (!prop->has_value || !may_be_ref(binding_of(c, name).kind)) return false;
    add_prop(b, new_string(c, STR("ref_key")), mapped(c, new_string(c, name), value_place(prop)));
    add_prop(b, &prop->key, mapped(c, new_code(c, name), value_place(prop)));
    return true;
}

static void add_attribute(PropsBuilder *b, Prop *prop) {
    if (STR_IS(prop->key.text, "ref")) {
        b->has_ref = true;
        mark_ref_in_loop(b);
        if (is_inline(b->compiler) && add_bound_ref(b, prop)) return;
    }
    if (makes_map(b->compiler)) prop->value.range = value_place(prop);
    bool names_type = STR_IS(prop->key.text, "is") &&
                      (tag_id(b->element) == TAG_COMPONENT || STR_STARTS(prop->value.text, "vue:"));
    if (!names_type) add_prop(b, &prop->key, &prop->value);
}

// v-bind or v-on without an argument.
static void add_object(PropsBuilder *b, Prop *prop) {
    Compiler *c = b->compiler;
    b->has_dynamic_key = true;
    if (profile.knows_all_javascript && prop->kind == V_ON && prop->has_value) {
        if (str_has(prop->value.text, ';'))
            doubt_expression(c, &prop->value, "this must be an expression");
        if (!str_trim(prop->value.text).size)
            doubt_expression(c, &prop->value, "an expression is missing");
    }
    if (!prop->has_value) {
        report(c, prop->kind == V_BIND ? ERROR_BIND_WITHOUT_VALUE : ERROR_ON_WITHOUT_VALUE,
               prop->range, "This directive needs a value.");
    } else if (prop->kind == V_BIND) {
        add_spread(b, NULL);
        mark_ref_in_loop(b);
        add_spread(b, &prop->value);
    } else {
        add_spread(b, new_call(c, TO_HANDLERS, &prop->value,
                               b->vnode->is_component ? NULL : new_code(c, STR("true"))));
        map_node(c, list_last(&b->spreads->list), &prop->range);
    }
}

static void add_binding(PropsBuilder *b, Prop *prop) {
    if (has_static_key(prop, STR("is")) && tag_id(b->element) == TAG_COMPONENT) return;
    if (has_static_key(prop, STR("key"))) b->vnode->is_block = true;
    if (has_static_key(prop, STR("ref"))) mark_ref_in_loop(b);
    add_v_bind(b, prop);
}

static void add_directive(PropsBuilder *b, Prop *prop, bool has_children) {
    Compiler *c = b->compiler;
    if (writes_strings(c) && add_server_directive(b, prop)) return;
    // These hooks must run before the children are patched, which only a block ensures.
    bool has_early_hook =
        prop->kind == V_CUSTOM ||
        (prop->kind == V_ON && prop->key.is_static && STR_STARTS(prop->key.text, "vue:") &&
         STR_IS(camelize(c->arena, prop->key.text), "vue:beforeUpdate"));
    if (has_early_hook && has_children) b->vnode->is_block = b->vnode->must_be_block = true;
    switch (prop->kind) {
    case V_BIND: (prop->has_key ? add_binding : add_object)(b, prop); break;
    case V_ON: (prop->has_key ? add_v_on : add_object)(b, prop); break;
    case V_MODEL: add_v_model(b, prop); break;
    case V_HTML:
    case V_TEXT: add_content(b, prop); break;
    case V_SHOW:
        if (!prop->has_value)
            report(c, ERROR_SHOW_WITHOUT_VALUE, prop->range, "This directive needs a value.");
        prop->runtime_helper = use_helper(c, SHOW);
        break;
    case V_SLOT:
        if (!b->vnode->is_component) report(c, ERROR_SLOT_MISPLACED, prop->range, misplaced_slot);
        break;
    default: break;
    }
    if (prop->kind == V_CUSTOM || prop->runtime_helper)
        list_push(c->arena, &b->runtime_directives, prop);
}

static void set_patch_flag(const PropsBuilder *b) {
    Compiler *c = b->compiler;
    VNode *vnode = b->vnode;
    const Map *names = &c->program->dynamic_names;
    if (b->has_dynamic_key) {
        vnode->patch_flag |= PATCH_FULL_PROPS;
    } else {
        if (b->has_class && !vnode->is_component) vnode->patch_flag |= PATCH_CLASS;
        if (b->has_style && !vnode->is_component) vnode->patch_flag |= PATCH_STYLE;
        if (names->count) vnode->patch_flag |= PATCH_PROPS;
        if (b->has_listener_to_hydrate) vnode->patch_flag |= PATCH_HYDRATION;
    }
    vnode->needs_patch = !(vnode->patch_flag & ~PATCH_HYDRATION) &&
                         (b->has_ref || b->has_hook || b->runtime_directives.count);
    if (vnode->needs_patch && !vnode->is_block) vnode->patch_flag |= PATCH_ALWAYS;
    if (!names->count) return;

    Buffer list = code_buffer_new(c->context, names->count * 24);
    for (uint32_t i = 0; i < names->count; i++) {
        put_bytes(&list, i ? ", " : "[", i && writes_official_bytes(c) ? 2 : 1);
        put_quoted(&list, names->entries[i].key);
    }
    put_char(&list, ']');
    vnode->dynamic_props = &new_code(c, buffer_finish(&list))->node;
}

// With the keys known, only `class` and `style` need normalising.
static void *normalized(const PropsBuilder *b, Group *object) {
    Compiler *c = b->compiler;
    void **class = NULL;
    void **style = NULL;
    for (uint32_t i = 0; i < object->list.count; i += 2) {
        const Expression *key = object->list.items[i];
        if (!key->is_static && !key->is_handler_key)
            return new_call(c, NORMALIZE_PROPS, object, NULL);
        if (key->is_static && STR_IS(key->text, "class")) class = &object->list.items[i + 1];
        if (key->is_static && STR_IS(key->text, "style")) style = &object->list.items[i + 1];
    }
    const Expression *value = class ? AS(Expression, CODE_EXPRESSION, *class) : NULL;
    if (class && !(value && value->is_static)) *class = new_call(c, NORMALIZE_CLASS, *class, NULL);
    if (!style) return object;
    value = AS(Expression, CODE_EXPRESSION, *style);
    bool is_list = value ? !value->is_compound && STR_STARTS(str_trim(value->text), "[")
                         : AS(Group, CODE_ARRAY, *style) != NULL;
    if (b->has_style || is_list) *style = new_call(c, NORMALIZE_STYLE, *style, NULL);
    return object;
}

void build_props(PropsBuilder *b) {
    Compiler *c = b->compiler;
    map_clear(&c->program->dynamic_names);
    bool has_children = child_count(&b->element->item);
    for (Prop *prop = b->element->props; prop; prop = prop->next) {
        if (prop->is_left_out) continue;
        if (prop->kind == PLAIN_ATTRIBUTE) {
            add_attribute(b, prop);
        } else {
            add_directive(b, prop, has_children);
        }
    }
    set_patch_flag(b);

    Node *props = b->object ? &without_repeats(c, b->object)->node : NULL;
    if (b->spreads) {
        if (props) add_to(c, b->spreads, props);
        bool merges = b->spreads->list.count > 1;
        if (merges) b->spreads->helper = use_helper(c, MERGE_PROPS);
        map_node(c, b->spreads, &b->element->item.range);
        props = merges ? &b->spreads->node : b->spreads->list.items[0];
    }
    if (is_for_server(c->context)) {
        // The server's runtime normalises whatever it is given.
    } else if (AS(Group, CODE_OBJECT, props)) {
        props = normalized(b, (Group *)props);
    } else if (AS(Expression, CODE_EXPRESSION, props)) {
        Group *outer = new_call(c, NORMALIZE_PROPS, NULL, NULL);
        add_to(c, outer, new_call(c, GUARD_REACTIVE_PROPS, props, NULL));
        props = &outer->node;
    }
    b->vnode->props = props;
}
