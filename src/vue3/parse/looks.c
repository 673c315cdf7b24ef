// What Vue decides from the look of some code, without parsing it.
#include "base/unicode.h"
#include "vue3/parse/parse.h"

// Vue counts all from U+00A0 on as letters.
ALWAYS_INLINE Lanes lanes_identifier(Bytes bytes) {
    return lanes_js_name(bytes) | lanes_between(bytes, 0xC3, 0xFF) |
           lanes_between(bytes, 0x80, 0xC1);
}

bool is_vue_identifier(Str text) {
    if (!text.size || is_digit(*text.data)) return false;
    const char *end = str_end(text);
    for (const char *at = text.data; (at = simd_skip(at, end, lanes_identifier)) < end; at++) {
        if (*at != '\xC2' || (uint8_t)at[1] < 0xA0) return false;
    }
    return true;
}

ALWAYS_INLINE Lanes lanes_wide(Bytes bytes) {
    return bytes >= 0x80;
}

// Vue leaves the quotes off a key such as `€`, which then does not parse.
bool is_plain_key(Str text) {
    if (!profile.writes_files) return false;
    const char *other = simd_skip(text.data, str_end(text), lanes_word);
    if (other == str_end(text) || *other == '-' || *other == ':')
        return other == str_end(text) && text.size && !is_digit(*text.data);
    if (!is_vue_identifier(text)) return false;
    for (const char *at = text.data;
         (at = simd_find(at, str_end(text), lanes_wide)) < str_end(text);) {
        bool is_first = at == text.data;
        uint32_t c = utf8_next(&at);
        if (!(is_first ? is_id_start(c) : is_id_continue(c))) return false;
    }
    return true;
}

// Vue's browser builds have no parser, so they go by looks, and so must the mount path.

static bool is_name_byte(char c) {
    return is_word_or_dollar(c) || (uint8_t)c >= 0x80;
}

// From an opening bracket to just past its partner, or null.
static const char *skip_brackets(const char *at, const char *end) {
    char open = *at;
    char close = open == '(' ? ')' : ']';
    for (uint32_t depth = 0; at < end; at++) {
        if (*at == '\'' || *at == '"' || *at == '`') at = find_byte(at + 1, end, *at);
        if (at == end) break;
        depth += *at == open;
        if (*at == close && !--depth) return at + 1;
    }
    return NULL;
}

// Member: (Name | `.` | `?` | `[` ... `]` | `(` ... `)`)+, not ending in a call, with spaces only
// next to a dot or before a square bracket.
static bool looks_like_member(Str code) {
    const char *end = str_end(code);
    if (is_digit(*code.data) || *code.data == '.' || *code.data == '?' || str_last(code) == ')')
        return false;
    for (const char *at = code.data; at < end;) {
        const char *next = skip_js_space(at, end);
        if (next > at) {
            if (at[-1] != '.' && *next != '.' && *next != '[') return false;
        } else if (*at == '[' || *at == '(') {
            next = skip_brackets(at, end);
        } else {
            next = is_name_byte(*at) || *at == '.' || *at == '?' ? at + 1 : NULL;
        }
        if (!next) return false;
        at = next;
    }
    return true;
}

static const char *skip_word(const char *at, const char *end) {
    while (at < end && is_word_or_dollar(*at)) at++;
    return at;
}

// Arrow: (Word | `(` anything but `)` `)`) (`:` anything but `=`)? `=>`
// Function: `function` Word? `(`
static bool starts_like_function(const char *start, const char *end) {
    if (start == end) return false;
    const char *at = *start == '(' ? find_byte(start, end - 1, ')') + 1 : skip_word(start, end);
    if (at == start) return false;
    bool is_keyword = STR_IS(str_between(start, at), "function");
    at = skip_js_space(at, end);
    if (is_keyword && *skip_js_space(skip_word(at, end), end) == '(') return true;
    if (at + 1 < end && *at == ':' && at[1] != '=') at = find_byte(at, end, '=');
    return STR_STARTS(str_between(at, end), "=>");
}

Shape shape_by_looks(Str code) {
    code = str_trim(code);
    const char *end = str_end(code);
    if (looks_like_member(code)) return SHAPE_MEMBER;
    bool is_function =
        starts_like_function(code.data, end) ||
        (STR_STARTS(code, "async") && starts_like_function(skip_js_space(code.data + 5, end), end));
    return is_function ? SHAPE_FUNCTION : SHAPE_OTHER;
}
