#include "js/parser.h"

static const char misplaced[] = "a declaration needs a block here";

static JsNode *parse_statement(Parser *p, bool allows_declaration);

static bool is_at_statement_end(const Parser *p) {
    uint32_t token = p->at.token;
    return token == T_SEMICOLON || token == T_CLOSE_BRACE || token == T_END || p->at.after_newline;
}

void end_statement(Parser *p) {
    if (!is_at_statement_end(p)) fail_unexpected(p);
    if (!accept(p, T_SEMICOLON)) p->at.name_flags |= JS_AFTER_INSERTED_SEMICOLON;
}

static bool is_use_strict(const Parser *p, const JsNode *literal) {
    return STR_IS(str_drop(js_source(p->tree, literal), 1, 1), "use strict");
}

// The directives and the token after them were read before the code was known to be strict.
static NEVER_INLINE void rescan_prologue(Parser *p, JsNode *block) {
    if (block->flags & JS_STRICT) return;
    block->flags |= JS_STRICT;
    Cursor here = p->at;
    p->at.end = block->first->start;
    while (p->at.end < here.end && !p->at.problem) next_token(p);
    if (!p->at.problem) p->at = here;
}

void parse_statements(Parser *p, JsNode *block, JsTokenKind closer, bool has_directives) {
    Tail tail = &block->first;
    while (closer == T_END ? p->at.token != T_END : before(p, closer)) {
        JsNode *statement = parse_statement(p, true);
        tail = append(tail, statement);
        has_directives &= statement->kind == JS_LITERAL && statement->op == T_STRING &&
                          !statement->flags && !p->at.problem;
        if (has_directives && is_use_strict(p, statement)) {
            p->rules |= IN_STRICT_CODE;
            block->op = T_STRING;
            if (profile.knows_all_javascript) rescan_prologue(p, block);
            // To save that code, a code tree takes no literal that was read as sloppy.
            forbid(p,
                   serves_code_trees() && (statement != block->first || p->at.token == T_NUMBER ||
                                           p->at.token == T_STRING),
                   statement->start, "unexpected token");
        }
    }
    if (p->rules & IN_STRICT_CODE) block->flags |= JS_STRICT;
    finish_node(p, block);
}

// Block: `{` Statement* `}`
static JsNode *parse_block(Parser *p) {
    JsNode *block = start_node(p, JS_BLOCK);
    expect(p, T_OPEN_BRACE);
    parse_statements(p, block, T_CLOSE_BRACE, false);
    return block;
}

// Condition: `(` Expression `)`
static JsNode *parse_condition(Parser *p) {
    expect(p, T_OPEN_PAREN);
    JsNode *node = parse_expression(p);
    expect(p, T_CLOSE_PAREN);
    return node;
}

// Sloppy code lets a plain function be declared right after `if` or a label.
static void check_inner(Parser *p, const JsNode *node, bool allows_function) {
    for (; node->kind == JS_LABELLED; allows_function = false) node = node->first->next;
    allows_function &= !(p->rules & IN_STRICT_CODE) && !(node->flags & (JS_ASYNC | JS_GENERATOR));
    forbid(p, node->kind == JS_FUNCTION && node->flags & JS_DECLARES && !allows_function,
           node->start, misplaced);
}

// The body of another statement. A block there adds no level of nesting.
static JsNode *parse_inner(Parser *p, uint32_t added_rules) {
    uint32_t rules = p->rules;
    p->rules |= added_rules;
    JsNode *node = p->at.token == T_OPEN_BRACE ? parse_block(p) : parse_statement(p, false);
    if (profile.knows_all_javascript && added_rules) check_inner(p, node, false);
    p->rules = rules;
    return node;
}

static bool starts_declaration(Parser *p) {
    if (p->at.token != T_LET) return p->at.token == T_VAR || p->at.token == T_CONST;
    uint32_t ahead = peek_token(p).token;
    return ahead >= T_NAME || ahead == T_OPEN_BRACKET || ahead == T_OPEN_BRACE;
}

static bool is_at_each(const Parser *p) {
    return p->rules & IN_FOR_HEAD && (p->at.token == T_IN || p->at.token == T_OF);
}

// Declaration: (`var` | `let` | `const`) (Binding (`=` Assignment)?) separated by commas
static JsNode *parse_declaration(Parser *p) {
    JsNode *node = start_node(p, JS_DECLARATION);
    Tail tail = &node->first;
    do {
        next_token(p);
        JsNode *item = parse_binding(p);
        if (p->at.token == T_ASSIGN && p->at.assigning == T_ASSIGN) {
            item = wrap_node(p, JS_ASSIGN, item, item->start);
            next_token(p);
            item->first->next = parse_assignment(p);
        } else {
            forbid(p, (node->op == T_CONST || item->kind != JS_NAME) && !is_at_each(p), item->start,
                   "this declaration needs a value");
        }
        tail = append(tail, item);
    } while (p->at.token == T_COMMA);
    return finish_node(p, node);
}

static JsNode *parse_optional_expression(Parser *p, JsTokenKind closer) {
    JsNode *node = p->at.token == closer ? start_node(p, JS_EMPTY) : parse_expression(p);
    expect(p, closer);
    return node;
}

static void check_each_head(Parser *p, const JsNode *loop, const JsNode *head) {
    const JsNode *item = head->first;
    bool may_have_value = profile.knows_all_javascript && head->op == T_VAR && loop->op == T_IN &&
                          !(p->rules & IN_STRICT_CODE);
    forbid(p,
           item->next ||
               (item->kind == JS_ASSIGN && !(may_have_value && item->first->kind == JS_NAME)),
           head->start, "this loop takes one variable and no value");
}

// For: `for` `await`? `(` Head ((`in` | `of`) Expression | `;` Expression? `;` Expression?) `)`
static Tail parse_for_head(Parser *p, JsNode *node) {
    if (p->rules & IN_ASYNC && accept(p, T_AWAIT)) node->flags = JS_ASYNC;
    expect(p, T_OPEN_PAREN);
    p->rules |= IN_FOR_HEAD;
    uint32_t first = p->at.token;
    JsNode *head = node->first = p->at.token == T_SEMICOLON ? start_node(p, JS_EMPTY)
                                 : starts_declaration(p)    ? parse_declaration(p)
                                                            : parse_expression(p);
    bool is_each = is_at_each(p);
    p->rules &= ~IN_FOR_HEAD;
    forbid(p, node->flags && p->at.token != T_OF, node->start, "for await needs of");
    if (!is_each) {
        expect(p, T_SEMICOLON);
        Tail tail = append(&head->next, parse_optional_expression(p, T_SEMICOLON));
        return append(tail, parse_optional_expression(p, T_CLOSE_PAREN));
    }
    node->kind = JS_FOR_EACH;
    node->op = p->at.token;
    if (head->kind == JS_DECLARATION) {
        check_each_head(p, node, head);
    } else {
        bool is_ambiguous =
            first == T_LET || (first == T_ASYNC && head->kind == JS_NAME && !node->flags);
        forbid(p, is_ambiguous && node->op == T_OF, head->start, "this needs brackets");
        make_target(p, head, JS_WRITTEN);
    }
    next_token(p);
    head->next = node->op == T_OF ? parse_assignment(p) : parse_expression(p);
    expect(p, T_CLOSE_PAREN);
    return &head->next->next;
}

// Loop: For Statement | `while` Condition Statement | `do` Statement `while` Condition `;`?
static void parse_loop(Parser *p, JsNode *node) {
    if (node->op == T_FOR) {
        Tail tail = parse_for_head(p, node);
        *tail = parse_inner(p, CAN_BREAK | CAN_CONTINUE);
        return;
    }
    JsNode *body = NULL;
    if (node->op == T_DO) {
        body = parse_inner(p, CAN_BREAK | CAN_CONTINUE);
        expect(p, T_WHILE);
    }
    Tail tail = append(&node->first, start_node(p, JS_EMPTY));
    tail = append(tail, parse_condition(p));
    tail = append(tail, start_node(p, JS_EMPTY));
    if (body && !accept(p, T_SEMICOLON)) p->at.name_flags |= JS_AFTER_INSERTED_SEMICOLON;
    *tail = body ? body : parse_inner(p, CAN_BREAK | CAN_CONTINUE);
}

static const Label *find_label(const Parser *p, Str name) {
    const Label *label = p->labels;
    while (label && !str_equal(label->name, name)) label = label->outer;
    return label;
}

// Jump: (`return` | `throw`) Expression? | (`break` | `continue`) Label?
static JsNode *parse_jump(Parser *p) {
    JsNode *node = start_node(p, JS_JUMP);
    next_token(p);
    bool is_allowed = true;
    if (is_at_statement_end(p)) {
        node->first = start_node(p, JS_EMPTY);
        uint32_t needed = node->op == T_BREAK ? CAN_BREAK : CAN_CONTINUE;
        is_allowed = node->op != T_THROW && (node->op == T_RETURN || p->rules & needed);
    } else if (node->op == T_RETURN || node->op == T_THROW) {
        node->first = parse_expression(p);
    } else {
        const Label *label = find_label(p, token_text(p));
        is_allowed = label && (label->is_loop || node->op == T_BREAK);
        node->first = take_mention(p, JS_KEY);
    }
    is_allowed &= node->op != T_RETURN || p->rules & CAN_RETURN;
    forbid(p, !is_allowed, node->start, "this jump is not allowed here");
    return finish_node(p, node);
}

// Switch: `switch` Condition `{` ((`case` Expression | `default`) `:` Statement*)* `}`
static void parse_switch(Parser *p, JsNode *node) {
    Tail tail = append(&node->first, parse_condition(p));
    expect(p, T_OPEN_BRACE);
    uint32_t rules = p->rules;
    p->rules |= CAN_BREAK;
    Tail statements = NULL;
    for (bool has_default = false; before(p, T_CLOSE_BRACE);) {
        if (p->at.token != T_CASE && p->at.token != T_DEFAULT) {
            if (!statements) fail_unexpected(p);
            if (statements) statements = append(statements, parse_statement(p, true));
            continue;
        }
        JsNode *clause = start_node(p, JS_CASE);
        forbid(p, clause->op == T_DEFAULT && has_default, clause->start, "a second default");
        has_default |= clause->op == T_DEFAULT;
        next_token(p);
        clause->first = clause->op == T_CASE ? parse_expression(p) : start_node(p, JS_EMPTY);
        expect(p, T_COLON);
        statements = &clause->first->next;
        tail = append(tail, clause);
    }
    p->rules = rules;
}

// Try: `try` Block (`catch` (`(` Binding `)`)? Block)? (`finally` Block)?
static void parse_try(Parser *p, JsNode *node) {
    Tail tail = append(&node->first, parse_block(p));
    JsNode *handler = start_node(p, JS_EMPTY);
    if (accept(p, T_CATCH)) {
        handler->kind = JS_CATCH;
        bool has_parameter = accept(p, T_OPEN_PAREN);
        handler->first = has_parameter ? parse_binding(p) : start_node(p, JS_EMPTY);
        if (has_parameter) expect(p, T_CLOSE_PAREN);
        handler->first->next = parse_block(p);
    } else if (p->at.token != T_FINALLY) {
        fail_unexpected(p);
    }
    *append(tail, handler) = accept(p, T_FINALLY) ? parse_block(p) : start_node(p, JS_EMPTY);
}

// Labelled: Name `:` Statement
static JsNode *parse_labelled(Parser *p, JsNode *name) {
    name->kind = JS_KEY;
    JsNode *node = wrap_node(p, JS_LABELLED, name, name->start);
    next_token(p);
    Label label = {js_source(p->tree, name), p->at.start, false, p->labels};
    uint32_t token = p->at.token;
    label.is_loop = token == T_FOR || token == T_WHILE || token == T_DO;
    // A loop can have several labels.
    for (Label *inner = &label;
         inner->outer && p->text + inner->outer->body_start == inner->name.data;
         inner = inner->outer) {
        inner->outer->is_loop = label.is_loop;
    }
    forbid(p, find_label(p, label.name), name->start, "this label is already in use");
    p->labels = &label;
    descend(p);
    name->next = parse_inner(p, 0);
    p->depth_left++;
    if (profile.knows_all_javascript && name->next->kind != JS_LABELLED)
        check_inner(p, name->next, true);
    p->labels = label.outer;
    return finish_node(p, node);
}

// The statements that hold other statements.
static NEVER_INLINE JsNode *parse_compound(Parser *p, JsKind kind) {
    descend(p);
    JsNode *node;
    if (kind == JS_BLOCK) {
        node = parse_block(p);
    } else if (kind == JS_WITH) {
        forbid(p, p->rules & IN_STRICT_CODE, p->at.start, "strict code cannot use with");
        p->has_scopes = true;
        node = take_mention(p, kind);
    } else {
        node = start_node(p, kind);
        next_token(p);
    }
    if (kind == JS_FOR) parse_loop(p, node);
    if (kind == JS_SWITCH) parse_switch(p, node);
    if (kind == JS_TRY) parse_try(p, node);
    if (kind == JS_IF || kind == JS_WITH) {
        Tail tail = append(&node->first, parse_condition(p));
        tail = append(tail, parse_inner(p, 0));
        if (kind == JS_IF) *tail = accept(p, T_ELSE) ? parse_inner(p, 0) : start_node(p, JS_EMPTY);
        for (const JsNode *inner = node->first->next; profile.knows_all_javascript && inner;
             inner = inner->next) {
            check_inner(p, inner, kind == JS_IF);
        }
    }
    p->depth_left++;
    return finish_node(p, node);
}

static NEVER_INLINE bool starts_function(Parser *p) {
    if (p->at.token != T_ASYNC) return p->at.token == T_FUNCTION;
    Cursor ahead = peek_token(p);
    return ahead.token == T_FUNCTION && !ahead.after_newline;
}

// Where no declaration can stand, a `let` that ends its line is a variable.
static bool is_let_alone(Parser *p) {
    if (!profile.knows_all_javascript || p->at.token != T_LET) return false;
    Cursor ahead = peek_token(p);
    return ahead.after_newline && ahead.token != T_OPEN_BRACKET;
}

static JsNode *parse_statement(Parser *p, bool allows_declaration) {
    uint32_t token = p->at.token;
    JsNode *node;
    switch (token) {
    case T_OPEN_BRACE: return parse_compound(p, JS_BLOCK);
    case T_IF: return parse_compound(p, JS_IF);
    case T_WITH: return parse_compound(p, JS_WITH);
    case T_SWITCH: return parse_compound(p, JS_SWITCH);
    case T_TRY: return parse_compound(p, JS_TRY);
    case T_FOR:
    case T_WHILE:
    case T_DO: return parse_compound(p, JS_FOR);
    case T_RETURN:
    case T_THROW:
    case T_BREAK:
    case T_CONTINUE: node = parse_jump(p); break;
    case T_DEBUGGER:
    case T_SEMICOLON:
        node = start_node(p, JS_EMPTY);
        accept(p, T_DEBUGGER);
        break;
    case T_CLASS:
        forbid(p, !allows_declaration, p->at.start, misplaced);
        return parse_class(p, true);
    default:
        if (starts_function(p)) {
            p->tree->has_block_function |= !allows_declaration;
            descend(p);
            node = parse_function(p, true);
            p->depth_left++;
            return node;
        }
        if (has_types(p) && allows_declaration && skip_type_declaration(p)) {
            return start_node(p, JS_EMPTY);
        }
        if (starts_declaration(p) && (allows_declaration || !is_let_alone(p))) {
            forbid(p, !allows_declaration && token != T_VAR, p->at.start, misplaced);
            node = parse_declaration(p);
            break;
        }
        node = parse_expression(p);
        if (token >= T_NAME && node->kind == JS_NAME && p->at.token == T_COLON) {
            return parse_labelled(p, node);
        }
    }
    end_statement(p);
    return node;
}
