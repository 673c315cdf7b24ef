// The calls for components and <slot> outlets. A slot has two bodies: strings for a component that
// was compiled for the server, and vnodes for one that has only a render function.
#include "vue3/server/server.h"

NEVER_INLINE void enter_component(Compiler *c, Element *element) {
    Component *component = NEW(c->arena, Component);
    element->item.code = &component->node;
    component->built_in = built_in_helper(element);
    if (component->built_in) return;
    VNode vnode = {0};
    PropsBuilder b = {.compiler = c, .element = element, .vnode = &vnode};
    resolve_type(&b);
    component->type = vnode.type;
    component->is_dynamic = b.is_dynamic_component;
}

// Each slot counts its own helpers, so one that it stops using keeps any place it had before.
static NEVER_INLINE void lower_as_vnodes(Compiler *c, Item *slot) {
    Program *program = c->program;
    HelperList earlier = program->used_helpers;
    program->used_helpers.count = 0;
    for (uint32_t i = 0; i < earlier.count; i++) program->helpers[earlier.ids[i]].count = 0;
    c->is_in_fallback = true;
    lower_children(c, slot);
    c->is_in_fallback = false;
    HelperList own = program->used_helpers;
    program->used_helpers.count = 0;
    for (uint32_t i = 0; i < own.count; i++) program->helpers[own.ids[i]].count = 0;
    for (uint32_t i = 0; i < earlier.count; i++) use_helper(c, earlier.ids[i]);
    for (uint32_t i = 0; i < own.count; i++) use_helper(c, own.ids[i]);
}

static bool holds_text(Str text, Str wanted) {
    return find_text(text.data, str_end(text), wanted) < str_end(text);
}

static bool may_clash_with_more(Str parameters) {
    char last = str_last(parameters);
    return !(last == '}' || is_word(last)) || holds_text(parameters, STR("...")) ||
           holds_text(parameters, STR("_p")) || holds_text(parameters, STR("_scopeId"));
}

// The function keeps the children as its result, until the second walk.
void adapt_slot_function(Compiler *c, const Element *element, Function *function) {
    Component *component = (Component *)element->item.code;
    uint32_t index = component->slots.count;
    list_push(c->arena, &component->slots, function);
    List *parameters = &function->parameters;
    const Expression *own = parameters->count ? parameters->items[0] : NULL;
    function->has_block = true;
    function->is_slot = component->built_in != SUSPENSE;
    if (!function->is_slot || (own && !own->text.size)) parameters->count = 0;
    if (!function->is_slot) return;

    if (parameters->count && own && may_clash_with_more(own->text))
        doubt_expression(c, own, "on a server, a slot takes more parameters after these");
    if (parameters->count && makes_map(c)) parameters->items[0] = copy_without_place(c, own);
    if (!parameters->count) list_push(c->arena, parameters, new_code(c, STR("_")));
    list_push(c->arena, parameters, new_code(c, STR("_push, _parent, _scopeId")));
    if (index >= child_count(element->slot_copies)) return;
    Item *copy = child_at(element->slot_copies, index);
    lower_as_vnodes(c, copy);
    list_push(c->arena, &component->fallbacks, copy->children);
}

static Node *slots_object(Compiler *c, Element *element) {
    VNode vnode = {0};
    make_slots(c, element, &vnode);
    return vnode.children;
}

static void *props_object(Compiler *c, Element *element, bool skips_listeners) {
    VNode vnode = {.is_component = true};
    PropsBuilder b = {
        .compiler = c, .element = element, .vnode = &vnode, .skips_listeners = skips_listeners};
    return element->props ? merged_props(&b) : NULL;
}

static void finish_built_in(Compiler *c, Element *element, Component *component) {
    if (component->built_in == SUSPENSE && child_count(&element->item))
        component->argument = slots_object(c, element);
    if (component->built_in == TRANSITION_GROUP)
        component->tag = find_prop(element, STR("tag"), true);
    if (!component->tag) return;
    component->tag->is_left_out = true;
    void *props = props_object(c, element, true);
    if (props) component->argument = server_call(c, SSR_ATTRS, props, NULL);
}

NEVER_INLINE void finish_component(Compiler *c, Element *element) {
    Component *component = (Component *)element->item.code;
    if (component->built_in) {
        finish_built_in(c, element, component);
        return;
    }
    void *null = new_code(c, STR("null"));
    void *slots = child_count(&element->item) ? slots_object(c, element) : null;
    void *props = props_object(c, element, false);
    Group *call = server_call(c, component->is_dynamic ? SSR_VNODE : SSR_COMPONENT, NULL, NULL);
    Group *inner = call;
    if (component->is_dynamic) {
        inner = new_call(c, CREATE_VNODE, NULL, NULL);
        add_entry(c, call, new_code(c, STR("_push")), inner);
    }
    add_entry(c, inner, component->type, props ? props : null);
    add_to(c, inner, slots);
    add_to(c, call, new_code(c, STR("_parent")));
    component->call = call;
}

NEVER_INLINE void make_outlet_call(Compiler *c, Element *outlet, bool is_transition_content) {
    Node *props;
    void *name = read_outlet(c, outlet, &props);
    Group *call = server_call(c, is_transition_content ? SSR_SLOT_INNER : SSR_SLOT,
                              new_code(c, STR("_ctx.$slots")), name);
    add_to(c, call, props ? props : &new_code(c, STR("{}"))->node);
    outlet->item.code = &call->node;
}
