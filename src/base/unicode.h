#ifndef VUECC_BASE_UNICODE_H
#define VUECC_BASE_UNICODE_H

#include "base/str.h"

enum { MAX_CODE_POINT = 0x10FFFF, REPLACEMENT_CHARACTER = 0xFFFD };

ALWAYS_INLINE bool is_utf8_tail(char byte) {
    return (byte & 0xC0) == 0x80;
}

// How many UTF-16 units the character has that starts with this byte, or 0 if none does.
ALWAYS_INLINE uint32_t units_begun_by(char byte) {
    return !is_utf8_tail(byte) + ((uint8_t)byte >= 0xF0);
}

ALWAYS_INLINE uint32_t lead_surrogate(uint32_t code_point) {
    return 0xD7C0 + (code_point >> 10);
}

ALWAYS_INLINE uint32_t trail_surrogate(uint32_t code_point) {
    return 0xDC00 + (code_point & 0x3FF);
}

// Reads one code point and advances. It stops at the first byte that is not a continuation, so
// malformed text cannot take it past a delimiter.
uint32_t utf8_next(const char **cursor);

// Writes one to four bytes and returns their end.
char *utf8_write(char *to, uint32_t code_point);

// One-to-one case mappings of the Basic Multilingual Plane.
uint32_t to_upper_case(uint32_t code_point);
uint32_t to_lower_case(uint32_t code_point);

bool str_equal_ignoring_case(Str a, Str b);

// Unicode's ID_Start and ID_Continue, for code points past ASCII.
bool is_id_start(uint32_t code_point);
bool is_id_continue(uint32_t code_point);

#endif
