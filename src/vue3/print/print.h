// Printing: writes the code tree as text, in Vue's layout or with no spare white space.
#ifndef VUECC_VUE3_PRINT_PRINT_H
#define VUECC_VUE3_PRINT_PRINT_H

#include "vue3/lower/code.h"

Str print_module(Compiler *c);

#endif
