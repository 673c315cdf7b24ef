// Analysis: gathers v-if chains, makes v-for a node, and works out what each name refers to and how
// constant each expression is. It knows nothing of vnodes.
#ifndef VUECC_VUE3_ANALYSE_ANALYSE_H
#define VUECC_VUE3_ANALYSE_ANALYSE_H

#include "vue3/compiler.h"

void analyse(Compiler *c);

// Whether it reads a variable of one of the outermost `depth` v-for and v-slot scopes.
ALWAYS_INLINE bool mentions_alias(const Expression *expression, uint32_t depth) {
    return expression && expression->scope && expression->scope <= depth;
}

// A server leaves this to lowering, for an element that may keep its style as text.
void bind_static_styles(Compiler *c, const Element *element);

// The outermost scope whose variables it or anything in it reads. With none, it is past them all.
uint32_t outermost_scope_in(Item *item);

#endif
