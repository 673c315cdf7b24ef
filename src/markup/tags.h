// Reads tags as HTML's tokenizer does, for finding a template within a larger file. The text must
// be followed by SIMD_WIDTH readable bytes.
#ifndef VUECC_MARKUP_TAGS_H
#define VUECC_MARKUP_TAGS_H

#include "base/str.h"

typedef struct {
    const char *at, *end;
    Str open, close; // an interpolation's delimiters; null where there is none to skip
} TagScanner;

typedef struct {
    const char *start;
    Str name;
    Str attributes; // all that stands between the name and the `>`
    bool is_end, is_self_closing;
} MarkupTag;

typedef struct {
    Str name;
    Str value; // null if there is no `=`
} MarkupAttribute;

// Reads the tag whose `<` the scanner is at. Moves on even if there is none.
bool tags_read(TagScanner *s, MarkupTag *tag);

// Moves past the next tag that is in no comment, nor in an interpolation if `interpolates`.
bool tags_next(TagScanner *s, MarkupTag *tag, bool interpolates);

// Moves past the end tag of an element that holds no markup. Returns where it starts, or null.
const char *tags_skip_raw_text(TagScanner *s, Str name);

// Takes the first attribute off `attributes`.
bool tags_take_attribute(Str *attributes, MarkupAttribute *attribute);

// The value as written: empty if the attribute has none, and null if it is absent.
Str tags_attribute(const MarkupTag *tag, Str name);

#endif
