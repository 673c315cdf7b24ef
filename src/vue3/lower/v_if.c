#include "vue3/lower/lowering.h"

// Each branch is one keyed block, so that Vue replaces it rather than patching it into another.
static NEVER_INLINE Node *branch_code(Compiler *c, const Branch *branch, uint32_t number) {
    Expression *key = new_number(c, number);
    key->level = CAN_HOIST;
    Item *only = child_count(&branch->item) == 1 ? child_at(&branch->item, 0) : NULL;
    if (only && only->node.kind == NODE_FOR) {
        inject_key(c, only->code, key);
        return only->code;
    }
    if (only && only->node.kind == NODE_ELEMENT) {
        const Group *memo = AS(Group, CODE_CALL, only->code);
        Node *code = memo && memo->helper == WITH_MEMO ? ((Function *)memo->list.items[1])->result
                                                       : only->code;
        if (AS(VNode, CODE_VNODE, code)) set_block(c, (VNode *)code, true);
        inject_key(c, code, key);
        return only->code ? only->code : &only->node;
    }
    bool has_one_real_root =
        is_dev(c) && !branch->is_template && count_without_comments(&branch->item) == 1;
    int flag = PATCH_STABLE_FRAGMENT | (has_one_real_root ? PATCH_DEV_ROOT_FRAGMENT : 0);
    VNode *fragment = new_fragment(c, NULL, branch->item.children, flag);
    map_node(c, fragment, &branch->item.range);
    inject_key(c, &fragment->node, key);
    return &fragment->node;
}

NEVER_INLINE void lower_if(Compiler *c, If *chain) {
    Group *conditional = new_group(c, CODE_CONDITIONAL, 3);
    chain->item.code = &conditional->node;
    for (uint32_t i = 0; i < child_count(&chain->item); i++) {
        Branch *branch = (Branch *)child_at(&chain->item, i);
        if (branch->item.is_once) use_helper(c, SET_BLOCK_TRACKING);
        if (is_inline(c)) use_binding_helpers(c, branch->test);
        lower_children(c, &branch->item);
        Node *code = branch_code(c, branch, chain->first_key + i);
        // This branch takes the place of what was left over.
        conditional->list.count &= ~1U;
        if (branch->test) {
            add_entry(c, conditional, branch->test, code);
            Expression *arguments =
                new_code(c, is_dev(c) ? STR("\"v-if\", true") : STR("\"\", true"));
            code = &new_call(c, CREATE_COMMENT, arguments, NULL)->node;
        }
        add_to(c, conditional, code);
        // Vue takes the cache slot before it has met the other branches.
        if (!i) cache_once(c, &chain->item);
    }
}
