// Prints what surrounds the render tree: imports, hoists, the function and its assets.
#include "js/check.h"
#include "js/code_tree.h"
#include "vue3/globals.h"
#include "vue3/print/printer.h"
#include "vue3/server/code.h"

static void print_helpers(Printer *p, const HelperList *helpers, Str link) {
    for (uint32_t i = 0; i < helpers->count; i++) {
        if (i) put_bytes(&p->scripts.out, ", ", is_spaced(p) ? 2 : 1);
        put(&p->scripts.out, str_drop(official_helper_name(helpers->ids[i]), 1, 0));
        put(&p->scripts.out, link);
        put(&p->scripts.out, helper_name(p->compiler, helpers->ids[i]));
    }
}

static void print_destructuring(Printer *p, const HelperList *helpers, Str source) {
    PUT(&p->scripts.out, "const { ");
    print_helpers(p, helpers, STR(": "));
    emit(&p->scripts.out, " } = %s\n", source);
}

static void print_hoists(Printer *p) {
    Compiler *c = p->compiler;
    if (c->program->hoists.count) print_newline(p);
    for (uint32_t i = 0; i < c->program->hoists.count; i++) {
        // Props objects may be dropped by a bundler; Vue marks the calls inside them so.
        p->marks_pure = is_spaced(p) && AS(Group, CODE_OBJECT, c->program->hoists.items[i]);
        emit(&p->scripts.out,
             is_spaced(p)         ? "const _hoisted_%d = "
             : c->has_short_names ? "const _%d="
                                  : "const _hoisted_%d=",
             i + 1);
        print_node(p, c->program->hoists.items[i]);
        print_statement_end(p);
    }
    p->marks_pure = false;
    print_newline(p);
}

static void print_assets(Printer *p, const Map *assets, Helper resolver) {
    Compiler *c = p->compiler;
    for (uint32_t i = 0; i < assets->count; i++) {
        const MapEntry *asset = &assets->entries[i];
        emit(&p->scripts.out, "const %s = %s(%q", ((const Expression *)asset->value)->text,
             helper_name(c, resolver), asset->key);
        if (resolver == RESOLVE_COMPONENT && is_own_name(c, asset->key))
            PUT(&p->scripts.out, ", true");
        put_bytes(&p->scripts.out, ")!", has_flag(c->context, VUECC_TYPESCRIPT) ? 2 : 1);
        bool is_last = i + 1 == assets->count &&
                       (resolver == RESOLVE_DIRECTIVE || !c->program->directives.count);
        if (is_for_server(c->context)) is_last &= !c->program->server->temporary_count;
        if (is_last && is_spaced(p)) put_char(&p->scripts.out, '\n');
        print_statement_end(p);
    }
}

static void print_body(Printer *p) {
    Compiler *c = p->compiler;
    print_assets(p, &c->program->components, RESOLVE_COMPONENT);
    print_assets(p, &c->program->directives, RESOLVE_DIRECTIVE);
    if (is_for_server(c->context)) {
        print_temporaries(p);
    } else {
        PUT(&p->scripts.out, "return ");
    }
    if (c->root.code) print_node(p, c->root.code);
    if (!c->root.code) PUT(&p->scripts.out, "null");
}

static Str global_name(const Compiler *c) {
    Str module = c->context->options.runtime_module_name;
    if (is_for_server(c->context))
        return format(c->arena, "require(%q)", module.data ? module : STR("vue"));
    Str name = c->context->options.runtime_global_name;
    return profile.writes_files && name.data ? name : STR("Vue");
}

// Helpers are looked up once, not on each render. The brackets around the function tell an engine
// that it will be called soon, which saves it from reading the code twice.
static void print_compact(Printer *p, const HelperList *helpers) {
    if (!p->compiler->has_short_names)
        emit(&p->scripts.out, "const _Vue=%s;", global_name(p->compiler));
    PUT(&p->scripts.out, "const{");
    print_helpers(p, helpers, STR(":"));
    emit(&p->scripts.out, "}=%s;", global_name(p->compiler));
    print_hoists(p);
    bool has_with = !p->scripts.naming || has_flag(p->compiler->context, VUECC_CODE_TREE);
    emit(&p->scripts.out, "return(function render(_ctx,_cache%z){%z",
         p->compiler->program->row_list_count ? ",_rows" : "",
         has_with ? "with(_ctx){" : "{const _$=_ctx;");
    print_body(p);
    PUT(&p->scripts.out, "}})");
}

// Under `with`, helpers are declared inside the function, but hoists need theirs before it.
static void print_with_preamble(Printer *p) {
    const Compiler *c = p->compiler;
    emit(&p->scripts.out, "const _Vue = %s\n", global_name(c));
    if (!c->program->hoists.count) return;
    HelperList early = {0};
    for (uint32_t id = CREATE_VNODE; id <= CREATE_STATIC; id++) {
        if (c->program->helpers[id].count) early.ids[early.count++] = (uint8_t)id;
    }
    print_destructuring(p, &early, STR("_Vue"));
}

static void print_preamble(Printer *p, const HelperList *helpers) {
    const Compiler *c = p->compiler;
    if (has_flag(c->context, VUECC_MODULE)) {
        Str name = c->context->options.runtime_module_name;
        PUT(&p->scripts.out, "import { ");
        print_helpers(p, helpers, STR(" as "));
        emit(&p->scripts.out, " } from %q\n", name.data ? name : STR("vue"));
    } else if (is_prefixing(c)) {
        print_destructuring(p, helpers, global_name(c));
    } else {
        print_with_preamble(p);
    }
}

static void print_imports(Printer *p) {
    const Map *imports = &p->compiler->build->imports;
    for (uint32_t i = 0; i < imports->count; i++) {
        print(p, "import %c from ", imports->entries[i].value);
        put_single_quoted(&p->scripts.out, imports->entries[i].key);
        put_char(&p->scripts.out, '\n');
    }
    if (imports->count) put_char(&p->scripts.out, '\n');
}

static void print_signature(Printer *p) {
    static const char *const parameters[] = {"_ctx",   "_cache", "$props",
                                             "$setup", "$data",  "$options"};
    static const char *const on_server[] = {"_ctx",   "_push",  "_parent", "_attrs",
                                            "$props", "$setup", "$data",   "$options"};
    const Compiler *c = p->compiler;
    Buffer *out = &p->scripts.out;
    bool has_types = has_flag(c->context, VUECC_TYPESCRIPT);
    bool is_server = is_for_server(c->context);
    emit(out, is_inline(c) ? "(" : is_server ? "function ssrRender(" : "function render(");
    uint32_t count = (is_server ? 4 : 2) + (has_bindings(c) && !is_inline(c) ? 4 : 0);
    for (uint32_t i = 0; i < count; i++) {
        if (i) put_bytes(out, ", ", has_types ? 1 : 2);
        emit(out, has_types ? "%z: any" : "%z", (is_server ? on_server : parameters)[i]);
    }
    emit(out, is_inline(c) ? ") => {\n  " : ") {\n  ");
}

static void print_function(Printer *p, const HelperList *helpers) {
    const Compiler *c = p->compiler;
    print_signature(p);
    p->indent = 1;
    if (!is_prefixing(c)) {
        PUT(&p->scripts.out, "with (_ctx) {\n    ");
        p->indent = 2;
        if (helpers->count) print_destructuring(p, helpers, STR("_Vue"));
        if (helpers->count) print_newline(p);
    }
    print_body(p);
    emit(&p->scripts.out, is_prefixing(c) ? "\n}" : "\n  }\n}");
}

// Inline code goes into `setup`, and what comes before it to the top of the module.
static Str finish_build(Printer *p, Str code, uint32_t function_start) {
    Compiler *c = p->compiler;
    if (!is_inline(c) && !makes_map(c)) return code;
    VueccBuildResult *build = NEW(c->arena, VueccBuildResult);
    c->context->result.build = build;
    if (is_mapping(p)) source_map_finish(p->map, build);
    if (!is_inline(c)) return code;
    build->preamble = (Str){code.data, function_start};
    return str_drop(code, function_start, 0);
}

static Str print_official(Printer *p, const HelperList *helpers) {
    Compiler *c = p->compiler;
    Context *context = c->context;
    bool is_module = has_flag(context, VUECC_MODULE);
    if (makes_map(c) && !is_inline(c)) p->map = source_map_new(context, &p->scripts.out);
    if (helpers->count) print_preamble(p, helpers);
    if (is_for_server(context)) print_server_imports(p);
    if (is_building(c) && is_module) print_imports(p);
    uint32_t hoists_start = buffer_size(&p->scripts.out);
    print_hoists(p);
    uint32_t hoists_end = buffer_size(&p->scripts.out);
    emit(&p->scripts.out, !is_module ? "return " : is_inline(c) ? "" : "export ");
    if (makes_map(c) && is_inline(c)) p->map = source_map_new(context, &p->scripts.out);
    uint32_t function_start = buffer_size(&p->scripts.out);
    print_function(p, helpers);
    if (UNLIKELY(context->doubt.problem) && !context->error_count) {
        Str hoists = {p->scripts.out.start + hoists_start, hoists_end - hoists_start};
        Str script =
            format(c->arena, "%s;%s", hoists, buffer_since(&p->scripts.out, function_start));
        js_settle_doubt(context, script, JS_WITH_TYPES, ERROR_INVALID_EXPRESSION);
    }
    return finish_build(p, buffer_finish(&p->scripts.out), function_start);
}

Str print_module(Compiler *c) {
    Context *context = c->context;
    Printer p = {.compiler = c, .has_layout = writes_official_bytes(c)};
    p.scripts.context = context;
    p.scripts.out = code_buffer_new(context, context->source.size * (is_spaced(&p) ? 3 : 2) + 1024);
    p.scripts.naming = choose_naming(c);
    const HelperList *helpers = list_helpers(c);
    if (is_spaced(&p)) return print_official(&p, helpers);

    print_compact(&p, helpers);
    Str code = buffer_finish(&p.scripts.out);
    if (profile.knows_all_javascript && !context->must_restart)
        js_settle_doubt(context, code, 0, ERROR_INVALID_EXPRESSION);
    if (!has_flag(context, VUECC_CODE_TREE)) return code;
    return code_tree(context, code, has_flag(context, VUECC_TUNED) ? skips_instance : NULL);
}
