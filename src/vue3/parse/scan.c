// Splits a template into tags, text, interpolations and comments by Vue 3's rules.
#include "base/unicode.h"
#include "markup/text.h"
#include "vue3/parse/parser.h"

static void report_end_in_tag(Parser *p) {
    report_at(p, ERROR_END_IN_TAG, p->end, "The template ends inside a tag.");
    p->at = p->end;
}

// Where the input ends in some places, Vue keeps what it had not yet made sense of as text.
static void keep_rest_as_text(Parser *p, const char *from) {
    need_skipped_blanks(p);
    if (from < p->end) append_text(p, str_between(from, p->end), is_browser(p->compiler));
    p->at = p->end;
}

static void keep_last_character(Parser *p) {
    const char *last = p->end - 1;
    while (is_utf8_tail(*last)) last--;
    keep_rest_as_text(p, last);
}

// How much of `word` stands at `at`.
static uint32_t matching_size(const Parser *p, const char *at, Str word, char case_bit) {
    uint32_t size = 0;
    while (size < word.size && at + size < p->end && (at[size] | case_bit) == word.data[size])
        size++;
    return size;
}

// The raw-text tag that `tag` is a start of. Vue takes its first two letters in lower case only.
static Str raw_tag_like(const Parser *p, Str tag) {
    if (p->is_in_xml || (*tag.data != 's' && *tag.data != 't')) return NO_STR;
    char second = (char)(tag.size > 1 ? tag.data[1] : *tag.data == 's' ? 'c' : 'i');
    Str word = *tag.data == 's' ? (second == 'c' ? STR("script") : STR("style"))
                                : (second == 'i' ? STR("title") : STR("textarea"));
    return second == word.data[1] && matching_size(p, tag.data, word, 0x20) == tag.size ? word
                                                                                        : NO_STR;
}

// StartTag: `<` Name Attribute* `/`? `>`
static void scan_start_tag(Parser *p) {
    Str tag = str_between(p->at + 1, simd_find(p->at + 1, p->end, lanes_end_name));
    Str raw_tag = raw_tag_like(p, tag);
    if (UNLIKELY(str_end(tag) == p->end)) {
        if (raw_tag.data) {
            keep_rest_as_text(p, tag.data);
            // From its second letter on, Vue takes what follows for raw text.
            if (profile.writes_files && tag.size > 1) p->raw_tag = raw_tag;
        } else {
            report_end_in_tag(p);
        }
        return;
    }
    if (raw_tag.size == tag.size) p->raw_tag = raw_tag;
    if (has_flag(p->compiler->context, VUECC_BEFORE_3_4) && word_in("iframe noscript ", tag))
        p->raw_tag = tag;
    Element *element = start_element(p, tag);
    p->at = str_end(tag);
    if (!scan_attributes(p, element)) {
        if (element->is_self_closing) keep_last_character(p);
        report_end_in_tag(p);
        return;
    }
    if (profile.reports_mistakes) p->compiler->context->lone_quote = 0;
    enter_element(p, element, p->at);
    p->at += *p->at == '>';
    if (element->is_self_closing) p->raw_tag = NO_STR;
}

ALWAYS_INLINE Lanes lanes_end_closing_name(Bytes bytes) {
    return lanes_html_space(bytes) | (bytes == '>');
}

static void close_by_name(Parser *p, Str tag, const char *start, const char *end) {
    const Element *match = p->open;
    while (match && !str_equal_ignoring_case(match->tag, tag)) match = match->parent;
    if (!(match && str_equal(match->tag, tag)) && vue3_tag_facts(tag) & TAG_VOID) return;
    if (!match) {
        report_if_strict(p->compiler, ERROR_STRAY_END_TAG, point(here(p, start)),
                         "</%s> closes nothing.", tag);
        return;
    }
    if (match != p->open) {
        report_if_strict(p->compiler, ERROR_NO_END_TAG, point(p->open->item.range.start),
                         "<%s> is never closed.", p->open->tag);
    }
    while (p->open != match) leave_element(p, here(p, start));
    leave_element(p, here(p, end));
}

// EndTag: `</` Space* Name, then anything up to `>`
static void scan_end_tag(Parser *p) {
    const char *start = p->at;
    if (FAVOURS_SPEED && p->open && is_end_tag_of(str_between(start, p->end), p->open->tag)) {
        p->at += p->open->tag.size + 3;
        leave_element(p, here(p, p->at));
        return;
    }
    const char *name = is_letter(start[2]) ? start + 2 : skip_html_space(start + 2, p->end);
    const char *name_end = simd_find(name, p->end, lanes_end_closing_name);
    const char *close = *name_end == '>' ? name_end : find_byte(name_end, p->end, '>');
    p->at = close + (close < p->end);
    if (name == p->end) {
        keep_rest_as_text(p, start);
        report_at(p, ERROR_END_BEFORE_TAG_NAME, p->end, "The template ends before a tag's name.");
    } else if (name == close) {
        report_at(p, ERROR_NO_END_TAG_NAME, close, "This end tag has no name.");
    } else if (!is_letter(*name)) {
        // As in HTML, it is a comment.
        if (close < p->end) append_comment(p, name, close);
        if (close == p->end) keep_rest_as_text(p, name);
    } else if (name_end == p->end) {
        report_end_in_tag(p);
    } else {
        close_by_name(p, str_between(name, name_end), start, p->at);
        if (close == p->end) keep_last_character(p);
    }
}

// The `>` from `from` on, which it moves past; or null, with all from `content` kept as text.
static const char *skip_to_angle(Parser *p, const char *from, const char *content) {
    const char *close = find_byte(from, p->end, '>');
    p->at = close + 1;
    if (close == p->end) keep_rest_as_text(p, content);
    return close < p->end ? close : NULL;
}

static bool is_in_html(const Parser *p) {
    return !p->open || p->open->namespace == NAMESPACE_HTML;
}

// Comments, CDATA and declarations.
static void scan_declaration(Parser *p) {
    const char *start = p->at;
    uint32_t cdata_size = matching_size(p, start, STR("<![CDATA["), 0);
    bool is_cdata = cdata_size == 9;
    if (!is_cdata && matching_size(p, start, STR("<!--"), 0) < 4) {
        // Vue does not look for `>` in the first character, nor in the one after a dash.
        skip_to_angle(p,
                      start + (cdata_size > 2    ? cdata_size
                               : start[2] == '-' ? 4
                                                 : 3),
                      start + 2);
        return;
    }
    // A comment's closing dashes may be its opening ones.
    const char *content = start + (is_cdata ? 9 : 4);
    const char *close = is_cdata ? find_text(content, p->end, STR("]]>"))
                                 : find_text(start + 2, p->end, STR("-->"));
    bool is_closed = close < p->end;
    p->at = is_closed ? close + 3 : p->end;
    if (!is_closed && content == p->end) {
        // Nothing to keep.
    } else if (!is_cdata) {
        append_comment(p, content, close);
    } else if (is_in_html(p)) {
        report_at(p, ERROR_CDATA_IN_HTML, start, "CDATA belongs in SVG or MathML.");
    } else {
        append_text(p, str_between(content, close), is_browser(p->compiler));
    }
    if (is_closed) return;
    report_at(p, is_cdata ? ERROR_END_IN_CDATA : ERROR_END_IN_COMMENT, p->end,
              is_cdata ? "The template ends inside CDATA." : "The template ends inside a comment.");
}

// Returns false if the `<` is only text.
static bool scan_markup(Parser *p) {
    const char *start = p->at;
    if (is_letter(start[1])) {
        scan_start_tag(p);
    } else if (start[1] == '/') {
        scan_end_tag(p);
    } else if (start[1] == '!') {
        scan_declaration(p);
    } else if (start[1] == '?') {
        if (skip_to_angle(p, start + 2, start + 2) && is_in_html(p)) {
            report(p->compiler, ERROR_PROCESSING_INSTRUCTION, point(here(p, start + 1)),
                   "<? belongs in SVG or MathML.");
        }
    } else if (start + 1 == p->end) {
        keep_rest_as_text(p, start);
        report_at(p, ERROR_END_BEFORE_TAG_NAME, p->end, "The template ends before a tag's name.");
    } else {
        return false;
    }
    return true;
}

// The next whole `delimiter`. Vue does not go back into a partial match, so neither does this.
static const char *find_delimiter(const Parser *p, const char *at, Str delimiter) {
    while ((at = find_byte(at, p->end, *delimiter.data)) < p->end) {
        uint32_t size = matching_size(p, at, delimiter, 0);
        if (size == delimiter.size) break;
        at += size;
    }
    return at;
}

static void scan_interpolation(Parser *p) {
    const Context *context = p->compiler->context;
    const char *start = p->at;
    const char *close =
        find_delimiter(p, start + context->open_delimiter.size, context->close_delimiter);
    if (close == p->end) {
        keep_rest_as_text(p, start);
        report_at(p, ERROR_UNCLOSED_INTERPOLATION, start, "This interpolation is never closed.");
        return;
    }
    p->at = close + context->close_delimiter.size;
    append_interpolation(p, str_between(start, p->at));
}

// Text up to a `<` or an interpolation, which it also takes. The text starts at `p->at`, and the
// search at `from`.
static void scan_text(Parser *p, const char *from, bool interpolates) {
    Str opener = p->compiler->context->open_delimiter;
    char first = (char)(interpolates ? *opener.data : '<');
    bool is_interpolation = false;
    while ((from = find_any(from, p->end, '<', first, first)) < p->end && *from != '<') {
        uint32_t size = matching_size(p, from, opener, 0);
        is_interpolation = size == opener.size;
        if (is_interpolation) break;
        from += size;
    }
    if (from > p->at) append_text(p, str_between(p->at, from), true);
    p->at = from;
    if (is_interpolation) scan_interpolation(p);
}

// Most text is only the white space before a tag.
ALWAYS_INLINE bool scan_indentation(Parser *p) {
    const char *stop = simd_skip(p->at, p->end, lanes_indentation);
    if (*stop != '<' || (uint8_t)*p->compiler->context->open_delimiter.data <= ' ') return false;
    Str blank = str_between(p->at, stop);
    p->at = stop;
    if (!skips_blank(p, blank)) append_text(p, blank, false);
    return true;
}

// How much of the raw element's end tag stands at the `<` at `at`, with what must follow its name.
static uint32_t raw_end_size(const Parser *p, const char *at) {
    if (at[1] != '/') return 1;
    uint32_t size = 2 + matching_size(p, at + 2, p->raw_tag, 0x20);
    return size + (size == p->raw_tag.size + 2 && (at[size] == '>' || is_html_space(at[size])));
}

// The content of <script> or <style>, which is plain, or of <title> or <textarea>, which has
// entities and interpolations.
static NEVER_INLINE void scan_raw_text(Parser *p) {
    Str opener = p->compiler->context->open_delimiter;
    bool is_plain = *p->raw_tag.data != 't';
    char first = (char)(is_plain || p->v_pre ? '<' : *opener.data);
    uint32_t whole = p->raw_tag.size + 3;
    const char *at = p->at;
    while ((at = find_any(at, p->end, '<', first, first)) < p->end) {
        uint32_t size = *at == '<' ? raw_end_size(p, at) : matching_size(p, at, opener, 0);
        bool is_interpolation = *at != '<' && size == opener.size;
        if (is_interpolation || (*at == '<' && size == whole)) {
            if (at > p->at) append_text(p, str_between(p->at, at), !is_plain);
            p->at = at;
            if (!is_interpolation) break;
            scan_interpolation(p);
            at = p->at;
            continue;
        }
        // The character that ends a partial end tag can start no entity or interpolation.
        bool hides_next = *at == '<' && size < whole - 1 && at + size < p->end && at[size] != '<';
        at += size + hides_next;
        if (hides_next && at[-1] == '&' && !is_plain && !is_browser(p->compiler)) {
            append_text(p, str_between(p->at, at), true);
            p->at = at;
        }
    }
    if (at == p->end) {
        if (at > p->at) append_text(p, str_between(p->at, at), !is_plain);
        p->at = at;
        return;
    }
    scan_end_tag(p);
    p->raw_tag = NO_STR;
}

void parse_markup(Compiler *c) {
    Parser p = {.compiler = c, .at = c->context->source.data, .end = str_end(c->context->source)};
    while (p.at < p.end && !c->context->is_refused) {
        if (*p.at != '<') {
            if (FAVOURS_SPEED && scan_indentation(&p)) continue;
            scan_text(&p, p.at, !p.v_pre);
            continue;
        }
        // Before 3.4 an interpolation may open with `<`, as in `<% a %>`.
        if (has_flag(c->context, VUECC_BEFORE_3_4) && !p.v_pre &&
            str_starts(str_between(p.at, p.end), c->context->open_delimiter)) {
            scan_interpolation(&p);
            continue;
        }
        const Element *outer = p.open;
        if (!scan_markup(&p)) scan_text(&p, p.at + 1, !p.v_pre);
        if (UNLIKELY(p.raw_tag.data) && p.open && p.open->parent == outer && p.at[-1] == '>')
            scan_raw_text(&p);
    }
    while (p.open) {
        report_if_strict(c, ERROR_NO_END_TAG, point(p.open->item.range.start),
                         "<%s> is never closed.", p.open->tag);
        leave_element(&p, here(&p, p.end));
    }
    finish_root(&p);
}
