#include "vue3/lower/lowering.h"

// A skipped alias is named with as many underscores as its place.
NEVER_INLINE Function *loop_function(Compiler *c, const Loop *loop, void *result,
                                     bool is_memoized) {
    uint32_t count = 3;
    while (!is_memoized && count && !loop->aliases[count - 1]) count--;
    Function *function = new_function(c, result);
    for (uint32_t i = 0; i < count; i++) {
        list_push(c->arena, &function->parameters,
                  loop->aliases[i] ? loop->aliases[i] : new_code(c, (Str){"___", i + 1}));
    }
    if (is_memoized) list_push(c->arena, &function->parameters, new_code(c, STR("_cached")));
    function->has_block = true;
    return function;
}

static NEVER_INLINE void check_child_keys(Compiler *c, const Item *template) {
    for (uint32_t i = 0; i < child_count(template); i++) {
        const Element *child = AS(Element, NODE_ELEMENT, child_at(template, i));
        const Prop *key = child ? find_prop(child, STR("key"), true) : NULL;
        if (!key) continue;
        report(c, ERROR_FOR_KEY_ON_CHILD, key->range, "This key belongs on the <template v-for>.");
        return;
    }
}

// Items are blocks unless the list never changes, in which case the loop's fragment tracks them.
static void settle_block(Compiler *c, Node *code, bool is_stable) {
    VNode *vnode = AS(VNode, CODE_VNODE, code);
    if (!vnode) {
        // Vue goes through these motions for v-once and v-memo too, which reorders its helpers.
        if (!profile.writes_files) return;
        drop_helper(c, CREATE_ELEMENT_VNODE);
        c->program->helpers[CREATE_ELEMENT_VNODE].real_count++;
        use_vnode_helpers(c, &(VNode){.is_block = !is_stable});
        return;
    }
    bool is_block = !is_stable || vnode->must_be_block;
    if (vnode->is_block == is_block) use_vnode_helpers(c, vnode);
    set_block(c, vnode, is_block);
    if (!is_block && vnode->needs_patch) vnode->patch_flag |= PATCH_ALWAYS;
}

static NEVER_INLINE Node *item_code(Compiler *c, const Element *element, const For *node,
                                    Expression *key, bool is_stable) {
    bool is_template = element->role == ROLE_TEMPLATE;
    Item *only = child_count(&node->item) == 1 ? child_at(&node->item, 0) : NULL;
    if (!AS(Element, NODE_ELEMENT, only)) {
        VNode *fragment =
            new_fragment(c, NULL, is_template ? node->item.children : new_group(c, CODE_ARRAY, 0),
                         PATCH_STABLE_FRAGMENT);
        if (key) inject_key(c, &fragment->node, key);
        return &fragment->node;
    }
    if (is_template && key) inject_key(c, only->code, key);
    if (!element_with_role(only, ROLE_OUTLET)) settle_block(c, only->code, is_stable);
    return only->code ? only->code : &only->node;
}

// Vue reads these with the loop, and any other prop with the element.
static void use_early_binding_helpers(Compiler *c, const Element *element, const Expression *key) {
    const Prop *memo = find_directive(element, V_MEMO, true);
    bool is_template = element->role == ROLE_TEMPLATE;
    if (is_template && memo) use_binding_helpers(c, &memo->value);
    if (is_template || memo) use_binding_helpers(c, key);
}

NEVER_INLINE void lower_for(Compiler *c, For *node) {
    Element *element = node->element;
    Loop *loop = node->loop;
    Prop *key_prop = find_prop(element, STR("key"), false);
    Expression *key =
        key_prop && key_prop->has_value ? unmapped_if_static(c, &key_prop->value) : NULL;
    bool is_stable = !loop->source->is_compound && loop->source->level;
    if (is_inline(c)) use_loop_binding_helpers(c, loop);
    Group *call = new_call(c, RENDER_LIST, loop->source, NULL);
    if (is_inline(c)) use_early_binding_helpers(c, element, key);
    VNode *fragment = new_fragment(c, NULL, call,
                                   is_stable  ? PATCH_STABLE_FRAGMENT
                                   : key_prop ? PATCH_KEYED_FRAGMENT
                                              : PATCH_UNKEYED_FRAGMENT);
    map_node(c, fragment, &element->item.range);
    fragment->is_untracked = !is_stable;
    node->item.code = &fragment->node;

    lower_children(c, &node->item);

    release_diagnostics(c, element->item.range.end);
    if (element->role == ROLE_TEMPLATE && is_strict(c)) check_child_keys(c, &node->item);
    Node *item = item_code(c, element, node, key, is_stable);
    if (!is_for_server(c->context) && find_directive(element, V_MEMO, true)) {
        add_memoized_body(c, call, node, key, item);
    } else {
        add_to(c, call, loop_function(c, loop, item, false));
    }
    if (node->item.is_memoized) memoize(c, element, &node->item);
    cache_once(c, &node->item);
}
