#include "markup/tags.h"

#include "base/unicode.h"

static Str rest(const TagScanner *s) {
    return str_between(s->at, s->end);
}

static bool is_at(const TagScanner *s, char byte) {
    return s->at < s->end && *s->at == byte;
}

static bool ends_name(char byte) {
    return is_html_space(byte) || byte == '/' || byte == '>';
}

static void skip_past(TagScanner *s, Str text) {
    s->at = find_text(s->at, s->end, text);
    if (s->at < s->end) s->at += text.size;
}

// value := '"' ... '"' | "'" ... "'" | (not white space or '>')*
static Str read_value(TagScanner *s) {
    const char *start = s->at;
    if (is_at(s, '"') || is_at(s, '\'')) {
        const char *end = find_byte(start + 1, s->end, *start);
        s->at = end + (end < s->end);
        return str_between(start + 1, end);
    }
    while (s->at < s->end && !is_html_space(*s->at) && *s->at != '>') s->at++;
    return str_between(start, s->at);
}

// attribute := name ('=' value)?
static MarkupAttribute read_attribute(TagScanner *s) {
    const char *start = s->at++;
    while (s->at < s->end && !ends_name(*s->at) && *s->at != '=') s->at++;
    MarkupAttribute attribute = {str_between(start, s->at), NO_STR};
    s->at = skip_html_space(s->at, s->end);
    if (is_at(s, '=')) {
        s->at = skip_html_space(s->at + 1, s->end);
        attribute.value = read_value(s);
    }
    return attribute;
}

// tag := '<' '/'? name attribute* '/'? '>'
bool tags_read(TagScanner *s, MarkupTag *tag) {
    *tag = (MarkupTag){.start = s->at++};
    tag->is_end = is_at(s, '/');
    s->at += tag->is_end;
    if (s->at == s->end || !is_letter(*s->at)) return false;
    const char *name = s->at;
    while (s->at < s->end && !ends_name(*s->at)) s->at++;
    tag->name = str_between(name, s->at);
    while (s->at < s->end && *s->at != '>') {
        tag->is_self_closing = *s->at == '/' || (tag->is_self_closing && is_html_space(*s->at));
        if (ends_name(*s->at)) {
            s->at++;
        } else {
            read_attribute(s);
        }
    }
    if (s->at == s->end) return false;
    tag->attributes = str_between(str_end(tag->name), s->at++);
    return true;
}

bool tags_next(TagScanner *s, MarkupTag *tag, bool interpolates) {
    while (s->at < s->end) {
        const char *first = interpolates && s->open.data ? s->open.data : "<";
        s->at = find_any(s->at, s->end, '<', *first, '<');
        if (interpolates && s->open.data && str_starts(rest(s), s->open)) {
            const char *close = find_text(s->at + s->open.size, s->end, s->close);
            // If this one never closes then none does, and searching again would be quadratic.
            if (close == s->end) s->open = NO_STR;
            if (close < s->end) s->at = close + s->close.size;
        } else if (STR_STARTS(rest(s), "<!--")) {
            s->at += 2;
            skip_past(s, STR("-->"));
        } else if (is_at(s, '<')) {
            if (tags_read(s, tag)) return true;
        } else if (s->at < s->end) {
            s->at++;
        }
    }
    return false;
}

const char *tags_skip_raw_text(TagScanner *s, Str name) {
    while (s->at < s->end) {
        skip_past(s, STR("</"));
        const char *start = s->at;
        const char *end = start;
        while (end < s->end && !ends_name(*end)) end++;
        if (str_equal_ignoring_case(str_between(start, end), name)) {
            skip_past(s, STR(">"));
            return start - 2;
        }
    }
    return NULL;
}

bool tags_take_attribute(Str *attributes, MarkupAttribute *attribute) {
    TagScanner s = {.at = attributes->data, .end = str_end(*attributes)};
    while (s.at < s.end && ends_name(*s.at)) s.at++;
    if (s.at == s.end) return false;
    *attribute = read_attribute(&s);
    *attributes = rest(&s);
    return true;
}

Str tags_attribute(const MarkupTag *tag, Str name) {
    Str attributes = tag->attributes;
    for (MarkupAttribute found; tags_take_attribute(&attributes, &found);) {
        if (!str_equal_ignoring_case(found.name, name)) continue;
        return found.value.data ? found.value : (Str){str_end(found.name), 0};
    }
    return NO_STR;
}
