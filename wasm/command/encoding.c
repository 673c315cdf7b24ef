#include "encoding.h"

#include "base/unicode.h"

ALWAYS_INLINE Lanes lanes_past_ascii(Bytes bytes) {
    return bytes > 0x7F;
}

// A sequence is well formed if it is how its code point is written.
const char *find_malformed(Str text) {
    const char *end = str_end(text);
    for (const char *at = text.data; (at = simd_find(at, end, lanes_past_ascii)) < end;) {
        const char *start = at;
        uint32_t c = utf8_next(&at);
        if (c > MAX_CODE_POINT || (c >= 0xD800 && c <= 0xDFFF)) return start;
        char written[4];
        size_t size = (size_t)(utf8_write(written, c) - written);
        if (size != (size_t)(at - start) || memcmp(written, start, size) != 0) return start;
    }
    return NULL;
}

Str well_formed(Arena *arena, Str text) {
    if (!find_malformed(text)) return text;
    Buffer out = buffer_new(arena, text.size);
    for (const char *bad; (bad = find_malformed(text));
         text = str_between(bad + 1, str_end(text))) {
        put(&out, str_between(text.data, bad));
        put_code_point(&out, REPLACEMENT_CHARACTER);
    }
    put(&out, text);
    return buffer_finish(&out);
}

Str clean_text(Str text) {
    if (STR_STARTS(text, "\xEF\xBB\xBF")) text = str_drop(text, 3, 0);
    const char *end = str_end(text);
    char *to = (char *)find_byte(text.data, end, '\r');
    for (const char *at = to; at < end; at++) {
        if (*at != '\r') {
            *to++ = *at;
        } else if (at[1] != '\n') {
            *to++ = '\n';
        }
    }
    *to = 0;
    return str_between(text.data, to);
}

bool looks_like_utf16(Str text) {
    if (STR_STARTS(text, "\xFF\xFE") || STR_STARTS(text, "\xFE\xFF")) return true;
    const char *b = text.data;
    return text.size >= 4 && ((!b[0] && !b[2] && b[1]) || (!b[1] && !b[3] && b[0]));
}
