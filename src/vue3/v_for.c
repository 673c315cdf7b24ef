#include "vue3/vue3.h"

const char malformed_for[] = "v-for needs a value such as \"item in items\".";

void resolve_loop(Compiler *c, Loop *loop) {
    resolve(c, loop->source, AS_VALUE);
    for (int i = 0; i < 3; i++) {
        if (loop->aliases[i]) resolve(c, loop->aliases[i], AS_PARAMETERS);
    }
}

// A skipped alias is named with as many underscores as its place.
NEVER_INLINE Function *loop_function(Compiler *c, const Loop *loop, void *result,
                                     bool is_memoized) {
    uint32_t count = 3;
    while (!is_memoized && count && !loop->aliases[count - 1]) count--;
    Buffer out = buffer_new(c->arena, 32);
    for (uint32_t i = 0; i < count; i++) {
        emit(&out, i ? ", %s" : "%s",
             loop->aliases[i] ? loop->aliases[i]->text : (Str){"___", i + 1});
    }
    if (is_memoized) PUT(&out, ", _cached");
    Function *function = new_function(c, buffer_finish(&out), result);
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
        drop_helper(c, CREATE_ELEMENT_VNODE);
        c->helpers[CREATE_ELEMENT_VNODE].real_count++;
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

static NEVER_INLINE void add_memoized_body(Compiler *c, Group *call, const Loop *loop, Prop *memo,
                                           Expression *key, Node *item) {
    Group *body = new_group(c, CODE_MEMO_LOOP, 3);
    body->helper = use_helper(c, IS_MEMO_SAME);
    add_entry(c, body, &memo->value, key);
    add_to(c, body, item);
    add_to(c, call, loop_function(c, loop, body, true));
    add_cache_slot(c, call);
}

NEVER_INLINE For *transform_for(Compiler *c, Element *element, Prop *directives) {
    Prop *directive = NULL;
    for (Prop *prop = directives; prop; prop = prop->next) {
        ErrorCode code = prop->has_value ? ERROR_FOR_MALFORMED : ERROR_FOR_WITHOUT_VALUE;
        if (prop->loop) directive = prop;
        if (!prop->loop) report(c, code, prop->range, malformed_for);
    }
    if (!directive) return NULL;
    bool is_template = element->role == ROLE_TEMPLATE;
    element->has_v_for = true;
    For *node = NEW(c->arena, For);
    node->item.node.kind = NODE_FOR;
    node->item.range = directive->range;
    node->item.children = is_template ? element->item.children : new_group(c, CODE_ARRAY, 1);
    if (!is_template) add_to(c, node->item.children, element);
    Loop *loop = node->loop = directive->loop;
    resolve_loop(c, loop);
    change_scope(c, loop->aliases, 3, 1);
    c->loop_depth++;

    Prop *memo = find_directive(element, V_MEMO, true);
    Prop *key_prop = find_prop(element, STR("key"), false);
    Expression *key = key_prop && key_prop->has_value ? &key_prop->value : NULL;
    if (memo) resolve(c, &memo->value, AS_VALUE);
    if (key) resolve(c, key, AS_VALUE);
    bool is_stable = !loop->source->is_compound && loop->source->level;
    Group *call = new_call(c, RENDER_LIST, loop->source, NULL);
    VNode *fragment = new_fragment(c, NULL, call,
                                   is_stable  ? PATCH_STABLE_FRAGMENT
                                   : key_prop ? PATCH_KEYED_FRAGMENT
                                              : PATCH_UNKEYED_FRAGMENT);
    fragment->is_untracked = !is_stable;
    node->item.code = &fragment->node;

    transform_children(c, &node->item);

    c->loop_depth--;
    change_scope(c, loop->aliases, 3, -1);
    if (is_template && is_strict(c)) check_child_keys(c, &node->item);
    Node *item = item_code(c, element, node, key, is_stable);
    if (memo) {
        add_memoized_body(c, call, loop, memo, key, item);
    } else {
        add_to(c, call, loop_function(c, loop, item, false));
    }
    return node;
}
