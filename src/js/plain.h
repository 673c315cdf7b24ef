// Reads the everyday part of JavaScript in one pass, without a tree: expressions, functions,
// patterns, and the statements `if`, `return`, `let`, `const` and `var`. A production page has no
// other reader. What it cannot read is not an error: that is left to the parser, or to `with`.
#ifndef VUECC_JS_PLAIN_H
#define VUECC_JS_PLAIN_H

#include "js/script.h"

typedef struct {
    // Accept only what is sure to be valid, in JavaScript and in TypeScript alike. That leaves out
    // all declarations. Without it, invalid code may pass, but stays invalid when it is renamed.
    bool wants_proof;
    Mentions *mentions; // optional with `wants_proof`, when it also gets the members

    bool is_member;   // or a name
    const char *stop; // after a failure, the token that it could not read
} JsPlain;

ALWAYS_INLINE uint32_t most_mentions_in(Str text) {
    return text.size / 2 + 1;
}

bool js_scan_plain(Str text, Goal goal, JsPlain *plain);

// Whether `text` is plainly one valid expression.
static inline bool js_is_plain(Str text) {
    return js_scan_plain(text, GOAL_VALUE, &(JsPlain){.wants_proof = true});
}

#endif
