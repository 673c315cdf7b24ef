#include "markup/safe_html.h"

#include "base/name_table.h"

// What an element holds, and where it may stand.
enum { IN_FLOW, IN_SVG, IN_TABLE, IN_SECTION, IN_ROW };
#define STANDS(content) (content)
#define HOLDS(content) ((content) << 3)

enum {
    IS_SAFE = 1 << 6,
    IS_VOID = 1 << 7,
    IS_BLOCK = 1 << 8, // closes an open <p>
    IS_P = 1 << 9,
    IS_PRE = 1 << 10,
    IS_LIST = 1 << 11, // shields an open item from the items inside
    // None of these may be inside another of its kind.
    IS_LINK = 1 << 12,
    IS_BUTTON = 1 << 13,
    IS_ITEM = 1 << 14,
    IS_HEADING = 1 << 15,
};

enum { SAFE_IN_HTML = 1, SAFE_AS_NUMBER = 2, SAFE_IN_SVG = 4 };

// Parsers flatten very deep trees and split very long text.
enum { DEEPEST_HTML = 100, LONGEST_TEXT = 60000 };

#include "markup/safe_html_tables.inc"

static uint32_t content_of(HtmlPlace place) {
    return place.facts >> 3 & 7;
}

bool html_place_inside(HtmlPlace *place, Str tag) {
    *place = (HtmlPlace){.facts = (uint16_t)name_lookup(&safe_tags, tag)};
    return place->facts && !(place->facts & IS_VOID);
}

bool html_open(Buffer *out, HtmlPlace *place, Str tag) {
    uint16_t facts = (uint16_t)name_lookup(&safe_tags, tag);
    if (!facts || (facts & 7) != content_of(*place) || facts & place->banned ||
        place->depth == DEEPEST_HTML) {
        return false;
    }
    place->facts = facts;
    place->depth++;
    place->banned |= facts & (IS_LINK | IS_BUTTON | IS_ITEM | IS_HEADING);
    if (facts & IS_P) place->banned |= IS_BLOCK;
    if (facts & IS_LIST) place->banned &= ~IS_ITEM;
    put_char(out, '<');
    put(out, tag);
    return true;
}

void html_close(Buffer *out, HtmlPlace place, Str tag) {
    if (!(place.facts & IS_VOID)) emit(out, "</%s>", tag);
}

ALWAYS_INLINE Lanes lanes_need_care(Bytes bytes) {
    return (bytes == 0) | (bytes == '\r') | (bytes == '&') | (bytes == '<') | (bytes == '\'');
}

// Attribute values go in single quotes, which a JavaScript string does not have to escape.
static bool put_text(Buffer *out, Str text) {
    for (const char *at = text.data, *end = str_end(text); at < end; at++) {
        const char *plain = at;
        at = simd_find(at, end, lanes_need_care);
        put(out, str_between(plain, at));
        if (at == end) break;
        if (!*at) return false;
        emit(out, *at == '&' ? "&amp;" : *at == '<' ? "&lt;" : "&#%d;", (uint32_t)*at);
    }
    return true;
}

static bool is_custom_attribute(Str name) {
    for (uint32_t i = 0; i < name.size; i++) {
        if (is_upper(name.data[i]) || (!is_word(name.data[i]) && name.data[i] != '-')) return false;
    }
    return STR_STARTS(name, "data-") || STR_STARTS(name, "aria-");
}

// Vue 3 sets some sizes as numeric properties, which would respell any other value.
static bool is_plain_number(Str value) {
    for (uint32_t i = 0; i < value.size; i++) {
        if (!is_digit(value.data[i])) return false;
    }
    return value.size - 1 < 6 && *value.data != '0';
}

bool html_attribute(Buffer *out, HtmlPlace place, Str name, Str value) {
    uint32_t facts = name_lookup(&safe_attributes, name);
    bool is_safe = content_of(place) == IN_SVG
                       ? facts & SAFE_IN_SVG
                       : facts & SAFE_IN_HTML || (facts & SAFE_AS_NUMBER && is_plain_number(value));
    if (!is_safe && !is_custom_attribute(name)) return false;
    emit(out, " %s='", name);
    is_safe = !value.size || put_text(out, value);
    put_char(out, '\'');
    return is_safe;
}

bool html_text(Buffer *out, HtmlPlace place, Str text, bool follows_text) {
    if (follows_text || text.size - 1 >= LONGEST_TEXT) return false;
    // The parser moves other text out of a table, and drops a line feed right after <pre>.
    bool is_blank = skip_html_space(text.data, str_end(text)) == str_end(text);
    if (content_of(place) >= IN_TABLE && !is_blank) return false;
    if (place.facts & IS_PRE && *text.data == '\n') return false;
    return put_text(out, text);
}

bool html_comment(Buffer *out, Str text) {
    emit(out, "<!--%s-->", text);
    return find_any(text.data, str_end(text), '>', '\r', 0) == str_end(text) &&
           (!text.size || (str_last(text) != '-' && str_last(text) != '!'));
}
