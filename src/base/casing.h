// Vue's conversions between kebab-case, camelCase and PascalCase.
#ifndef VUECC_BASE_CASING_H
#define VUECC_BASE_CASING_H

#include "base/buffer.h"

Str camelize(Arena *arena, Str name);
Str hyphenate(Arena *arena, Str name);
Str lower_case(Arena *arena, Str name);
void put_capitalized(Buffer *buffer, Str name);

// Camelized, then capitalized.
Str pascalize(Arena *arena, Str name);

#endif
