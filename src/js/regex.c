// The mistakes in a regular expression literal that stop a script from parsing. Property names,
// group names and the set operations of the `v` flag are left to the engine.
#include "base/unicode.h"
#include "js/parser.h"

enum { NOT_ONE_CHARACTER = -1 };

typedef struct {
    const char *at, *end;
    bool is_unicode;
    const char *problem;
} Pattern;

static void skip_braces(Pattern *pattern) {
    pattern->at = find_byte(pattern->at, pattern->end, '}');
    if (pattern->at == pattern->end) pattern->problem = "malformed escape in a regular expression";
    pattern->at++;
}

// Reads a character or an escape, and returns its value if that is plain to see.
static int32_t read_character(Pattern *pattern) {
    uint32_t c = utf8_next(&pattern->at);
    if (c != '\\') return c > 0xFFFF && !pattern->is_unicode ? NOT_ONE_CHARACTER : (int32_t)c;
    c = utf8_next(&pattern->at);
    if (pattern->is_unicode) {
        if ((c == 'u' || (c | 0x20) == 'p') && *pattern->at == '{') skip_braces(pattern);
        if (c >= 0x80 || !str_has(STR("^$\\.*+?()[]{}|/-bBcdDfknpPrsStuvwWx0123456789"), (char)c)) {
            pattern->problem = "malformed escape in a regular expression";
        }
    }
    if (c != 'x' && c != 'u') return is_word((int)c) ? NOT_ONE_CHARACTER : (int32_t)c;
    for (int left = c == 'x' ? 2 : 4; left && hex_value(*pattern->at) < 16; left--) pattern->at++;
    return NOT_ONE_CHARACTER;
}

static void check_class(Pattern *pattern) {
    pattern->at += *pattern->at == '^';
    while (pattern->at < pattern->end && *pattern->at != ']') {
        int32_t low = read_character(pattern);
        if (pattern->at[0] != '-' || pattern->at[1] == ']') continue;
        pattern->at++;
        int32_t high = read_character(pattern);
        if (high != NOT_ONE_CHARACTER && low > high) {
            pattern->problem = "a range in a regular expression is backwards";
        }
    }
    pattern->at++;
}

static double read_count(const char **at) {
    double count = 0;
    while (is_digit(**at)) count = count * 10 + (*(*at)++ - '0');
    return count;
}

// Quantifier: `*` | `+` | `?` | `{` Digits (`,` Digits?)? `}`, each with an optional `?`
static bool accept_quantifier(Pattern *pattern) {
    const char *at = pattern->at;
    if (*at == '{' && is_digit(at[1])) {
        at++;
        double least = read_count(&at);
        at += *at == ',';
        bool is_backwards = is_digit(*at) && read_count(&at) < least;
        if (*at != '}') return false;
        if (is_backwards) pattern->problem = "a count in a regular expression is backwards";
    } else if (*at != '*' && *at != '+' && *at != '?') {
        return false;
    }
    pattern->at = at + 1 + (at[1] == '?');
    return true;
}

// What follows `(?`: a kind of assertion, a name, or flags and a colon.
static void check_group_head(Pattern *pattern) {
    const char *at = pattern->at;
    if (*at == '<' && (at[1] == '=' || at[1] == '!')) {
        at++;
    } else if (*at == '<' && !is_digit(at[1]) && at[1] != '>') {
        at = find_byte(at, pattern->end, '>');
    } else if (*at != '=' && *at != '!') {
        while (*at == 'i' || *at == 'm' || *at == 's' || *at == '-') at++;
        if (*at != ':') at = pattern->end;
    }
    if (at == pattern->end) pattern->problem = "malformed group in a regular expression";
    pattern->at = at + 1;
}

static const char *check_body(Pattern *pattern, bool has_sets) {
    static const char unbalanced[] = "unbalanced brackets in a regular expression";
    int32_t open_groups = 0;
    for (bool can_repeat = false; pattern->at < pattern->end && !pattern->problem;) {
        if (accept_quantifier(pattern)) {
            if (!can_repeat) return "a regular expression repeats nothing";
            can_repeat = false;
            continue;
        }
        char c = *pattern->at;
        bool is_boundary = c == '\\' && (pattern->at[1] | 0x20) == 'b';
        can_repeat = c != '(' && c != '|' && c != '^' && c != '$' && !is_boundary;
        read_character(pattern);
        open_groups += (c == '(') - (c == ')');
        bool is_stray = pattern->is_unicode && (c == '{' || c == '}' || c == ']');
        if (open_groups < 0 || is_stray) return unbalanced;
        if (c == '[' && has_sets) return NULL;
        if (c == '[') check_class(pattern);
        if (c == '(' && *pattern->at == '?') {
            pattern->at++;
            check_group_head(pattern);
        }
    }
    return pattern->problem || !open_groups ? pattern->problem : unbalanced;
}

const char *check_regex(Str body, Str flags, bool checks_body) {
    uint32_t seen = 0;
    for (uint32_t i = 0; i < flags.size; i++) {
        char flag = flags.data[i];
        // `u` and `v` exclude each other.
        uint32_t bit = 1U << ((flag == 'v' ? 'u' : flag) & 31);
        if (!str_has(STR("dgimsuvy"), flag) || seen & bit) return "bad regular expression flags";
        seen |= bit;
    }
    bool has_sets = str_has(flags, 'v');
    Pattern pattern = {body.data, str_end(body), has_sets || str_has(flags, 'u'), NULL};
    return checks_body ? check_body(&pattern, has_sets) : NULL;
}
