// Reads a start tag's attributes and directives.
#include "base/unicode.h"
#include "markup/entities.h"
#include "markup/places.h"
#include "markup/plain_attribute.h"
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

static NEVER_INLINE void check_name(Parser *p, Str name) {
    const char *end = str_end(name);
    for (const char *at = name.data + 1; (at = find_any(at, end, '"', '\'', '<')) < end; at++) {
        report_at(p, ERROR_IN_ATTRIBUTE_NAME, at, "An attribute's name cannot hold quotes or <.");
    }
}

HOT_INLINE bool starts_directive(Str name) {
    char first = *name.data;
    return first == ':' || first == '@' || first == '#' || first == '.' || STR_STARTS(name, "v-");
}

HOT_INLINE void read_name(Tag *t, Prop *prop, Str name, bool is_plain) {
    Parser *p = t->parser;
    const Context *context = p->compiler->context;
    prop->raw_name = name;
    prop->range = range_of(context, name);
    char first = *name.data;
    if (is_plain && (first == ':' || first == '@') && name.size > 1 && !p->v_pre) {
        prop->kind = first == ':' ? V_BIND : V_ON;
        prop->has_key = true;
        set_text(&prop->key, str_drop(name, 1, 0), (Range){prop->range.start + 1, prop->range.end},
                 true);
    } else if (starts_directive(name)) {
        read_directive_name(t, prop);
    } else {
        make_plain(context, prop, name);
        if (!is_plain && is_strict(p->compiler)) check_name(p, name);
    }
    if (!is_strict(p->compiler) || str_end(name) == p->end || !is_repeated(t, name)) return;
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

HOT_INLINE void set_value(Compiler *c, Prop *prop, Str text, Str raw) {
    prop->has_value = true;
    bool is_plain = prop->kind == PLAIN_ATTRIBUTE;
    if (is_plain && STR_IS(prop->key.text, "class"))
        text = str_trim(condense_spaces(c->arena, text));
    set_text(&prop->value, text, range_of(c->context, raw), is_plain);
    if (is_plain) return;
    noting_origin(c->context, text, raw);
    read_directive_value(c, prop);
}

HOT_INLINE Str decoded_value(const Compiler *c, Str raw) {
    if (!str_has(raw, '&')) return raw;
    return is_browser(c) ? decode_as_browser(c->context, raw, true, false)
                         : decode_entities(c->context, raw, true);
}

// Value: `=` (`"` Text `"` | `'` Text `'` | Word). False if the input ends first.
static bool scan_value(Parser *p, Prop *prop) {
    Compiler *c = p->compiler;
    p->at = skip_html_space(p->at, p->end);
    bool is_quoted = *p->at == '"' || *p->at == '\'';
    Str raw = is_quoted ? str_between(p->at + 1, find_byte(p->at + 1, p->end, *p->at))
                        : scan_unquoted_value(p);
    if (profile.reports_mistakes && is_quoted) weigh_quotes(c->context, p->at, str_end(raw));
    if (str_end(raw) == p->end) return false;
    p->at = str_end(raw) + is_quoted;
    prop->range.end = here(p, p->at);
    set_value(c, prop, decoded_value(c, raw), raw);
    if (prop->kind == PLAIN_ATTRIBUTE && !is_quoted && !prop->value.text.size)
        report_at(p, ERROR_NO_ATTRIBUTE_VALUE, p->at, "A value must follow =.");
    return true;
}

HOT_INLINE void add_to_element(Tag *t, Prop *prop) {
    if (prop->kind == V_PRE) return;
    t->element->prop_count++;
    *t->tail = prop;
    t->tail = &prop->next;
    t->element->prop_kinds |= 1U << prop->kind;
}

ALWAYS_INLINE void add_plain_attribute(Tag *t, const PlainAttribute *plain) {
    Parser *p = t->parser;
    Compiler *c = p->compiler;
    Prop *prop = NEW(c->arena, Prop);
    read_name(t, prop, plain->name, true);
    p->at = str_end(plain->value) + 1;
    prop->range.end = here(p, p->at);
    // Any ampersand has a browser's line ends changed.
    set_value(c, prop, is_browser(c) ? decoded_value(c, plain->value) : plain->value, plain->value);
    add_to_element(t, prop);
    t->element->is_self_closing = false;
}

static NEVER_INLINE bool scan_attribute(Tag *t) {
    Parser *p = t->parser;
    if (*p->at == '=')
        report_at(p, ERROR_EQUALS_BEFORE_NAME, p->at, "An attribute's name cannot start with =.");
    Prop *prop = NEW(p->compiler->arena, Prop);
    Str name = str_between(p->at, simd_find(p->at + 1, p->end, lanes_end_attribute_name));
    p->at = str_end(name);
    read_name(t, prop, name, false);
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
    add_to_element(t, prop);
    return true;
}

bool scan_attributes(Parser *p, Element *element) {
    Tag t = {.parser = p, .element = element, .tail = &element->props};
    for (bool follows_name = false;;) {
        for (PlainAttribute plain; FAVOURS_SPEED && read_plain_attribute(p->at, p->end, &plain);) {
            add_plain_attribute(&t, &plain);
            follows_name = false;
        }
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
