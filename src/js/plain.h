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
    bool wants_members; // among the mentions
    Mentions *mentions; // optional with `wants_proof`

    bool is_member;   // or a name
    const char *stop; // after a failure, the token that it could not read
} JsPlain;

ALWAYS_INLINE uint32_t most_mentions_in(Str text) {
    return text.size / 2 + 1;
}

bool js_scan_plain(Str text, Goal goal, JsPlain *plain);

// Scans one expression with `wants_proof`. Tuned code will want its variables, so they are kept.
bool js_prove_plain(Context *c, Str text, JsPlain *plain);

// Whether `text` is plainly one valid expression.
static inline bool js_is_plain(Context *c, Str text) {
    return js_prove_plain(c, text, &(JsPlain){.wants_proof = true});
}

#endif
