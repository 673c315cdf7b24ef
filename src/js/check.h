// Makes sure that generated code parses, at little cost: each piece of the user's JavaScript is
// checked alone, and the whole only if a piece left a doubt.
#ifndef VUECC_JS_CHECK_H
#define VUECC_JS_CHECK_H

#include "js/script.h"

// The source offset at which `tree`, parsed from `text` in `wrapper`, went wrong.
uint32_t js_locate_problem(Context *c, const JsTree *tree, const char *wrapper, Str text,
                           uint32_t otherwise);

// Parses a piece, refusing the template if it nests too deeply. Returns true if it can stand
// wherever an expression like `wrapper` can; otherwise it raises a doubt about `blame`.
bool js_check_piece(Context *c, JsTree *tree, const char *wrapper, Str text, Range blame,
                    uint32_t mode);

// Reports the doubt as the error `code` if `body` does not parse and nothing else was reported.
void js_settle_doubt(Context *c, Str body, uint32_t mode, uint32_t code);

// Reports the first piece that `engine_accepts` rejects.
void js_try_in_engine(Context *c, Str text, Goal goal);

#endif
