// Vue 2 runs render code in sloppy mode, and an ES module is strict.
#ifndef VUECC_COMMAND_STRICT_CODE_H
#define VUECC_COMMAND_STRICT_CODE_H

#include "base/str.h"

// Whether a function body parses as strict code, and sees the same `this` everywhere if it is.
bool can_be_strict(Str body);

#endif
