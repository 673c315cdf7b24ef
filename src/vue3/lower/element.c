// The code of elements, components and <slot> outlets.
#include "base/casing.h"
#include "vue3/lower/lowering.h"

static Range range_of_children(const Item *parent) {
    return (Range){child_at(parent, 0)->range.start,
                   child_at(parent, child_count(parent) - 1)->range.end};
}

// Returns the built-in component that it is, if any.
Helper resolve_type(PropsBuilder *b) {
    Compiler *c = b->compiler;
    Str tag = b->element->tag;
    TagId id = tag_id(b->element);
    Prop *is = find_prop(b->element, STR("is"), false);
    Prop *dynamic = id == TAG_COMPONENT ? is
                    : has_flag(c->context, VUECC_BEFORE_3_4)
                        ? find_directive(b->element, V_IS, true)
                        : NULL;
    if (dynamic && dynamic->has_value) {
        b->is_dynamic_component = true;
        b->vnode->type =
            &new_call(c, RESOLVE_DYNAMIC_COMPONENT, unmapped_if_static(c, &dynamic->value), NULL)
                 ->node;
        return NO_HELPER;
    }
    if (is && is->kind == PLAIN_ATTRIBUTE && STR_STARTS(is->value.text, "vue:")) {
        tag = str_drop(is->value.text, 4, 0);
        id = (TagId)(vue3_tag_facts(tag) & TAG_ID_BITS);
    }
    if (id < TAG_TELEPORT) {
        Node *bound = has_bindings(c) ? bound_component(c, b->element, tag) : NULL;
        b->vnode->type = bound ? bound : use_asset(c, RESOLVE_COMPONENT, tag);
        return NO_HELPER;
    }
    Helper helper = TELEPORT + (id - TAG_TELEPORT);
    b->vnode->type = &helper_code(c, helper)->node;
    return helper;
}

// [directive, value, argument, modifiers], as far as it has them.
Group *directive_code(Compiler *c, Prop *prop) {
    Group *array = new_group(c, CODE_ARRAY, 4);
    Node *bound =
        has_bindings(c) && !prop->runtime_helper ? bound_directive(c, directive_name(prop)) : NULL;
    add_to(c, array,
           bound                  ? bound
           : prop->runtime_helper ? &helper_code(c, prop->runtime_helper)->node
                                  : use_asset(c, RESOLVE_DIRECTIVE, directive_name(prop)));
    Expression *absent = new_code(c, STR("void 0"));
    bool has_modifiers = prop->modifiers.size;
    if (prop->has_value || prop->has_key || has_modifiers)
        add_to(c, array, prop->has_value ? &prop->value : absent);
    if (prop->has_key || has_modifiers) add_to(c, array, prop->has_key ? &prop->key : absent);
    if (!has_modifiers) return array;
    Group *modifiers = new_group(c, CODE_OBJECT, 2);
    for (Str rest = prop->modifiers, word; next_modifier(&rest, &word);) {
        add_entry(c, modifiers, mapped(c, new_string(c, word), range_of(c->context, word)),
                  mapped(c, new_code(c, STR("true")), prop->range));
    }
    add_to(c, array, modifiers);
    return array;
}

static void add_children(Compiler *c, Element *element, VNode *vnode, Helper built_in) {
    Item *item = &element->item;
    if (built_in == KEEP_ALIVE) {
        // It must see its child's vnode on every update, so the child is no slot.
        vnode->is_block = true;
        vnode->patch_flag |= PATCH_DYNAMIC_SLOTS;
        if (is_dev(c) && child_count(item) > 1) {
            report(c, ERROR_KEEP_ALIVE_CHILDREN, range_of_children(item),
                   "<KeepAlive> takes exactly one child.");
        }
    } else if (vnode->is_component && built_in != TELEPORT) {
        make_slots(c, element, vnode);
        return;
    }
    Item *first = child_at(item, 0);
    uint32_t kind = first->node.kind;
    bool is_bare_text = kind == NODE_TEXT || kind == NODE_INTERPOLATION || kind == NODE_TEXT_RUN;
    if (is_bare_text && !level_of(c, first)) vnode->patch_flag |= PATCH_TEXT;
    vnode->children = is_bare_text ? &first->node : &item->children->node;
}

NEVER_INLINE void make_element_code(Compiler *c, Element *element) {
    VNode *vnode = NEW(c->arena, VNode);
    vnode->node.kind = CODE_VNODE;
    vnode->tag_name = element->tag;
    map_node(c, vnode, &element->item.range);
    vnode->is_component = element->role == ROLE_COMPONENT;
    PropsBuilder b = {.compiler = c, .element = element, .vnode = vnode};
    Helper built_in = vnode->is_component ? resolve_type(&b) : NO_HELPER;
    if (element->props) build_props(&b);
    if (b.runtime_directives.count) {
        Group *directives = new_group(c, CODE_ARRAY, b.runtime_directives.count);
        for (uint32_t i = 0; i < b.runtime_directives.count; i++)
            add_to(c, directives, directive_code(c, b.runtime_directives.items[i]));
        vnode->directives = &directives->node;
    }
    // A namespace is passed down the block tree, so each change of it starts a block.
    TagId id = tag_id(element);
    if (!vnode->is_component && id >= TAG_SVG && id <= TAG_FOREIGN_OBJECT)
        vnode->must_be_block = true;
    if (vnode->must_be_block || b.is_dynamic_component || built_in == TELEPORT ||
        built_in == SUSPENSE)
        vnode->is_block = true;

    if (child_count(&element->item)) add_children(c, element, vnode, built_in);
    vnode->needs_patch &= !(vnode->patch_flag & ~PATCH_HYDRATION);
    use_vnode_helpers(c, vnode);
    if (vnode->directives) use_helper(c, WITH_DIRECTIVES);
    element->item.code = &vnode->node;
}

// Takes the name out of the props, and camelizes the rest.
static void *take_outlet_name(Compiler *c, const Element *outlet) {
    Expression *name = NULL;
    for (Prop *prop = outlet->props; prop; prop = prop->next) {
        if ((prop->kind != PLAIN_ATTRIBUTE && prop->kind != V_BIND) || !prop->key.is_static)
            continue;
        bool is_name = STR_IS(prop->key.text, "name");
        if (is_name && prop->has_value) name = unmapped_if_static(c, &prop->value);
        prop->is_left_out = is_name || (prop->kind == PLAIN_ATTRIBUTE && !prop->has_value);
        prop->key.text = camelize(c->arena, prop->key.text);
    }
    return name ? name : new_string(c, STR("default"));
}

INLINE_WHEN_LINKED void *read_outlet(Compiler *c, Element *outlet, Node **props) {
    void *name = take_outlet_name(c, outlet);
    VNode vnode = {0};
    PropsBuilder b = {.compiler = c, .element = outlet, .vnode = &vnode};
    build_props(&b);
    if (b.runtime_directives.count) {
        report(c, ERROR_DIRECTIVE_ON_OUTLET, ((Prop *)b.runtime_directives.items[0])->range,
               "A <slot> is no element, so it cannot have this directive.");
    }
    *props = vnode.props;
    return name;
}

NEVER_INLINE void make_outlet_code(Compiler *c, Element *outlet) {
    Node *props;
    void *name = read_outlet(c, outlet, &props);
    Expression *slots = new_script(c, STR("$slots"));
    slots->is_prefixed = is_prefixing(c);
    Group *call = new_call(c, RENDER_SLOT, slots, name);
    bool drops_scope = has_flag(c->context, VUECC_NOT_SLOTTED) && c->context->options.scope_id.size;
    bool has_fallback = child_count(&outlet->item);
    if (props || has_fallback || drops_scope)
        add_to(c, call, props ? props : &new_code(c, STR("{}"))->node);
    if (has_fallback) add_to(c, call, new_function(c, outlet->item.children));
    if (has_fallback) map_node(c, list_last(&call->list), &outlet->item.range);
    map_node(c, call, &outlet->item.range);
    if (drops_scope && !has_fallback) add_to(c, call, new_code(c, STR("undefined")));
    if (drops_scope) add_to(c, call, new_code(c, STR("true")));
    outlet->item.code = &call->node;
}

// Drops comments and blank text, and tells whether more than one node may be left. A branch's code
// is already made, and keeps the list that it had.
static bool may_render_several(Compiler *c, Item *parent) {
    Group *kept = new_group(c, CODE_ARRAY, child_count(parent));
    for (uint32_t i = 0; i < child_count(parent); i++) {
        if (!is_comment_or_blank(child_at(parent, i))) add_to(c, kept, child_at(parent, i));
    }
    parent->children = kept;
    if (kept->list.count != 1) return true;
    Item *only = child_at(parent, 0);
    for (uint32_t i = 0; only->node.kind == NODE_IF && i < child_count(only); i++) {
        if (may_render_several(c, child_at(only, i))) return true;
    }
    return only->node.kind == NODE_FOR;
}

NEVER_INLINE void prepare_transition(Compiler *c, Element *transition) {
    Item *item = &transition->item;
    bool has_several = may_render_several(c, item);
    if (!child_count(item)) return;
    if (has_several && is_dev(c)) {
        release_diagnostics(c, item->range.end);
        report(c, ERROR_TRANSITION_CHILDREN, range_of_children(item),
               "<Transition> takes exactly one element or component.");
    }
    // With v-show the element stays, so the transition must know not to treat it as inserted.
    const Element *child = AS(Element, NODE_ELEMENT, child_at(item, 0));
    if (!child || !has_prop(child, V_SHOW)) return;
    Prop **tail = &transition->props;
    while (*tail) tail = &(*tail)->next;
    Prop *persisted = *tail = NEW(c->arena, Prop);
    persisted->kind = PLAIN_ATTRIBUTE;
    persisted->key = *new_string(c, STR("persisted"));
    persisted->value = *new_string(c, STR(""));
    if (makes_map(c)) persisted->range = persisted->key.range = item->range;
}
