// Walks the analysed tree and gives each node its code. The order of the steps shows in the output,
// through the order of helpers and the numbers of cache slots, so it is Vue's.
#include "vue3/lower/lowering.h"

static void lower_element(Compiler *c, Element *element) {
    Item *item = &element->item;
    if (element->role == ROLE_OUTLET) {
        release_diagnostics(c, element->content_start);
        make_outlet_code(c, element);
    }
    lower_children(c, item);
    release_diagnostics(c, item->range.end);
    if (element->role <= ROLE_COMPONENT) make_element_code(c, element);
    if (item->is_memoized) memoize(c, element, item);
    cache_once(c, item);
}

void lower_children(Compiler *c, Item *parent) {
    List *list = &parent->children->list;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < list->count; i++) {
        Item *child = list->items[i];
        if (child->is_once) use_helper(c, SET_BLOCK_TRACKING);
        switch (child->node.kind) {
        case NODE_ELEMENT:
            if (is_inline(c)) use_prop_binding_helpers(c, (Element *)child);
            if (!child->is_left_out) lower_element(c, (Element *)child);
            break;
        case NODE_IF: lower_if(c, (If *)child); break;
        case NODE_FOR: lower_for(c, (For *)child); break;
        case NODE_INTERPOLATION:
            if (is_inline(c)) use_binding_helpers(c, &((Interpolation *)child)->expression);
            use_helper(c, TO_DISPLAY_STRING);
            break;
        case NODE_COMMENT: use_helper(c, CREATE_COMMENT); break;
        default: break;
        }
        if (!child->is_left_out) list->items[kept++] = child;
    }
    list->count = kept;
    Element *component = element_with_role(parent, ROLE_COMPONENT);
    if (component && tag_id(component) == TAG_TRANSITION && kept) prepare_transition(c, component);
    if (kept) join_text(c, parent);
}

void lower(Compiler *c) {
    c->program = NEW(c->arena, Program);
    if (is_building(c)) c->program->hoists = c->build->hoists;
    if (is_in_place(c->context)) {
        lower_islands(c);
    } else {
        lower_children(c, &c->root);
    }
    release_diagnostics(c, NOWHERE);
}

void lower_root(Compiler *c) {
    Item *root = &c->root;
    // Among kept nodes it is a fragment, however few the islands.
    bool is_whole = !c->program->keeps_nodes;
    if (is_whole && child_count(root) == 1) {
        Item *only = child_at(root, 0);
        VNode *vnode = only->node.kind == NODE_ELEMENT ? AS(VNode, CODE_VNODE, only->code) : NULL;
        if (vnode) set_block(c, vnode, true);
        root->code = &only->node;
    } else if (!is_whole || child_count(root)) {
        bool has_one_real_root = is_whole && is_dev(c) && count_without_comments(root) == 1;
        int flag = PATCH_STABLE_FRAGMENT | (has_one_real_root ? PATCH_DEV_ROOT_FRAGMENT : 0);
        root->code = &new_fragment(c, NULL, root->children, flag)->node;
    }
}
