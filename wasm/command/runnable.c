#include "runnable.h"

#include "base/platform.h"
#include "inline_script.h"
#include "js/js.h"

enum { LONGEST_CLUE = 24 };

typedef struct {
    Str code;
    bool is_module, has_types;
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
    uint32_t mode = JS_AS_FUNCTION_BODY | JS_GENERATED | (found->has_types ? JS_WITH_TYPES : 0);
    if (js_parse(c, &tree, wrapper, found->code, mode)) {
        found->needs_script = found->is_module && needs_script(tree.root, false);
    } else if (!tree.is_too_deep) {
        found->problem_at = js_problem_offset(&tree, wrapper, found->code);
    }
}

// The code is not given as the context's source, which has a size limit.
static Inspection inspect(Arena *arena, Str code, bool is_module, bool has_types) {
    Inspection found = {code, is_module, has_types, NOWHERE, true};
    VueccResult *done =
        compile_in_context(STR(""), &(VueccOptions){.user = &found}, inspect_in_context);
    if (!done) platform_escape(*arena->escape);
    vuecc_release(done);
    return found;
}

bool can_be_strict(Arena *arena, Str body) {
    return !inspect(arena, body, true, false).needs_script;
}

static void blank_out(const char *start, const char *end) {
    memset((char *)start, ' ', (size_t)(end - start));
}

// The rest of `code` from the first token that an engine would reject, or NO_STR.
static Str find_unrunnable(Arena *arena, Str code, uint32_t flags) {
    Str body = code;
    if (flags & VUECC_MODULE) {
        body = arena_copy(arena, code);
        const char *end = str_end(body);
        for (const char *line = body.data; STR_STARTS(str_between(line, end), "import ");) {
            const char *line_end = find_byte(line, end, '\n');
            blank_out(line, line_end);
            line = line_end + (line_end < end);
        }
        Str head = flags & VUECC_SSR ? STR("\nexport function ssrRender(")
                                     : STR("\nexport function render(");
        const char *export = find_text(body.data, end, head);
        if (export < end) blank_out(export + 1, export + sizeof "export");
    }
    uint32_t at = inspect(arena, body, flags & VUECC_MODULE, flags & VUECC_TYPESCRIPT).problem_at;
    return at == NOWHERE ? NO_STR : str_drop(code, at, 0);
}

// Code has no map back to its template, but an expression's text is copied nearly unchanged.
// Returns the place in the file that has most of the start of `code`.
static const char *find_likeliest(const Source *source, Str code) {
    Str template = source->template;
    const char *found = str_end(template);
    uint32_t size = code.size < LONGEST_CLUE ? code.size : LONGEST_CLUE;
    for (; size && found == str_end(template); size--) {
        found = find_text(template.data, str_end(template), (Str){code.data, size});
    }
    return source_origin(source, found < str_end(template) ? found : template.data);
}

static bool check_parses(Source *source, Str code, uint32_t flags, Str message) {
    Str rest = find_unrunnable(source->arena, code, flags);
    if (!rest.data) return true;
    source_report(source, VUECC_ERROR, SOURCE_NOT_RUNNABLE, find_likeliest(source, rest), message);
    return false;
}

static Str syntax_message(uint32_t flags) {
    if (flags & VUECC_TYPESCRIPT) return STR("This would not parse in the TypeScript output.");
    if (!(flags & VUECC_MODULE)) return STR("This is not JavaScript. For TypeScript, add --is-ts.");
    return STR("A module is strict JavaScript, and this is not. For TypeScript, add --is-ts.");
}

// JSON's escapes are undone before the code runs, so they cannot harm it.
static void check_hazards(Source *source, const Settings *settings, Str code) {
    Str hazard = find_script_hazard(code);
    if (!hazard.data || settings->json) return;
    if (keeps_official_bytes(settings)) {
        source_report(source, VUECC_TIP, SOURCE_ENDS_SCRIPT, find_likeliest(source, hazard),
                      STR("Vue's official code holds this text unescaped, so it would break an "
                          "inline script. Load it as a file, or use --tuned."));
    } else if (find_unrunnable(source->arena, escape_script_hazards(source->arena, code),
                               settings->options.flags)
                   .data) {
        source_report(
            source, VUECC_ERROR, SOURCE_NOT_RUNNABLE, find_likeliest(source, hazard),
            STR("Outside a string, this would break an inline script. Put a space after the <."));
    }
}

void check_runnable(Source *source, const Settings *settings, const VueccResult *result) {
    uint32_t flags = settings->options.flags;
    // Vue 2's compiler parses its own code. Vue 3's lets TypeScript through, and puts sloppy code
    // into modules.
    if (settings->vue == 3 && !check_parses(source, result->code, flags, syntax_message(flags))) {
        return;
    }
    // A server's code never stands in a page.
    if (flags & VUECC_SSR) return;
    check_hazards(source, settings, result->code);
    // One report is enough, and finding the place of each would be quadratic.
    uint32_t known = source->findings.count;
    for (uint32_t i = 0; i < result->static_render_fn_count && source->findings.count == known;
         i++) {
        check_hazards(source, settings, result->static_render_fns[i]);
    }
}
