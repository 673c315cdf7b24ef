// Names and literals.
#include "js/parser.h"

JsNode *parse_name(Parser *p) {
    uint32_t token = p->at.token;
    if (token < T_NAME) fail_unexpected(p);
    bool is_reserved =
        (token >= T_LET && p->rules & IN_STRICT_CODE) ||
        (token == T_YIELD && p->rules & IN_GENERATOR) ||
        (token == T_AWAIT && (p->rules & IN_ASYNC || is_under(p, IN_STATIC_BLOCK))) ||
        (token == T_ARGUMENTS && is_under(p, IN_FIELD));
    forbid(p, is_reserved, p->at.start, "this word is reserved here");
    return take_mention(p, JS_NAME);
}

// Template: "`" Chunk (`${` Expression `}` Chunk)* "`"
JsNode *parse_template(Parser *p, bool is_tagged) {
    JsNode *node = start_node(p, JS_TEMPLATE);
    for (Tail tail = &node->first; !p->at.problem;) {
        bool is_last = rescan_as_chunk(p, is_tagged);
        JsNode *chunk = start_node(p, JS_CHUNK);
        chunk->start++;
        chunk->end -= is_last ? 1 : 2;
        tail = append(tail, chunk);
        next_token(p);
        if (is_last) break;
        tail = append(tail, parse_enclosed(p, parse_expression));
        if (p->at.token != T_CLOSE_BRACE) fail_unexpected(p);
    }
    return finish_node(p, node);
}

// Array: `[` (Spreadable? `,`)* Spreadable? `]`. Its `op` is T_COMMA if a comma ends it.
static JsNode *parse_array(Parser *p) {
    JsNode *node = start_node(p, JS_ARRAY);
    next_token(p);
    for (Tail tail = &node->first; before(p, T_CLOSE_BRACKET);) {
        tail = append(tail, p->at.token == T_COMMA ? start_node(p, JS_EMPTY) : parse_spreadable(p));
        node->op = p->at.token;
        if (p->at.token != T_CLOSE_BRACKET) expect(p, T_COMMA);
    }
    return finish_node(p, node);
}

bool starts_key(uint32_t token) {
    return is_any_word(token) || (token >= T_NUMBER && token <= T_STRING) ||
           token == T_OPEN_BRACKET || token == T_PRIVATE_NAME;
}

// Key: Word | Number | String | `[` Assignment `]`
static JsNode *parse_key(Parser *p, JsNode *property, bool in_class) {
    if (accept(p, T_OPEN_BRACKET)) {
        property->flags |= JS_COMPUTED;
        JsNode *key = parse_assignment(p);
        expect(p, T_CLOSE_BRACKET);
        return key;
    }
    uint32_t token = p->at.token;
    if (!starts_key(token) || (token == T_PRIVATE_NAME && !in_class)) fail_unexpected(p);
    if (in_class && is_any_word(token)) return take_mention(p, JS_KEY);
    JsNode *key = start_node(p, token > T_STRING ? JS_KEY : JS_LITERAL);
    key->flags = p->at.name_flags;
    next_token(p);
    return key;
}

bool has_key(Parser *p, const JsNode *property, Str name) {
    if (property->kind != JS_PROPERTY || property->flags & JS_COMPUTED || p->at.problem) {
        return false;
    }
    Str key = js_source(p->tree, property->first);
    if (property->first->op == T_STRING) key = str_drop(key, 1, 1);
    // Only escapes can make a longer text mean the same.
    if (key.size > name.size && str_has(key, '\\')) key = js_unescape(p->arena, key);
    return str_equal(key, name);
}

// `async`, `get` and `set` modify a method only if a key follows.
static uint16_t parse_method_modifiers(Parser *p, JsNode *property) {
    uint32_t token = p->at.token;
    uint16_t flags = 0;
    if (token == T_ASYNC || token == T_GET || token == T_SET) {
        Cursor ahead = peek_token(p);
        bool modifies = token == T_ASYNC ? !ahead.after_newline &&
                                               (starts_key(ahead.token) || ahead.token == T_STAR)
                                         : starts_key(ahead.token);
        if (!modifies) return 0;
        next_token(p);
        property->op = token == T_ASYNC ? T_FUNCTION : (uint8_t)token;
        if (token != T_ASYNC) return 0;
        flags = JS_ASYNC;
    }
    if (!accept(p, T_STAR)) return flags;
    property->op = T_FUNCTION;
    return flags | JS_GENERATOR;
}

static void check_accessor(Parser *p, const JsNode *property, const JsNode *method) {
    const JsNode *parameter = method->first->next->first;
    bool has_one = parameter && !parameter->next && parameter->kind != JS_SPREAD;
    forbid(p, (property->op == T_GET && parameter) || (property->op == T_SET && !has_one),
           property->start, "an accessor has the wrong number of parameters");
}

// Shorthand: Name (`=` Assignment)?
static JsNode *parse_shorthand(Parser *p, JsNode *property, const Cursor *key) {
    p->at = *key;
    JsNode *name = parse_name(p);
    name->flags |= JS_SHORTHAND;
    property->flags |= JS_SHORTHAND;
    if (p->at.token != T_ASSIGN || p->at.assigning != T_ASSIGN) return name;
    JsNode *node = wrap_node(p, JS_ASSIGN, name, name->start);
    unsettle(p, node, p->at.start);
    next_token(p);
    name->next = parse_assignment(p);
    return finish_node(p, node);
}

// Field: (`:` Type)? (`=` Assignment)? `;`
static JsNode *parse_field(Parser *p) {
    uint32_t rules = p->rules;
    p->rules = IN_STRICT_CODE | IN_CLASS | IN_FIELD | CAN_USE_SUPER | CAN_USE_NEW_TARGET;
    if (has_types(p)) accept(p, T_NOT);
    if (has_types(p)) skip_annotation(p);
    JsNode *value = accept(p, T_ASSIGN) ? parse_assignment(p) : start_node(p, JS_EMPTY);
    p->rules = rules;
    end_statement(p);
    return value;
}

// Property: Modifiers Key (Method | `:` Assignment | Field) | Shorthand
// In a class, `class_rules` has IN_CLASS and what its constructor may do.
JsNode *parse_property(Parser *p, uint32_t class_rules) {
    bool in_class = profile.knows_all_javascript && class_rules;
    JsNode *property = start_node(p, JS_PROPERTY);
    property->op = 0;
    uint16_t flags = parse_method_modifiers(p, property);
    Cursor at_key = p->at;
    JsNode *key = property->first = parse_key(p, property, in_class);
    if (in_class && has_types(p)) accept(p, T_QUESTION);
    if (property->op || p->at.token == T_OPEN_PAREN || (has_types(p) && p->at.token == T_LESS)) {
        bool is_constructor = in_class && has_key(p, property, STR("constructor"));
        if (!property->op) property->op = T_FUNCTION;
        key->next = parse_method(p, flags, is_constructor ? class_rules : 0);
        check_accessor(p, property, key->next);
    } else if (in_class) {
        key->next = parse_field(p);
    } else if (accept(p, T_COLON)) {
        key->next = parse_assignment(p);
    } else if (!p->at.problem) {
        key->next = parse_shorthand(p, property, &at_key);
    }
    return finish_node(p, property);
}

// Object: `{` ((Property | `...` Assignment) `,`)* `}`. Its `op` is T_COMMA if a comma ends it.
static NEVER_INLINE JsNode *parse_object(Parser *p) {
    JsNode *node = start_node(p, JS_OBJECT);
    next_token(p);
    bool sets_prototype = false;
    for (Tail tail = &node->first; before(p, T_CLOSE_BRACE);) {
        JsNode *item = p->at.token == T_ELLIPSIS ? parse_spreadable(p) : parse_property(p, 0);
        if (!item->op && !(item->flags & JS_SHORTHAND) && has_key(p, item, STR("__proto__"))) {
            if (sets_prototype) unsettle(p, node, item->start);
            sets_prototype = true;
        }
        tail = append(tail, item);
        node->op = p->at.token;
        if (p->at.token != T_CLOSE_BRACE) expect(p, T_COMMA);
    }
    return finish_node(p, node);
}

// `super` and `import`, which only some tokens may follow.
static JsNode *parse_meta(Parser *p) {
    JsNode *node = start_node(p, JS_META);
    next_token(p);
    bool is_call = p->at.token == T_OPEN_PAREN;
    bool is_member = p->at.token == T_DOT || p->at.token == T_OPEN_BRACKET;
    bool is_allowed = node->op == T_IMPORT ? is_call && peek_token(p).token != T_CLOSE_PAREN
                      : is_call            ? is_under(p, CAN_CALL_SUPER)
                                           : is_member && is_under(p, CAN_USE_SUPER);
    forbid(p, profile.knows_all_javascript && !is_allowed, node->start,
           "this word is not allowed here");
    return node;
}

// In `async <T>(a)`, they may yet turn out to be the type arguments of a call.
static void skip_arrow_type_parameters(Parser *p) {
    if (is_dead_end(p)) return;
    Cursor angle = p->at;
    skip_type_parameters(p);
    if (p->at.token != T_OPEN_PAREN) p->at = angle;
}

static NEVER_INLINE JsNode *parse_async(Parser *p) {
    Cursor ahead = peek_token(p);
    if (ahead.token == T_FUNCTION && !ahead.after_newline) return parse_function(p, false);
    bool may_be_arrow = p->arrow_start == p->at.start;
    JsNode *async = parse_name(p);
    if (!may_be_arrow || p->at.after_newline) return async;
    if (p->at.token == T_ARROW) return parse_arrow_after_name(p, async, NULL);
    if (has_types(p) && p->at.token == T_LESS) skip_arrow_type_parameters(p);
    if (p->at.token == T_OPEN_PAREN) return parse_arrow_or_group(p, async);
    if (p->at.token < T_NAME || peek_token(p).token != T_ARROW) return async;
    p->at.mention_count--;
    return parse_arrow_after_name(p, parse_name(p), async);
}

JsNode *parse_primary(Parser *p) {
    JsKind kind = JS_LITERAL;
    switch (p->at.token) {
    case T_OPEN_PAREN: return parse_arrow_or_group(p, NULL);
    case T_OPEN_BRACKET: return parse_enclosed(p, parse_array);
    case T_OPEN_BRACE: return parse_enclosed(p, parse_object);
    case T_BACKTICK: return parse_template(p, false);
    case T_FUNCTION: return parse_function(p, false);
    case T_ASYNC: return parse_async(p);
    case T_CLASS: return parse_class(p, false);
    case T_SUPER:
    case T_IMPORT: return parse_meta(p);
    case T_THIS: kind = JS_THIS; break;
    case T_PRIVATE_NAME:
        kind = JS_KEY;
        forbid(p, !is_under(p, IN_CLASS) || peek_token(p).token != T_IN, p->at.start,
               "a private name is not allowed here");
        break;
    case T_ASSIGN:
    case T_SLASH:
        if (p->text[p->at.start] == '/') {
            rescan_as_regex(p);
        } else {
            fail_unexpected(p);
        }
        break;
    case T_NUMBER:
    case T_BIGINT:
    case T_STRING:
    case T_NULL:
    case T_TRUE:
    case T_FALSE: break;
    default: {
        JsNode *name = parse_name(p);
        bool is_arrow = p->at.token == T_ARROW && p->arrow_start == name->start;
        return is_arrow ? parse_arrow_after_name(p, name, NULL) : name;
    }
    }
    JsNode *node = start_node(p, kind);
    next_token(p);
    return node;
}
