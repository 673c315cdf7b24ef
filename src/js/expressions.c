// Operators, from the comma down to member access.
#include "js/parser.h"

enum { RELATIONAL = 8, EXPONENTIAL = 12 };

static uint32_t precedence(const Parser *p) {
    // In the order of the tokens from T_COALESCE to T_INSTANCEOF.
    static const uint8_t levels[] = {1,  2,  3, 4, 5, 6, 9, 9, 9, 10, 10, 11, 11,
                                     11, 12, 7, 7, 7, 7, 8, 8, 8, 8,  8,  8};
    uint32_t token = p->at.token;
    if (token == T_AS) return has_types(p) && !p->at.after_newline ? RELATIONAL : 0;
    if (token - T_COALESCE >= sizeof levels) return 0;
    return token == T_IN && p->rules & IN_FOR_HEAD ? 0 : levels[token - T_COALESCE];
}

static bool is_bare(const JsNode *node, JsKind kind) {
    return node->kind == kind && !(node->flags & JS_PARENTHESIZED);
}

// Nothing can continue an arrow function.
static bool is_bare_arrow(const JsNode *node) {
    return (node->flags & (JS_ARROW | JS_PARENTHESIZED)) == JS_ARROW;
}

JsNode *parse_enclosed(Parser *p, JsNode *(*parse)(Parser *)) {
    uint32_t rules = p->rules;
    p->rules &= ~(IN_FOR_HEAD | IN_CONSEQUENT);
    JsNode *node = parse(p);
    p->rules = rules;
    return node;
}

// Spreadable: `...`? Assignment
JsNode *parse_spreadable(Parser *p) {
    uint32_t start = p->at.start;
    if (!accept(p, T_ELLIPSIS)) return parse_assignment(p);
    return finish_node(p, wrap_node(p, JS_SPREAD, parse_assignment(p), start));
}

static void mark_in_access(JsNode *node, bool is_optional) {
    if (profile.knows_all_javascript && !is_optional) node->flags |= JS_IN_ACCESS;
}

// Arguments: `(` (Spreadable `,`)* Spreadable? `)`
static void parse_arguments(Parser *p, Tail tail, bool is_optional) {
    uint32_t rules = p->rules;
    p->rules &= ~(IN_FOR_HEAD | IN_CONSEQUENT);
    next_token(p);
    while (before(p, T_CLOSE_PAREN)) {
        JsNode *argument = parse_spreadable(p);
        mark_in_access(argument, is_optional);
        tail = append(tail, argument);
        if (p->at.token != T_CLOSE_PAREN) expect(p, T_COMMA);
    }
    p->rules = rules;
}

// New: `new` `.` `target` | `new` Access Arguments?
static JsNode *parse_new(Parser *p) {
    JsNode *node = start_node(p, JS_NEW);
    next_token(p);
    if (accept(p, T_DOT)) {
        node->kind = JS_META;
        forbid(p,
               profile.knows_all_javascript &&
                   (!STR_IS(token_text(p), "target") || !is_under(p, CAN_USE_NEW_TARGET)),
               node->start, "new.target is not allowed here");
        next_token(p);
        return finish_node(p, node);
    }
    descend(p);
    node->first = parse_access(p, true);
    p->depth_left++;
    mark_in_access(node->first, false);
    forbid(p,
           profile.knows_all_javascript && node->first->kind == JS_META && node->first->op != T_NEW,
           node->start, "this is no constructor");
    if (p->at.token == T_OPEN_PAREN) parse_arguments(p, &node->first->next, false);
    return finish_node(p, node);
}

// Step: `?.`? (`[` Expression `]` | Arguments) | (`.` | `?.`) Word | Template
static JsNode *parse_step(Parser *p, bool in_optional_chain) {
    bool is_optional = accept(p, T_QUESTION_DOT);
    if (is_optional && has_types(p) && p->at.token == T_LESS) try_type_arguments(p);
    in_optional_chain |= is_optional;
    JsNode *step;
    if (p->at.token == T_OPEN_PAREN) {
        step = start_node(p, JS_CALL);
        parse_arguments(p, &step->first, in_optional_chain);
    } else if (p->at.token == T_OPEN_BRACKET) {
        step = start_node(p, JS_INDEX);
        next_token(p);
        step->first = parse_enclosed(p, parse_expression);
        mark_in_access(step->first, in_optional_chain);
        expect(p, T_CLOSE_BRACKET);
    } else if (p->at.token == T_BACKTICK) {
        forbid(p, in_optional_chain, p->at.start, "a tagged template cannot follow ?.");
        step = parse_template(p, true);
    } else {
        if (!is_optional) next_token(p);
        bool is_private = p->at.token == T_PRIVATE_NAME && is_under(p, IN_CLASS);
        if (!is_any_word(p->at.token) && !is_private) fail_unexpected(p);
        step = take_mention(p, JS_MEMBER);
        mark_in_access(step, in_optional_chain);
    }
    if (is_optional) step->flags |= JS_OPTIONAL;
    return step;
}

static bool starts_step(uint32_t token, bool stops_at_call) {
    if (token == T_OPEN_PAREN || token == T_QUESTION_DOT) return !stops_at_call;
    return token == T_DOT || token == T_OPEN_BRACKET || token == T_BACKTICK;
}

// TypeScript's `!` and `<T>` after an operand. Returns true if they make a node of their own.
static bool skip_type_suffix(Parser *p) {
    bool makes_node = false;
    for (;;) {
        if (p->at.token == T_NOT && !p->at.after_newline) {
            next_token(p);
            makes_node = true;
        } else if (p->at.token == T_LESS && try_type_arguments(p)) {
            makes_node |= p->at.token != T_OPEN_PAREN;
            uint32_t next = p->at.token;
            bool is_member =
                next == T_DOT || (next == T_QUESTION_DOT && peek_token(p).token != T_OPEN_PAREN);
            forbid(p, is_member, p->at.start, "a member cannot follow type arguments");
            forbid(p, next == T_ASSIGN, p->at.start, "this cannot be assigned to");
        } else {
            return makes_node;
        }
    }
}

static NEVER_INLINE void check_meta_step(Parser *p, const JsNode *meta, const JsNode *step) {
    bool is_wrong = meta->op == T_SUPER && is_private_name(step);
    uint32_t count = 0;
    for (const JsNode *item = step->first; item && meta->op == T_IMPORT; item = item->next) {
        is_wrong |= ++count > 2 || item->kind == JS_SPREAD;
    }
    forbid(p, is_wrong, step->start, "this is not allowed here");
}

// Access: (Primary | New) Step*
JsNode *parse_access(Parser *p, bool stops_at_call) {
    uint32_t start = p->at.start;
    JsNode *base = p->at.token == T_NEW ? parse_new(p) : parse_primary(p);
    if (is_bare_arrow(base)) return base;
    if (has_types(p) && skip_type_suffix(p)) base = wrap_node(p, JS_TYPED, base, start);
    if (!starts_step(p->at.token, stops_at_call)) {
        forbid(p, p->at.token == T_QUESTION_DOT, p->at.start, "?. cannot follow new");
        return base;
    }
    JsNode *access = wrap_node(p, JS_ACCESS, base, start);
    for (Tail tail = &base->next; starts_step(p->at.token, stops_at_call);) {
        JsNode *step = parse_step(p, access->flags & JS_OPTIONAL);
        access->flags |= step->flags & JS_OPTIONAL;
        tail = append(tail, step);
        if (has_types(p)) skip_type_suffix(p);
    }
    forbid(p, p->at.token == T_QUESTION_DOT, p->at.start, "?. cannot follow new");
    const JsNode *step = base->next;
    if (profile.knows_all_javascript && base->kind == JS_META) check_meta_step(p, base, step);
    if (step->kind == JS_CALL || step->kind == JS_TEMPLATE) base->flags |= JS_CALLED;
    mark_in_access(base, step->flags & JS_OPTIONAL || step->kind == JS_TEMPLATE);
    return finish_node(p, access);
}

static bool starts_unary(const Parser *p) {
    uint32_t token = p->at.token;
    return (token >= T_NOT && token <= T_DECREMENT) || token == T_PLUS || token == T_MINUS ||
           (token >= T_TYPEOF && token <= T_DELETE) || (token == T_AWAIT && p->rules & IN_ASYNC) ||
           (token == T_LESS && has_types(p));
}

static bool is_update(uint32_t token) {
    return token == T_INCREMENT || token == T_DECREMENT;
}

static JsNode *parse_unary(Parser *p);

static bool ends_in_private_name(const JsNode *node) {
    if (node->kind != JS_ACCESS) return false;
    for (node = node->first; node->next;) node = node->next;
    return is_private_name(node);
}

// Prefixed: (UnaryOperator | `++` | `--` | `<` Type `>`) Unary
static NEVER_INLINE JsNode *parse_prefixed(Parser *p) {
    JsNode *node = start_node(p, JS_UNARY);
    if (has_types(p) && node->op == T_LESS) {
        // A cast, or the type parameters of an arrow function.
        node->kind = JS_TYPED;
        skip_type_parameters(p);
        if (p->arrow_start == node->start) p->arrow_start = p->at.start;
    } else {
        next_token(p);
    }
    descend(p);
    JsNode *operand = node->first = parse_unary(p);
    p->depth_left++;
    if (is_update(node->op)) {
        node->kind = JS_UPDATE;
        node->flags = JS_PREFIX;
        make_simple_target(p, operand);
    } else if (node->op == T_TYPEOF || node->op == T_DELETE) {
        operand->operand_of = node->op;
        forbid(p, node->op == T_DELETE && operand->kind == JS_NAME && p->rules & IN_STRICT_CODE,
               node->start, "strict code cannot delete a variable");
        forbid(p, node->op == T_DELETE && is_under(p, IN_CLASS) && ends_in_private_name(operand),
               node->start, "a private member cannot be deleted");
    }
    return node->kind == JS_TYPED && is_bare_arrow(operand) ? operand : finish_node(p, node);
}

// Unary: Prefixed | Access (`++` | `--`)?
ALWAYS_INLINE JsNode *parse_unary_in_place(Parser *p) {
    if (starts_unary(p)) return parse_prefixed(p);
    uint32_t start = p->at.start;
    JsNode *operand = parse_access(p, false);
    if (!is_update(p->at.token) || p->at.after_newline) return operand;
    make_simple_target(p, operand);
    JsNode *node = wrap_node(p, JS_UPDATE, operand, start);
    next_token(p);
    return finish_node(p, node);
}

static JsNode *parse_unary(Parser *p) {
    return parse_unary_in_place(p);
}

// `??` needs brackets to be used with `||` or `&&`.
static bool mixes_with_coalesce(uint32_t a, uint32_t b) {
    return (a == T_COALESCE && (b == T_OR || b == T_AND)) ||
           (b == T_COALESCE && (a == T_OR || a == T_AND));
}

// Binary: Unary (Operator Unary)*, taking the operators that bind tighter than `floor`.
static JsNode *parse_binary(Parser *p, JsNode *left, uint32_t start, uint32_t floor) {
    JsNode *chain = NULL;
    Tail tail = &left->next;
    for (uint32_t level; (level = precedence(p)) > floor && !is_bare_arrow(left);) {
        if (has_types(p) && accept(p, T_AS)) {
            // Babel takes this for an `await` outside an async function.
            forbid(p, !chain && is_bare(left, JS_NAME) && left->op == T_AWAIT, start,
                   "this word is reserved here");
            if (!accept(p, T_CONST)) skip_type(p);
            if (chain || left->kind == JS_TYPED) continue;
            left = finish_node(p, wrap_node(p, JS_TYPED, left, start));
            tail = &left->next;
            continue;
        }
        JsNode *operation = start_node(p, JS_OPERATION);
        forbid(p, level == EXPONENTIAL && !chain && is_bare(left, JS_UNARY), p->at.start,
               "a unary operand of ** needs brackets");
        bool is_mixed = chain && mixes_with_coalesce(chain->op, operation->op);
        if (!chain) chain = wrap_node(p, JS_BINARY, left, start);
        chain->op = operation->op;
        next_token(p);

        uint32_t right_start = p->at.start;
        // A tighter operator nests in a looser one. Generated code has no stack to spare for any.
        bool is_level = level == EXPONENTIAL || floor || p->mode & JS_GENERATED;
        if (is_level) descend(p);
        JsNode *right =
            parse_binary(p, parse_unary(p), right_start, level - (level == EXPONENTIAL));
        p->depth_left += is_level;
        forbid(p, is_under(p, IN_CLASS) && is_private_name(right), right->start,
               "a private name is not allowed here");
        is_mixed |= is_bare(right, JS_BINARY) && mixes_with_coalesce(right->op, operation->op);
        forbid(p, is_mixed, operation->start, "?? needs brackets next to || or &&");
        operation->first = right;
        tail = append(tail, operation);
    }
    return chain ? finish_node(p, chain) : left;
}

// In TypeScript, `(a?: T)` and `(a?) => b` mark an optional parameter.
static bool starts_consequent(Parser *p) {
    if (p->at.token != T_QUESTION) return false;
    if (!has_types(p)) return true;
    char next = *skip_js_space(p->text + p->at.end, str_end(p->tree->text));
    return next != ':' && next != ',' && next != ')' && next != '=';
}

// Yield: `yield` (`*`? Assignment)?
static NEVER_INLINE JsNode *parse_yield(Parser *p) {
    JsNode *node = start_node(p, JS_UNARY);
    next_token(p);
    uint32_t token = p->at.token;
    bool stands_alone = p->at.after_newline || token == T_END || token == T_CLOSE_PAREN ||
                        token == T_CLOSE_BRACKET || token == T_IN ||
                        (token >= T_CLOSE_BRACE && token <= T_COLON);
    if (!stands_alone && accept(p, T_STAR)) node->flags = JS_GENERATOR;
    node->first = stands_alone ? start_node(p, JS_EMPTY) : parse_assignment(p);
    return finish_node(p, node);
}

static NEVER_INLINE JsNode *parse_assigned_value(Parser *p, JsNode *target, uint32_t start) {
    JsNode *node = wrap_node(p, JS_ASSIGN, target, start);
    node->op = p->at.assigning;
    if (node->op == T_ASSIGN) {
        make_target(p, target, JS_WRITTEN);
    } else {
        forbid(p, node->op <= T_AND && target->kind == JS_ACCESS && !js_is_member(target), start,
               "this cannot be assigned to");
        make_simple_target(p, target);
    }
    next_token(p);
    target->next = parse_assignment(p);
    return finish_node(p, node);
}

// Assignment: (Binary `?` Assignment `:`)* (Yield | Binary (AssignOperator Assignment)?)
// The loop keeps a long v-if chain from nesting.
JsNode *parse_assignment(Parser *p) {
    descend(p);
    JsNode *conditional = NULL;
    Tail tail = NULL;
    JsNode *node;
    for (;;) {
        uint32_t start = p->arrow_start = p->at.start;
        if (p->at.token == T_YIELD && p->rules & IN_GENERATOR) {
            node = parse_yield(p);
            break;
        }
        node = parse_unary_in_place(p);
        if (precedence(p)) node = parse_binary(p, node, start, 0);
        if (p->at.token == T_ASSIGN) node = parse_assigned_value(p, node, start);
        if (is_bare_arrow(node) || !starts_consequent(p)) break;

        if (!tail) {
            conditional = wrap_node(p, JS_CONDITIONAL, NULL, start);
            tail = &conditional->first;
        }
        next_token(p);
        uint32_t rules = p->rules;
        p->rules = (rules & ~IN_FOR_HEAD) | IN_CONSEQUENT;
        tail = append(append(tail, node), parse_assignment(p));
        p->rules = rules;
        expect(p, T_COLON);
    }
    p->depth_left++;
    if (!tail) return node;
    *tail = node;
    return finish_node(p, conditional);
}

// Expression: Assignment (`,` Assignment)*
JsNode *parse_expression(Parser *p) {
    uint32_t start = p->at.start;
    JsNode *first = parse_assignment(p);
    if (p->at.token != T_COMMA) return first;
    JsNode *list = wrap_node(p, JS_LIST, first, start);
    for (Tail tail = &first->next; accept(p, T_COMMA);) tail = append(tail, parse_assignment(p));
    return finish_node(p, list);
}
