// The command promises code that runs as it is, which is more than the official compilers do.
#ifndef VUECC_COMMAND_RUNNABLE_H
#define VUECC_COMMAND_RUNNABLE_H

#include "source.h"

// Whether a Vue 2 function body parses in a module, and sees the same `this` everywhere if it does.
bool can_be_strict(Arena *arena, Str body);

// Adds an error to the source if an engine would reject the code as it will be written, and a
// warning if it would break a <script> around it.
void check_runnable(Source *source, const Settings *settings, const VueccResult *result);

#endif
