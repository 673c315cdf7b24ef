// Interpolations and filters.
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

void read_interpolations(Compiler *c, Text *text) {
    Interpolation match = {0};
    if (!next_interpolation(c, text->text, &match)) return;
    Buffer out = buffer_new(c->arena, text->text.size + 32);
    const char *done = text->text.data;
    do {
        if (match.open > done) {
            put_quoted(&out, str_between(done, match.open));
            put_char(&out, '+');
        }
        Str raw = str_trim(str_between(match.open + c->context->open_delimiter.size, match.close));
        Str code = apply_filters(c, raw, NULL);
        if (profile.complete) check_interpolation(c, text, code);
        PUT(&out, "_s(");
        put(&out, code);
        PUT(&out, ")+");
        done = match.close + c->context->close_delimiter.size;
    } while (next_interpolation(c, text->text, &match));

    if (done < str_end(text->text)) {
        put_quoted(&out, str_between(done, str_end(text->text)));
    } else {
        out.cursor--;
    }
    text->expression = buffer_finish(&out);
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
static NEVER_INLINE Str wrap_in_filters(Compiler *c, Str code, const Attr *attr) {
    List pipes = {0};
    find_pipes(c->arena, code, &pipes);
    uint32_t count = pipes.count;
    if (!count) return str_trim(code);
    list_push(c->arena, &pipes, (void *)str_end(code));

    Buffer out = buffer_new(c->arena, code.size + count * 8);
    for (uint32_t i = count; i--;) {
        Str filter = filter_after(&pipes, i);
        emit(&out, "_f(\"%s\")(",
             str_between(filter.data, find_byte(filter.data, str_end(filter), '(')));
    }
    put(&out, str_trim(str_between(code.data, pipes.items[0])));
    for (uint32_t i = 0; i < count; i++) {
        Str filter = filter_after(&pipes, i);
        const char *open = find_byte(filter.data, str_end(filter), '(');
        Str arguments = open < str_end(filter) ? str_between(open + 1, str_end(filter)) : STR(")");
        emit(&out, STR_IS(arguments, ")") ? "%s" : ",%s", arguments);
    }
    code = buffer_finish(&out);
    if (profile.complete && attr) check_code(c, "%s", code, attr);
    return code;
}

Str apply_filters(Compiler *c, Str code, const Attr *attr) {
    return str_has(code, '|') ? wrap_in_filters(c, code, attr) : str_trim(code);
}
