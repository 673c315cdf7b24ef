// wasmtime's default stack of 512 KiB holds the deepest template only if its elements have at most
// one directive that wraps them. A module can neither see that stack nor recover from filling it,
// so a template's need is estimated from its tags.
#ifndef VUECC_COMMAND_STACK_LIMIT_H
#define VUECC_COMMAND_STACK_LIMIT_H

#include "source.h"

// Returns false, having added an error to the source, if compiling might fill the stack.
bool check_stack_limit(Source *source, const Settings *settings);

#endif
