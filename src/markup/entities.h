// HTML character references.
#ifndef VUECC_MARKUP_ENTITIES_H
#define VUECC_MARKUP_ENTITIES_H

#include "base/context.h"

// Decodes the reference that starts at the `&` at `at` and returns its end, or returns `at`.
const char *put_entity(Buffer *out, const char *at, const char *end, bool in_attribute);

// Decodes every reference by the HTML standard's rules.
Str decode_entities(Context *c, Str text, bool in_attribute);

// Decodes as Vue's browser builds do, which hand the text to the page's HTML parser: it also
// normalises line ends and NULs, and drops what looks like markup unless `keeps_markup`.
Str decode_as_browser(Context *c, Str text, bool in_attribute, bool keeps_markup);

// Decodes only the references in `names`, a word list such as "lt #39 ", and only with their `;`.
Str decode_listed_entities(Context *c, Str text, const char *names);

#endif
