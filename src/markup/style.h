// Inline styles, split as Vue splits them.
#ifndef VUECC_MARKUP_STYLE_H
#define VUECC_MARKUP_STYLE_H

#include "base/context.h"

// Adds the declarations of `css` to a map of Str pointers. In Vue 2 a value ends with its line.
void parse_style(Arena *arena, Map *declarations, Str css, bool values_end_with_line);

// The declarations of `css` as a JSON object.
Str style_to_json(Context *c, Str css, bool values_end_with_line);

Str strip_css_comments(Arena *arena, Str css);

#endif
