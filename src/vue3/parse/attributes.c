// Reads a start tag's attributes and directives.
#include "base/unicode.h"
#include "markup/entities.h"
#include "markup/places.h"
#include "markup/text.h"
#include "vue3/parse/parser.h"

enum { MOST_SCANNED_PROPS = 32 };

typedef struct {
    Parser *parser;
    Element *element;
    Prop **tail;
    uint32_t count;
    uint64_t name_bits;
    Map names;                     // only when there are too many to scan
    const char *unclosed_argument; // to report
} Tag;

static void set_text(Expression *expression, Str text, Range range, bool is_static) {
    *expression = (Expression){
        .node.kind = CODE_EXPRESSION,
        .level = is_static ? CAN_STRINGIFY : NOT_CONSTANT,
        .is_static = is_static,
        .text = text,
        .range = range,
    };
}

static void make_plain(const Context *context, Prop *prop, Str name) {
    prop->kind = PLAIN_ATTRIBUTE;
    prop->has_key = true;
    prop->modifiers = NO_STR;
    set_text(&prop->key, name, range_of(context, name), true);
    set_text(&prop->value, prop->value.text, prop->value.range, true);
}

// It applies to the attributes before it too.
static void begin_v_pre(Tag *t) {
    t->parser->v_pre = t->element;
    t->element->prop_kinds = 1U << PLAIN_ATTRIBUTE;
    for (Prop *prop = t->element->props; prop; prop = prop->next) {
        if (prop->kind != PLAIN_ATTRIBUTE)
            make_plain(t->parser->compiler->context, prop, prop->raw_name);
    }
}

// The end of an argument: the first dot outside square brackets.
static const char *skip_argument(Tag *t, const char *at, const char *end) {
    while ((at = find_any(at, end, '.', '[', '[')) < end && *at == '[') {
        at = find_byte(at, end, ']');
        if (at == end && end < t->parser->end) t->unclosed_argument = end;
    }
    return at;
}

static void read_argument(Tag *t, Prop *prop, Str raw) {
    Compiler *c = t->parser->compiler;
    // Vue takes in the character that cut it short.
    raw.size += t->unclosed_argument != NULL;
    prop->has_key = raw.size;
    if (!raw.size) return;
    bool is_static = *raw.data != '[';
    Str text = raw;
    if (!is_static) {
        text = str_drop(raw, 1, raw.size > 1);
        while (text.size && is_utf8_tail(*str_end(text))) text.size--;
    }
    set_text(&prop->key, text, range_of(c->context, raw), is_static);
    if (!is_static) read_expression(c, &prop->key, AS_ARGUMENT);

    // A slot's name may hold dots.
    if (prop->kind != V_SLOT || !prop->modifiers.size) return;
    Expression before = prop->key;
    set_text(&prop->key, format(c->arena, "%s%s", text, prop->modifiers),
             (Range){before.range.start, here(t->parser, str_end(prop->modifiers))}, is_static);
    if (is_static) return;
    // Vue keeps what it learnt of the part in brackets.
    prop->key.mentions = before.mentions;
    prop->key.is_invalid = before.is_invalid && str_trim(text).size;
    if (before.mentions || prop->key.is_invalid) {
        doubt_expression(c, &prop->key, "a dynamic slot name cannot go on after its bracket");
    } else {
        read_later(c, &prop->key, AS_ARGUMENT);
    }
}

// Directive: (`v-` Name `:`? | `:` | `.` | `@` | `#`) Argument? (`.` Modifier)*
static NEVER_INLINE void read_directive_name(Tag *t, Prop *prop) {
    Parser *p = t->parser;
    const Context *context = p->compiler->context;
    Str name = prop->raw_name;
    const char *end = str_end(name);
    const char *argument = name.data + 1;
    char first = *name.data;
    prop->kind = first == '@' ? V_ON : first == '#' ? V_SLOT : V_BIND;
    if (first == 'v') {
        name = str_between(name.data, find_any(name.data, end, ':', '.', '.'));
        prop->kind = directive_kind(str_drop(name, 2, 0));
        argument = str_end(name) + (str_end(name) < end && *str_end(name) == ':');
    }
    prop->modifiers = str_between(skip_argument(t, argument, end), end);
    if (p->v_pre) {
        make_plain(context, prop, prop->raw_name);
    } else if (first == 'v' && name.size == 2) {
        if (str_end(name) < p->end)
            report_at(p, ERROR_NO_DIRECTIVE_NAME, name.data, "This directive has no name.");
        make_plain(context, prop, name);
    } else if (prop->kind == V_PRE) {
        begin_v_pre(t);
    } else if (prop->modifiers.data < p->end) {
        read_argument(t, prop, str_between(argument, prop->modifiers.data));
        if (prop->kind == V_SLOT) prop->modifiers = NO_STR;
        if (first == '.') prop->modifiers = format(p->compiler->arena, ".prop%s", prop->modifiers);
    }
}

static Str name_of(const Prop *prop) {
    return prop->kind == PLAIN_ATTRIBUTE ? prop->key.text : prop->raw_name;
}

static bool is_repeated(Tag *t, Str name) {
    Arena *arena = t->parser->compiler->arena;
    if (LIKELY(++t->count <= MOST_SCANNED_PROPS)) {
        uint64_t bit = name_bit(name);
        bool may_be = t->name_bits & bit || STR_IS(name, "v-");
        t->name_bits |= bit;
        if (LIKELY(!may_be)) return false;
        const Prop *prop = t->element->props;
        while (prop && !str_equal(name_of(prop), name)) prop = prop->next;
        return prop;
    }
    if (!t->names.count) {
        for (const Prop *prop = t->element->props; prop; prop = prop->next)
            set_add(arena, &t->names, name_of(prop));
    }
    return !set_add(arena, &t->names, name);
}

ALWAYS_INLINE Lanes lanes_end_attribute_name(Bytes bytes) {
    return lanes_end_name(bytes) | (bytes == '=');
}

// Everything but letters, digits and a few harmless marks.
ALWAYS_INLINE Lanes lanes_end_plain_name(Bytes bytes) {
    return ~(lanes_between(bytes | 0x20, 'a', 'z') | lanes_between(bytes, '0', ':') |
             (bytes == '-'));
}

static NEVER_INLINE void check_name(Parser *p, Str name) {
    const char *end = str_end(name);
    for (const char *at = name.data + 1; (at = find_any(at, end, '"', '\'', '<')) < end; at++) {
        report_at(p, ERROR_IN_ATTRIBUTE_NAME, at, "An attribute's name cannot hold quotes or <.");
    }
}

static void read_name(Tag *t, Prop *prop) {
    Parser *p = t->parser;
    const Context *context = p->compiler->context;
    const char *end =
        FAVOURS_SPEED ? simd_find(p->at + 1, p->end, lanes_end_plain_name) : p->at + 1;
    bool is_plain = FAVOURS_SPEED && (*end == '=' || *end == ' ' || *end == '>' || *end == '\n');
    Str name =
        str_between(p->at, is_plain ? end : simd_find(end, p->end, lanes_end_attribute_name));
    prop->raw_name = name;
    prop->range = range_of(context, name);
    p->at = str_end(name);
    char first = *name.data;
    if (FAVOURS_SPEED && (first == ':' || first == '@') && is_plain && name.size > 1 && !p->v_pre) {
        prop->kind = first == ':' ? V_BIND : V_ON;
        prop->has_key = true;
        set_text(&prop->key, str_drop(name, 1, 0), (Range){prop->range.start + 1, prop->range.end},
                 true);
    } else if (first == ':' || first == '@' || first == '#' || first == '.' ||
               STR_STARTS(name, "v-")) {
        read_directive_name(t, prop);
    } else {
        make_plain(context, prop, name);
        if (!is_plain && is_strict(p->compiler)) check_name(p, name);
    }
    if (!is_strict(p->compiler) || p->at == p->end || !is_repeated(t, name)) return;
    report_if_strict(p->compiler, ERROR_REPEATED_ATTRIBUTE, point(prop->range.start),
                     "The attribute %s is repeated.", name);
}

static void report_unclosed_argument(Tag *t) {
    if (!t->unclosed_argument) return;
    report_at(t->parser, ERROR_UNCLOSED_ARGUMENT, t->unclosed_argument,
              "A dynamic argument ends with ] and holds no spaces.");
    t->unclosed_argument = NULL;
}

static NEVER_INLINE Str scan_unquoted_value(Parser *p) {
    const char *start = p->at;
    for (; p->at < p->end && *p->at != '>' && !is_html_space(*p->at); p->at++) {
        if (!str_has(STR("'<=`"), *p->at) && !(*p->at == '"' && is_strict(p->compiler))) continue;
        report(p->compiler, ERROR_IN_UNQUOTED_VALUE, point(here(p, p->at)),
               "This value needs quotes around it.");
    }
    return str_between(start, p->at);
}

// A page's own HTML gives every directive a value, if only an empty one.
static bool may_be_empty(PropKind kind) {
    return kind == V_CLOAK || kind == V_ELSE || kind == V_SLOT || kind == V_ONCE;
}

static void read_directive_value(Compiler *c, Prop *prop) {
    if (prop->kind == V_FOR) {
        prop->loop = read_loop(c, &prop->value);
    } else if (prop->value.text.size || !may_be_empty(prop->kind)) {
        read_expression(c, &prop->value,
                        prop->kind == V_SLOT    ? AS_PARAMETERS
                        : prop->kind == V_ON    ? AS_HANDLER
                        : prop->kind == V_MODEL ? AS_TARGET
                                                : AS_VALUE);
    }
}

// Most ampersands in values are part of `&&`.
static bool has_reference(Str text) {
    for (const char *at = text.data; (at = find_byte(at, str_end(text), '&')) < str_end(text);
         at++) {
        if (is_letter(at[1]) || at[1] == '#') return true;
    }
    return false;
}

// Value: `=` (`"` Text `"` | `'` Text `'` | Word). False if the input ends first.
static bool scan_value(Parser *p, Prop *prop) {
    Compiler *c = p->compiler;
    if (*p->at != '"') p->at = skip_html_space(p->at, p->end);
    bool is_quoted = *p->at == '"' || *p->at == '\'';
    const char *stop = is_quoted ? find_any(p->at + 1, p->end, *p->at, '&', '&') : p->at;
    bool may_have_entity = !is_quoted || *stop == '&';
    Str raw = !is_quoted ? scan_unquoted_value(p)
                         : str_between(p->at + 1,
                                       may_have_entity ? find_byte(stop, p->end, *p->at) : stop);
    if (profile.reports_mistakes && is_quoted && !plainly_closes(p->at, str_end(raw)))
        weigh_quotes(c->context, p->at, str_end(raw));
    if (str_end(raw) == p->end) return false;
    p->at = str_end(raw) + is_quoted;
    prop->range.end = here(p, p->at);
    prop->has_value = true;

    Str text = !may_have_entity || !(is_browser(c) ? str_has(raw, '&') : has_reference(raw)) ? raw
               : is_browser(c) ? decode_as_browser(c->context, raw, true, false)
                               : decode_entities(c->context, raw, true);
    bool is_plain = prop->kind == PLAIN_ATTRIBUTE;
    if (is_plain && STR_IS(prop->key.text, "class"))
        text = str_trim(condense_spaces(c->arena, text));
    if (is_plain && !is_quoted && !text.size)
        report_at(p, ERROR_NO_ATTRIBUTE_VALUE, p->at, "A value must follow =.");
    set_text(&prop->value, text, range_of(c->context, raw), is_plain);
    if (is_plain) return true;
    noting_origin(c->context, text, raw);
    read_directive_value(c, prop);
    return true;
}

static bool scan_attribute(Tag *t) {
    Parser *p = t->parser;
    if (*p->at == '=')
        report_at(p, ERROR_EQUALS_BEFORE_NAME, p->at, "An attribute's name cannot start with =.");
    Prop *prop = NEW(p->compiler->arena, Prop);
    read_name(t, prop);
    // Vue meets a stray slash first.
    if (*p->at != '/') report_unclosed_argument(t);
    const char *next = *p->at == '=' ? p->at : skip_html_space(p->at, p->end);
    if (*next == '=') {
        p->at = next + 1;
        if (!scan_value(p, prop)) return false;
    } else if (next[0] == '<' && next[1] == '/') {
        // Right after a name, `</` does not end the tag.
        p->at = next;
    }
    if (prop->kind == V_PRE) return true;
    t->element->prop_count++;
    *t->tail = prop;
    t->tail = &prop->next;
    t->element->prop_kinds |= 1U << prop->kind;
    return true;
}

bool scan_attributes(Parser *p, Element *element) {
    Tag t = {.parser = p, .element = element, .tail = &element->props};
    for (bool follows_name = false;;) {
        p->at += *p->at == ' ';
        if ((uint8_t)*p->at <= ' ') p->at = skip_html_space(p->at, p->end);
        if (p->at == p->end) return false;
        if (*p->at == '>') return true;
        if (p->at[0] == '<' && p->at[1] == '/' && !follows_name) {
            element->is_self_closing = false;
            return true;
        }
        element->is_self_closing = *p->at == '/';
        if (element->is_self_closing) {
            if (p->at[1] != '>')
                report_at(p, ERROR_STRAY_SLASH, p->at, "A / in a tag must come right before >.");
            report_unclosed_argument(&t);
            p->at++;
            follows_name = false;
            continue;
        }
        const char *start = p->at;
        if (!scan_attribute(&t)) return false;
        follows_name = *p->at == '<' && find_byte(start + 1, p->at, '=') == p->at;
    }
}
