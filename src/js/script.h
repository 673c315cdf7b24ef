// A piece of a template's JavaScript stays a slice of the source until it is printed. All that the
// compiler needs to know of it is what it must be, and the names in it.
#ifndef VUECC_JS_SCRIPT_H
#define VUECC_JS_SCRIPT_H

#include "js/js.h"

// What a piece must be, to stand where the code puts it.
typedef enum {
    GOAL_VALUE,      // one expression, with no comma operator
    GOAL_LIST,       // expressions between commas
    GOAL_TARGET,     // what is assigned to
    GOAL_STATEMENTS, // a function's body
    GOAL_PARAMETERS,
} Goal;

enum {
    NAME_VARIABLE = 1 << 0,  // not a member, a key or a label
    NAME_LOCAL = 1 << 1,     // declared in the piece itself
    NAME_PARAMETER = 1 << 2, // declared by GOAL_PARAMETERS, for the code that follows
    NAME_SHORTHAND = 1 << 3, // also its property's key
    NAME_WRITTEN = 1 << 4,
    NAME_CALLED = 1 << 5,
    NAME_AFTER_TYPEOF = 1 << 6,
    NAME_STARTS_LINE = 1 << 7, // and with it a statement, after one that has no semicolon
    NAME_ESCAPED = 1 << 8,     // spelled with \u
    NAME_IN_ACCESS = 1 << 9,   // as JS_IN_ACCESS; only the parser works it out
    NAME_PREFIXED = 1 << 10,   // Vue 3's analysis has sent it to `_ctx`
    NAME_PENDING = 1 << 11,    // while scanning: it declares, and its scope is still open
    NAME_IN_NEW = 1 << 12,     // a call in its place might be taken for the constructor's
};

typedef struct {
    uint32_t start, size; // in the piece
    uint16_t flags;
    uint16_t annotation_size; // of the TypeScript that follows it
} Mention;

// In the order of the text.
typedef struct {
    uint32_t count;
    Mention items[];
} Mentions;

ALWAYS_INLINE Str mentioned_name(Str text, const Mention *mention) {
    return (Str){text.data + mention->start, mention->size};
}

SHARED_INLINE Mentions *mentions_new(Arena *arena, uint32_t capacity) {
    Mentions *mentions = arena_allocate(arena, sizeof *mentions + capacity * sizeof(Mention));
    mentions->count = 0;
    return mentions;
}

// A script that parses if the piece in the place of its %s meets the goal.
const char *goal_wrapper(Goal goal);

// `node` is from a tree whose text has `head` bytes of wrapper before the piece.
Mention mention_of(const JsNode *node, uint32_t head);

// What js_find_variables would give, if js_prove_plain has already found it; or null.
const Mentions *js_proven_variables(Context *c, Str text, Goal goal);

// The variables in `text`, valid until the next parse. Null if it does not meet the goal, or if
// renaming them might change what it means.
const Mentions *js_find_variables(Context *c, Str text, Goal goal);
// The same by the parser alone, which the first leaves to a quicker scanner where it can.
const Mentions *js_parse_for_variables(Context *c, Str text, Goal goal);

#endif
