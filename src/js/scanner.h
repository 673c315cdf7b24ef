// The tokens of plain.c. After a failure the text seems to end, so each loop runs out by itself.
#ifndef VUECC_JS_SCANNER_H
#define VUECC_JS_SCANNER_H

#include "js/plain.h"

typedef enum { IS_VALUE, IS_OPTIONAL_MEMBER, IS_ASSIGNABLE } OperandKind;

typedef struct {
    const char *at, *end, *start;
    JsPlain *plain;
    const char *line_start;      // the latest token that is known to follow a line break
    const char *statement_start; // the latest one that follows a semicolon which was left out
    const char *shorthand;       // the latest key that is also a variable
    const char *next_arrow;      // or the end; null until it is looked for
    Mention *variable;           // what the last operand is, if it is only that
    OperandKind kind;            // of the last operand
    uint32_t depth, declaration_count, operators_seen;
    bool is_in_block, declares_parameters;
    Mention spare; // stands in when no mentions are wanted
} Scanner;

static inline void give_up(Scanner *s) {
    if (!s->plain->stop) s->plain->stop = s->at;
    s->at = s->end;
}

// For what may be invalid in ways that only the parser can tell.
ALWAYS_INLINE void doubt_if(Scanner *s, bool condition) {
    if (profile.knows_all_javascript && UNLIKELY(condition) && s->plain->wants_proof) give_up(s);
}

HOT_INLINE char after(const Scanner *s, uint32_t distance) {
    return (char)(s->at + distance < s->end ? s->at[distance] : 0);
}

static NEVER_INLINE void skip_trivia(Scanner *s) {
    const char *start = s->at;
    while (s->at = skip_html_space(s->at, s->end), after(s, 0) == '/') {
        bool is_block = after(s, 1) == '*';
        if (!is_block && after(s, 1) != '/') break;
        const char *close =
            is_block ? find_text(s->at + 2, s->end, STR("*/")) : find_line_end(s->at, s->end);
        s->at = close == s->end ? s->at : close + (is_block ? 2 : 0);
        // One that is left open would hide the code after the piece.
        if (close == s->end) give_up(s);
        doubt_if(s, true);
    }
    if (find_byte(start, s->at, '\n') < s->at) s->line_start = s->at;
}

// The first character of the next token, or 0.
HOT_INLINE char peek(Scanner *s) {
    if (FAVOURS_SPEED && s->at < s->end && *s->at == ' ') s->at++;
    char c = after(s, 0);
    if (LIKELY(((uint8_t)c > ' ' && c != '/') || !c)) return c;
    skip_trivia(s);
    return after(s, 0);
}

HOT_INLINE bool take(Scanner *s, char c) {
    if (peek(s) != c) return false;
    s->at++;
    return true;
}

HOT_INLINE void demand(Scanner *s, char c) {
    if (!take(s, c)) give_up(s);
}

// It is empty if no word is next. Any character past ASCII but a space is taken for a letter.
HOT_INLINE Str take_word(Scanner *s) {
    bool is_number = is_digit(peek(s));
    const char *start = s->at;
    while (!is_number && (s->at = simd_skip(s->at, s->end, lanes_js_name)) < s->end &&
           UNLIKELY((uint8_t)*s->at >= 0x80) && !js_space_size(s->at)) {
        s->at++;
        doubt_if(s, true);
    }
    return str_between(start, s->at);
}

// With any members, which name no variable.
static inline void skip_number(Scanner *s) {
    doubt_if(s, after(s, 0) == '0' && is_digit(after(s, 1)));
    bool has_dot = false;
    for (char c; c = after(s, 0), c == '.' || is_word(c); s->at++) {
        doubt_if(s, !is_digit(c) && (c != '.' || has_dot));
        if (s->at == s->end) return;
        has_dot |= c == '.';
    }
}

ALWAYS_INLINE Lanes lanes_may_end_string(Bytes bytes) {
    return (bytes == '"') | (bytes == '\'') | (bytes == '\\') | lanes_control(bytes);
}

// A string or a regular expression, from its opening mark.
static inline void skip_quoted(Scanner *s) {
    char closer = *s->at;
    doubt_if(s, closer == '/');
    const char *stop = FAVOURS_SPEED && closer != '/'
                           ? simd_find(s->at + 1, s->end, lanes_may_end_string)
                           : s->at + 1;
    bool is_in_class = false;
    for (const char *at = stop; at < s->end && *at != '\n' && *at != '\r'; at++) {
        if (*at == closer && !is_in_class) {
            s->at = at + 1;
            if (closer == '/') s->at = simd_skip(s->at, s->end, lanes_js_name);
            return;
        }
        if (closer == '/' && (*at == '[' || *at == ']')) is_in_class = *at == '[';
        doubt_if(s, *at == '\\');
        if (s->at == s->end) return;
        at += *at == '\\';
    }
    give_up(s);
}

#endif
