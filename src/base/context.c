#include "base/context.h"

#include "base/platform.h"

static Str own(Context *c, Str text) {
    return text.data ? arena_copy(&c->arena, text) : text;
}

static void run(void *argument) {
    Context *c = argument;
    VueccOptions *options = &c->options;
    bool has_delimiters = options->open_delimiter.size && options->close_delimiter.size;
    c->open_delimiter = has_delimiters ? own(c, options->open_delimiter) : STR("{{");
    c->close_delimiter = has_delimiters ? own(c, options->close_delimiter) : STR("}}");
    if (profile.writes_files) {
        options->scope_id = own(c, options->scope_id);
        options->runtime_global_name = own(c, options->runtime_global_name);
        options->runtime_module_name = own(c, options->runtime_module_name);
    }
    if (is_for_server(c)) {
        options->flags &= ~(VUECC_TUNED_FOR_PAGE | VUECC_EXPLAIN);
        options->in_place = NO_STR;
        options->ssr_css_vars = own(c, options->ssr_css_vars);
        options->ssr_runtime_module_name = own(c, options->ssr_runtime_module_name);
    }
    options->filename = own(c, options->filename);

    if (c->source.size > VUECC_MAX_TEMPLATE_BYTES) {
        c->source = STR("");
        refuse(c, VUECC_TEMPLATE_TOO_LARGE, 0);
    } else {
        if (!platform_pads_source) c->source = arena_copy(&c->arena, c->source);
        do {
            c->seeks_fault |= options->engine_accepts && !has_flag(c, VUECC_CODE_TREE);
            c->result = (VueccResult){0};
            c->doubt.problem = NULL;
            c->error_count = c->lone_quote = 0;
            c->must_restart = false;
            c->compile(c);
            if (FAVOURS_SPEED) c->was_checked = !c->doubt.problem;
        } while (c->must_restart && !c->is_refused);
    }
    if (c->is_refused) c->result = (VueccResult){.diagnostic_count = 1};
    c->result.diagnostics = c->diagnostics;
    if (c->result.diagnostic_count) locate_diagnostics(c);
}

VueccResult *compile_in_context(Str source, const VueccOptions *options,
                                void (*compile)(Context *c)) {
    Context *c = platform_allocate(sizeof *c);
    if (!c) return NULL;
    *c = (Context){.source = source, .compile = compile};
    if (options) c->options = *options;
    c->arena.escape = c->scratch.escape = &c->escape;
    if (platform_guard(&c->escape, run, c)) return &c->result;
    vuecc_release(&c->result);
    return NULL;
}

Buffer code_buffer_new(Context *c, uint32_t capacity) {
    Buffer buffer = buffer_new(&c->arena, capacity);
    if (profile.writes_files) buffer.hides_markup = has_flag(c, VUECC_TUNED);
    return buffer;
}

void vuecc_release(VueccResult *result) {
    Context *c = (Context *)result;
    if (!c) return;
    arena_release(&c->arena);
    arena_release(&c->scratch);
    platform_release(c);
}
