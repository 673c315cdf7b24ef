// Nine attributes in ten are ` name="value"` with nothing on which the versions' rules differ. This
// finds the parts of one such, so that the scanners' own rules are needed only for the others.
#ifndef VUECC_MARKUP_PLAIN_ATTRIBUTE_H
#define VUECC_MARKUP_PLAIN_ATTRIBUTE_H

#include "base/str.h"

typedef struct {
    Str name;  // only letters, digits, `-`, `:` and `@`
    Str value; // has no character reference, and plainly ends at its quote
} PlainAttribute;

ALWAYS_INLINE Lanes lanes_plain_name(Bytes bytes) {
    return lanes_between(bytes, 'a', 'z') | lanes_between(bytes, '@', 'Z') |
           lanes_between(bytes, '0', ':') | (bytes == '-');
}

// `at` is in the source, just after a tag's name or an attribute.
ALWAYS_INLINE bool read_plain_attribute(const char *at, const char *end, PlainAttribute *plain) {
    if (*at == '>') return false;
    const char *name = simd_skip_all(at, lanes_indentation);
    const char *equals = simd_skip_all(name, lanes_plain_name);
    if (name == at || equals == name || !bytes_equal(equals, "=\"", 2)) return false;
    // Most ampersands are those of `a && b`.
    const char *close = equals;
    do close = find_any(close + 2, end, '"', '&', '&');
    while (UNLIKELY(bytes_equal(close, "&& ", 3)));
    *plain = (PlainAttribute){str_between(name, equals), str_between(equals + 2, close)};
    return *close == '"' && close[-1] != '=' &&
           (is_html_space(close[1]) || close[1] == '>' || close[1] == '/');
}

#endif
