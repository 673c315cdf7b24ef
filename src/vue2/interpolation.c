// Interpolations and filters.
#include "markup/places.h"
#include "vue2/vue2.h"

// The first line end that an interpolation may not hold. Between the default delimiters CRLF is
// allowed; between others, only LF.
static const char *find_bad_line_end(const Compiler *c, const char *at, const char *end) {
    bool allows_crlf = !c->context->options.open_delimiter.size;
    for (; (at = find_any(at, end, '\r', '\xE2', '\r')) < end; at++) {
        if (*at == '\r' ? !allows_crlf || at[1] != '\n' : line_end_size(at) != 0) break;
    }
    return at;
}

bool next_interpolation(const Compiler *c, Str text, Interpolation *match) {
    Str opener = c->context->open_delimiter;
    Str closer = c->context->close_delimiter;
    const char *end = str_end(text);
    const char *at = match->close ? match->close + closer.size : text.data;
    for (const char *close = at; (at = find_text(at, end, opener)) < end;) {
        const char *inside = at + opener.size;
        if (inside == end) return false;
        if (close <= inside) close = find_text(inside + 1, end, closer);
        if (close == end) return false;
        const char *bad = find_bad_line_end(c, inside, close);
        if (bad == close) {
            *match = (Interpolation){at, close};
            return true;
        }
        at = bad + 1 - opener.size;
    }
    return false;
}

static Code **append_string(Compiler *c, Code **tail, const char *start, const char *end) {
    if (start == end) return tail;
    *tail = make_code(c, CODE_STRING, str_between(start, end));
    return &(*tail)->next;
}

void read_interpolations(Compiler *c, Text *text, Str raw) {
    Interpolation match = {0};
    if (!next_interpolation(c, text->text, &match)) return;
    const char *done = noting_origin(c->context, text->text, raw).data;
    Code **tail = (Code **)&text->pieces;
    do {
        tail = append_string(c, tail, done, match.open);
        Code *value = apply_filters(
            c, str_trim(str_between(match.open + c->context->open_delimiter.size, match.close)),
            NULL);
        if (profile.knows_all_javascript) check_interpolation(c, text, code_text(c, value));
        *tail = value;
        tail = &value->next;
        done = match.close + c->context->close_delimiter.size;
    } while (next_interpolation(c, text->text, &match));
    append_string(c, tail, done, str_end(text->text));
}

void put_interpolations(Compiler *c, const Text *text) {
    for (const Code *piece = text->pieces; piece; piece = piece->next) {
        bool is_text = piece->form == CODE_STRING || piece->form == CODE_OWN ||
                       (profile.serves_build_tools && text->is_from_hook);
        print_code(c, is_text ? "%c" : "%h_s(%c)", piece);
        if (piece->next) put_char(&c->printer.out, '+');
    }
}

Str interpolations_text(Compiler *c, const Text *text) {
    Aside aside = begin_aside(c);
    put_interpolations(c, text);
    return end_aside(c, &aside);
}

// A slash starts a regular expression unless it follows something that can be divided.
static bool starts_regex(Str code, const char *slash) {
    while (slash > code.data && slash[-1] == ' ') slash--;
    return slash == code.data ||
           !(is_word_or_dollar(slash[-1]) || str_has(STR(").+-]"), slash[-1]));
}

// Each lone `|` outside brackets, strings and regular expressions. Vue does not parse to find them.
static void find_pipes(Arena *arena, Str code, List *pipes) {
    const char *end = str_end(code);
    int round = 0;
    int square = 0;
    int curly = 0;
    char closer = 0;
    for (const char *at = code.data; at < end; at++) {
        char c = *at;
        if (closer) {
            if (c == closer && at[-1] != '\\') closer = 0;
        } else if (c == '|') {
            bool is_doubled = (at + 1 < end && at[1] == '|') || (at > code.data && at[-1] == '|');
            if (!is_doubled && !round && !square && !curly) list_push(arena, pipes, (void *)at);
        } else if (c == '"' || c == '\'' || c == '`' || (c == '/' && starts_regex(code, at))) {
            closer = c;
        } else {
            round += (c == '(') - (c == ')');
            square += (c == '[') - (c == ']');
            curly += (c == '{') - (c == '}');
        }
    }
}

static Str filter_after(const List *pipes, uint32_t index) {
    return str_trim(str_between((const char *)pipes->items[index] + 1, pipes->items[index + 1]));
}

// `a | f | g(b)` becomes `_f("g")(_f("f")(a),b)`.
void put_filters(Compiler *c, const Filtered *filtered) {
    const List *pipes = &filtered->pipes;
    uint32_t count = pipes->count - 1;
    for (uint32_t i = count; i--;) {
        Str filter = filter_after(pipes, i);
        Str name = str_between(filter.data, find_byte(filter.data, str_end(filter), '('));
        // Vue does not escape it, so it may be code.
        if (c->printer.naming &&
            find_any(name.data, str_end(name), '"', '\\', '\n') < str_end(name))
            keep_with(&c->printer);
        print_code(c, "%h_f(\"%s\")(", name);
    }
    print_code(c, "%j", str_trim(str_between(filtered->code.text.data, pipes->items[0])));
    for (uint32_t i = 0; i < count; i++) {
        Str filter = filter_after(pipes, i);
        const char *open = find_byte(filter.data, str_end(filter), '(');
        Str rest = open < str_end(filter) ? str_between(open + 1, str_end(filter)) : STR(")");
        if (!STR_IS(rest, ")")) put_char(&c->printer.out, ',');
        uint32_t closer_size = rest.size && str_last(rest) == ')';
        put_script(&c->printer, str_drop(rest, 0, closer_size), GOAL_LIST);
        put_bytes(&c->printer.out, ")", closer_size);
    }
}

// Most are half of `||`.
static bool may_have_pipe(Str text) {
    const char *end = str_end(text);
    const char *at = find_byte(text.data, end, '|');
    while (at + 1 < end && at[1] == '|') at = find_byte(at + 2, end, '|');
    return at < end;
}

Code *apply_filters(Compiler *c, Str text, const Attr *attr) {
    List pipes = {0};
    if (UNLIKELY(FAVOURS_SPEED ? may_have_pipe(text) : str_has(text, '|')))
        find_pipes(c->arena, text, &pipes);
    if (!pipes.count) return make_script(c, str_trim(text));
    list_push(c->arena, &pipes, (void *)str_end(text));
    Filtered *filtered = NEW(c->arena, Filtered);
    *filtered = (Filtered){{.form = CODE_FILTERED, .text = text}, pipes};
    if (profile.knows_all_javascript && attr)
        check_code(c, "%s", code_text(c, &filtered->code), attr->range);
    return &filtered->code;
}
