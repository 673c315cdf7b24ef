#include "js/scanner.h"

// Past the second depth, the parser's own limit may be near.
enum { DEEPEST = JS_SHALLOW_DEPTH, DEEPEST_PROVEN = 30, MOST_DECLARATIONS = 64 };

// Pairs that are only valid apart, or that TypeScript reads in another way.
enum { SAW_COALESCE = 1, SAW_LOGICAL = 2, SAW_LESS = 4, SAW_GREATER = 8 };

typedef void (*ScanItem)(Scanner *s);

static void scan_expression(Scanner *s);
static void scan_function(Scanner *s, bool is_arrow);
static void scan_statement(Scanner *s);

// Undone by `s->depth--`. Returns false if the caller must not go on.
HOT_INLINE bool descend(Scanner *s) {
    doubt_if(s, s->depth > DEEPEST_PROVEN);
    if (s->depth == DEEPEST) give_up(s);
    s->depth++;
    return !s->plain->stop;
}

HOT_INLINE Mention *mention(Scanner *s, Str word, uint32_t flags) {
    Mentions *mentions = s->plain->mentions;
    if (!word.size) give_up(s);
    if (word.data == s->shorthand) flags |= NAME_SHORTHAND;
    if (word.data == s->statement_start) flags |= NAME_STARTS_LINE;
    Mention *added = mentions && !s->plain->stop ? &mentions->items[mentions->count++] : &s->spare;
    *added = (Mention){(uint32_t)(word.data - s->start), word.size, (uint16_t)flags, 0};
    return added;
}

// The last operand is no variable and no member.
HOT_INLINE void note_value(Scanner *s) {
    s->variable = NULL;
    s->kind = IS_VALUE;
}

static void declare(Scanner *s) {
    doubt_if(s, true);
    bool is_parameter = s->declares_parameters;
    if (!is_parameter && ++s->declaration_count > MOST_DECLARATIONS) give_up(s);
    mention(s, take_word(s),
            NAME_VARIABLE | NAME_LOCAL | (is_parameter ? NAME_PARAMETER : NAME_PENDING));
}

static uint32_t open_scope(Scanner *s) {
    doubt_if(s, true);
    return s->plain->stop ? 0 : s->plain->mentions->count;
}

// Each name since `first` is local if one since then declares it.
static void close_scope(Scanner *s, uint32_t first) {
    if (s->plain->stop) return;
    Mentions *all = s->plain->mentions;
    Str text = str_between(s->start, s->end);
    for (Mention *declared = all->items + first; declared < all->items + all->count; declared++) {
        if (!(declared->flags & NAME_PENDING)) continue;
        declared->flags &= ~NAME_PENDING;
        for (Mention *use = all->items + first; use < all->items + all->count; use++) {
            if (str_equal(mentioned_name(text, use), mentioned_name(text, declared)))
                use->flags |= NAME_LOCAL;
        }
    }
}

// Key: (Word | String | Number | `[` Expression `]`) `:`
// Returns false for a method, which it takes whole. It leaves a shorthand's word to be the value.
static bool scan_key(Scanner *s, bool is_pattern) {
    char c = peek(s);
    doubt_if(s, after(s, 1) == '_'); // `__proto__` may not be repeated
    Str word = take_word(s);
    if (word.size) {
        c = peek(s);
        if (c == ',' || c == '}' || (c == '=' && is_pattern)) {
            s->at = s->shorthand = word.data;
            doubt_if(s, js_word_token(word));
            return true;
        }
    } else if (take(s, '[')) {
        scan_expression(s);
        demand(s, ']');
    } else if (c == '"' || c == '\'') {
        skip_quoted(s);
    } else if (is_digit(c)) {
        skip_number(s);
    } else {
        give_up(s);
    }
    if (peek(s) != '(') return demand(s, ':'), true;
    scan_function(s, false);
    return false;
}

// Items: (`...`? Key? Item `,`)* closer, where the last comma may be left out. A closer of 0 is the
// end.
static void scan_items(Scanner *s, char closer, ScanItem scan_item) {
    while (peek(s) != closer && !s->plain->stop) {
        if (closer == ']' && take(s, ',')) continue;
        bool is_spread = STR_STARTS(str_between(s->at, s->end), "...");
        if (is_spread) s->at += 3;
        if (closer != '}' || is_spread || scan_key(s, scan_item != scan_expression)) scan_item(s);
        if (peek(s) != closer) demand(s, ',');
    }
    if (closer) demand(s, closer);
}

// Binding: (Name | `[` Bindings `]` | `{` Bindings `}`) (`=` Expression)?
static void scan_binding(Scanner *s) {
    if (!descend(s)) return;
    if (take(s, '[')) {
        scan_items(s, ']', scan_binding);
    } else if (take(s, '{')) {
        scan_items(s, '}', scan_binding);
    } else {
        declare(s);
    }
    if (take(s, '=')) scan_expression(s);
    s->depth--;
}

// List: Expression (`,` Expression)*
static void scan_list(Scanner *s) {
    for (scan_expression(s); take(s, ','); note_value(s)) scan_expression(s);
}

// Statements: Statement* closer
static void scan_statements(Scanner *s, char closer, bool is_body) {
    uint32_t first = open_scope(s);
    bool was_in_block = s->is_in_block;
    s->is_in_block = !is_body;
    while (peek(s) && peek(s) != '}' && !s->plain->stop) scan_statement(s);
    if (closer) demand(s, closer);
    s->is_in_block = was_in_block;
    close_scope(s, first);
}

// Function: Name? `(` Bindings `)` `{` Statements `}`
// Arrow: (Name | `(` Bindings `)`) `=>` (`{` Statements `}` | Expression)
static void scan_function(Scanner *s, bool is_arrow) {
    uint32_t first = open_scope(s);
    bool declared_parameters = s->declares_parameters;
    s->declares_parameters = false;
    if (peek(s) != '(') declare(s);
    if (take(s, '(')) scan_items(s, ')', scan_binding);
    if (is_arrow) demand(s, '='), demand(s, '>');
    if (take(s, '{')) {
        scan_statements(s, '}', true);
    } else {
        if (!is_arrow) give_up(s);
        scan_expression(s);
    }
    s->declares_parameters = declared_parameters;
    close_scope(s, first);
    note_value(s);
}

HOT_INLINE bool is_at_arrow(Scanner *s) {
    return peek(s) == '=' && after(s, 1) == '>';
}

// A guess, from the brackets alone. If it is wrong the scan fails, so it misleads no one.
static bool opens_parameters(Scanner *s) {
    // Most code has no arrow, and is spared a look to the end of each of its brackets.
    if (FAVOURS_SPEED && (!s->next_arrow || s->next_arrow < s->at))
        s->next_arrow = find_text(s->at, s->end, STR("=>"));
    if (FAVOURS_SPEED && s->next_arrow == s->end) return false;
    const char *start = s->at;
    for (uint32_t open = 0; s->at < s->end;) {
        open += (*s->at == '(') - (*s->at == ')');
        s->at++;
        if (!open) break;
    }
    bool is_arrow = is_at_arrow(s);
    if (!s->plain->stop) s->at = start;
    return is_arrow;
}

// Template: (Text | `${` List `}`)* "`"
static void scan_template(Scanner *s) {
    while ((s->at = find_any(s->at, s->end, '`', '\\', '$')) < s->end) {
        char c = *s->at++;
        if (c == '`') return;
        if (c == '\\') {
            s->at += s->at < s->end;
            doubt_if(s, true);
        } else if (after(s, 0) == '{') {
            s->at++;
            scan_list(s);
            demand(s, '}');
        }
    }
    give_up(s);
}

HOT_INLINE void mark(const Scanner *s, uint32_t flag) {
    if (s->variable) s->variable->flags |= flag;
}

// A pattern is no target here: its names would have to be told from its defaults' afterwards.
static void assign_to_operand(Scanner *s) {
    if (s->kind != IS_ASSIGNABLE) give_up(s);
    mark(s, NAME_WRITTEN);
}

HOT_INLINE bool take_update(Scanner *s, char c) {
    if ((c != '+' && c != '-') || after(s, 1) != c) return false;
    s->at += 2;
    return true;
}

// Suffix: `?.`? (`.` Word | `[` List `]` | `(` Items `)` | Template) | `++` | `--`
HOT_INLINE void scan_suffixes(Scanner *s, bool is_after_new) {
    for (OperandKind member = IS_ASSIGNABLE;; s->variable = NULL) {
        char c = peek(s);
        if (c == '?' && after(s, 1) == '.' && !is_digit(after(s, 2))) {
            member = IS_OPTIONAL_MEMBER;
            s->at += 1 + (after(s, 2) == '(' || after(s, 2) == '[');
            c = *s->at;
        }
        if (take_update(s, c)) {
            // After a line break it belongs to the next statement.
            if (s->at - 2 == s->line_start) give_up(s);
            assign_to_operand(s);
            note_value(s);
            return;
        }
        if (c != '.' && c != '[' && c != '(' && c != '`') return;
        s->at++;
        if (c == '.') {
            Str word = take_word(s);
            if (!word.size || (profile.writes_files && s->plain->wants_members))
                mention(s, word, 0);
        } else if (c == '[') {
            scan_list(s);
            demand(s, ']');
        } else {
            if (!is_after_new) mark(s, NAME_CALLED);
            doubt_if(s, c == '`');
            if (c == '(') scan_items(s, ')', scan_expression);
            if (c == '`') scan_template(s);
        }
        s->kind = c == '.' || c == '[' ? member : IS_VALUE;
    }
}

// Primary, but for a word: Literal | Template | `[` Items `]` | `{` Items `}` | `(` List `)` |
// Arrow
static void scan_other_primary(Scanner *s, char c) {
    if (c == '(' && !opens_parameters(s)) {
        demand(s, '(');
        scan_list(s);
        demand(s, ')');
        return;
    }
    if (c == '(') {
        scan_function(s, true);
    } else if (take(s, '[') || take(s, '{')) {
        scan_items(s, c == '[' ? ']' : '}', scan_expression);
    } else if (take(s, '`')) {
        scan_template(s);
    } else if (c == '"' || c == '\'' || c == '/') {
        skip_quoted(s);
    } else if (is_digit(after(s, c == '.'))) {
        skip_number(s);
    } else {
        give_up(s);
    }
    note_value(s);
}

// Takes a prefix operator and gives its token, which is T_INCREMENT for both updates; or 0.
HOT_INLINE uint32_t take_prefix(Scanner *s, Str word, uint32_t token) {
    if (word.size) return token == T_NEW || (token >= T_TYPEOF && token <= T_DELETE) ? token : 0;
    char c = after(s, 0);
    if (take_update(s, c)) return T_INCREMENT;
    return (c == '!' || c == '-' || c == '+' || c == '~') && take(s, c) ? T_NOT : 0;
}

static void scan_operand(Scanner *s, bool is_after_new);

static void scan_prefixed(Scanner *s, uint32_t prefix) {
    doubt_if(s, prefix == T_NEW || prefix == T_DELETE);
    if (!descend(s)) return;
    scan_operand(s, prefix == T_NEW);
    s->depth--;
    if (prefix == T_TYPEOF) mark(s, NAME_AFTER_TYPEOF);
    if (prefix == T_INCREMENT) assign_to_operand(s);
    if (prefix == T_DELETE && s->variable) give_up(s);
    note_value(s);
}

// Operand: Prefix Operand | Primary Suffix*
static void scan_operand(Scanner *s, bool is_after_new) {
    note_value(s);
    Str word = take_word(s);
    uint32_t token = js_word_token(word);
    uint32_t prefix = take_prefix(s, word, token);
    if (prefix) {
        scan_prefixed(s, prefix);
        return;
    }
    if (!word.size) {
        scan_other_primary(s, after(s, 0));
    } else if (UNLIKELY(is_at_arrow(s))) {
        s->at = word.data;
        scan_function(s, true);
    } else if (LIKELY(!token) || token >= T_NAME) {
        doubt_if(s, token);
        s->variable = mention(s, word, NAME_VARIABLE);
        s->kind = IS_ASSIGNABLE;
    } else if (token == T_FUNCTION) {
        scan_function(s, false);
    } else if (token < T_NULL || token > T_THIS) {
        s->at = word.data;
        give_up(s);
    }
    scan_suffixes(s, is_after_new);
}

// Takes the word if its token is one of the two.
static bool take_keyword(Scanner *s, uint32_t token, uint32_t other) {
    Str word = take_word(s);
    uint32_t found = js_word_token(word);
    if (found == token || found == other) return true;
    if (!s->plain->stop) s->at = word.data;
    return false;
}

static void note_operator(Scanner *s, char c, bool is_doubled) {
    s->operators_seen |= c == '?'     ? SAW_COALESCE
                         : c == '<'   ? SAW_LESS
                         : c == '>'   ? SAW_GREATER
                         : is_doubled ? SAW_LOGICAL
                                      : 0;
    uint32_t pairs = s->operators_seen & s->operators_seen >> 1 & (SAW_COALESCE | SAW_LESS);
    doubt_if(s, pairs || (is_doubled && (c == '*' || c == '<' || c == '>')));
}

// Takes a binary or assigning operator, or the middle of a condition, if one is next.
HOT_INLINE bool scan_operator(Scanner *s, bool is_first) {
    char c = peek(s);
    char next = after(s, 1);
    if (c == '?' && next != '?') {
        s->at++;
        scan_expression(s);
        demand(s, ':');
        return true;
    }
    if (c == 'i') return take_keyword(s, T_IN, T_INSTANCEOF);
    if (!c || !str_has(STR("&|?*<>+-/%^=!"), c) || (c == '!' && next != '=')) return false;
    if ((c == '+' || c == '-') && next == c) return false; // it starts the next line's statement
    if (c == '<' && next == '!' && after(s, 2) == '-') give_up(s); // `<!--` starts a comment
    bool is_equality = (c == '=' || c == '!') && next == '=';
    uint32_t size =
        c == '=' ? is_equality * 2 : 1 + (is_equality || (next == c && str_has(STR("&|?*<>"), c)));
    if (c == '>' && size == 2 && after(s, 2) == '>') size++;
    bool has_equals = after(s, size) == '=';
    if (profile.knows_all_javascript && !is_equality) note_operator(s, c, size > 1);
    if (has_equals && !is_equality && (size > 1 || (c != '<' && c != '>'))) {
        doubt_if(s, !is_first);
        assign_to_operand(s);
    }
    if (!s->plain->stop) s->at += size + has_equals;
    return true;
}

// Expression: Operand (Operator Operand)*. Precedence changes nothing about a name.
static void scan_expression(Scanner *s) {
    if (!descend(s)) return;
    bool is_first = true;
    for (; scan_operand(s, false), scan_operator(s, is_first); is_first = false) {
    }
    if (!is_first) note_value(s);
    s->depth--;
}

static bool is_at_statement_end(Scanner *s) {
    char c = peek(s);
    return !c || c == ';' || c == '}';
}

// Statement: `{` Statements `}` | `if` `(` List `)` Statement (`else` Statement)?
//          | ((`let` | `const` | `var`) Binding (`,` Binding)* | `return`? List?) (`;` | a line
//          break)
static void scan_statement(Scanner *s) {
    if (!descend(s)) return;
    if (take(s, '{')) {
        scan_statements(s, '}', false);
    } else if (take_keyword(s, T_IF, T_IF)) {
        demand(s, '(');
        scan_list(s);
        demand(s, ')');
        scan_statement(s);
        if (take_keyword(s, T_ELSE, T_ELSE)) scan_statement(s);
    } else {
        // These two reach beyond the scope that they stand in.
        if (take_keyword(s, T_FUNCTION, s->is_in_block ? T_VAR : T_FUNCTION)) give_up(s);
        if (take_keyword(s, T_LET, T_CONST) || take_keyword(s, T_VAR, T_VAR)) {
            // Before a line break, `let` may be a variable.
            if (peek(s) && s->at == s->line_start) give_up(s);
            do scan_binding(s);
            while (take(s, ','));
        } else {
            take_keyword(s, T_RETURN, T_RETURN);
            if (!is_at_statement_end(s)) scan_list(s);
        }
        if (!is_at_statement_end(s) && s->at != s->line_start) give_up(s);
        if (!take(s, ';')) s->statement_start = s->at;
    }
    s->depth--;
}

bool js_scan_plain(Str text, Goal goal, JsPlain *plain) {
    Scanner s = {.at = text.data, .end = str_end(text), .start = text.data, .plain = plain};
    s.declares_parameters = goal == GOAL_PARAMETERS;
    if (goal == GOAL_STATEMENTS) {
        scan_statements(&s, 0, true);
    } else if (goal == GOAL_LIST || goal == GOAL_PARAMETERS) {
        scan_items(&s, 0, goal == GOAL_LIST ? scan_expression : scan_binding);
    } else {
        scan_expression(&s);
    }
    if (goal == GOAL_TARGET) assign_to_operand(&s);
    plain->is_member = s.kind != IS_VALUE;
    if (peek(&s), s.at < s.end) give_up(&s);
    return !plain->stop;
}
