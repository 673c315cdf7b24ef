// Functions, methods and arrow functions.
#include "js/parser.h"

enum { INHERITED_RULES = IN_STRICT_CODE | IN_CLASS };

static uint32_t rules_for(uint16_t flags) {
    return CAN_RETURN | (flags & JS_ASYNC ? IN_ASYNC : 0) |
           (flags & JS_GENERATOR ? IN_GENERATOR : 0);
}

// Nothing in a list of parameters can pause. Functions inside it have been checked already.
static void forbid_pauses(Parser *p, const JsNode *node, bool is_async) {
    bool pauses = node->kind == JS_UNARY && (node->op == T_AWAIT || node->op == T_YIELD);
    forbid(p, pauses || (is_async && node->kind == JS_NAME && node->op == T_AWAIT), node->start,
           "this word is not allowed in parameters");
    if (node->kind == JS_FUNCTION) return;
    for (node = node->first; node; node = node->next) forbid_pauses(p, node, is_async);
}

ALWAYS_INLINE void check_parameters(Parser *p, const JsNode *list, uint32_t flags) {
    if ((flags & JS_ASYNC || p->rules & (IN_ASYNC | IN_GENERATOR))) {
        forbid_pauses(p, list, flags & JS_ASYNC);
    }
}

// Functions take more stack than brackets, which matters at the depth that generated code may have.
// Returns the levels to give back.
static uint32_t descend_further(Parser *p) {
    if (!(p->mode & JS_GENERATED)) return 0;
    descend(p);
    return 1;
}

// Body: `{` Statement* `}`
JsNode *parse_body(Parser *p, JsNode *function) {
    Label *labels = p->labels;
    p->labels = NULL;
    JsNode *block = start_node(p, JS_BLOCK);
    expect(p, T_OPEN_BRACE);
    uint32_t levels = descend_further(p);
    parse_statements(p, block, T_CLOSE_BRACE, true);
    p->depth_left += levels;
    p->labels = labels;
    if (p->rules & IN_STRICT_CODE) function->flags |= JS_STRICT;
    return block;
}

// Signature: TypeParameters? Parameters (`:` Type)? Body
static JsNode *parse_signature(Parser *p, JsNode *function, uint32_t own_rules) {
    uint32_t rules = p->rules;
    p->has_scopes = true;
    p->rules =
        (rules & INHERITED_RULES) | rules_for(function->flags) | CAN_USE_NEW_TARGET | own_rules;
    if (has_types(p) && p->at.token == T_LESS) skip_type_parameters(p);
    JsNode *parameters = function->first->next = parse_parenthesized_list(p);
    make_elements(p, parameters, JS_DECLARES);
    check_parameters(p, parameters, function->flags);
    if (has_types(p)) skip_annotation(p);
    parameters->next = parse_body(p, function);
    p->rules = rules;
    return finish_node(p, function);
}

// The name of a function or a class, which only a declaration must have.
void parse_own_name(Parser *p, JsNode *node, bool is_declaration) {
    if (is_declaration) node->flags |= JS_DECLARES;
    p->has_scopes = true;
    bool is_heritage = has_types(p) && node->kind == JS_CLASS && p->at.token == T_STRICT_RESERVED;
    if (!is_declaration && (p->at.token < T_NAME || is_heritage)) {
        node->first = start_node(p, JS_EMPTY);
        return;
    }
    node->first = parse_name(p);
    make_target(p, node->first, JS_DECLARES);
}

// Function: `async`? `function` `*`? Name? Signature
JsNode *parse_function(Parser *p, bool is_declaration) {
    JsNode *node = start_node(p, JS_FUNCTION);
    node->op = T_FUNCTION;
    if (accept(p, T_ASYNC)) node->flags = JS_ASYNC;
    next_token(p);
    if (accept(p, T_STAR)) node->flags |= JS_GENERATOR;
    // An expression's name is inside the function, where `await` and `yield` are concerned.
    uint32_t rules = p->rules;
    if (!is_declaration) {
        p->rules = (rules & INHERITED_RULES) | rules_for(node->flags);
    }
    parse_own_name(p, node, is_declaration);
    p->rules = rules;
    return parse_signature(p, node, 0);
}

JsNode *parse_method(Parser *p, uint16_t flags, uint32_t rules) {
    JsNode *node = wrap_node(p, JS_FUNCTION, start_node(p, JS_EMPTY), p->at.start);
    node->op = 0;
    node->flags = flags;
    uint32_t levels = descend_further(p);
    parse_signature(p, node, rules | CAN_USE_SUPER);
    p->depth_left += levels;
    return node;
}

// ArrowBody: `=>` (Body | Assignment)
static JsNode *parse_arrow_body(Parser *p, JsNode *parameters, const JsNode *async) {
    JsNode *node = wrap_node(p, JS_FUNCTION, start_node(p, JS_EMPTY),
                             async ? async->start : parameters->start);
    node->flags = JS_ARROW | (async ? JS_ASYNC : 0);
    node->first->next = parameters;
    p->has_scopes = true;
    check_parameters(p, parameters, node->flags);
    forbid(p, p->at.after_newline, p->at.start, "=> cannot start a line");
    next_token(p);
    uint32_t rules = p->rules;
    p->rules &= ~(IN_ASYNC | IN_GENERATOR | IN_STATIC_BLOCK | CAN_BREAK | CAN_CONTINUE);
    p->rules |= rules_for(node->flags);
    if (p->at.token == T_OPEN_BRACE) {
        p->rules &= ~(IN_FOR_HEAD | IN_CONSEQUENT);
        parameters->next = parse_body(p, node);
    } else {
        parameters->next = parse_assignment(p);
    }
    p->rules = rules;
    return finish_node(p, node);
}

JsNode *parse_arrow_after_name(Parser *p, JsNode *name, const JsNode *async) {
    JsNode *parameters = wrap_node(p, JS_LIST, name, name->start);
    make_elements(p, parameters, JS_DECLARES);
    return parse_arrow_body(p, parameters, async);
}

// In `a ? (b) : c => d`, the colon starts a return type only if another colon follows the body.
static NEVER_INLINE JsNode *try_arrow_with_return_type(Parser *p, JsNode *list,
                                                       const JsNode *async) {
    if (is_dead_end(p)) return NULL;
    Cursor colon = p->at;
    skip_annotation(p);
    JsNode *arrow = p->at.token == T_ARROW ? parse_arrow_body(p, list, async) : NULL;
    if (arrow && (!(p->rules & IN_CONSEQUENT) || p->at.token == T_COLON)) return arrow;
    list->next = NULL;
    back_out(p, &colon);
    return NULL;
}

static JsNode *make_group(Parser *p, JsNode *list) {
    forbid(p, !list->first || list->op == T_COMMA, list->end - 1, "unexpected token");
    for (const JsNode *item = list->first; item; item = item->next) {
        forbid(p, item->kind == JS_SPREAD, item->start, "unexpected token");
    }
    JsNode *node = list->first && !list->first->next ? list->first : list;
    node->flags |= JS_PARENTHESIZED;
    return node;
}

// Parameters (`:` Type)? ArrowBody | `(` Expression `)` | `async` Arguments
JsNode *parse_arrow_or_group(Parser *p, JsNode *async) {
    bool may_be_arrow = async || p->arrow_start == p->at.start;
    uint32_t mentions_before = p->at.mention_count;
    JsNode *list = parse_parenthesized_list(p);
    JsNode *arrow = NULL;
    if (may_be_arrow && p->at.token == T_ARROW) {
        arrow = parse_arrow_body(p, list, async);
    } else if (may_be_arrow && has_types(p) && p->at.token == T_COLON) {
        arrow = try_arrow_with_return_type(p, list, async);
    }
    if (arrow) {
        make_elements(p, list, JS_DECLARES);
        // It was taken for a variable.
        if (async) ((JsNode *)p->tree->mentions.items[mentions_before - 1])->kind = JS_EMPTY;
        return arrow;
    }
    if (!async) return make_group(p, list);
    list->kind = JS_CALL;
    async->next = list;
    async->flags |= JS_CALLED | JS_IN_ACCESS;
    return finish_node(p, wrap_node(p, JS_ACCESS, async, async->start));
}
