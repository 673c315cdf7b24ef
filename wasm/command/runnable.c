#include "runnable.h"

#include "js/js.h"

typedef struct {
    Str code;
    bool is_module;
    uint32_t problem_at; // NOWHERE if it parses
    bool needs_script;
} Inspection;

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

static void inspect_in_context(Context *c) {
    Inspection *found = c->options.user;
    const char *wrapper = found->is_module ? "'use strict';%s" : "%s";
    JsTree tree;
    if (js_parse(c, &tree, wrapper, found->code, JS_AS_FUNCTION_BODY | JS_GENERATED)) {
        found->needs_script = needs_script(tree.root, false);
    } else if (!tree.is_too_deep) {
        found->problem_at = js_problem_offset(&tree, wrapper, found->code);
    }
}

// The code is not given as the context's source, which has a size limit.
static Inspection inspect(Str code, bool is_module) {
    Inspection found = {code, is_module, NOWHERE, true};
    vuecc_release(compile_in_context(STR(""), &(VueccOptions){.user = &found}, inspect_in_context));
    return found;
}

bool can_be_strict(Str body) {
    return !inspect(body, true).needs_script;
}

static void blank_out(const char *start, const char *end) {
    memset((char *)start, ' ', (size_t)(end - start));
}

Str find_unrunnable(Arena *arena, Str code, bool is_module) {
    Str body = code;
    if (is_module) {
        body = arena_copy(arena, code);
        const char *end = str_end(body);
        if (STR_STARTS(body, "import ")) blank_out(body.data, find_byte(body.data, end, '\n'));
        const char *export = find_text(body.data, end, STR("\nexport function render("));
        if (export < end) blank_out(export + 1, export + sizeof "export");
    }
    uint32_t at = inspect(body, is_module).problem_at;
    return at == NOWHERE ? NO_STR : str_drop(code, at, 0);
}
