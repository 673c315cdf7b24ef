// What the stages of the Vue 3 compiler share. Each is a folder with a header of its own:
//
//   parse -> analyse -> lower -> hoist -> print
#ifndef VUECC_VUE3_COMPILER_H
#define VUECC_VUE3_COMPILER_H

#include "markup/in_place.h"
#include "vue3/codes.h"
#include "vue3/tree.h"

typedef struct {
    Context *context;
    Arena *arena;
    Item root;
    List elements; // all of them, only for an explanation
    // Only if no name in the template starts with `_`, so that none can meet one of ours.
    bool has_short_names;

    struct Scopes *scopes;   // analysis's own
    struct Program *program; // what lowering makes, for hoisting and printing

    // On a server.
    Expression *css_variables;
    bool is_in_fallback; // the copy of a slot that makes vnodes

    // Analysis's diagnostics, which wait for their turn among lowering's.
    const VueccDiagnostic *held;
    uint32_t held_count;

    struct Build *build; // null unless a build tool asks for more than the code
} Compiler;

ALWAYS_INLINE bool is_dev(const Compiler *c) {
    return has_flag(c->context, VUECC_DEV);
}

// Whether it reads a template as Vue's browser builds do.
ALWAYS_INLINE bool is_browser(const Compiler *c) {
    return has_flag(c->context, VUECC_BROWSER);
}

// Whether the code is promised to be the official bytes, with their layout and their HTML strings.
// Other code only has to behave as a browser build's.
ALWAYS_INLINE bool writes_official_bytes(const Compiler *c) {
    return profile.writes_files && !has_flag(c->context, VUECC_BROWSER | VUECC_TUNED);
}

// Whether flags are followed by their names, as in `1 /* TEXT */`.
ALWAYS_INLINE bool names_flags(const Compiler *c) {
    return is_dev(c) && writes_official_bytes(c);
}

ALWAYS_INLINE bool is_prefixing(const Compiler *c) {
    return has_flag(c->context, VUECC_PREFIX_IDENTIFIERS | VUECC_MODULE);
}

// Whether the node in hand becomes strings, not vnodes.
ALWAYS_INLINE bool writes_strings(const Compiler *c) {
    return is_for_server(c->context) && !c->is_in_fallback;
}

ALWAYS_INLINE Range point(uint32_t offset) {
    return (Range){offset, offset};
}

SHARED_INLINE void report(Compiler *c, ErrorCode code, Range range, const char *message) {
    diagnose(c->context, VUECC_ERROR, code, range, message, NO_STR);
}

// For what Vue's production build for browsers recovers from in silence.
ALWAYS_INLINE bool is_strict(const Compiler *c) {
    return profile.reports_mistakes && (is_dev(c) || !is_browser(c));
}

ALWAYS_INLINE void report_if_strict(Compiler *c, ErrorCode code, Range range, const char *message,
                                    Str subject) {
    if (is_strict(c)) diagnose(c->context, VUECC_ERROR, code, range, message, subject);
}

// Vue analyses and lowers in one walk, so its errors come in the order of that walk. Analysis's are
// held back, and released as lowering passes their place.
void hold_diagnostics(Compiler *c, uint32_t first);
void release_held_diagnostics(Compiler *c, uint32_t before);

ALWAYS_INLINE void release_diagnostics(Compiler *c, uint32_t before) {
    if (profile.reports_mistakes && UNLIKELY(c->held_count)) release_held_diagnostics(c, before);
}

extern const char *const else_without_if, *const malformed_for, *const misplaced_slot;
extern const char *const model_on_element, *const model_on_file, *const model_with_value;

// tree.c
Expression *new_script(Compiler *c, Str text);
Expression *new_code(Compiler *c, Str text);
Expression *new_string(Compiler *c, Str text);
Group *new_group(Compiler *c, NodeKind kind, uint32_t capacity);

SHARED_INLINE Str unescaped_name(const Compiler *c, const Expression *expression,
                                 const Mention *mention) {
    Str name = mentioned_name(expression->text, mention);
    return UNLIKELY(mention->flags & NAME_ESCAPED) ? js_unescape(c->arena, name) : name;
}

SHARED_INLINE void add_to(Compiler *c, Group *group, void *node) {
    list_push(c->arena, &group->list, node);
}

#endif
