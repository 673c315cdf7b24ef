#include "base/name_table.h"
#include "base/unicode.h"
#include "js/parser.h"

#include "js/word_table.inc"

void fail_at(Parser *p, uint32_t offset, const char *problem) {
    if (!p->at.problem) {
        p->at.problem = problem;
        p->at.problem_at = offset;
    }
    p->at.token = T_END;
}

void fail_unexpected(Parser *p) {
    bool ends_early = profile.reports_mistakes && p->at.token == T_END;
    fail_at(p, p->at.start, ends_early ? "unexpected end" : "unexpected token");
}

NEVER_INLINE void fail_if(Parser *p, bool condition, uint32_t offset) {
    if (condition) fail_at(p, offset, "unexpected token");
}

static const char *fail_in_token(Parser *p, const char *at, const char *problem) {
    fail_at(p, (uint32_t)(at - p->text), profile.reports_mistakes ? problem : "unexpected token");
    return at;
}

static const char *skip_comment(Parser *p, const char *at) {
    const char *end = str_end(p->tree->text);
    if (at[0] != '/' || at[1] != '*') {
        at = find_line_end(at, end);
        if (profile.knows_all_javascript) p->tree->line_comment_end = (uint32_t)(at - p->text);
        return at;
    }
    const char *close = find_text(at + 2, end, STR("*/"));
    if (close == end) {
        fail_in_token(p, at, "unclosed comment");
        return end;
    }
    p->at.after_newline |= find_line_end(at, close) < close;
    return close + 2;
}

// Scripts also take HTML's comment marks as the start of a line comment.
static bool starts_comment(const Parser *p, const char *at) {
    if (*at == '/') return at[1] == '/' || at[1] == '*';
    if (*at == '<') return at[1] == '!' && at[2] == '-' && at[3] == '-';
    bool starts_line = p->at.after_newline || (profile.knows_all_javascript && !p->at.previous_end);
    return *at == '-' && starts_line && at[1] == '-' && at[2] == '>';
}

static NEVER_INLINE const char *skip_trivia(Parser *p, const char *at) {
    for (;;) {
        uint32_t size = js_space_size(at);
        if (size) {
            while (!simd_mask(simd_load(at + size) != ' ')) size += SIMD_WIDTH;
            p->at.after_newline |= line_end_size(at) != 0;
            at += size;
        } else if (starts_comment(p, at)) {
            at = skip_comment(p, at);
        } else {
            return at;
        }
    }
}

uint32_t read_hex_escape(const char **cursor) {
    const char *at = *cursor;
    bool is_braced = at[-1] == 'u' && *at == '{';
    uint32_t wanted = at[-1] == 'x' ? 2 : 4;
    const char *digits = at += is_braced;
    uint32_t value = 0;
    for (; hex_value(*at) < 16 && (is_braced || at < digits + wanted); at++) {
        if (value <= MAX_CODE_POINT) value = value * 16 + hex_value(*at);
    }
    bool is_whole = is_braced ? at > digits && *at == '}' : at == digits + wanted;
    *cursor = at + (is_braced && is_whole);
    return is_whole ? value : UINT32_MAX;
}

bool fits_name(uint32_t c, bool is_first) {
    if (c < 0x80) return is_word_or_dollar((int)c) && !(is_first && is_digit((int)c));
    if (!profile.has_character_tables) return true;
    return is_first ? is_id_start(c) : is_id_continue(c) || c == 0x200C || c == 0x200D;
}

uint32_t js_word_token(Str word) {
    return NAME_LOOKUP(js_words, word);
}

static uint32_t without_meaning(uint32_t token) {
    if (token == T_LET || token == T_STATIC) return T_STRICT_RESERVED;
    return token <= T_AS && token != T_AWAIT ? T_NAME : token;
}

static NEVER_INLINE const char *scan_word(Parser *p, const char *start) {
    const char *at = is_digit(*start) ? start : simd_skip_all(start, lanes_js_name);
    while (UNLIKELY((uint8_t)*at >= 0x80 || *at == '\\') || is_word_or_dollar(*at)) {
        const char *next = at;
        uint32_t c = utf8_next(&next);
        if (c == '\\') {
            if (*next++ != 'u') break;
            c = read_hex_escape(&next);
            p->at.name_flags |= JS_ESCAPED;
        }
        if (js_space_size(at) || !fits_name(c, at == start)) break;
        at = next;
    }
    if (at == start) return fail_in_token(p, at, "unexpected character");
    Str word = str_between(start, at);
    bool is_escaped = p->at.name_flags & JS_ESCAPED;
    uint32_t token = NAME_LOOKUP(js_words, is_escaped ? js_unescape(p->arena, word) : word);
    // An escaped keyword is no keyword, yet a reserved one is no name either.
    if (is_escaped && token && token < T_NAME) token = T_OTHER_RESERVED;
    if (is_escaped && token > T_NAME) token = without_meaning(token);
    p->at.token = (uint8_t)(token ? token : T_NAME);
    return at;
}

static const char *scan_digits(const char *at, uint32_t base) {
    while (hex_value(*at) < base) at += 1 + (at[1] == '_' && hex_value(at[2]) < base);
    return at;
}

static NEVER_INLINE const char *scan_number(Parser *p, const char *start) {
    int prefix = *start == '0' ? start[1] | 0x20 : 0;
    uint32_t base = prefix == 'x' ? 16 : prefix == 'o' ? 8 : prefix == 'b' ? 2 : 10;
    const char *digits = start + (base == 10 ? 0 : 2);
    const char *at = scan_digits(digits, base);
    bool is_legacy = *start == '0' && base == 10 && at > start + 1;
    bool is_valid = base == 10 || at > digits;
    if (is_legacy) {
        is_valid = !(p->rules & IN_STRICT_CODE) && find_byte(start, at, '_') == at;
    }
    p->at.token = T_NUMBER;
    if (*at == 'n' && !is_legacy && *start != '.') {
        p->at.token = T_BIGINT;
        at++;
    } else if (base == 10 && !(is_legacy && scan_digits(start, 8) == at)) {
        if (*at == '.') at = scan_digits(at + 1, 10);
        if ((*at | 0x20) == 'e') {
            digits = at + 1 + (at[1] == '+' || at[1] == '-');
            at = scan_digits(digits, 10);
            is_valid &= at > digits;
        }
    }
    const char *next = at;
    uint32_t following = utf8_next(&next);
    if (!is_valid || (!js_space_size(at) && fits_name(following, false))) {
        fail_in_token(p, start, "malformed number");
    }
    return at;
}

// `at` is just past the backslash.
static const char *scan_escape(Parser *p, const char *at, bool allows_octal, bool allows_any) {
    const char *next = at + 1 + (at[0] == '\r' && at[1] == '\n');
    // A code tree has no way to say that a tagged chunk has no value.
    if ((profile.knows_all_javascript && allows_any)) return next;
    bool is_octal = is_digit(*at) && (*at != '0' || is_digit(at[1]));
    bool is_bad_hex = (*at == 'u' || *at == 'x') && read_hex_escape(&next) > MAX_CODE_POINT;
    if (is_bad_hex || (is_octal && !allows_octal)) fail_in_token(p, at - 1, "malformed escape");
    return next;
}

static NEVER_INLINE const char *scan_string(Parser *p, const char *start) {
    const char *end = str_end(p->tree->text);
    p->at.token = T_STRING;
    for (const char *at = start + 1;;) {
        const char *stop = find_any(at, end, *start, '\\', '\n');
        if (stop >= end || *stop == '\n' || (find_byte(at, stop, '\r') < stop)) {
            return fail_in_token(p, start, "unclosed string");
        }
        if (*stop == *start) return stop + 1;
        at = scan_escape(p, stop + 1, !(p->rules & IN_STRICT_CODE), false);
    }
}

bool rescan_as_chunk(Parser *p, bool is_tagged) {
    const char *start = p->text + p->at.start;
    const char *end = str_end(p->tree->text);
    for (const char *at = start + 1; (at = find_any(at, end, '`', '\\', '$')) < end;) {
        if (*at == '`' || (*at == '$' && at[1] == '{')) {
            p->at.end = (uint32_t)(at - p->text) + 1 + (*at == '$');
            return *at == '`';
        }
        at = *at == '\\' ? scan_escape(p, at + 1, false, is_tagged) : at + 1;
    }
    fail_in_token(p, start, "unclosed template literal");
    return true;
}

void rescan_as_regex(Parser *p) {
    const char *start = p->text + p->at.start;
    const char *end = str_end(p->tree->text);
    const char *at = start + 1;
    for (bool in_class = false; in_class || *at != '/'; at++) {
        if (*at == '[' || *at == ']') in_class = *at == '[';
        at += *at == '\\';
        if (at >= end || line_end_size(at)) {
            fail_in_token(p, start, "unclosed regular expression");
            return;
        }
    }
    Str flags = str_between(at + 1, simd_skip(at + 1, end, lanes_js_name));
    p->at.token = T_SLASH;
    p->at.end = (uint32_t)(str_end(flags) - p->text);
    if (!profile.knows_all_javascript) return;
    const char *problem = check_regex(p->arena, str_between(start + 1, at), flags, !has_types(p));
    if (problem) fail_in_token(p, start, problem);
}

// The token that each punctuation character makes by itself.
static const uint8_t punctuators[128] = {
    ['`'] = T_BACKTICK,      ['('] = T_OPEN_PAREN, [')'] = T_CLOSE_PAREN, ['['] = T_OPEN_BRACKET,
    [']'] = T_CLOSE_BRACKET, ['{'] = T_OPEN_BRACE, ['}'] = T_CLOSE_BRACE, [','] = T_COMMA,
    [';'] = T_SEMICOLON,     [':'] = T_COLON,      ['.'] = T_DOT,         ['?'] = T_QUESTION,
    ['='] = T_ASSIGN,        ['!'] = T_NOT,        ['~'] = T_TILDE,       ['|'] = T_BIT_OR,
    ['^'] = T_BIT_XOR,       ['&'] = T_BIT_AND,    ['+'] = T_PLUS,        ['-'] = T_MINUS,
    ['*'] = T_STAR,          ['/'] = T_SLASH,      ['%'] = T_PERCENT,     ['<'] = T_LESS,
    ['>'] = T_GREATER,
};

// What a token becomes when its character comes once more.
static const uint8_t repeated[T_IN] = {
    [T_QUESTION] = T_COALESCE, [T_BIT_OR] = T_OR,           [T_BIT_AND] = T_AND,
    [T_PLUS] = T_INCREMENT,    [T_MINUS] = T_DECREMENT,     [T_STAR] = T_POWER,
    [T_LESS] = T_SHIFT_LEFT,   [T_GREATER] = T_SHIFT_RIGHT, [T_SHIFT_RIGHT] = T_SHIFT_UNSIGNED,
};

// What a comparison becomes when `=` follows.
static const uint8_t with_equals[T_IN] = {
    [T_ASSIGN] = T_EQUAL,       [T_EQUAL] = T_SAME,      [T_NOT] = T_NOT_EQUAL,
    [T_NOT_EQUAL] = T_NOT_SAME, [T_LESS] = T_LESS_EQUAL, [T_GREATER] = T_GREATER_EQUAL,
};

static const char *scan_operator(Parser *p, const char *at, uint8_t token) {
    char first = *at++;
    p->at.token = token;
    if (token < T_DOT) return at;
    p->at.assigning = T_ASSIGN;
    if (token == T_DOT && at[0] == '.' && at[1] == '.') {
        token = T_ELLIPSIS;
        at += 2;
    } else if (token == T_QUESTION && *at == '.' && !is_digit(at[1])) {
        token = T_QUESTION_DOT;
        at++;
    } else if (token == T_ASSIGN && *at == '>') {
        token = T_ARROW;
        at++;
    }
    for (; *at == first && repeated[token]; at++) token = repeated[token];
    for (; *at == '=' && with_equals[token]; at++) token = with_equals[token];
    if (*at == '=' && token >= T_COALESCE && token <= T_POWER) {
        p->at.assigning = token;
        token = T_ASSIGN;
        at++;
    }
    p->at.token = token;
    return at;
}

static NEVER_INLINE const char *scan_any_token(Parser *p, const char *at) {
    at = skip_trivia(p, at);
    p->at.start = (uint32_t)(at - p->text);
    uint8_t c = (uint8_t)*at;
    uint8_t punctuator = c < 0x80 ? punctuators[c] : 0;
    if (is_digit(c) || (c == '.' && is_digit(at[1]))) return scan_number(p, at);
    if (punctuator) return scan_operator(p, at, punctuator);
    if (c == '"' || c == '\'') return scan_string(p, at);
    p->at.token = T_END;
    if (p->at.start == p->tree->text.size) return at;
    at = scan_word(p, at + (c == '#' && !is_digit(at[1])));
    if (c == '#' && !p->at.problem) p->at.token = T_PRIVATE_NAME;
    return at;
}

// Three tokens in four are a plain word, a bracket, a separator or a dot, and take the short ways.
void next_token(Parser *p) {
    if (UNLIKELY(p->at.problem)) return;
    const char *at = p->text + p->at.end;
    p->at.previous_end = p->at.end;
    p->at.after_newline = false;
    p->at.name_flags = 0;
    at += *at == ' ';
    p->at.start = (uint32_t)(at - p->text);

    uint8_t c = (uint8_t)*at;
    uint32_t token = c < 0x80 ? punctuators[c] : 0;
    const char *end = at + 1;
    if (FAVOURS_SPEED && (is_letter(c) || c == '_' || c == '$')) {
        end = simd_skip_all(end, lanes_js_name);
        token = js_word_token(str_between(at, end));
        token = (uint8_t)*end >= 0x80 || *end == '\\' ? T_END : token ? token : T_NAME;
    } else if (!FAVOURS_SPEED || (token >= T_DOT && !(token == T_DOT && is_letter(*end)))) {
        token = T_END;
    }
    p->at.token = (uint8_t)token;
    if (token == T_END && p->at.start == p->tree->text.size) end = at;
    if (token == T_END && end > at) end = scan_any_token(p, at);
    p->at.end = (uint32_t)(end - p->text);
}

Cursor peek_token(Parser *p) {
    Cursor here = p->at;
    next_token(p);
    Cursor ahead = p->at;
    p->at = here;
    return ahead;
}

uint32_t js_simple_path(Str text) {
    uint32_t head = text.size;
    uint32_t follows_dot = 1; // as the first character does, in that it must start a name
    for (uint32_t done = 0; done < text.size; done += SIMD_WIDTH) {
        Bytes bytes = simd_load(text.data + done);
        uint32_t inside = lanes_before(text.size - done);
        uint32_t dots = simd_mask(bytes == '.') & inside;
        uint32_t digits = simd_mask(lanes_between(bytes, '0', '9'));
        uint32_t starts = dots << 1 | follows_dot;
        if ((~(simd_mask(lanes_js_name(bytes)) | dots) | (starts & (dots | digits))) & inside)
            return 0;
        if (dots && head == text.size) head = done + first_bit(dots);
        follows_dot = starts >> SIMD_WIDTH;
    }
    if (!head || str_last(text) == '.') return 0;
    return js_word_token((Str){text.data, head}) ? 0 : head;
}

static const char *put_unescaped(Buffer *out, const char *at) {
    if (line_end_size(at)) return at + line_end_size(at) + (at[0] == '\r' && at[1] == '\n');
    uint32_t c = utf8_next(&at);
    if (c == 'u' || c == 'x') {
        c = read_hex_escape(&at);
        const char *next = at + 2;
        if (c >> 10 == 0xD800 >> 10 && at[0] == '\\' && at[1] == 'u') {
            uint32_t trail = read_hex_escape(&next) - 0xDC00;
            if (trail < 0x400) {
                c = ((c - 0xD7C0) << 10) + trail;
                at = next;
            }
        }
    } else if (c - '0' < 8) {
        c -= '0';
        for (int more = c < 4 ? 2 : 1; more && hex_value(*at) < 8; more--) {
            c = c * 8 + hex_value(*at++);
        }
    } else {
        for (uint32_t i = 0; i < 6; i++) {
            if (c == (uint8_t)"btnvfr"[i]) c = '\b' + i;
        }
    }
    put_code_point(out, c <= MAX_CODE_POINT ? c : REPLACEMENT_CHARACTER);
    return at;
}

Str js_unescape(Arena *arena, Str text) {
    Buffer out = buffer_new(arena, text.size);
    for (const char *at = text.data, *end = str_end(text);;) {
        const char *stop = find_any(at, end, '\\', '\r', '\r');
        if (at < stop) put(&out, str_between(at, stop));
        if (stop == end) return buffer_finish(&out);
        if (*stop == '\r') put_char(&out, '\n');
        at = put_unescaped(&out, stop + (*stop == '\\'));
    }
}
