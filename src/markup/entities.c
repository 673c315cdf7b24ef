#include "markup/entities.h"

#include "base/unicode.h"

#include "markup/entity_tables.inc"

enum { IS_LEGACY = 0x80 };

// The longest name that `text` starts with. A record holds how many letters it shares with the one
// before, how many follow, those letters, the size of the value plus IS_LEGACY, and the value.
static uint32_t match_name(Str text, Str *value) {
    const uint8_t *letters = (const uint8_t *)text.data;
    uint32_t initial = is_upper(letters[0]) ? letters[0] - 'A' : letters[0] - 'a' + 26;
    const uint8_t *record = entity_records + entity_starts[initial];
    const uint8_t *end = entity_records + entity_starts[initial + 1];
    uint32_t longest = 0;
    uint32_t agreed = 0; // letters that the previous name and the text have in common
    while (record < end && record[0] >= agreed) {
        uint32_t shared = record[0];
        uint32_t size = shared + record[1];
        const uint8_t *tail = record + 2;
        const uint8_t *facts = tail + record[1];
        Str candidate = {(const char *)facts + 1, *facts & ~IS_LEGACY};
        record = facts + 1 + candidate.size;
        if (shared > agreed) continue;
        while (agreed < size && agreed < text.size && tail[agreed - shared] == letters[agreed]) {
            agreed++;
        }
        if (agreed < size) continue;
        bool is_closed = size < text.size && letters[size] == ';';
        if (is_closed || *facts & IS_LEGACY) {
            *value = candidate;
            longest = size + is_closed;
        }
    }
    return longest;
}

static const char *put_numeric_entity(Buffer *out, const char *at, const char *end) {
    bool is_hex = at + 2 < end && (at[2] | 0x20) == 'x';
    uint32_t base = is_hex ? 16 : 10;
    const char *digits = at + 2 + is_hex;
    const char *next = digits;
    uint32_t value = 0;
    for (; next < end && hex_value(*next) < base; next++) {
        if (value <= MAX_CODE_POINT) value = value * base + hex_value(*next);
    }
    if (next == digits) return at;
    if (!value || value > MAX_CODE_POINT || value - 0xD800 < 0x800) value = REPLACEMENT_CHARACTER;
    if (value - 0x80 < 0x20) value = windows_1252[value - 0x80];
    put_code_point(out, value);
    return next + (next < end && *next == ';');
}

const char *put_entity(Buffer *out, const char *at, const char *end, bool in_attribute) {
    if (at + 1 == end) return at;
    if (at[1] == '#') return put_numeric_entity(out, at, end);
    if (!is_letter(at[1])) return at;
    Str value = NO_STR;
    const char *next = at + 1 + match_name(str_between(at + 1, end), &value);
    if (!value.data) return at;
    // So that `?a=1&copy=2` stays a query string.
    bool runs_on =
        next[-1] != ';' && next < end && (*next == '=' || is_letter(*next) || is_digit(*next));
    if (in_attribute && runs_on) return at;
    put(out, value);
    return next;
}

Str decode_entities(Context *c, Str text, bool in_attribute) {
    if (!str_has(text, '&')) return text;
    Buffer out = buffer_new(&c->arena, text.size);
    for (const char *at = text.data, *end = str_end(text);;) {
        const char *ampersand = find_byte(at, end, '&');
        put(&out, str_between(at, ampersand));
        if (ampersand == end) return buffer_finish(&out);
        at = put_entity(&out, ampersand, end, in_attribute);
        if (at == ampersand) put_char(&out, *at++);
    }
}

// With `*has_others` set if another `&` might start a reference.
static Str decode_listed(Arena *arena, Str text, const char *names, const char *values,
                         bool *has_others) {
    if (!str_has(text, '&')) return text;
    Buffer out = buffer_new(arena, text.size);
    for (const char *at = text.data, *end = str_end(text);;) {
        const char *ampersand = find_byte(at, end, '&');
        put(&out, str_between(at, ampersand));
        if (ampersand == end) return buffer_finish(&out);
        at = ampersand + 1;
        const char *semicolon = find_byte(at, end - at > SIMD_WIDTH ? at + SIMD_WIDTH : end, ';');
        bool is_closed = semicolon < end && *semicolon == ';';
        int index = is_closed ? word_index(names, str_between(at, semicolon)) : -1;
        if (index >= 0) {
            at = semicolon + 1;
        } else if (at < end && (is_letter(*at) || *at == '#')) {
            *has_others = true;
        }
        put_code_point(&out, index >= 0 ? (uint8_t)values[index] : '&');
    }
}

Str decode_listed_entities(Arena *arena, Str text, const char *names, const char *values) {
    bool has_others = false;
    return decode_listed(arena, text, names, values, &has_others);
}

// What an HTML parser does to its input first, and `<` as a reference if markup is to survive.
static Str preprocess(Arena *arena, Str text, bool in_attribute, bool escapes_markup) {
    Buffer out = buffer_new(arena, text.size);
    for (const char *at = text.data, *end = str_end(text); at < end; at++) {
        if (*at == '\r') {
            put_char(&out, '\n');
            at += at + 1 < end && at[1] == '\n';
        } else if (*at == '<' && escapes_markup) {
            PUT(&out, "&lt;");
        } else if (*at) {
            put_char(&out, *at);
        } else if (in_attribute) {
            put_code_point(&out, REPLACEMENT_CHARACTER);
        }
    }
    return buffer_finish(&out);
}

Str decode_as_browser(Context *c, Str text, bool in_attribute, bool keeps_markup) {
    bool has_markup = !in_attribute && !keeps_markup && str_has(text, '<');
    if (find_any(text.data, str_end(text), '\r', 0, '<') != str_end(text)) {
        text = preprocess(&c->arena, text, in_attribute, keeps_markup);
    }
    // These are all that a page's own serialiser writes.
    bool has_others = false;
    Str decoded = decode_listed(&c->arena, text, "amp lt gt quot nbsp ", "&<>\"\xA0", &has_others);
    if (!has_others && !has_markup) return decoded;
    if (profile.complete && !(has_markup && c->options.decode_html)) {
        return decode_entities(c, text, in_attribute);
    }
    Buffer out = buffer_new(&c->arena, text.size * 3);
    out.cursor += c->options.decode_html(c->options.user, text, in_attribute, out.start);
    return buffer_finish(&out);
}

uint32_t undecoded_offset(Context *c, Range raw, Str decoded, uint32_t decoded_offset) {
    const char *at = c->source.data + raw.start;
    const char *end = c->source.data + raw.end;
    Buffer value = buffer_new(&c->scratch, SIMD_WIDTH);
    for (uint32_t done = 0; done < decoded_offset && done < decoded.size && at < end;) {
        buffer_truncate(&value, 0);
        const char *next = *at == '&' ? put_entity(&value, at, end, true) : at;
        Str rest = str_drop(decoded, done, 0);
        bool was_decoded = next > at && str_starts(rest, buffer_since(&value, 0)) &&
                           !str_starts(rest, str_between(at, next));
        done += was_decoded ? buffer_size(&value) : 1;
        at = was_decoded ? next : at + 1;
    }
    return offset_of(c, at);
}
