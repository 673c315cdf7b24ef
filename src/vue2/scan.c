// Splits a template into tags, text and comments by Vue 2's rules, which are looser than HTML's.
#include "base/unicode.h"
#include "markup/entities.h"
#include "markup/places.h"
#include "markup/plain_attribute.h"
#include "markup/text.h"
#include "vue2/vue2.h"

typedef struct {
    Compiler *compiler;
    const char *at, *end;
    const char *last_angle;    // the last `>`: no tag that starts after it can close
    const char *argument_stop; // the next `]` or `=`, kept so that no byte is searched twice
    Attr *attrs;               // of the tag being read
    uint32_t attr_count, attr_capacity;
} Scanner;

static uint32_t here(const Scanner *s, const char *at) {
    return offset_of(s->compiler->context, at);
}

// End tags pair up with start tags as they were written, whatever a hook has renamed.
ALWAYS_INLINE const Element *as_written(const Compiler *c, const Element *element) {
    return profile.serves_build_tools && UNLIKELY(element->is_renamed) ? before_renaming(c, element)
                                                                       : element;
}

// An element's range takes in its end tag, which ends at the scanner's place. A block's does not.
ALWAYS_INLINE uint32_t closing_offset(const Scanner *s, const char *end_tag) {
    return here(s, lists_blocks(s->compiler) ? end_tag : s->at);
}

ALWAYS_INLINE void close_tag(Compiler *c, uint32_t end) {
    if (lists_blocks(c)) {
        close_block_tag(c, end);
    } else {
        close_open_element(c, end);
    }
}

static bool is_wide_name_character(uint32_t c) {
    static const uint16_t ranges[][2] = {
        {0xB7, 0xB7},     {0xC0, 0xD6},     {0xD8, 0xF6},     {0xF8, 0x37D},
        {0x37F, 0x1FFF},  {0x200C, 0x200D}, {0x203F, 0x2040}, {0x2070, 0x218F},
        {0x2C00, 0x2FEF}, {0x3001, 0xD7FF}, {0xF900, 0xFDCF}, {0xFDF0, 0xFFFD},
    };
    for (size_t i = 0; i < sizeof ranges / sizeof *ranges; i++) {
        if (c >= ranges[i][0] && c <= ranges[i][1]) return true;
    }
    return false;
}

static bool starts_name(char c) {
    return is_letter(c) || c == '_';
}

ALWAYS_INLINE Lanes lanes_tag_name(Bytes bytes) {
    return lanes_word(bytes) | lanes_between(bytes, '-', '.');
}

// TagName: Name (`:` Name)?
static const char *skip_tag_name(const Scanner *s, const char *at) {
    for (bool has_colon = false; (at = simd_skip(at, s->end, lanes_tag_name)) < s->end;) {
        bool is_colon = *at == ':' && !has_colon && starts_name(at[1]);
        if (!is_colon && (uint8_t)*at < 0x80) break;
        const char *next = at;
        uint32_t c = utf8_next(&next);
        if (!is_colon && !is_wide_name_character(c)) break;
        has_colon |= is_colon;
        at = next;
    }
    return at;
}

// Every byte that may end an attribute's name or an unquoted value.
ALWAYS_INLINE Lanes lanes_may_end_word(Bytes bytes) {
    return ((Lanes)bytes <= ' ') | (bytes == '"') | (bytes == '\'') | (bytes == '/') |
           (bytes == '`') | lanes_between(bytes, '<', '>');
}

// Up to white space, a quote, `<`, `=`, `>` or `stop`.
static const char *skip_word(const Scanner *s, const char *at, char stop) {
    for (; (at = simd_find(at, s->end, lanes_may_end_word)) < s->end; at++) {
        char c = *at;
        if (c == '/' || c == '`' ? c == stop : (int8_t)c > ' ' || js_space_size(at)) break;
    }
    return at;
}

// A dynamic argument may hold anything but `=` between its brackets, so that it can be reported.
static const char *skip_dynamic_argument(Scanner *s, const char *name) {
    const char *bracket = name + 1;
    if (name[0] == 'v' && name[1] == '-') {
        for (bracket = name + 2; is_word(*bracket) || *bracket == '-';) bracket++;
        if (bracket == name + 2 || *bracket != ':') return name;
        bracket++;
    } else if (*name != ':' && *name != '@' && *name != '#') {
        return name;
    }
    if (*bracket != '[' || bracket + 2 >= s->end || bracket[1] == '=') return name;
    if (s->argument_stop < bracket + 2)
        s->argument_stop = find_any(bracket + 2, s->end, ']', '=', '=');
    return s->argument_stop < s->end && *s->argument_stop == ']' ? s->argument_stop : name;
}

// Value: `=` (`"` Text `"`+ | `'` Text `'`+ | Word). Moves nothing if there is none.
static Str scan_value(Scanner *s) {
    Str none = {s->at, 0};
    const char *at = *s->at == '=' ? s->at : skip_js_space(s->at, s->end);
    if (at == s->end || *at != '=') return none;
    at = skip_js_space(at + 1, s->end);
    if (*at != '"' && *at != '\'') {
        const char *end = skip_word(s, at, '`');
        if (end == at) return none;
        s->at = end;
        return str_between(at, end);
    }
    const char *close = find_byte(at + 1, s->end, *at);
    if (profile.reports_mistakes) weigh_quotes(s->compiler->context, at, close);
    if (close == s->end) return none;
    for (s->at = close + 1; *s->at == *at;) s->at++;
    return str_between(at + 1, close);
}

static NEVER_INLINE Str decode_value(Compiler *c, Str value, bool is_link) {
    uint32_t flag = is_link ? VUECC_DECODE_NEWLINES_FOR_HREF : VUECC_DECODE_NEWLINES;
    const char *names =
        has_flag(c->context, flag) ? "lt gt quot amp #39 #10 #9 " : "lt gt quot amp #39 ";
    return decode_listed_entities(c->context, value, names);
}

HOT_INLINE Attr *add_attr(Scanner *s) {
    if (UNLIKELY(s->attr_count == s->attr_capacity)) {
        s->attr_capacity = s->attr_count * 2 + 16;
        s->attrs = arena_grow_array(s->compiler->arena, s->attrs, s->attr_count, s->attr_capacity,
                                    sizeof(Attr));
    }
    return &s->attrs[s->attr_count++];
}

static bool scan_attribute(Scanner *s, const char *start, uint16_t tag_facts) {
    Compiler *c = s->compiler;
    Str name = str_between(start, skip_word(s, skip_dynamic_argument(s, start), '/'));
    if (!name.size) return false;
    // Vue starts the range one character after whatever came before, however much space follows.
    const char *range_start = s->at + 1;
    while (UNLIKELY(is_utf8_tail(*range_start))) range_start++;
    s->at = str_end(name);
    Str raw = scan_value(s);
    Str value = raw;
    if (str_has(raw, '&')) {
        value = decode_value(c, raw, (tag_facts & TAG_ID_BITS) == TAG_A && STR_IS(name, "href"));
    }
    set_attr(add_attr(s), name, noting_origin(c->context, value, raw),
             (Range){here(s, range_start), here(s, s->at)});
    return true;
}

// Takes the attributes that need none of that, and gives the start of whatever follows them.
ALWAYS_INLINE const char *scan_plain_attributes(Scanner *s) {
    const char *at = s->at;
    for (PlainAttribute plain; FAVOURS_SPEED && read_plain_attribute(at, s->end, &plain);) {
        const char *next = str_end(plain.value) + 1;
        Attr *attr = add_attr(s);
        set_attr(attr, plain.name, plain.value, (Range){here(s, at + 1), here(s, next)});
        attr->has_plain_name = true;
        at = next;
    }
    return skip_js_space(s->at = at, s->end);
}

// Closes the open elements inside `outer`, which all lack their end tag.
static void close_unclosed(Compiler *c, const Element *outer, uint32_t end) {
    while (c->parent != outer) {
        report(c, c->parent->start_tag, "<%s> is never closed.", c->parent->tag);
        close_tag(c, end);
    }
}

static void start_element(Scanner *s, Str tag, uint16_t facts, const char *start, bool is_empty) {
    Compiler *c = s->compiler;
    // The element keeps the front of the array, and the next tag reads into the rest.
    Element *element = new_element(c, tag, facts, s->attrs, s->attr_count);
    if (s->attr_count) s->attrs += s->attr_count;
    s->attr_capacity -= s->attr_count;
    s->attr_count = 0;
    element->node.range = element->start_tag = (Range){here(s, start), here(s, s->at)};
    if (lists_blocks(c)) {
        open_block_tag(c, element, is_empty);
    } else {
        open_element(c, element, is_empty);
    }
}

// StartTag: `<` TagName Attribute* `/`? `>`. What it read of a malformed one is dropped.
static bool scan_start_tag(Scanner *s) {
    Compiler *c = s->compiler;
    const char *start = s->at;
    Str tag = str_between(start + 1, skip_tag_name(s, start + 1));
    uint16_t facts = vue2_tag_facts(tag);
    // Between blocks, Vue knows no void elements and no implied end tags.
    if (lists_blocks(c)) facts &= TAG_RAW_TEXT | TAG_SKIPS_NEWLINE;
    s->at = str_end(tag);
    const char *next;
    uint32_t earlier_quote = c->context->lone_quote;
    while (next = scan_plain_attributes(s), next[*next == '/'] != '>') {
        if (scan_attribute(s, next, facts)) continue;
        s->attr_count = 0;
        return false;
    }
    if (profile.reports_mistakes) c->context->lone_quote = earlier_quote;
    bool is_empty = *next == '/' || facts & TAG_VOID;
    s->at = next + 1 + (*next == '/');

    if (c->parent && tag_id(as_written(c, c->parent)) == TAG_P && facts & TAG_CLOSES_P) {
        close_open_element(c, here(s, s->at));
    }
    if (c->parent && facts & TAG_CLOSED_BY_TWIN && str_equal(as_written(c, c->parent)->tag, tag)) {
        close_open_element(c, here(s, s->at));
    }
    start_element(s, tag, facts, start, is_empty);
    if (facts & TAG_SKIPS_NEWLINE && s->at < s->end && *s->at == '\n') s->at++;
    return true;
}

static bool is_end_tag(const Scanner *s, const char *at) {
    return at[1] == '/' && starts_name(at[2]) && at < s->last_angle;
}

// EndTag: `</` TagName, then anything up to `>`
static void scan_end_tag(Scanner *s) {
    Compiler *c = s->compiler;
    const char *start = s->at;
    if (FAVOURS_SPEED && c->parent && !lists_blocks(c) &&
        is_end_tag_of(str_between(start, s->end), as_written(c, c->parent)->tag)) {
        s->at += as_written(c, c->parent)->tag.size + 3;
        close_open_element(c, here(s, s->at));
        return;
    }
    Str tag = str_between(start + 2, skip_tag_name(s, start + 2));
    s->at = (*str_end(tag) == '>' ? str_end(tag) : find_byte(str_end(tag), s->end, '>')) + 1;
    const Element *open = lists_blocks(c) && !may_be_open(c, tag) ? NULL : c->parent;
    while (open && !str_equal_ignoring_case(as_written(c, open)->tag, tag)) open = open->parent;
    if (open) {
        close_unclosed(c, open, closing_offset(s, start));
        close_tag(c, closing_offset(s, start));
    } else if (str_equal_ignoring_case(tag, STR("br")) || str_equal_ignoring_case(tag, STR("p"))) {
        // As in HTML, these two stand for an empty element.
        start_element(s, tag, vue2_tag_facts(tag), start, true);
    }
}

// Comments, `<![...]>` and the doctype.
static bool scan_declaration(Scanner *s) {
    const char *start = s->at;
    Str rest = str_between(start, s->end);
    if (STR_STARTS(rest, "<!--")) {
        const char *close = find_text(start, s->end, STR("-->"));
        if (close == s->end) return false;
        s->at = close + 3;
        // In `<!-->` the two marks overlap, and Vue keeps the overlap as the text.
        Str text =
            close < start + 4 ? str_between(close, start + 4) : str_between(start + 4, close);
        add_comment(s->compiler, text, (Range){here(s, start), here(s, s->at)});
    } else if (start[2] == '[') {
        const char *close = find_text(start, s->end, STR("]>"));
        if (close == s->end) return false;
        s->at = close + 2;
    } else {
        Str doctype = STR("<!doctype ");
        if (start + doctype.size >= s->last_angle || start[doctype.size] == '>' ||
            !str_equal_ignoring_case((Str){start, doctype.size}, doctype)) {
            return false;
        }
        s->at = find_byte(start, s->end, '>') + 1;
    }
    return true;
}

static bool scan_markup(Scanner *s) {
    if (starts_name(s->at[1])) return scan_start_tag(s);
    if (s->at[1] == '!') return scan_declaration(s);
    if (!is_end_tag(s, s->at)) return false;
    scan_end_tag(s);
    return true;
}

static bool looks_like_markup(const Scanner *s, const char *at) {
    if (at == s->end || *at != '<') return false;
    return starts_name(at[1]) || is_end_tag(s, at) ||
           (at[1] == '!' && (at[2] == '[' || (at[2] == '-' && at[3] == '-')));
}

// Text runs from `s->at` over any `<` that starts no markup. It never takes the last `<`.
static void scan_text(Scanner *s, const char *stop) {
    while (stop < s->end && !looks_like_markup(s, stop)) {
        const char *next = find_byte(stop + 1, s->end, '<');
        if (next == s->end) break;
        stop = next;
    }
    Str text = str_between(s->at, stop);
    s->at = stop;
    if (text.size) add_text(s->compiler, text, range_of(s->compiler->context, text));
}

// Most text is only the white space between two tags.
ALWAYS_INLINE bool scan_indentation(Scanner *s) {
    Compiler *c = s->compiler;
    const char *stop = simd_skip(s->at, s->end, lanes_indentation);
    if (!c->parent || c->is_in_pre_tag || lists_blocks(c) || !looks_like_markup(s, stop))
        return false;
    add_blank(c, str_between(s->at, stop), (Range){here(s, s->at), here(s, stop)});
    s->at = stop;
    return true;
}

// The content of <script>, <style> or <textarea>, and its end tag.
static NEVER_INLINE void scan_raw_text(Scanner *s) {
    Compiler *c = s->compiler;
    Str tag = as_written(c, c->parent)->tag;
    const char *end_tag = s->at;
    for (const char *at = s->at; (at = find_text(at, s->end, STR("</"))) < s->last_angle; at++) {
        if (at + 2 + tag.size > s->end || !str_equal_ignoring_case((Str){at + 2, tag.size}, tag)) {
            continue;
        }
        bool skips_newline = c->parent->facts & TAG_SKIPS_NEWLINE && *s->at == '\n';
        add_text(c, str_between(s->at + skips_newline, at), NO_RANGE);
        end_tag = at;
        s->at = find_byte(at, s->end, '>') + 1;
        break;
    }
    close_tag(c, closing_offset(s, end_tag));
}

void scan_template(Compiler *c) {
    Scanner s = {.compiler = c, .at = c->template.data, .end = str_end(c->template)};
    s.argument_stop = s.at;
    for (s.last_angle = s.end; s.last_angle > s.at && *s.last_angle != '>';) s.last_angle--;

    while (s.at < s.end && !c->context->is_refused) {
        const char *before = s.at;
        if (UNLIKELY(c->parent && c->parent->facts & TAG_RAW_TEXT)) {
            scan_raw_text(&s);
        } else if (*s.at != '<') {
            if (!FAVOURS_SPEED || !scan_indentation(&s)) scan_text(&s, find_byte(s.at, s.end, '<'));
        } else if (!scan_markup(&s)) {
            scan_text(&s, s.at);
        }
        if (s.at > before) continue;
        add_text(c, str_between(s.at, s.end), NO_RANGE);
        if (!c->parent) {
            report(c, (Range){here(&s, s.end), NOWHERE}, "The template ends in a malformed tag: %s",
                   str_between(s.at, s.end));
        }
        break;
    }
    if (!c->context->is_refused) close_unclosed(c, NULL, here(&s, s.at));
}
