// Vue 2's build tools unindent a block of a .vue file, which shows in <pre> and in other text.
#ifndef VUECC_MARKUP_INDENT_H
#define VUECC_MARKUP_INDENT_H

#include "markup/origins.h"

// Removes the indent that all lines with text share, and makes CRLF into LF. A block whose first
// text is not indented is returned as it is, with nothing added to `origins`, which may be null.
Str unindent(Arena *arena, Str block, Origins *origins);

#endif
