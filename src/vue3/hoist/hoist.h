// Hoisting: decides what need not be made again on each render.
#ifndef VUECC_VUE3_HOIST_HOIST_H
#define VUECC_VUE3_HOIST_HOIST_H

#include "vue3/lower/lower.h"

// hoist.c
void hoist_static(Compiler *c);

// stringify.c. Writes the run of constant children that starts at `first` and returns how many it
// took. If that is too few to be worth it, `*html` is left null.
uint32_t stringify_run(Compiler *c, const Item *parent, uint32_t first, Expression **html);

// rows.c
void split_rows(Compiler *c, Node *node);

// explain.c
void explain_hoisting(Compiler *c);

#endif
