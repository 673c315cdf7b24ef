// Render code as a tree with its scopes resolved, for pages that forbid `eval`.
//
// The tree is JSON, and web/csp/ runs it. A string, a plain integer, a boolean or null stands for
// itself. Any other node is `[kind, op, flags, ...children]`, as in js.h but for these:
//
//   JS_NAME     name, hops                   a global
//   TREE_LOCAL  name, hops, slot             `op` is the binding's kind
//   TREE_ASKED  name, hops, otherwise?       a property of a `with` object; with no `otherwise`
//                                            the object is sure to have it
//   JS_LITERAL  text
//   JS_CHUNK    cooked, raw
//   JS_MEMBER   name
//   JS_WITH     object, body                 with JS_ARROW, the body is an expression
//   JS_FUNCTION list of parameters, body, name?, whether it uses `arguments`
//
// Each function, block, loop, switch, catch and `with` has a scope, an array that starts with the
// scope around it; `hops` counts those. JS_ASYNC and JS_STRICT also mark what such a function
// holds.
#ifndef VUECC_JS_CODE_TREE_H
#define VUECC_JS_CODE_TREE_H

#include "base/context.h"

// `code` is a function body that still has its `with`; `skips_instance` is as for without_with.
// What does not parse, or cannot run this way, is refused with VUECC_NEEDS_EVAL.
//
// Each regular expression is also left in a VUECC_NOTE with that code, for the engine to check.
// One that comes back as the option `bad_pattern` is refused.
Str code_tree(Context *c, Str code, bool (*skips_instance)(Str name));

#endif
