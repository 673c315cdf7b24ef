#include "js/check.h"
#include "js/code_tree.h"
#include "markup/in_place.h"
#include "vue2/server/server.h"

static bool has_separator(Str text) {
    const char *end = str_end(text);
    for (const char *at = text.data; (at = find_byte(at, end, '\xE2')) < end; at++) {
        if (line_end_size(at)) return true;
    }
    return false;
}

static Str finish_function(Context *context, Str body) {
    if (profile.knows_all_javascript) js_settle_doubt(context, body, 0, 0);
    return has_flag(context, VUECC_CODE_TREE) ? code_tree(context, body, NULL) : body;
}

static void compile(Context *context) {
    Compiler c = {
        .context = context, .arena = &context->arena, .template = str_trim(context->source)};
    if (lists_blocks(&c)) {
        list_blocks(&c);
        return;
    }
    c.printer.context = context;
    c.printer.out = code_buffer_new(context, c.template.size + c.template.size / 2 + 256);
    // A hook gives code as text, in which no name can be told from a helper's.
    bool has_hooks = profile.serves_build_tools && context->options.run_hooks;
    if (is_tuned(context) && !has_hooks && !has_flag(context, VUECC_CODE_TREE))
        c.printer.naming = ask_instances;
    c.may_have_separators = profile.writes_files && has_separator(c.template);
    if (has_hooks) start_hooks(&c);
    scan_template(&c);
    if (context->is_refused) {
        if (has_hooks) run_tree_hook(&c, HOOK_END);
        return;
    }
    if (wants(&c, HOOK_PARSED)) run_tree_hook(&c, HOOK_PARSED);
    if (is_in_place(context)) keep_in_place(&c);
    if (c.root && !has_flag(context, VUECC_NO_OPTIMIZE | VUECC_SSR)) mark_static_roots(&c);
    if (c.root && has_flag(context, VUECC_EXPLAIN)) explain_static_roots(&c);

    if (is_for_server(context)) {
        put_server_body(&c);
    } else {
        put_render_body(&c, c.root);
    }
    if (has_hooks) run_tree_hook(&c, HOOK_END);
    if (context->is_refused || context->must_restart) return;
    if (profile.knows_all_javascript) review_expressions(&c);

    VueccResult *result = &context->result;
    if (has_flag(context, VUECC_AST)) result->ast = ast_json(&c);
    result->code = finish_function(context, buffer_finish(&c.printer.out));
    const List *static_fns = &c.unit.static_fns;
    Str *bodies = arena_grow_array(c.arena, NULL, 0, static_fns->count, sizeof *bodies);
    for (uint32_t i = 0; i < static_fns->count; i++) {
        bodies[i] = finish_function(context, *(Str *)static_fns->items[i]);
    }
    result->static_render_fns = bodies;
    result->static_render_fn_count = static_fns->count;
}

VueccResult *vuecc_compile_vue2(VueccText source, const VueccOptions *options) {
    return compile_in_context(source, options, compile);
}
