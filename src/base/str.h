// Slices of UTF-8 text, and the character classes that JavaScript and HTML define.
#ifndef VUECC_BASE_STR_H
#define VUECC_BASE_STR_H

#include "base/simd.h"
#include "vuecc.h"

// A null `data` stands for JavaScript's `undefined`, which Vue often tells apart from "".
typedef VueccText Str;

#define STR(literal) ((Str){"" literal, sizeof(literal) - 1})
#define NO_STR ((Str){NULL, 0})

ALWAYS_INLINE bool is_digit(int c) {
    return (unsigned)c - '0' < 10;
}

ALWAYS_INLINE bool is_upper(int c) {
    return (unsigned)c - 'A' < 26;
}

ALWAYS_INLINE bool is_lower(int c) {
    return (unsigned)c - 'a' < 26;
}

ALWAYS_INLINE bool is_letter(int c) {
    return is_lower(c | 0x20);
}

// A regular expression's \w.
SHARED_INLINE bool is_word(int c) {
    return is_letter(c) || is_digit(c) || c == '_';
}

SHARED_INLINE bool is_word_or_dollar(int c) {
    return is_word(c) || c == '$';
}

SHARED_INLINE bool is_html_space(int c) {
    return (unsigned)c <= ' ' && (c == ' ' || c == '\n' || c == '\t' || c == '\r' || c == '\f');
}

// 0 to 15, or 16 for any other character.
SHARED_INLINE uint32_t hex_value(int c) {
    if (is_digit(c)) return (uint32_t)c - '0';
    uint32_t letter = (uint32_t)(c | 0x20) - 'a';
    return letter < 6 ? letter + 10 : 16;
}

ALWAYS_INLINE char base64_digit(uint32_t value) {
    return "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"[value];
}

ALWAYS_INLINE Str str_between(const char *start, const char *end) {
    return (Str){start, (uint32_t)(end - start)};
}

ALWAYS_INLINE const char *str_end(Str text) {
    return text.data + text.size;
}

ALWAYS_INLINE char str_last(Str text) {
    return text.data[text.size - 1];
}

// Without its first `head` and last `tail` bytes.
ALWAYS_INLINE Str str_drop(Str text, uint32_t head, uint32_t tail) {
    return (Str){text.data + head, text.size - head - tail};
}

// How many of the first SIMD_WIDTH bytes are the same, up to the first that is not.
ALWAYS_INLINE uint32_t common_start(const char *a, const char *b) {
    return first_bit(~simd_mask(simd_load(a) == simd_load(b)));
}

SHARED_INLINE bool bytes_equal(const char *a, const char *b, uint32_t size) {
    if (!size) return true;
    if (FAVOURS_SPEED && __builtin_constant_p(size) && size <= sizeof(uint64_t)) {
        const char *mask =
            &"\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\0\0\0\0\0\0\0"[sizeof(uint64_t) - size];
        return !((word_load(a) ^ word_load(b)) & word_load(mask));
    }
    uint32_t same = FAVOURS_SPEED ? common_start(a, b) : 0;
    if (FAVOURS_SPEED && LIKELY(size <= SIMD_WIDTH)) return same >= size;
    for (uint32_t more = SIMD_WIDTH; same < size && more == SIMD_WIDTH; same += more)
        more = common_start(a + same, b + same);
    return same >= size;
}

ALWAYS_INLINE bool str_equal(Str a, Str b) {
    return a.size == b.size && bytes_equal(a.data, b.data, b.size);
}

ALWAYS_INLINE bool str_starts(Str text, Str prefix) {
    return text.size >= prefix.size && bytes_equal(text.data, prefix.data, prefix.size);
}

#define STR_IS(text, literal) str_equal(text, STR(literal))
#define STR_STARTS(text, literal) str_starts(text, STR(literal))

ALWAYS_INLINE bool str_has(Str text, char byte) {
    return text.size && find_byte(text.data, str_end(text), byte) != str_end(text);
}

// One of 64 bits. Names whose bits differ are different.
ALWAYS_INLINE uint64_t name_bit(Str name) {
    if (!FAVOURS_SPEED || !name.size) return 1;
    return 1ULL << ((name.size * 11 + (uint8_t)name.data[name.size / 2] * 3 +
                     (uint8_t)str_last(name)) &
                    63);
}

Str str_from_c(const char *terminated);

// The start of the first `needle` in [from, end), or `end`.
const char *find_text(const char *from, const char *end, Str needle);

// The position of `word` in a list of words that each end with a space, or -1. For rare checks;
// frequent ones use a NameTable.
int word_index(const char *list, Str word);

SHARED_INLINE bool word_in(const char *list, Str word) {
    return word_index(list, word) >= 0;
}

// The word at a position in such a list.
Str word_at(const char *list, uint32_t index);

// The size in bytes of the non-ASCII JavaScript white space at `at`, or 0.
uint32_t wide_space_size(const char *at);

// The size in bytes of the JavaScript white space (\s) at `at`, or 0.
SHARED_INLINE uint32_t js_space_size(const char *at) {
    uint8_t c = (uint8_t)*at;
    if (c <= ' ') return c == ' ' || (c >= '\t' && c <= '\r');
    return c < 0xC2 ? 0 : wide_space_size(at);
}

// The size in bytes of the JavaScript line terminator at `at`, or 0.
SHARED_INLINE uint32_t line_end_size(const char *at) {
    if (*at == '\n' || *at == '\r') return 1;
    return at[0] == '\xE2' && at[1] == '\x80' && (at[2] | 1) == '\xA9' ? 3 : 0;
}

// The first JavaScript line terminator in [from, end), or `end`.
const char *find_line_end(const char *from, const char *end);

ALWAYS_INLINE Lanes lanes_indentation(Bytes bytes) {
    return (bytes == ' ') | (bytes == '\n');
}

const char *skip_rare_html_space(const char *from, const char *end);

SHARED_INLINE const char *skip_html_space(const char *from, const char *end) {
    if (!FAVOURS_SPEED) return skip_rare_html_space(from, end);
    from = simd_skip(from, end, lanes_indentation);
    return UNLIKELY(from < end && (uint8_t)*from < ' ') ? skip_rare_html_space(from, end) : from;
}

const char *skip_rare_js_space(const char *from, const char *end);

SHARED_INLINE const char *skip_js_space(const char *from, const char *end) {
    if (!FAVOURS_SPEED) return skip_rare_js_space(from, end);
    if (from >= end || (int8_t)*from > ' ') return from;
    from = simd_skip(from, end, lanes_indentation);
    return UNLIKELY(from < end && (int8_t)*from < ' ') ? skip_rare_js_space(from, end) : from;
}

Str str_trim_slowly(Str text);

// JavaScript's String.prototype.trim.
SHARED_INLINE Str str_trim(Str text) {
    bool is_trimmed =
        !text.size || (FAVOURS_SPEED && (int8_t)*text.data > ' ' && (int8_t)str_last(text) > ' ');
    return is_trimmed ? text : str_trim_slowly(text);
}

#endif
