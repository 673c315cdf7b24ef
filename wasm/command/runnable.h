// The command promises code that runs as it is, which is more than the official compilers do.
#ifndef VUECC_COMMAND_RUNNABLE_H
#define VUECC_COMMAND_RUNNABLE_H

#include "base/arena.h"

// Whether a Vue 2 function body parses in a module, and sees the same `this` everywhere if it does.
bool can_be_strict(Str body);

// Vue 3 lets TypeScript through when it prefixes, and puts sloppy code into modules. Returns the
// rest of `code` from the first token that an engine would reject, or NO_STR.
Str find_unrunnable(Arena *arena, Str code, bool is_module);

#endif
