// Inside a <script> element, `</script` ends it and `<!--` can hide its end, even in a string.
#ifndef VUECC_COMMAND_INLINE_SCRIPT_H
#define VUECC_COMMAND_INLINE_SCRIPT_H

#include "settings.h"

// The rest of `text` from the first of the two, or NO_STR.
Str find_script_hazard(Str text);

// Whether the output is Vue 3's official code, which is left byte for byte as it is.
bool keeps_official_bytes(const Settings *settings);

// Spells both with an escape that means the same in JSON, strings and regular expressions.
Str escape_script_hazards(Arena *arena, Str text);

#endif
