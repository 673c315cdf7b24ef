#include "js/parser.h"

// StaticBlock: Body
static JsNode *parse_static_block(Parser *p) {
    JsNode *block = wrap_node(p, JS_FUNCTION, start_node(p, JS_EMPTY), p->at.start);
    JsNode *parameters = block->first->next = start_node(p, JS_LIST);
    uint32_t rules = p->rules;
    p->rules =
        IN_STRICT_CODE | IN_CLASS | IN_FIELD | IN_STATIC_BLOCK | CAN_USE_SUPER | CAN_USE_NEW_TARGET;
    parameters->next = parse_body(p, block);
    p->rules = rules;
    return finish_node(p, block);
}

// Member: `static` StaticBlock | `static`? Property. Null if it is only a type.
static JsNode *parse_member(Parser *p, uint32_t constructor_rules) {
    if (has_types(p)) skip_member_modifiers(p);
    uint32_t ahead = p->at.token == T_STATIC ? peek_token(p).token : T_END;
    bool is_static = ahead == T_OPEN_BRACE || ahead == T_STAR || starts_key(ahead);
    if (is_static) next_token(p);
    if (ahead == T_OPEN_BRACE) return parse_static_block(p);
    if (has_types(p)) skip_member_modifiers(p);
    if (has_types(p) && skip_index_signature(p)) return NULL;
    JsNode *member = parse_property(p, is_static ? IN_CLASS : constructor_rules);
    if (is_static) member->flags |= JS_PREFIX;
    return member;
}

static void check_member_name(Parser *p, const JsNode *member, bool *has_constructor) {
    bool is_static = member->flags & JS_PREFIX;
    bool is_wrong = has_key(p, member, STR("#constructor")) && is_private_name(member->first);
    is_wrong |= is_static && has_key(p, member, STR("prototype"));
    if (has_key(p, member, STR("constructor")) && (!is_static || !member->op)) {
        is_wrong = *has_constructor || member->op != T_FUNCTION ||
                   member->first->next->flags & (JS_ASYNC | JS_GENERATOR);
        // TypeScript has overloads.
        *has_constructor = !has_types(p);
    }
    forbid(p, is_wrong, member->start, "this member cannot have that name");
}

// TypeArguments? (`implements` Type (`,` Type)*)?
static void skip_heritage_types(Parser *p) {
    if (p->at.token == T_LESS) skip_type_parameters(p);
    if (p->at.token != T_STRICT_RESERVED || !STR_IS(token_text(p), "implements")) return;
    do {
        next_token(p);
        skip_type(p);
    } while (p->at.token == T_COMMA);
}

// Class: `class` Name? (`extends` Access)? `{` (Member | `;`)* `}`
JsNode *parse_class(Parser *p, bool is_declaration) {
    JsNode *node = start_node(p, JS_CLASS);
    // A code tree cannot run one.
    if (!profile.knows_all_javascript) {
        fail_unexpected(p);
        return node;
    }
    uint32_t rules = p->rules;
    p->rules = (rules & ~(IN_FOR_HEAD | IN_CONSEQUENT)) | IN_STRICT_CODE;
    descend(p);
    next_token(p);
    parse_own_name(p, node, is_declaration);
    if (has_types(p) && p->at.token == T_LESS) skip_type_parameters(p);
    bool has_parent = accept(p, T_EXTENDS);
    Tail tail =
        append(&node->first->next, has_parent ? parse_access(p, false) : start_node(p, JS_EMPTY));
    if (has_types(p)) skip_heritage_types(p);
    expect(p, T_OPEN_BRACE);
    p->rules |= IN_CLASS;
    for (bool has_constructor = false; before(p, T_CLOSE_BRACE);) {
        if (accept(p, T_SEMICOLON)) continue;
        JsNode *member = parse_member(p, IN_CLASS | (has_parent ? CAN_CALL_SUPER : 0));
        if (!member) continue;
        check_member_name(p, member, &has_constructor);
        tail = append(tail, member);
    }
    p->depth_left++;
    p->rules = rules;
    return finish_node(p, node);
}
