#include "js/plain.h"

#include "js/parser.h"

enum { DEEPEST_PLAIN = 15, MOST_PREFIXES = 100 };

// What is open. Those up to IN_OBJECT hold lists.
typedef enum {
    IN_CALL,
    IN_ARRAY,
    IN_OBJECT,
    IN_GROUP,
    IN_INDEX,
    IN_KEY,
    IN_HOLE,
    IN_BRANCH,
    AT_TOP
} Frame;

typedef enum { WANTS_ITEM, WANTS_OPERAND, WANTS_CHUNK, HAS_OPERAND, IS_NOT_PLAIN, IS_PLAIN } State;

// Pairs that are only valid apart, or that TypeScript reads in another way.
enum { HAS_COALESCE = 1, HAS_LOGICAL = 2, HAS_LESS = 4, HAS_GREATER = 8 };
enum { HAS_OPTIONAL = 16, HAS_GROUP = 32 };

typedef struct {
    const char *start, *at, *end;
    JsPlain *plain;
    uint32_t depth, seen;
    uint32_t prefix_count; // each may be a level, which only the parser counts
    bool is_chain;         // the top level has had no operator
    bool is_reference;     // the last operand is a name or a member
    uint64_t frames;       // four bits each, the innermost lowest
} Scanner;

// The next character that is no white space, or 0.
ALWAYS_INLINE char peek(Scanner *s) {
    s->at += *s->at == ' ';
    if (UNLIKELY((uint8_t)*s->at <= ' ')) s->at = skip_html_space(s->at, s->end);
    return (char)(s->at < s->end ? *s->at : 0);
}

ALWAYS_INLINE char after(const Scanner *s, uint32_t distance) {
    return (char)(s->at + distance < s->end ? s->at[distance] : 0);
}

ALWAYS_INLINE bool starts_word(char c) {
    return is_letter(c) || c == '$' || c == '_';
}

ALWAYS_INLINE Str take_word(Scanner *s) {
    const char *start = s->at;
    s->at = simd_find(start + 1, s->end, lanes_end_js_name);
    return str_between(start, s->at);
}

ALWAYS_INLINE void mention(const Scanner *s, Str word, bool is_variable, uint16_t flags) {
    JsPlain *plain = s->plain;
    if (!plain->mentions) return;
    uint32_t start = (uint32_t)(word.data - s->start);
    plain->mentions[plain->mention_count++] =
        (JsMention){start, start + word.size, flags, 0, is_variable, false, false};
}

// Steps over `size` characters into a new frame.
ALWAYS_INLINE State enter(Scanner *s, uint32_t size, Frame frame) {
    if (s->depth == DEEPEST_PLAIN) return IS_NOT_PLAIN;
    s->at += size;
    s->depth++;
    s->frames = s->frames << 4 | frame;
    return frame <= IN_OBJECT ? WANTS_ITEM : WANTS_OPERAND;
}

ALWAYS_INLINE char closer_of(uint32_t frame) {
    return ")]})]]}:"[frame];
}

ALWAYS_INLINE Lanes lanes_end_plain_string(Bytes bytes) {
    return (bytes == '\'') | (bytes == '"') | (bytes == '\\') | (bytes == '\n') | (bytes == '\r');
}

ALWAYS_INLINE bool skip_string(Scanner *s) {
    char quote = *s->at;
    s->at = simd_find(s->at + 1, s->end, lanes_end_plain_string);
    if (s->at == s->end) return false;
    return *s->at++ == quote;
}

ALWAYS_INLINE bool skip_number(Scanner *s) {
    if (*s->at == '0' && is_digit(after(s, 1))) return false;
    while (is_digit(after(s, 0))) s->at++;
    if (after(s, 0) != '.') return true;
    const char *fraction = ++s->at;
    while (is_digit(after(s, 0))) s->at++;
    return s->at > fraction;
}

ALWAYS_INLINE State scan_operand(Scanner *s) {
    char c = peek(s);
    s->is_reference = starts_word(c);
    if (s->is_reference) {
        Str word = take_word(s);
        uint32_t token = js_word_token(word);
        if (LIKELY(!token)) mention(s, word, true, 0);
        s->is_reference = !token;
        return !token || (token >= T_NULL && token <= T_THIS) ? HAS_OPERAND : IS_NOT_PLAIN;
    }
    switch (c) {
    case '\'':
    case '"': return skip_string(s) ? HAS_OPERAND : IS_NOT_PLAIN;
    case '[': return enter(s, 1, IN_ARRAY);
    case '{': return enter(s, 1, IN_OBJECT);
    case '(':
        // Whether `(a)` is a member depends on what follows.
        if (!s->depth && s->is_chain) s->seen |= HAS_GROUP;
        return enter(s, 1, IN_GROUP);
    case '`': s->at++; return WANTS_CHUNK;
    case '!':
    case '-':
        s->is_chain &= s->depth != 0;
        s->at++;
        return after(s, 0) == '-' || ++s->prefix_count > MOST_PREFIXES ? IS_NOT_PLAIN
                                                                       : WANTS_OPERAND;
    default: return is_digit(c) && skip_number(s) ? HAS_OPERAND : IS_NOT_PLAIN;
    }
}

ALWAYS_INLINE State scan_chunk(Scanner *s) {
    s->is_reference = false;
    for (; (s->at = find_any(s->at, s->end, '`', '\\', '$')) < s->end; s->at++) {
        if (*s->at == '$' && after(s, 1) == '{') return enter(s, 2, IN_HOLE);
        if (*s->at != '$') return *s->at++ == '`' ? HAS_OPERAND : IS_NOT_PLAIN;
    }
    return IS_NOT_PLAIN;
}

ALWAYS_INLINE State after_key(Scanner *s) {
    if (peek(s) != ':') return IS_NOT_PLAIN;
    s->at++;
    return WANTS_OPERAND;
}

// Item: `...` Operand | Operand | (Word | String | `[` Operand `]`) `:` Operand | Name
ALWAYS_INLINE State scan_item(Scanner *s) {
    char c = peek(s);
    uint32_t frame = s->frames & 15;
    if (c == closer_of(frame)) return HAS_OPERAND;
    if (c == '.' && after(s, 1) == '.' && after(s, 2) == '.') {
        s->at += 3;
        return WANTS_OPERAND;
    }
    if (frame != IN_OBJECT) return WANTS_OPERAND;
    if (c == '[') return enter(s, 1, IN_KEY);
    // `__proto__` may not be repeated.
    if (after(s, 1) == '_') return IS_NOT_PLAIN;
    if (c == '\'' || c == '"') return skip_string(s) ? after_key(s) : IS_NOT_PLAIN;
    if (!starts_word(c)) return IS_NOT_PLAIN;
    Str word = take_word(s);
    c = peek(s);
    if (c != ',' && c != '}') return after_key(s);
    mention(s, word, true, JS_SHORTHAND);
    return js_word_token(word) ? IS_NOT_PLAIN : HAS_OPERAND;
}

ALWAYS_INLINE State scan_member(Scanner *s) {
    if (!starts_word(after(s, 0))) return IS_NOT_PLAIN;
    mention(s, take_word(s), false, 0);
    s->is_reference = true;
    return HAS_OPERAND;
}

ALWAYS_INLINE State leave(Scanner *s) {
    uint32_t frame = s->frames & 15;
    s->frames >>= 4;
    s->depth--;
    s->at++;
    s->is_reference = frame == IN_INDEX;
    return frame == IN_BRANCH ? WANTS_OPERAND
           : frame == IN_HOLE ? WANTS_CHUNK
           : frame == IN_KEY  ? after_key(s)
                              : HAS_OPERAND;
}

// The size of the binary operator or the assignment that starts with `c`, or 0.
ALWAYS_INLINE uint32_t operator_size(Scanner *s, char c, char next) {
    switch (c) {
    case '&':
    case '|':
    case '?': s->seen |= c == '?' ? HAS_COALESCE : HAS_LOGICAL; return next == c ? 2 : 0;
    case '=':
    case '!':
        if (next == '=') return after(s, 2) == '=' ? 3 : 2;
        return c == '=' && !s->depth && s->is_chain && s->is_reference && !(s->seen & HAS_OPTIONAL);
    case '<':
    case '>': s->seen |= c == '<' ? HAS_LESS : HAS_GREATER; return next == '=' ? 2 : 1;
    case '+':
    case '-':
    case '*':
    case '/':
    case '%': return next != c;
    default: return 0;
    }
}

ALWAYS_INLINE State scan_operator(Scanner *s) {
    char c = peek(s);
    if (c == '.') return s->at++, scan_member(s);
    if (s->at >= s->end) return s->depth ? IS_NOT_PLAIN : IS_PLAIN;
    uint32_t frame = s->frames & 15;
    if (c == closer_of(frame)) return frame == AT_TOP ? IS_NOT_PLAIN : leave(s);
    if (c == ',') return s->at++, frame <= IN_OBJECT ? WANTS_ITEM : IS_NOT_PLAIN;
    if (c == '(' || c == '[') return enter(s, 1, c == '(' ? IN_CALL : IN_INDEX);
    char next = after(s, 1);
    if (c == '?' && next == '.') {
        s->seen |= HAS_OPTIONAL;
        s->at += 2;
        return scan_member(s);
    }
    uint32_t size = c == '?' && next != '?' ? 1 : operator_size(s, c, next);
    s->is_chain &= s->depth != 0;
    if (c == '?' && size == 1) return enter(s, 1, IN_BRANCH);
    s->at += size;
    return size ? WANTS_OPERAND : IS_NOT_PLAIN;
}

bool js_scan_plain(Str text, JsPlain *plain) {
    if (!text.size) return false;
    Scanner s = {.start = text.data,
                 .at = text.data,
                 .end = str_end(text),
                 .plain = plain,
                 .is_chain = true};
    s.frames = AT_TOP;
    State state = WANTS_OPERAND;
    while (state < IS_NOT_PLAIN) {
        if (state == WANTS_ITEM) state = scan_item(&s);
        if (state == WANTS_OPERAND) state = scan_operand(&s);
        if (state == WANTS_CHUNK) state = scan_chunk(&s);
        while (state == HAS_OPERAND) state = scan_operator(&s);
    }
    plain->is_member = s.is_chain && s.is_reference;
    bool is_unclear = (s.seen & HAS_COALESCE && s.seen & HAS_LOGICAL) ||
                      (s.seen & HAS_LESS && s.seen & HAS_GREATER) ||
                      (s.seen & HAS_GROUP && s.is_chain && !s.is_reference);
    return state == IS_PLAIN && !is_unclear;
}
