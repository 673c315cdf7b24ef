#include "vue3/analyse/analyse.h"
#include "vue3/build.h"
#include "vue3/hoist/hoist.h"
#include "vue3/parse/parse.h"
#include "vue3/print/print.h"
#include "vue3/server/server.h"

static void check_options(Compiler *c) {
    Context *context = c->context;
    if (is_for_server(context)) {
        context->options.flags &= ~(VUECC_HOIST_STATIC | VUECC_CACHE_HANDLERS);
        context->options.flags |= VUECC_PREFIX_IDENTIFIERS;
        return;
    }
    // A page's code finds names as `with` does, and is run as it is.
    if (!writes_official_bytes(c)) {
        context->options.flags &= ~(VUECC_PREFIX_IDENTIFIERS | VUECC_MODULE | VUECC_TYPESCRIPT);
    }
    if (has_flag(context, VUECC_CACHE_HANDLERS) && !is_prefixing(c)) {
        report(c, ERROR_CACHE_WITHOUT_PREFIX, NO_RANGE, "cacheHandlers needs prefixIdentifiers.");
    }
    if (context->options.scope_id.size && !has_flag(context, VUECC_MODULE)) {
        report(c, ERROR_SCOPE_WITHOUT_MODULE, NO_RANGE, "scopeId needs module mode.");
    }
}

static void compile(Context *context) {
    Compiler c = {
        .context = context, .arena = &context->arena, .has_short_names = is_tuned(context)};
    if (profile.writes_files) check_options(&c);
    if (profile.serves_build_tools) start_build(&c);

    parse_markup(&c);
    if (context->is_refused || (FAVOURS_SPEED && context->must_restart)) return;
    if (has_flag(context, VUECC_AST)) context->result.ast = vue3_ast_json(&c);

    uint32_t parser_diagnostics = context->result.diagnostic_count;
    if (is_for_server(context)) bind_root_props(&c);
    analyse(&c);
    if (context->is_refused) return;
    if (profile.reports_mistakes) hold_diagnostics(&c, parser_diagnostics);

    (is_for_server(context) ? lower_for_server : lower)(&c);
    if (context->is_refused) return;

    if (has_flag(context, VUECC_HOIST_STATIC)) hoist_static(&c);
    if (!is_for_server(context)) lower_root(&c);
    if (c.has_short_names && has_flag(context, VUECC_REUSE_ROWS)) split_rows(&c, c.root.code);

    context->result.code = print_module(&c);
    if (has_flag(context, VUECC_EXPLAIN)) explain_hoisting(&c);
}

VueccResult *vuecc_compile_vue3(VueccText source, const VueccOptions *options) {
    return compile_in_context(source, options, compile);
}
