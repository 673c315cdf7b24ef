#include "vue3/lower/lowering.h"

static Expression *dependencies_of(const Element *element) {
    return &find_present_directive(element, V_MEMO, true)->value;
}

NEVER_INLINE void memoize(Compiler *c, Element *element, const Item *result) {
    VNode *vnode = AS(VNode, CODE_VNODE, element->item.code ? element->item.code : result->code);
    if (!vnode) return;
    if (element->role != ROLE_COMPONENT) set_block(c, vnode, true);
    Group *call = new_call(c, WITH_MEMO, dependencies_of(element), new_function(c, vnode));
    add_cache_slot(c, call);
    element->item.code = &call->node;
}

NEVER_INLINE void add_memoized_body(Compiler *c, Group *call, const For *node, Expression *key,
                                    Node *item) {
    Group *body = new_group(c, CODE_MEMO_LOOP, 3);
    body->helper = use_helper(c, IS_MEMO_SAME);
    add_entry(c, body, dependencies_of(node->element), key);
    add_to(c, body, item);
    add_to(c, call, loop_function(c, node->loop, body, true));
    add_cache_slot(c, call);
}
