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

#include "js/script.h"

// Kinds that the tree has no other use for.
enum { TREE_LOCAL = JS_THIS, TREE_ASKED = JS_META };

// Slot 0 of a scope is the scope around it. A `with` keeps its object where a function has `this`.
enum { THIS_SLOT = 1, ARGUMENTS_SLOT, FIRST_VARIABLE_SLOT };

// Vue 3 decides by the name alone whether the instance has it. Vue 2 has no such rule: the instance
// is asked each time, and the page's globals come second.
typedef bool (*SkipsInstance)(const Context *c, Str name);

// `code` is a function body that still has its `with`. If it does not parse, or cannot run this
// way, the compile starts again to find the piece at fault, and is refused with VUECC_NEEDS_EVAL.
Str code_tree(Context *c, Str code, SkipsInstance skips_instance);

// Refuses the template if this piece of it cannot run.
void try_as_code_tree(Context *c, Str text, Goal goal);

#endif
