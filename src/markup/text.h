// Text handling that both versions share.
#ifndef VUECC_MARKUP_TEXT_H
#define VUECC_MARKUP_TEXT_H

#include "base/buffer.h"

// Turns each run of HTML white space into one space.
Str condense_spaces(Arena *arena, Str text);

// Trims, and turns each run of JavaScript white space into one space.
Str condense_js_spaces(Arena *arena, Str text);

// Escapes `"`, `&`, `'`, `<` and `>`.
void put_html_escaped(Buffer *out, Str text);

// The parts of a `v-for` value. Absent ones are null; all are trimmed slices of the value.
typedef struct {
    Str source, value, key, index;
} LoopParts;

// Returns false if there is no `in` or `of`. Vue 2 accepts an empty source, and does not trim
// inside the brackets of a lone alias.
bool split_loop(Str text, bool is_vue2, LoopParts *parts);

// Whether `text`, which starts with `</`, goes on with exactly `tag` and `>`, as most end tags do.
ALWAYS_INLINE bool is_end_tag_of(Str text, Str tag) {
    return text.size > tag.size + 2 && text.data[tag.size + 2] == '>' &&
           bytes_equal(text.data + 2, tag.data, tag.size);
}

#endif
