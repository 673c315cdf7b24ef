// Prints what surrounds the render tree: imports, hoists, the function and its assets.
#include "js/check.h"
#include "vue3/vue3.h"

static void print_helpers(Printer *p, const HelperList *helpers, Str link) {
    for (uint32_t i = 0; i < helpers->count; i++) {
        if (i) put_bytes(&p->out, ", ", is_compact(p->compiler) ? 1 : 2);
        put(&p->out, str_drop(official_helper_name(helpers->ids[i]), 1, 0));
        put(&p->out, link);
        put(&p->out, p->compiler->helpers[helpers->ids[i]].name);
    }
}

static void print_destructuring(Printer *p, const HelperList *helpers, Str source) {
    PUT(&p->out, "const { ");
    print_helpers(p, helpers, STR(": "));
    emit(&p->out, " } = %s\n", source);
}

static void print_hoists(Printer *p) {
    Compiler *c = p->compiler;
    if (c->hoists.count) print_newline(p);
    for (uint32_t i = 0; i < c->hoists.count; i++) {
        // Props objects may be dropped by a bundler; Vue marks the calls inside them so.
        p->marks_pure = !is_compact(c) && AS(Group, CODE_OBJECT, c->hoists.items[i]);
        emit(&p->out,
             !is_compact(c)       ? "const _hoisted_%d = "
             : c->has_short_names ? "const _%d="
                                  : "const _hoisted_%d=",
             i + 1);
        print_node(p, c->hoists.items[i]);
        print_statement_end(p);
    }
    p->marks_pure = false;
    print_newline(p);
}

static void print_assets(Printer *p, const Map *assets, Helper resolver) {
    Compiler *c = p->compiler;
    for (uint32_t i = 0; i < assets->count; i++) {
        const MapEntry *asset = &assets->entries[i];
        emit(&p->out, "const %s = %s(%q", ((const Expression *)asset->value)->text,
             c->helpers[resolver].name, asset->key);
        if (resolver == RESOLVE_COMPONENT && is_own_name(c, asset->key)) PUT(&p->out, ", true");
        put_bytes(&p->out, ")!", has_flag(c->context, VUECC_TYPESCRIPT) ? 2 : 1);
        bool is_last =
            i + 1 == assets->count && (resolver == RESOLVE_DIRECTIVE || !c->directives.count);
        if (is_last && !is_compact(c)) put_char(&p->out, '\n');
        print_statement_end(p);
    }
}

static void print_body(Printer *p) {
    Compiler *c = p->compiler;
    print_assets(p, &c->components, RESOLVE_COMPONENT);
    print_assets(p, &c->directives, RESOLVE_DIRECTIVE);
    PUT(&p->out, "return ");
    if (c->root.code) print_node(p, c->root.code);
    if (!c->root.code) PUT(&p->out, "null");
}

static Str global_name(const Compiler *c) {
    Str name = c->context->options.runtime_global_name;
    return profile.complete && name.data ? name : STR("Vue");
}

// Helpers are looked up once, not on each render. The brackets around the function tell an engine
// that it will be called soon, which saves it from reading the code twice.
static void print_compact(Printer *p, const HelperList *helpers) {
    if (!p->compiler->has_short_names) emit(&p->out, "const _Vue=%s;", global_name(p->compiler));
    PUT(&p->out, "const{");
    print_helpers(p, helpers, STR(":"));
    emit(&p->out, "}=%s;", global_name(p->compiler));
    print_hoists(p);
    note_literal(p, 0, buffer_size(&p->out) - 1); // all but the last semicolon
    emit(&p->out, "return(function render(_ctx,_cache%z){with(_ctx){",
         p->compiler->row_list_count ? ",_rows" : "");
    print_body(p);
    PUT(&p->out, "}})");
}

// Under `with`, helpers are declared inside the function, but hoists need theirs before it.
static void print_with_preamble(Printer *p) {
    const Compiler *c = p->compiler;
    emit(&p->out, "const _Vue = %s\n", global_name(c));
    if (!c->hoists.count) return;
    HelperList early = {0};
    for (uint32_t id = CREATE_VNODE; id <= CREATE_STATIC; id++) {
        if (c->helpers[id].count) early.ids[early.count++] = (uint8_t)id;
    }
    print_destructuring(p, &early, STR("_Vue"));
}

static void print_preamble(Printer *p, const HelperList *helpers) {
    const Compiler *c = p->compiler;
    if (has_flag(c->context, VUECC_MODULE)) {
        Str name = c->context->options.runtime_module_name;
        PUT(&p->out, "import { ");
        print_helpers(p, helpers, STR(" as "));
        emit(&p->out, " } from %q\n", name.data ? name : STR("vue"));
    } else if (is_prefixing(c)) {
        print_destructuring(p, helpers, global_name(c));
    } else {
        print_with_preamble(p);
    }
}

static void print_function(Printer *p, const HelperList *helpers) {
    const Compiler *c = p->compiler;
    emit(&p->out, has_flag(c->context, VUECC_TYPESCRIPT)
                      ? "function render(_ctx: any,_cache: any) {\n  "
                      : "function render(_ctx, _cache) {\n  ");
    p->indent = 1;
    if (!is_prefixing(c)) {
        PUT(&p->out, "with (_ctx) {\n    ");
        p->indent = 2;
        if (helpers->count) print_destructuring(p, helpers, STR("_Vue"));
        if (helpers->count) print_newline(p);
    }
    print_body(p);
    emit(&p->out, is_prefixing(c) ? "\n}" : "\n  }\n}");
}

Str print_module(Compiler *c) {
    Context *context = c->context;
    Printer p = {.compiler = c,
                 .out =
                     buffer_new(c->arena, context->source.size * (is_compact(c) ? 2 : 3) + 1024)};
    p.is_spaced = !is_compact(c);
    p.notes_literals = has_flag(context, VUECC_TUNED) && !has_flag(context, VUECC_CODE_TREE);
    const HelperList *helpers = list_helpers(c);
    if (is_compact(c)) {
        print_compact(&p, helpers);
        if (profile.complete)
            js_settle_doubt(context, buffer_since(&p.out, 0), 0, ERROR_INVALID_EXPRESSION);
        return buffer_finish(&p.out);
    }
    if (helpers->count) print_preamble(&p, helpers);
    uint32_t hoists_start = buffer_size(&p.out);
    print_hoists(&p);
    uint32_t hoists_end = buffer_size(&p.out);
    bool is_module = has_flag(context, VUECC_MODULE);
    emit(&p.out, is_module ? "export " : "return ");
    uint32_t function_start = buffer_size(&p.out);
    print_function(&p, helpers);
    if (UNLIKELY(context->doubt.problem) && !context->error_count) {
        Str hoists = {p.out.start + hoists_start, hoists_end - hoists_start};
        Str script = format(c->arena, "%s;%s", hoists, buffer_since(&p.out, function_start));
        js_settle_doubt(context, script, JS_WITH_TYPES, ERROR_INVALID_EXPRESSION);
    }
    return buffer_finish(&p.out);
}
