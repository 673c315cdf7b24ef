// Render code as a tree with its scopes resolved, for pages that forbid `eval`.
#ifndef VUECC_JS_CODE_TREE_H
#define VUECC_JS_CODE_TREE_H

#include "base/context.h"

// `code` is a function body that still has its `with`; `skips_instance` is as for without_with.
Str code_tree(Context *c, Str code, bool (*skips_instance)(Str name));

#endif
