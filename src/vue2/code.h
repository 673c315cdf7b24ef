// The JavaScript in Vue 2's tree. What the compiler puts around a template's own is a node, so that
// the template's part stays a slice of the source until it is printed.
#ifndef VUECC_VUE2_CODE_H
#define VUECC_VUE2_CODE_H

#include "js/script.h"

typedef enum {
    CODE_SCRIPT,   // the template's own, or a hook's
    CODE_STRING,   // text to be quoted
    CODE_OWN,      // the compiler's own, with no name of the template's
    CODE_WRAPPER,  // a pattern for print_code, and a part for each %c in it
    CODE_FILTERED, // `a | f | g(b)`
} CodeForm;

enum { MOST_PARTS = 7 };

typedef struct Code {
    uint8_t form;
    uint8_t goal; // of a script
    Str text;
    struct Code *next; // among the pieces of a text
} Code;

typedef struct {
    Code code;
    const Code *parts[MOST_PARTS];
} Wrapper;

typedef struct {
    Code code;
    List pipes; // where each `|` stands, then the end
} Filtered;

// Null stands for `undefined`, which Vue's AST tells apart from an empty script.
SHARED_INLINE bool has_code(const Code *code) {
    return code && (code->text.size || code->form == CODE_STRING);
}

#endif
