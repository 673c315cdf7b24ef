// Lowering: gives each analysed node the code that makes its vnodes in a client.
#ifndef VUECC_VUE3_LOWER_LOWER_H
#define VUECC_VUE3_LOWER_LOWER_H

#include "vue3/lower/code.h"

void lower(Compiler *c);

// It waits for the hoister, which may join the top nodes into one.
void lower_root(Compiler *c);

#endif
