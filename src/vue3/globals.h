// The names that a template finds among the page's globals, and not on its instance.
#ifndef VUECC_VUE3_GLOBALS_H
#define VUECC_VUE3_GLOBALS_H

#include "base/context.h"

bool is_template_global(Str name);

// When prefixing, inside a larger expression.
bool stays_bare(Str name);

// The rule of the proxy that Vue puts under `with`.
bool skips_instance(const Context *c, Str name);

#endif
