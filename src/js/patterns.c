// Patterns are parsed as expressions, then checked and marked once their role is known.
#include "js/parser.h"

static const char bad_target[] = "this cannot be assigned to";

static void settle(Parser *p, JsNode *node) {
    if (node->flags & JS_UNSETTLED) p->at.unsettled_count--;
    node->flags &= ~JS_UNSETTLED;
}

static void mark_name(Parser *p, JsNode *name, uint16_t role) {
    forbid(p, (name->op == T_EVAL || name->op == T_ARGUMENTS) && p->rules & IN_STRICT_CODE,
           name->start, bad_target);
    name->flags = (name->flags & ~JS_WRITTEN) | role;
}

void make_simple_target(Parser *p, JsNode *node) {
    while (profile.knows_all_javascript && node->kind == JS_TYPED) node = node->first;
    if (node->kind == JS_NAME) {
        mark_name(p, node, JS_WRITTEN);
        return;
    }
    // Engines accept `f() = 1`, and throw when it runs.
    const JsNode *last = node->first;
    while (node->kind == JS_ACCESS && last->next) last = last->next;
    bool is_import = profile.knows_all_javascript && node->kind == JS_ACCESS &&
                     node->first->next == last && node->first->kind == JS_META &&
                     node->first->op == T_IMPORT;
    bool is_valid = node->kind == JS_ACCESS && !(node->flags & JS_OPTIONAL) &&
                    (js_is_member(node) || (last->kind == JS_CALL && !is_import));
    forbid(p, !is_valid, node->start, bad_target);
}

// Element: Target (`=` Assignment)?
static void make_element(Parser *p, JsNode *node, uint16_t role) {
    settle(p, node);
    if (node->kind == JS_ASSIGN) {
        forbid(p, node->op != T_ASSIGN || node->flags & JS_PARENTHESIZED, node->start, bad_target);
        node = node->first;
        // Its `=` has made it one already; doing so at each level would be quadratic.
        if (node->flags & role) return;
    }
    forbid(p, node->kind == JS_ACCESS && !js_is_member(node), node->start, bad_target);
    make_target(p, node, role);
}

void make_elements(Parser *p, JsNode *list, uint16_t role) {
    settle(p, list);
    list->flags = (list->flags & ~JS_WRITTEN) | role;
    for (JsNode *item = list->first; item && !p->at.problem; item = item->next) {
        if (item->kind == JS_SPREAD) {
            uint32_t kind = item->first->kind;
            bool is_nested = list->kind == JS_OBJECT && (kind == JS_OBJECT || kind == JS_ARRAY);
            forbid(p, item->next || list->op == T_COMMA || is_nested || kind == JS_ASSIGN,
                   item->start, "a rest element must be a last, plain target");
            settle(p, item);
            make_element(p, item->first, role);
        } else if (item->kind == JS_PROPERTY) {
            make_element(p, item->first->next, role);
        } else if (item->kind != JS_EMPTY) {
            make_element(p, item, role);
        }
    }
}

void make_target(Parser *p, JsNode *node, uint16_t role) {
    bool is_pattern = node->kind == JS_ARRAY || node->kind == JS_OBJECT;
    forbid(p, node->flags & JS_PARENTHESIZED && (is_pattern || role == JS_DECLARES), node->start,
           bad_target);
    if (is_pattern) {
        make_elements(p, node, role);
    } else if (role == JS_WRITTEN) {
        make_simple_target(p, node);
    } else if (node->kind == JS_NAME) {
        mark_name(p, node, role);
    } else {
        fail_at(p, node->start, bad_target);
    }
}

static void note_annotation(const Parser *p, JsNode *node) {
    uint32_t size = p->at.previous_end - node->end;
    if (node->kind == JS_NAME && size <= UINT16_MAX) node->annotation_size = (uint16_t)size;
}

// Binding: (Name | Array | Object) (`:` Type)?
JsNode *parse_binding(Parser *p) {
    bool is_pattern = p->at.token == T_OPEN_BRACKET || p->at.token == T_OPEN_BRACE;
    JsNode *node = is_pattern ? parse_primary(p) : parse_name(p);
    make_target(p, node, JS_DECLARES);
    if (has_types(p) && !is_pattern && !p->at.after_newline) accept(p, T_NOT);
    if (has_types(p)) skip_annotation(p);
    if (has_types(p)) note_annotation(p, node);
    p->has_scopes = true;
    return node;
}

// TypedParameter: Target `?`? (`:` Type)? (`=` Assignment)?
static JsNode *finish_typed_parameter(Parser *p, JsNode *node) {
    uint32_t start = p->at.start;
    if (node->kind == JS_ASSIGN) fail_unexpected(p);
    bool is_optional_pattern = accept(p, T_QUESTION) && node->kind != JS_NAME;
    skip_annotation(p);
    note_annotation(p, node);
    forbid(p, is_optional_pattern && p->at.token != T_ASSIGN, start,
           "a pattern cannot be optional");
    if (p->at.token == T_ASSIGN) {
        node = wrap_node(p, JS_ASSIGN, node, node->start);
        node->op = p->at.assigning;
        next_token(p);
        node->first->next = parse_assignment(p);
        finish_node(p, node);
    }
    unsettle(p, node, start);
    return node;
}

// ThisParameter: `this` `:` Type `,`?
static bool skip_this_parameter(Parser *p) {
    if (p->at.token != T_THIS || peek_token(p).token != T_COLON) return false;
    next_token(p);
    skip_annotation(p);
    if (p->at.token != T_CLOSE_PAREN) expect(p, T_COMMA);
    return true;
}

// Parameters, arguments or a group: `(` (Spreadable `,`)* Spreadable? `)`.
// Its `op` is T_COMMA if a comma ends it.
JsNode *parse_parenthesized_list(Parser *p) {
    JsNode *list = start_node(p, JS_LIST);
    uint32_t rules = p->rules;
    p->rules &= ~(IN_FOR_HEAD | IN_CONSEQUENT);
    expect(p, T_OPEN_PAREN);
    for (Tail tail = &list->first; before(p, T_CLOSE_PAREN);) {
        if (has_types(p) && tail == &list->first && skip_this_parameter(p)) continue;
        if (has_types(p) && is_under(p, IN_CLASS)) skip_member_modifiers(p);
        JsNode *item = parse_spreadable(p);
        if (has_types(p) && (p->at.token == T_COLON || p->at.token == T_QUESTION)) {
            item = finish_typed_parameter(p, item);
        }
        tail = append(tail, item);
        list->op = p->at.token;
        if (p->at.token != T_CLOSE_PAREN) expect(p, T_COMMA);
    }
    p->rules = rules;
    return finish_node(p, list);
}
