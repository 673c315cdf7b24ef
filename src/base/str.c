#include "base/str.h"

#include "base/unicode.h"

Str str_from_c(const char *terminated) {
    uint32_t size = 0;
    while (terminated[size]) size++;
    return (Str){terminated, size};
}

const char *find_text(const char *from, const char *end, Str needle) {
    for (; (from = find_byte(from, end, *needle.data)) < end; from++) {
        if (str_starts(str_between(from, end), needle)) break;
    }
    return from;
}

ALWAYS_INLINE Lanes lanes_visible(Bytes bytes) {
    return (Lanes)bytes > ' ';
}

static Str first_word(const char *list) {
    return str_between(list, simd_skip_all(list, lanes_visible));
}

int word_index(const char *list, Str word) {
    for (int index = 0; *list; index++) {
        Str candidate = first_word(list);
        if (str_equal(candidate, word)) return index;
        list += candidate.size + 1;
    }
    return -1;
}

Str word_at(const char *list, uint32_t index) {
    while (index--) list += first_word(list).size + 1;
    return first_word(list);
}

uint32_t wide_space_size(const char *at) {
    uint8_t lead = (uint8_t)*at;
    if (lead != 0xC2 && lead != 0xEF && (lead < 0xE1 || lead > 0xE3)) return 0;
    const char *next = at;
    uint32_t c = utf8_next(&next);
    bool is_space = c == 0xA0 || c == 0x1680 || c - 0x2000 <= 0xA || c == 0x2028 || c == 0x2029 ||
                    c == 0x202F || c == 0x205F || c == 0x3000 || c == 0xFEFF;
    return is_space ? (uint32_t)(next - at) : 0;
}

const char *find_line_end(const char *from, const char *end) {
    while ((from = find_any(from, end, '\n', '\r', '\xE2')) < end && !line_end_size(from)) from++;
    return from;
}

const char *skip_rare_html_space(const char *from, const char *end) {
    return simd_skip(from, end, lanes_html_space);
}

const char *skip_rare_js_space(const char *from, const char *end) {
    while (from < end && js_space_size(from)) {
        from = skip_html_space(from + js_space_size(from), end);
    }
    return from;
}

Str str_trim_slowly(Str text) {
    const char *end = str_end(text);
    const char *start = skip_js_space(text.data, end);
    while (end > start) {
        const char *last = end - 1;
        while (last > start && is_utf8_tail(*last)) last--;
        if (!js_space_size(last)) break;
        end = last;
    }
    return str_between(start, end);
}
