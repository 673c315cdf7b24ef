// UTF-8, and the other ways in which editors save text.
#ifndef VUECC_COMMAND_ENCODING_H
#define VUECC_COMMAND_ENCODING_H

#include "base/buffer.h"

// The first byte that is not UTF-8, or null.
const char *find_malformed(Str text);

// With U+FFFD for each such byte.
Str well_formed(Arena *arena, Str text);

bool looks_like_utf16(Str text);

// Drops a byte order mark and makes every line end LF, in place, as a browser does before it
// parses. A zero must follow the text, and follows the result.
Str clean_text(Str text);

#endif
