// Makes sure that generated code parses, at little cost: each piece of the user's JavaScript is
// checked alone, and the whole only if a piece left a doubt.
#ifndef VUECC_JS_CHECK_H
#define VUECC_JS_CHECK_H

#include "js/js.h"

// Text from the template, perhaps with its entities decoded.
typedef struct {
    Str text;
    Range origin; // where the text stands in the source
    Range blame;  // the range to report
} JsPiece;

// The source offset at which `tree`, parsed from `piece` in `wrapper`, went wrong.
uint32_t js_locate_problem(Context *c, const JsTree *tree, const char *wrapper,
                           const JsPiece *piece);

// Parses a piece, refusing the template if it nests too deeply. Returns true if it can stand
// wherever an expression like `wrapper` can; otherwise it raises a doubt.
bool js_check_piece(Context *c, JsTree *tree, const char *wrapper, const JsPiece *piece,
                    uint32_t mode);

// Reports the doubt as the error `code` if `body` does not parse and nothing else was reported.
void js_settle_doubt(Context *c, Str body, uint32_t mode, uint32_t code);

// Generated code quotes the template, so the place of one of its bytes is where the template has
// most of the same text around it.
uint32_t find_in_template(const Context *c, Str code, uint32_t at);

#endif
