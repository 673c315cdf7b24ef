// Rewrites render code so that it finds each name where `with` would, without `with`.
#ifndef VUECC_JS_WITHOUT_WITH_H
#define VUECC_JS_WITHOUT_WITH_H

#include "base/context.h"

// What the generator knows about its code. Vue 2 leaves it zeroed: there the instance is asked for
// each name each time, and the page's globals come second.
typedef struct {
    // Vue 3 decides by the name alone whether the instance has it.
    bool (*skips_instance)(Str name);
    // Of Range, in order: code with no name to rewrite, which need not be read. Each could be
    // swapped for one name.
    List literals;
    Str loop_helper; // what v-for calls, if there is one
} CodeFacts;

// `code` is a function body. It comes back unchanged if the rewrite cannot be proved exact.
Str without_with(Context *c, Str code, const CodeFacts *facts);

#endif
