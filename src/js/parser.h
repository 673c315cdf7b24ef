// What the parts of the JavaScript parser share.
#ifndef VUECC_JS_PARSER_H
#define VUECC_JS_PARSER_H

#include "js/js.h"

// Everything that looking ahead must put back.
typedef struct {
    uint8_t token;
    uint8_t assigning; // for T_ASSIGN: T_ASSIGN itself, or the operator before the `=`
    bool after_newline;
    uint16_t name_flags; // JS_ESCAPED and JS_AFTER_INSERTED_SEMICOLON
    uint32_t start, end, previous_end;
    uint32_t mention_count;
    uint32_t unsettled_count, unsettled_at;
    const char *problem;
    uint32_t problem_at;
} Cursor;

// Bits of Parser.rules.
enum {
    IN_STRICT_CODE = 1 << 0,
    IN_ASYNC = 1 << 1,
    IN_GENERATOR = 1 << 2,
    IN_STATIC_BLOCK = 1 << 3,
    IN_FOR_HEAD = 1 << 4,   // `in` is no operator
    IN_CONSEQUENT = 1 << 5, // a colon may end the expression
    IN_FIELD = 1 << 6,      // `arguments` is forbidden
    CAN_RETURN = 1 << 7,
    CAN_BREAK = 1 << 8,
    CAN_CONTINUE = 1 << 9,
    CAN_USE_NEW_TARGET = 1 << 10,
    CAN_USE_SUPER = 1 << 11,
    CAN_CALL_SUPER = 1 << 12,
    IN_CLASS = 1 << 13,
};

typedef struct Label {
    Str name;
    uint32_t body_start;
    bool is_loop;
    struct Label *outer;
} Label;

typedef struct {
    Cursor at;
    const char *text;
    JsTree *tree;
    Arena *arena;
    uint32_t mode, rules;
    uint32_t depth_left;
    uint32_t arrow_start; // where an arrow function may begin
    Label *labels;
    uint8_t *dead_ends; // a bit for each offset at which reading a type was tried and failed
    bool has_scopes;
} Parser;

// Builds a list of siblings.
typedef JsNode **Tail;

ALWAYS_INLINE Tail append(Tail tail, JsNode *node) {
    *tail = node;
    return &node->next;
}

ALWAYS_INLINE bool has_types(const Parser *p) {
    return profile.knows_all_javascript && p->mode & JS_WITH_TYPES;
}

ALWAYS_INLINE bool serves_code_trees(void) {
    return profile.forced_flags & VUECC_CODE_TREE;
}

// A code tree has no classes or generators, so its builds skip those rules.
ALWAYS_INLINE bool is_under(const Parser *p, uint32_t rule) {
    return profile.knows_all_javascript && p->rules & rule;
}

ALWAYS_INLINE bool is_private_name(const JsNode *node) {
    return (node->kind == JS_KEY || node->kind == JS_MEMBER) && node->op == T_PRIVATE_NAME;
}

ALWAYS_INLINE bool is_any_word(uint32_t token) {
    return token >= T_IN;
}

ALWAYS_INLINE Str token_text(const Parser *p) {
    return (Str){p->text + p->at.start, p->at.end - p->at.start};
}

// lexer.c. After a failure every token is T_END, so each loop of the parser runs out by itself.
void next_token(Parser *p);
Cursor peek_token(Parser *p);
void rescan_as_regex(Parser *p);
// Rescans from the current "`" or "}" to the next "`" or "${". Returns true at the last chunk.
bool rescan_as_chunk(Parser *p, bool is_tagged);
void fail_at(Parser *p, uint32_t offset, const char *problem);
void fail_unexpected(Parser *p);
void fail_if(Parser *p, bool condition, uint32_t offset); // for builds that give no reasons
// Reads what follows `\u` or `\x`. Returns more than MAX_CODE_POINT if it is malformed.
uint32_t read_hex_escape(const char **cursor);
bool fits_name(uint32_t code_point, bool is_first);

// An error that leaves the shape of the tree clear.
ALWAYS_INLINE void forbid(Parser *p, bool condition, uint32_t offset, const char *problem) {
    if (profile.knows_all_javascript && condition) fail_at(p, offset, problem);
    if (!profile.knows_all_javascript) fail_if(p, condition, offset);
}

static inline bool accept(Parser *p, JsTokenKind token) {
    if (p->at.token != token) return false;
    next_token(p);
    return true;
}

static inline void expect(Parser *p, JsTokenKind token) {
    if (!accept(p, token)) fail_unexpected(p);
}

// True until `closer`, which it consumes.
static inline bool before(Parser *p, JsTokenKind closer) {
    if (p->at.token == T_END) fail_unexpected(p);
    return !accept(p, closer) && !p->at.problem;
}

// parser.c
JsNode *start_node(Parser *p, JsKind kind); // at the current token
JsNode *wrap_node(Parser *p, JsKind kind, JsNode *first, uint32_t start);
JsNode *finish_node(Parser *p, JsNode *node);
JsNode *take_mention(Parser *p, JsKind kind); // consumes the current word
void unsettle(Parser *p, JsNode *node, uint32_t offset);
void descend(Parser *p); // undone by `p->depth_left++`

// expressions.c
JsNode *parse_expression(Parser *p);
JsNode *parse_assignment(Parser *p);
JsNode *parse_enclosed(Parser *p, JsNode *(*parse)(Parser *)); // between brackets of some kind
JsNode *parse_access(Parser *p, bool stops_at_call);
JsNode *parse_spreadable(Parser *p);

// primaries.c
JsNode *parse_primary(Parser *p);
JsNode *parse_name(Parser *p);
JsNode *parse_template(Parser *p, bool is_tagged);
JsNode *parse_property(Parser *p, uint32_t class_rules);
bool starts_key(uint32_t token);
bool has_key(Parser *p, const JsNode *property, Str name);

// patterns.c. `role` is JS_DECLARES or JS_WRITTEN.
void make_target(Parser *p, JsNode *node, uint16_t role);
void make_simple_target(Parser *p, JsNode *node);
JsNode *parse_binding(Parser *p);
JsNode *parse_parenthesized_list(Parser *p);
void make_elements(Parser *p, JsNode *list, uint16_t role);

// functions.c
JsNode *parse_function(Parser *p, bool is_declaration);
JsNode *parse_method(Parser *p, uint16_t flags, uint32_t rules);
JsNode *parse_arrow_or_group(Parser *p, JsNode *async);
JsNode *parse_arrow_after_name(Parser *p, JsNode *name, const JsNode *async);
JsNode *parse_body(Parser *p, JsNode *function);
void parse_own_name(Parser *p, JsNode *node, bool is_declaration);

// classes.c
JsNode *parse_class(Parser *p, bool is_declaration);

// statements.c
void parse_statements(Parser *p, JsNode *block, JsTokenKind closer, bool has_directives);
void end_statement(Parser *p);

// types.c
void skip_type(Parser *p);
void skip_annotation(Parser *p); // `: T`, if there is one
void skip_type_parameters(Parser *p);
bool try_type_arguments(Parser *p);
bool skip_type_declaration(Parser *p); // `type` or `interface`, if one starts here
bool skip_index_signature(Parser *p);  // if one starts here
void skip_member_modifiers(Parser *p); // `private` and the like
bool is_dead_end(const Parser *p);
void back_out(Parser *p, const Cursor *to); // and marks that place as a dead end

// regex.c. Returns the problem, or null.
const char *check_regex(Arena *arena, Str body, Str flags, bool checks_body);

// scopes.c
void resolve_names(Parser *p);

#endif
