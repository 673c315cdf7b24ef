#include "js/code_tree.h"
#include "js/without_with.h"
#include "vue3/vue3.h"

// The rule of the proxy that Vue puts under `with`.
static bool skips_instance(Str name) {
    return *name.data == '_' || is_template_global(name);
}

static bool skips_instance_in_3_4(Str name) {
    return skips_instance(name) && !STR_IS(name, "Symbol");
}

static bool skips_instance_in_3_3(Str name) {
    return skips_instance_in_3_4(name) && !STR_IS(name, "Error");
}

static void check_options(Compiler *c) {
    Context *context = c->context;
    // A page's code finds names as `with` does, and is run as it is.
    if (is_compact(c)) {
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
    Compiler c = {.context = context, .arena = &context->arena};
    c.has_short_names = has_flag(context, VUECC_TUNED);
    if (profile.complete) check_options(&c);
    parse_markup(&c);
    if (context->is_refused) return;
    if (has_flag(context, VUECC_AST)) context->result.ast = vue3_ast_json(&c);
    transform_children(&c, &c.root);
    if (context->is_refused) return;
    if (has_flag(context, VUECC_HOIST_STATIC)) hoist_static(&c);
    make_root_code(&c);
    bool is_tuned = has_flag(context, VUECC_TUNED);
    if (is_tuned && has_flag(context, VUECC_REUSE_ROWS) && c.has_short_names)
        split_rows(&c, c.root.code);

    Str code = print_module(&c);
    if (has_flag(context, VUECC_EXPLAIN)) explain_hoisting(&c);
    bool (*rule)(Str) = has_flag(context, VUECC_BEFORE_3_4)   ? skips_instance_in_3_3
                        : has_flag(context, VUECC_BEFORE_3_5) ? skips_instance_in_3_4
                                                              : skips_instance;
    context->result.code = has_flag(context, VUECC_CODE_TREE)
                               ? code_tree(context, code, is_tuned ? rule : NULL)
                           : is_tuned ? without_with(context, code, rule, &c.literals)
                                      : code;
}

VueccResult *vuecc_compile_vue3(VueccText source, const VueccOptions *options) {
    return compile_in_context(source, options, compile);
}
