// The mistakes in a regular expression literal that stop a script from parsing. Property names and
// the set operations of the `v` flag are left to the engine.
#include "base/map.h"
#include "base/unicode.h"
#include "js/parser.h"

enum { A_CLASS = -1 }; // what an escape such as \d stands for

static const char bad_escape[] = "malformed escape in a regular expression";
static const char bad_group[] = "malformed group in a regular expression";
static const char unbalanced[] = "unbalanced brackets in a regular expression";

typedef struct {
    const char *at, *end;
    Arena *arena;
    bool is_unicode, has_sets;
    const char *problem;
    Buffer open_groups; // for each, whether it can be repeated
    Map names;
    List references; // where each `\k` ends
    uint32_t capture_count;
    double last_capture_used;
    bool has_choice, has_repeated_name;
} Pattern;

static void require(Pattern *pattern, bool condition, const char *problem) {
    if (!condition && !pattern->problem) pattern->problem = problem;
}

static double read_count(const char **at) {
    double count = 0;
    while (is_digit(**at)) count = count * 10 + (*(*at)++ - '0');
    return count;
}

// `pattern->at` is past `\x` or `\u`. Without the `u` flag, a malformed one is its own letter.
static int32_t read_hex(Pattern *pattern) {
    const char *at = pattern->at;
    uint32_t c = *at == '{' && !pattern->is_unicode ? UINT32_MAX : read_hex_escape(&at);
    if (c > MAX_CODE_POINT) {
        require(pattern, !pattern->is_unicode, bad_escape);
        return pattern->at[-1];
    }
    pattern->at = at;
    if (pattern->is_unicode && c >> 10 == 0xD800 >> 10 && at[0] == '\\' && at[1] == 'u') {
        at += 2;
        uint32_t trail = read_hex_escape(&at) - 0xDC00;
        if (trail >= 0x400) return (int32_t)c;
        pattern->at = at;
        c = ((c - 0xD7C0) << 10) + trail;
    }
    return (int32_t)c;
}

// `pattern->at` is at the first digit of a back reference or an octal escape.
static int32_t read_numbered(Pattern *pattern, bool in_class) {
    if (pattern->is_unicode && !in_class && *pattern->at != '0') {
        double number = read_count(&pattern->at);
        if (number > pattern->last_capture_used) pattern->last_capture_used = number;
        return A_CLASS;
    }
    int32_t c = *pattern->at++ - '0';
    require(pattern, !pattern->is_unicode || (!c && !is_digit(*pattern->at)), bad_escape);
    if (c > 7) return c + '0';
    for (int more = c < 4 ? 2 : 1; more && hex_value(*pattern->at) < 8; more--) {
        c = c * 8 + (*pattern->at++ - '0');
    }
    return c;
}

static void skip_property(Pattern *pattern) {
    const char *at = pattern->at + 1;
    while (is_word(*at) || *at == '=') at++;
    require(pattern, *pattern->at == '{' && at > pattern->at + 1 && *at == '}', bad_escape);
    if (!pattern->problem) pattern->at = at + 1;
}

// `pattern->at` is past the backslash.
static int32_t read_escape(Pattern *pattern, bool in_class) {
    if (is_digit(*pattern->at)) return read_numbered(pattern, in_class);
    int32_t c = (int32_t)utf8_next(&pattern->at);
    char next = *pattern->at;
    if (c == 'x' || c == 'u') return read_hex(pattern);
    if (c == 'c' && (is_letter(next) || (in_class && !pattern->is_unicode && is_word(next)))) {
        return *pattern->at++ & 31;
    }
    if (c == 'k') list_push(pattern->arena, &pattern->references, (void *)pattern->at);
    if ((c | 0x20) == 'p' && pattern->is_unicode) {
        skip_property(pattern);
        return A_CLASS;
    }
    for (int32_t i = 0; i < 6; i++) {
        if (c == "btnvfr"[i]) return '\b' + i;
    }
    char ascii = (char)(c < 0x80 ? c : ' ');
    if (str_has(STR("dDsSwW"), ascii)) return A_CLASS;
    bool is_known = str_has(STR("^$\\.*+?()[]{}|/"), ascii) ||
                    (in_class ? c == '-' : c == 'k' || c == 'B') ||
                    (in_class && pattern->has_sets && str_has(STR("q&!#%,:;<=>@`~"), ascii));
    require(pattern, is_known || !pattern->is_unicode, bad_escape);
    return c == 'c' ? '\\' : c;
}

static int32_t read_character(Pattern *pattern, bool in_class) {
    int32_t c = (int32_t)utf8_next(&pattern->at);
    return c == '\\' ? read_escape(pattern, in_class) : c;
}

// Without the `u` flag, a character past U+FFFF is two, and a range takes the nearer one.
static void check_class(Pattern *pattern) {
    pattern->at += *pattern->at == '^';
    while (pattern->at < pattern->end && *pattern->at != ']') {
        int32_t low = read_character(pattern, true);
        if (pattern->at[0] != '-' || pattern->at[1] == ']') continue;
        pattern->at++;
        int32_t high = read_character(pattern, true);
        if (!pattern->is_unicode && low > 0xFFFF) low = (int32_t)trail_surrogate((uint32_t)low);
        if (!pattern->is_unicode && high > 0xFFFF) high = (int32_t)lead_surrogate((uint32_t)high);
        require(pattern, low == A_CLASS || high == A_CLASS ? !pattern->is_unicode : low <= high,
                "a range in a regular expression is not valid");
    }
    pattern->at++;
}

static void skip_set(Pattern *pattern) {
    uint32_t depth = 1;
    while (depth && pattern->at < pattern->end) {
        char c = *pattern->at;
        require(pattern, c != '(' && c != ')', unbalanced);
        depth += (uint32_t)((c == '[') - (c == ']'));
        read_character(pattern, true);
    }
    require(pattern, !depth, unbalanced);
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
        require(pattern, !is_backwards, "a count in a regular expression is backwards");
    } else if (*at != '*' && *at != '+' && *at != '?') {
        return false;
    }
    pattern->at = at + 1 + (at[1] == '?');
    return true;
}

// GroupName: `<` Name `>`
static Str read_group_name(Pattern *pattern) {
    const char *start = pattern->at + 1;
    const char *close = *pattern->at == '<' ? find_byte(start, pattern->end, '>') : pattern->end;
    require(pattern, close > start && close < pattern->end, bad_group);
    for (const char *at = start; at < close && !pattern->problem;) {
        bool is_first = at == start;
        uint32_t c = utf8_next(&at);
        if (c == '\\' && *at++ == 'u') c = read_hex_escape(&at);
        require(pattern, c >> 11 == 0xD800 >> 11 || fits_name(c, is_first), bad_group);
    }
    if (pattern->problem) return STR("");
    pattern->at = close + 1;
    return js_unescape(pattern->arena, str_between(start, close));
}

// Modifiers: Flag* (`-` Flag*)? `:`, with no flag twice
static void skip_modifiers(Pattern *pattern) {
    uint32_t seen = 0;
    for (; str_has(STR("ims-"), *pattern->at); pattern->at++) {
        uint32_t bit = *pattern->at == '-' ? 1 : 1U << (*pattern->at & 31);
        require(pattern, !(seen & bit), bad_group);
        seen |= bit;
    }
    require(pattern, seen != 1 && *pattern->at++ == ':', bad_group);
}

// `pattern->at` is past the `(`. Returns whether the group can be repeated.
static bool open_group(Pattern *pattern) {
    if (*pattern->at != '?') {
        pattern->capture_count++;
        return true;
    }
    const char *at = ++pattern->at;
    bool looks_behind = *at == '<';
    if (at[looks_behind] == '=' || at[looks_behind] == '!') {
        pattern->at += 1 + looks_behind;
        return !looks_behind && !pattern->is_unicode;
    }
    if (*at == '<') {
        pattern->capture_count++;
        Str name = read_group_name(pattern);
        pattern->has_repeated_name |= !set_add(pattern->arena, &pattern->names, name);
    } else {
        skip_modifiers(pattern);
    }
    return true;
}

// Reads anything but a quantifier. Returns whether one can follow.
static bool read_term(Pattern *pattern) {
    Buffer *groups = &pattern->open_groups;
    char c = *pattern->at;
    bool is_boundary = c == '\\' && (pattern->at[1] | 0x20) == 'b';
    read_character(pattern, false);
    require(pattern, !pattern->is_unicode || (c != '{' && c != '}' && c != ']'), unbalanced);
    pattern->has_choice |= c == '|';
    if (c == '[') (pattern->has_sets ? skip_set : check_class)(pattern);
    if (c == '(') put_char(groups, (char)open_group(pattern));
    if (c != ')') return c != '(' && c != '|' && c != '^' && c != '$' && !is_boundary;
    require(pattern, buffer_size(groups), unbalanced);
    return !pattern->problem && *--groups->cursor;
}

static const char *check_body(Pattern *pattern) {
    static const char no_group[] = "a regular expression refers to no group";
    for (bool can_repeat = false; pattern->at < pattern->end && !pattern->problem;) {
        bool repeats = accept_quantifier(pattern);
        require(pattern, can_repeat || !repeats, "a regular expression repeats nothing");
        can_repeat = !repeats && read_term(pattern);
    }
    require(pattern, !buffer_size(&pattern->open_groups), unbalanced);
    require(pattern, pattern->last_capture_used <= pattern->capture_count, no_group);
    // Newer engines let alternatives share a name.
    require(pattern, !pattern->has_repeated_name || pattern->has_choice, bad_group);
    if (!pattern->is_unicode && !pattern->names.count) return pattern->problem;
    for (uint32_t i = 0; i < pattern->references.count && !pattern->problem; i++) {
        pattern->at = pattern->references.items[i];
        require(pattern, map_get(&pattern->names, read_group_name(pattern)), no_group);
    }
    return pattern->problem;
}

const char *check_regex(Arena *arena, Str body, Str flags, bool checks_body) {
    uint32_t seen = 0;
    for (uint32_t i = 0; i < flags.size; i++) {
        char flag = flags.data[i];
        // `u` and `v` exclude each other.
        uint32_t bit = 1U << ((flag == 'v' ? 'u' : flag) & 31);
        if (!str_has(STR("dgimsuvy"), flag) || seen & bit) return "bad regular expression flags";
        seen |= bit;
    }
    if (!checks_body) return NULL;
    Pattern pattern = {.at = body.data, .end = str_end(body), .arena = arena};
    pattern.has_sets = str_has(flags, 'v');
    pattern.is_unicode = pattern.has_sets || str_has(flags, 'u');
    pattern.open_groups = buffer_new(arena, 0);
    return check_body(&pattern);
}
