// Rewrites render code so that it finds each name where `with` would, without `with`.
#ifndef VUECC_JS_WITHOUT_WITH_H
#define VUECC_JS_WITHOUT_WITH_H

#include "base/context.h"

// `code` is a function body. It comes back unchanged if the rewrite cannot be proved exact.
//
// Vue 3 decides by the name alone whether the instance has it, and `skips_instance` is that rule.
// Vue 2 passes null: the instance is asked each time, and the page's globals come second.
//
// `literals` may list the Range of each piece that has no name to rewrite and so need not be read,
// in order. Each must stand where a name could.
Str without_with(Context *c, Str code, bool (*skips_instance)(Str name), const List *literals);

#endif
