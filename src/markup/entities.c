#include "markup/entities.h"

#include "base/unicode.h"

#include "markup/entity_tables.inc"

enum { IS_LEGACY = 0x80 };

// The longest name that `text` starts with. A record holds how many letters it shares with the one
// before, how many follow, those letters, the size of the value plus IS_LEGACY, and the value.
static uint32_t match_name(Str text, Buffer *out) {
    Str value = NO_STR;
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
            value = candidate;
            longest = size + is_closed;
        }
    }
    put(out, value);
    return longest;
}

// All that a browser writes when it gives back a page's HTML, in the order of the legacy names.
static const char serializer_names[] = "quot lt gt amp nbsp ";
enum { SERIALIZER_NAMES_IN_ASCII = 4 };

// The same for a build that has only the legacy names, none of which starts with another.
static uint32_t match_legacy_name(Str text, Buffer *value) {
    uint32_t index = 0;
    for (const char *list = profile.has_legacy_entities ? legacy_names : serializer_names; *list;
         index++) {
        Str name = word_at(list, 0);
        list += name.size + 1;
        if (!str_starts(text, name)) continue;
        uint32_t listed =
            profile.has_legacy_entities ? sizeof legacy_values : SERIALIZER_NAMES_IN_ASCII;
        put_code_point(value, index < listed ? legacy_values[index] : index - listed + 0xA0);
        return name.size + (name.size < text.size && text.data[name.size] == ';');
    }
    return 0;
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
    uint32_t start = buffer_size(out);
    Str name = str_between(at + 1, end);
    uint32_t size =
        profile.has_character_tables ? match_name(name, out) : match_legacy_name(name, out);
    const char *next = name.data + size;
    // So that `?a=1&copy=2` stays a query string.
    bool runs_on =
        next[-1] != ';' && next < end && (*next == '=' || is_letter(*next) || is_digit(*next));
    if (size && !(in_attribute && runs_on)) return next;
    buffer_truncate(out, start);
    return at;
}

// What stands between the `&` at `at` and its `;`, or null if it has none.
static Str closed_name(const char *at, const char *end) {
    const char *next = at + 1;
    while (next < end && (is_letter(*next) || is_digit(*next) || *next == '#')) next++;
    return next < end && *next == ';' ? str_between(at + 1, next) : NO_STR;
}

static Str decode(Context *c, Str text, bool in_attribute, const char *only_names) {
    if (!str_has(text, '&')) return text;
    Buffer out = buffer_new(&c->arena, text.size);
    for (const char *at = text.data, *end = str_end(text);;) {
        const char *ampersand = find_byte(at, end, '&');
        put(&out, str_between(at, ampersand));
        if (ampersand == end) return buffer_finish(&out);
        bool is_wanted = !only_names || word_in(only_names, closed_name(ampersand, end));
        at = is_wanted ? put_entity(&out, ampersand, end, in_attribute) : ampersand;
        if (at == ampersand) put_char(&out, *at++);
    }
}

Str decode_entities(Context *c, Str text, bool in_attribute) {
    return decode(c, text, in_attribute, NULL);
}

Str decode_listed_entities(Context *c, Str text, const char *names) {
    return decode(c, text, true, names);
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

// Whether it has markup for a parser to drop, or a name that this build has no table for.
static bool needs_page_parser(Str text, bool in_attribute) {
    const char *end = str_end(text);
    for (const char *at = text.data; (at = find_any(at, end, '&', '<', '<')) + 1 < end; at++) {
        if (*at == '<') {
            if (!in_attribute && (is_letter(at[1]) || str_has(STR("/!?"), at[1]))) return true;
        } else if (!profile.has_character_tables && is_letter(at[1])) {
            Str name = closed_name(at, end);
            bool is_known = profile.has_legacy_entities ? !name.data || word_in(legacy_names, name)
                                                        : word_in(serializer_names, name);
            if (!is_known) return true;
        }
    }
    return false;
}

Str decode_as_browser(Context *c, Str text, bool in_attribute, bool keeps_markup) {
    if (find_any(text.data, str_end(text), '\r', 0, '<') != str_end(text)) {
        text = preprocess(&c->arena, text, in_attribute, keeps_markup);
    }
    if (!c->options.decode_html || !needs_page_parser(text, in_attribute)) {
        return decode_entities(c, text, in_attribute);
    }
    Buffer out = buffer_new(&c->arena, text.size * 3);
    out.cursor += c->options.decode_html(c->options.user, text, in_attribute, out.start);
    return buffer_finish(&out);
}
