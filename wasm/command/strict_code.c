#include "strict_code.h"

#include "js/js.h"

// Vue 2 calls handlers, loop bodies and slots with no `this`, which sloppy code takes for `window`.
// Modules also reserve the name `await`.
static bool needs_script(const JsNode *node, bool is_inner) {
    if (node->kind == JS_THIS) return is_inner;
    if (node->kind == JS_NAME) return node->op == T_AWAIT;
    is_inner |= node->kind == JS_FUNCTION && !(node->flags & JS_ARROW);
    for (const JsNode *child = node->first; child; child = child->next) {
        if (needs_script(child, is_inner)) return true;
    }
    return false;
}

static void keep_if_strict(Context *c) {
    JsTree tree;
    if (js_parse(c, &tree, "'use strict';%s", c->source, JS_AS_FUNCTION_BODY | JS_GENERATED) &&
        !needs_script(tree.root, false)) {
        c->result.code = c->source;
    }
}

bool can_be_strict(Str body) {
    VueccResult *result = compile_in_context(body, NULL, keep_if_strict);
    bool is_kept = result && result->code.data;
    vuecc_release(result);
    return is_kept;
}
