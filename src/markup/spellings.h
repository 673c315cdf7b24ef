// How HTML and CSS spell the names that scripts use.
#ifndef VUECC_MARKUP_SPELLINGS_H
#define VUECC_MARKUP_SPELLINGS_H

#include "base/arena.h"

// Null unless the two names differ by more than their case.
Str renamed_attribute(Str property);

Str attribute_for_property(Arena *arena, Str property);

// For a key of a style object.
Str css_property_name(Arena *arena, Str key);

#endif
