#include "markup/url.h"

#include "base/casing.h"

enum { LONGEST_HOST = 255 };

static uint32_t padding_size(const char *at, const char *end) {
    Str rest = str_between(at, end);
    return (uint8_t)*at <= ' '                ? 1
           : STR_STARTS(rest, "\xC2\xA0")     ? 2
           : STR_STARTS(rest, "\xEF\xBB\xBF") ? 3
                                              : 0;
}

static Str without_padding(Str text) {
    const char *end = str_end(text);
    Str kept = {end, 0};
    for (const char *at = text.data; at < end;) {
        uint32_t padding = padding_size(at, end);
        if (!padding) kept = str_between(kept.size ? kept.data : at, at + 1);
        at += padding ? padding : 1;
    }
    return kept;
}

Str url_without_query(Str text) {
    return str_between(text.data, find_any(text.data, str_end(text), '?', '#', '#'));
}

// Before the query, a backslash is a slash.
static Str escaped(Arena *arena, Str text) {
    Buffer out = buffer_new(arena, text.size);
    const char *query = str_end(url_without_query(text));
    for (const char *at = text.data; at < str_end(text); at++) {
        if (*at == '\\' && at < query) {
            put_char(&out, '/');
        } else if (str_has(STR("\t\n\r \"'<>\\^`{|}"), *at)) {
            put_char(&out, '%');
            put_char(&out, "0123456789ABCDEF"[(uint8_t)*at >> 4]);
            put_char(&out, "0123456789ABCDEF"[*at & 15]);
        } else {
            put_char(&out, *at);
        }
    }
    return buffer_finish(&out);
}

// With its colon; or nothing.
static Str scheme_of(Str text) {
    uint32_t size = 0;
    while (size < text.size && (is_letter(text.data[size]) || is_digit(text.data[size]) ||
                                str_has(STR(".+-"), text.data[size])))
        size++;
    return (Str){text.data, size && size < text.size && text.data[size] == ':' ? size + 1 : 0};
}

// Host: (Word | `.` | `-`)* (`:` Digit+)?, and not Punycode.
static bool is_plain_host(Str host) {
    const char *end = str_end(host);
    const char *colon = find_byte(host.data, end, ':');
    for (const char *at = host.data; at < end; at++) {
        bool fits = at < colon ? is_word(*at) || *at == '.' || *at == '-' : is_digit(*at);
        if (at == colon ? at + 1 == end : !fits) return false;
    }
    return host.size <= LONGEST_HOST && find_text(host.data, end, STR("xn--")) == end;
}

bool url_parse(Arena *arena, Str text, Url *url) {
    *url = (Url){.origin = STR("")};
    Str rest = escaped(arena, without_padding(text));
    Str scheme = lower_case(arena, scheme_of(rest));
    if (STR_IS(scheme, "javascript:")) return false;
    rest = str_drop(rest, scheme.size, 0);
    bool has_slashes = STR_STARTS(rest, "//");
    bool needs_slashes = word_in("http: https: ftp: gopher: file: ws: wss: ", scheme);
    if (has_slashes || (scheme.size && !needs_slashes)) {
        const char *start = rest.data + (has_slashes ? 2 : 0);
        Str host = str_between(start, find_any(start, str_end(rest), '/', '?', '#'));
        rest = str_between(str_end(host), str_end(rest));
        host = lower_case(arena, host);
        if (!is_plain_host(host)) return false;
        if (host.size) url->origin = format(arena, "%s//%s", scheme, host);
        if (needs_slashes && host.size && *host.data != ':' && !STR_STARTS(rest, "/"))
            rest = format(arena, "/%s", rest);
    }
    url->path = str_between(rest.data, find_byte(rest.data, str_end(rest), '#'));
    url->hash = str_between(str_end(url->path), str_end(rest));
    return true;
}

// `out` holds segments that each end with a slash, of which those before `floor` must stay.
static void put_segment(Buffer *out, Str segment, uint32_t *floor, bool is_absolute) {
    if (!segment.size || STR_IS(segment, ".")) return;
    if (!STR_IS(segment, "..")) {
        emit(out, "%s/", segment);
    } else if (buffer_size(out) > *floor) {
        do out->cursor--;
        while (buffer_size(out) > *floor && out->cursor[-1] != '/');
    } else if (!is_absolute) {
        PUT(out, "../");
        *floor = buffer_size(out);
    }
}

Str url_join(Arena *arena, Str origin, Str folder, Str relative) {
    Str name = url_without_query(relative);
    Str path = format(arena, folder.size && name.size ? "%s/%s" : "%s%s", folder, name);
    bool is_absolute = STR_STARTS(path, "/");
    Buffer out = buffer_new(arena, origin.size + folder.size + relative.size + 2);
    emit(&out, is_absolute ? "%s/" : "%s", origin);
    uint32_t root = buffer_size(&out);
    uint32_t floor = root;
    for (const char *at = path.data, *slash; at < str_end(path); at = slash + 1) {
        slash = find_byte(at, str_end(path), '/');
        put_segment(&out, str_between(at, slash), &floor, is_absolute);
    }
    if (buffer_size(&out) == root && !is_absolute) PUT(&out, "./");
    if (buffer_size(&out) > root && !(path.size && str_last(path) == '/')) out.cursor--;
    put(&out, str_drop(relative, name.size, 0));
    return buffer_finish(&out);
}

// The byte that `%XX` at the start of `text` stands for, or -1.
static int escaped_byte(Str text) {
    if (text.size < 3 || *text.data != '%') return -1;
    uint32_t high = hex_value(text.data[1]);
    uint32_t low = hex_value(text.data[2]);
    return high < 16 && low < 16 ? (int)(high * 16 + low) : -1;
}

// Takes the escapes of one character. False unless they are well-formed UTF-8.
static bool put_unescaped(Buffer *out, Str *rest) {
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    int lead = escaped_byte(*rest);
    if (lead < 0 || (lead >= 0x80 && lead < 0xC0) || lead >= 0xF8) return false;
    uint32_t tails = (lead >= 0xC0) + (lead >= 0xE0) + (lead >= 0xF0);
    uint32_t point = tails ? (uint32_t)lead & 0x3FU >> tails : (uint32_t)lead;
    *rest = str_drop(*rest, 3, 0);
    for (uint32_t i = 0; i < tails; i++, *rest = str_drop(*rest, 3, 0)) {
        int tail = escaped_byte(*rest);
        if (tail < 0x80 || tail >= 0xC0) return false;
        point = point << 6 | (tail & 0x3F);
    }
    if (point < least[tails] || point > 0x10FFFF || point >> 11 == 0xD800 >> 11) return false;
    put_code_point(out, point);
    return true;
}

Str url_decode(Arena *arena, Str text) {
    if (!str_has(text, '%')) return text;
    Buffer out = buffer_new(arena, text.size);
    for (Str rest = text; rest.size;) {
        Str plain = str_between(rest.data, find_byte(rest.data, str_end(rest), '%'));
        put(&out, plain);
        rest = str_drop(rest, plain.size, 0);
        if (rest.size && !put_unescaped(&out, &rest)) return text;
    }
    return buffer_finish(&out);
}
