#include "markup/sfc.h"

#include "base/unicode.h"

typedef struct {
    const char *at, *end;
    Str open, close; // null where there is no interpolation to skip
} Scanner;

typedef struct {
    const char *start;
    Str name, language, src;
    bool is_end, is_self_closing, is_functional, is_verbatim;
} Tag;

static Str rest(const Scanner *s) {
    return str_between(s->at, s->end);
}

static bool is_at(const Scanner *s, char byte) {
    return s->at < s->end && *s->at == byte;
}

static bool ends_name(char byte) {
    return is_html_space(byte) || byte == '/' || byte == '>';
}

static void skip_past(Scanner *s, Str text) {
    s->at = find_text(s->at, s->end, text);
    if (s->at < s->end) s->at += text.size;
}

// value := '"' ... '"' | "'" ... "'" | (not white space or '>')*
static Str read_value(Scanner *s) {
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
static void read_attribute(Scanner *s, Tag *tag) {
    const char *start = s->at++;
    while (s->at < s->end && !ends_name(*s->at) && *s->at != '=') s->at++;
    Str name = str_between(start, s->at);
    Str value = NO_STR;
    s->at = skip_html_space(s->at, s->end);
    if (is_at(s, '=')) {
        s->at = skip_html_space(s->at + 1, s->end);
        value = read_value(s);
    }
    if (STR_IS(name, "lang") && value.size && !STR_IS(value, "html")) tag->language = value;
    if (STR_IS(name, "src") && value.size) tag->src = value;
    tag->is_functional |= STR_IS(name, "functional");
    tag->is_verbatim |= STR_IS(name, "v-pre");
}

// tag := '<' '/'? name attribute* '/'? '>'
static bool read_tag(Scanner *s, Tag *tag) {
    *tag = (Tag){.start = s->at++};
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
            read_attribute(s, tag);
        }
    }
    if (s->at == s->end) return false;
    s->at++;
    return true;
}

// Moves past the next tag that is in no comment or interpolation.
static bool next_tag(Scanner *s, Tag *tag, bool interpolates) {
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
            if (read_tag(s, tag)) return true;
        } else if (s->at < s->end) {
            s->at++;
        }
    }
    return false;
}

// Moves past the end tag of an element that holds no markup. Returns where it starts, or null.
static const char *skip_raw_text(Scanner *s, Str name) {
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

static int depth_change(const Tag *tag, Str name) {
    if (!str_equal_ignoring_case(tag->name, name)) return 0;
    return tag->is_end ? -1 : !tag->is_self_closing;
}

// Moves past the end tag that closes the template block. Returns where it starts, or null.
static const char *skip_markup(Scanner *s) {
    int depth = 1;
    int verbatim_depth = 0;
    Str verbatim_name = NO_STR;
    for (Tag tag; next_tag(s, &tag, !verbatim_depth);) {
        depth += depth_change(&tag, STR("template"));
        if (!depth) return tag.start;
        bool opens = !tag.is_end && !tag.is_self_closing;
        if (opens && word_in("script style textarea ", tag.name)) {
            skip_raw_text(s, tag.name);
        } else if (verbatim_depth || (opens && tag.is_verbatim)) {
            if (!verbatim_depth) verbatim_name = tag.name;
            verbatim_depth += depth_change(&tag, verbatim_name);
        }
    }
    return NULL;
}

SfcTemplate sfc_find_template(Str file, Str open, Str close) {
    Scanner s = {file.data, str_end(file), open, close};
    SfcTemplate block = {.status = SFC_ABSENT};
    for (Tag tag; next_tag(&s, &tag, false);) {
        if (tag.is_end) continue;
        if (!STR_IS(tag.name, "template")) {
            if (!tag.is_self_closing) skip_raw_text(&s, tag.name);
            continue;
        }
        if (block.tag) return (SfcTemplate){.status = SFC_REPEATED, .tag = tag.start};
        const char *start = s.at;
        const char *end = start;
        if (!tag.is_self_closing) {
            end = tag.language.data ? skip_raw_text(&s, tag.name) : skip_markup(&s);
        }
        if (!end) return (SfcTemplate){.status = SFC_UNCLOSED, .tag = tag.start};
        Str content = str_between(start, end);
        block =
            (SfcTemplate){SFC_FOUND, tag.start, content, tag.language, tag.src, tag.is_functional};
    }
    return block;
}
