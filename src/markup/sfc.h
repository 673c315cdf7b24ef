// Finds the <template> block of a .vue file, in linear time and with no allocation.
//
// These are Vue 3's rules, under which only that block holds markup. vue2/blocks.c cannot use them:
// `parseComponent` must give the official blocks and errors, which come from reading every block
// with Vue 2's template scanner.
#ifndef VUECC_MARKUP_SFC_H
#define VUECC_MARKUP_SFC_H

#include "base/str.h"

typedef enum { SFC_FOUND, SFC_ABSENT, SFC_UNCLOSED, SFC_REPEATED } SfcStatus;

// Every slice points into the file.
typedef struct {
    SfcStatus status;
    const char *tag; // the block's start tag; for SFC_REPEATED, the second block's
    Str content;
    Str language; // null for HTML
    Str src;      // null unless the template is kept in another file
    bool is_functional;
    // Start tags of the blocks that change what the template compiles to; null if absent.
    const char *script_setup, *scoped_style, *module_style;
} SfcTemplate;

// `file` must be followed by SIMD_WIDTH readable bytes. Vue 3 sees no tags between the delimiters
// `open` and `close`; pass NO_STR for Vue 2, which does.
SfcTemplate sfc_find_template(Str file, Str open, Str close);

#endif
