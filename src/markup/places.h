// Any slice of a template's JavaScript can tell where it stands in the source, even after its
// references were decoded or its white space condensed.
#ifndef VUECC_MARKUP_PLACES_H
#define VUECC_MARKUP_PLACES_H

#include "base/context.h"

void remember_copy(Context *c, Str text, Str raw);

// Notes that `text` was made from `raw`, a slice of the source, if it is not that slice itself.
SHARED_INLINE Str noting_origin(Context *c, Str text, Str raw) {
    if (UNLIKELY(text.data != raw.data)) remember_copy(c, text, raw);
    return text;
}

// The offset in the source of the byte at `at`, or `otherwise` if it did not come from there.
uint32_t source_offset(Context *c, const char *at, uint32_t otherwise);

#endif
