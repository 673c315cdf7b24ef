// A client's runtime gives the root its parent's attributes and the CSS variables. A server's code
// has to bind them itself.
#include "vue3/server/server.h"

static void bind_object(Compiler *c, Element *element, Str name) {
    Prop **tail = &element->props;
    while (*tail) tail = &(*tail)->next;
    Prop *prop = *tail = NEW(c->arena, Prop);
    prop->kind = V_BIND;
    prop->has_value = true;
    prop->value = *new_code(c, name);
    prop->value.is_resolved = true;
    prop->value.scope = 1; // the render function's own
    element->prop_kinds |= 1U << V_BIND;
}

static void bind_attrs(Compiler *c, Item *item) {
    Element *element = AS(Element, NODE_ELEMENT, item);
    if (element && element->role <= ROLE_COMPONENT && !find_directive(element, V_FOR, true))
        bind_object(c, element, STR("_attrs"));
}

// Null unless there is exactly one, beside comments and white space.
static Item *only_child(const Item *parent) {
    Item *only = NULL;
    for (uint32_t i = 0; i < child_count(parent); i++) {
        if (is_comment_or_blank(child_at(parent, i))) continue;
        if (only) return NULL;
        only = child_at(parent, i);
    }
    return only;
}

// Vue takes the first child, even if that is a comment.
static void bind_attrs_inside(Compiler *c, Item *parent) {
    if (only_child(parent)) bind_attrs(c, child_at(parent, 0));
}

static bool is_one_chain(const Item *root) {
    bool has_started = false;
    for (uint32_t i = 0; i < child_count(root); i++) {
        if (is_comment_or_blank(child_at(root, i))) continue;
        const Element *element = AS(Element, NODE_ELEMENT, child_at(root, i));
        if (!element || has_prop(element, V_IF) == has_started) return false;
        if (has_started && !has_prop(element, V_ELSE_IF) && !has_prop(element, V_ELSE))
            return false;
        has_started = true;
    }
    return has_started;
}

static void bind_attrs_of_branches(Compiler *c, const Item *root) {
    bool follows_comment = false;
    for (uint32_t i = 0; i < child_count(root); i++) {
        Item *child = child_at(root, i);
        follows_comment |= child->node.kind == NODE_COMMENT;
        Element *element = AS(Element, NODE_ELEMENT, child);
        if (!element) continue;
        // In development the comment becomes the branch's first child.
        bool is_skipped = follows_comment && is_dev(c) && !has_prop(element, V_IF);
        follows_comment = false;
        if (is_skipped || find_directive(element, V_FOR, true)) continue;
        (element->role == ROLE_TEMPLATE ? bind_attrs_inside : bind_attrs)(c, child);
    }
}

static void bind_root_attrs(Compiler *c) {
    if (is_one_chain(&c->root)) {
        bind_attrs_of_branches(c, &c->root);
        return;
    }
    Element *only = AS(Element, NODE_ELEMENT, only_child(&c->root));
    if (!only || find_directive(only, V_FOR, true)) return;
    bool passes_them_on = only->role == ROLE_COMPONENT &&
                          (tag_id(only) == TAG_TRANSITION || tag_id(only) == TAG_KEEP_ALIVE);
    (passes_them_on ? bind_attrs_inside : bind_attrs)(c, &only->item);
}

static void bind_css_variables(Compiler *c, const Item *parent) {
    for (uint32_t i = 0; i < child_count(parent); i++) {
        Element *element = AS(Element, NODE_ELEMENT, child_at(parent, i));
        if (!element || element->role == ROLE_OUTLET) continue;
        bool renders_no_tag = element->role == ROLE_TEMPLATE || (tag_id(element) >= TAG_TELEPORT &&
                                                                 tag_id(element) <= TAG_TRANSITION);
        if (renders_no_tag) {
            bind_css_variables(c, &element->item);
        } else {
            bind_object(c, element, STR("_cssVars"));
        }
    }
}

void bind_root_props(Compiler *c) {
    bind_root_attrs(c);
    if (c->context->options.ssr_css_vars.size) bind_css_variables(c, &c->root);
}
