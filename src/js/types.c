// Skips TypeScript's types.
#include "js/parser.h"

bool is_dead_end(const Parser *p) {
    return p->dead_ends && p->dead_ends[p->at.start / 8] >> p->at.start % 8 & 1;
}

static void mark_dead_end(Parser *p, uint32_t offset) {
    if (!p->dead_ends) p->dead_ends = arena_zeroed(p->arena, p->tree->text.size / 8 + 1);
    p->dead_ends[offset / 8] |= 1U << offset % 8;
}

void back_out(Parser *p, const Cursor *to) {
    mark_dead_end(p, to->start);
    p->at = *to;
}

static void skip_template_type(Parser *p) {
    while (!p->at.problem && !rescan_as_chunk(p, true)) {
        next_token(p);
        skip_type(p);
        if (p->at.token != T_CLOSE_BRACE) fail_unexpected(p);
    }
    next_token(p);
}

// A pattern among a type's parameters binds nothing, so it is only checked for balance.
static void skip_pattern(Parser *p) {
    JsTokenKind closer = p->at.token + 1;
    descend(p);
    next_token(p);
    while (before(p, closer)) {
        uint32_t token = p->at.token;
        if (token == T_OPEN_BRACKET || token == T_OPEN_BRACE) {
            skip_pattern(p);
        } else if (starts_key(token) || token == T_COMMA || token == T_COLON ||
                   token == T_ELLIPSIS) {
            next_token(p);
        } else {
            fail_unexpected(p);
        }
    }
    p->depth_left++;
}

static bool accept_word(Parser *p, const char *words) {
    if (!is_any_word(p->at.token) || !word_in(words, token_text(p))) return false;
    next_token(p);
    return true;
}

// One of `words`, if a key follows on its line.
static bool accept_modifier(Parser *p, const char *words) {
    if (!is_any_word(p->at.token) || !word_in(words, token_text(p))) return false;
    Cursor ahead = peek_token(p);
    if (ahead.after_newline || !(starts_key(ahead.token) || ahead.token == T_STAR)) return false;
    next_token(p);
    return true;
}

void skip_member_modifiers(Parser *p) {
    while (accept_modifier(p, "public private protected readonly override declare ")) continue;
}

// Signature: TypeParameters? `(` (`...`? (Name | Pattern) `?`? Annotation?) separated by commas `)`
static void skip_signature(Parser *p) {
    if (p->at.token == T_LESS) skip_type_parameters(p);
    expect(p, T_OPEN_PAREN);
    while (before(p, T_CLOSE_PAREN)) {
        accept(p, T_ELLIPSIS);
        if (p->at.token == T_OPEN_BRACKET || p->at.token == T_OPEN_BRACE) {
            skip_pattern(p);
        } else {
            expect(p, p->at.token >= T_NAME ? p->at.token : T_THIS);
        }
        accept(p, T_QUESTION);
        skip_annotation(p);
        if (p->at.token != T_CLOSE_PAREN) expect(p, T_COMMA);
    }
}

// ReturnType: Type (`is` Type)?
static void skip_return_type(Parser *p) {
    skip_type(p);
    if (!p->at.after_newline && accept_word(p, "is ")) skip_type(p);
}

// Consumes `[` Name `token` if they come next.
static bool accept_index_head(Parser *p, JsTokenKind token) {
    Cursor bracket = p->at;
    if (accept(p, T_OPEN_BRACKET) && p->at.token >= T_NAME) {
        next_token(p);
        if (accept(p, token)) return true;
    }
    p->at = bracket;
    return false;
}

// IndexSignature: `[` Name `:` Type `]` Annotation?
bool skip_index_signature(Parser *p) {
    if (!accept_index_head(p, T_COLON)) return false;
    skip_type(p);
    expect(p, T_CLOSE_BRACKET);
    skip_annotation(p);
    return true;
}

// Mapping: (Sign? `readonly`)? `[` Name `in` Type (`as` Type)? `]` (Sign? `?`)? Annotation? `;`?
static bool skip_mapping(Parser *p) {
    Cursor start = p->at;
    bool has_sign = accept(p, T_PLUS) || accept(p, T_MINUS);
    if ((!accept_word(p, "readonly ") && has_sign) || !accept_index_head(p, T_IN)) {
        p->at = start;
        return false;
    }
    skip_type(p);
    if (accept_word(p, "as ")) skip_type(p);
    expect(p, T_CLOSE_BRACKET);
    has_sign = accept(p, T_PLUS) || accept(p, T_MINUS);
    if (!accept(p, T_QUESTION) && has_sign) fail_unexpected(p);
    skip_annotation(p);
    if (!accept(p, T_SEMICOLON)) accept(p, T_COMMA);
    return true;
}

// TypeMember: IndexSignature | (Modifier? Key `?`?)? Signature? Annotation?
static void skip_type_member(Parser *p) {
    accept_modifier(p, "readonly get set ");
    if (skip_index_signature(p)) return;
    if (accept(p, T_OPEN_BRACKET)) {
        skip_type(p); // a name or a literal, which reads the same as a type
        expect(p, T_CLOSE_BRACKET);
    } else if (p->at.token != T_OPEN_PAREN && p->at.token != T_LESS) {
        if (!starts_key(p->at.token)) fail_unexpected(p);
        next_token(p);
    }
    accept(p, T_QUESTION);
    if (p->at.token == T_OPEN_PAREN || p->at.token == T_LESS) skip_signature(p);
    skip_annotation(p);
}

// ObjectType: `{` (Mapping | (TypeMember (`,` | `;`))*) `}`
static void skip_object_type(Parser *p) {
    expect(p, T_OPEN_BRACE);
    if (skip_mapping(p)) {
        expect(p, T_CLOSE_BRACE);
        return;
    }
    while (before(p, T_CLOSE_BRACE)) {
        skip_type_member(p);
        if (!accept(p, T_COMMA)) end_statement(p);
    }
}

// Tuple: `[` (`...`? (Word `?`? `:`)? Type `?`?) separated by commas `]`
static void skip_tuple(Parser *p) {
    next_token(p);
    while (before(p, T_CLOSE_BRACKET)) {
        accept(p, T_ELLIPSIS);
        Cursor element = p->at;
        next_token(p);
        accept(p, T_QUESTION);
        bool is_labelled = is_any_word(element.token) && accept(p, T_COLON);
        if (!is_labelled) p->at = element;
        skip_type(p);
        if (!is_labelled) accept(p, T_QUESTION);
        if (p->at.token != T_CLOSE_BRACKET) expect(p, T_COMMA);
    }
}

// The lexer reads `>>` and `>=` whole; a type takes only their first character.
static void close_angle(Parser *p) {
    if (p->at.token == T_END || p->text[p->at.start] != '>') {
        fail_unexpected(p);
        return;
    }
    p->at.end = p->at.start + 1;
    next_token(p);
}

// TypeArguments: `<` Type (`,` Type)* `>`
static void skip_type_arguments(Parser *p) {
    uint32_t start = p->at.start;
    if (is_dead_end(p)) fail_unexpected(p);
    do {
        // The lexer reads `<<` whole.
        p->at.end = p->at.start + 1;
        next_token(p);
        skip_type(p);
    } while (p->at.token == T_COMMA && p->text[peek_token(p).start] != '>');
    accept(p, T_COMMA);
    close_angle(p);
    // Otherwise each `<` of `a < b < c` would read all that follows it again.
    if (p->at.problem) mark_dead_end(p, start);
}

// TypeParameters: `<` (`const`? Type (`extends` Type)? (`=` Type)?) separated by commas `>`
void skip_type_parameters(Parser *p) {
    next_token(p);
    do {
        bool is_const_cast = accept(p, T_CONST) && p->at.token == T_GREATER;
        if (!is_const_cast) skip_type(p);
        if (accept(p, T_ASSIGN)) skip_type(p);
    } while (accept(p, T_COMMA) && p->at.token != T_GREATER);
    close_angle(p);
}

bool try_type_arguments(Parser *p) {
    if (is_dead_end(p)) return false;
    Cursor angle = p->at;
    skip_type_arguments(p);
    uint32_t next = p->at.token;
    bool starts_operand = (next >= T_NUMBER && next <= T_PRIVATE_NAME && next != T_BACKTICK) ||
                          next == T_OPEN_BRACKET || next == T_OPEN_BRACE || next == T_PLUS ||
                          next == T_MINUS || next == T_SLASH || next == T_LESS ||
                          (next >= T_NOT && next <= T_DECREMENT) || next >= T_TYPEOF;
    bool split_operator = p->text[p->at.previous_end] == '>' || p->text[p->at.previous_end] == '=';
    if (!p->at.problem && !split_operator && next != T_GREATER && next != T_SHIFT_RIGHT &&
        (!starts_operand || p->at.after_newline)) {
        return true;
    }
    back_out(p, &angle);
    return false;
}

// At `(`: whether parameters follow, as opposed to a type in brackets.
static bool starts_function_type(Parser *p) {
    Cursor open = p->at;
    next_token(p);
    uint32_t first = p->at.token;
    bool is_function = first == T_CLOSE_PAREN || first == T_ELLIPSIS;
    if (first == T_OPEN_BRACE || first == T_OPEN_BRACKET) {
        skip_pattern(p);
    } else if (first >= T_NAME || first == T_THIS) {
        next_token(p);
    }
    uint32_t next = p->at.token;
    is_function |= next == T_COLON || next == T_COMMA || next == T_QUESTION ||
                   (accept(p, T_CLOSE_PAREN) && p->at.token == T_ARROW);
    p->at = open;
    return is_function;
}

// FunctionType: `new`? Signature `=>` ReturnType
static void skip_function_type(Parser *p) {
    accept(p, T_NEW);
    skip_signature(p);
    expect(p, T_ARROW);
    skip_return_type(p);
}

// Reference: (`typeof`? Name | `import` `(` String `)`) (`.` Word)* TypeArguments?
static void skip_reference(Parser *p) {
    accept(p, T_TYPEOF);
    if (accept(p, T_IMPORT)) {
        expect(p, T_OPEN_PAREN);
        expect(p, T_STRING);
        expect(p, T_CLOSE_PAREN);
    } else if (p->at.token >= T_NAME || p->at.token == T_THIS) {
        next_token(p);
    } else {
        fail_unexpected(p);
    }
    while (accept(p, T_DOT)) {
        if (!is_any_word(p->at.token)) fail_unexpected(p);
        next_token(p);
    }
    if ((p->at.token == T_LESS || p->at.token == T_SHIFT_LEFT) && !p->at.after_newline) {
        skip_type_arguments(p);
    }
}

static bool is_type_operator(Parser *p) {
    if (p->at.token != T_NAME ||
        !word_in("keyof readonly unique infer asserts abstract ", token_text(p))) {
        return false;
    }
    uint32_t ahead = peek_token(p).token;
    return is_any_word(ahead) || ahead == T_OPEN_PAREN || ahead == T_OPEN_BRACKET ||
           ahead == T_OPEN_BRACE;
}

// Operand: TypeOperator* (Literal | Reference | Tuple | ObjectType | FunctionType) (`[` Type? `]`)*
static void skip_operand(Parser *p) {
    bool is_readonly = false;
    for (; is_type_operator(p); next_token(p)) is_readonly = STR_IS(token_text(p), "readonly");
    if (p->at.token == T_NAME && word_in("keyof readonly unique ", token_text(p))) {
        fail_unexpected(p);
    }
    uint32_t token = p->at.token;
    bool is_keyword = token == T_NAME && word_in("any boolean bigint never number object string "
                                                 "symbol undefined unknown ",
                                                 token_text(p));
    if (token == T_NEW || token == T_LESS || (token == T_OPEN_PAREN && starts_function_type(p))) {
        skip_function_type(p);
    } else if (accept(p, T_OPEN_PAREN)) {
        skip_type(p);
        expect(p, T_CLOSE_PAREN);
    } else if (token == T_OPEN_BRACKET) {
        skip_tuple(p);
    } else if (token == T_OPEN_BRACE) {
        skip_object_type(p);
    } else if (token == T_BACKTICK) {
        skip_template_type(p);
    } else if (accept(p, T_MINUS)) {
        if (!accept(p, T_BIGINT)) expect(p, T_NUMBER);
    } else if ((token >= T_NUMBER && token <= T_STRING) || token == T_VOID ||
               (token >= T_NULL && token <= T_THIS) ||
               (is_keyword && peek_token(p).token != T_DOT)) {
        next_token(p);
    } else {
        skip_reference(p);
    }
    while (!p->at.after_newline && accept(p, T_OPEN_BRACKET)) {
        if (p->at.token != T_CLOSE_BRACKET) skip_type(p);
        expect(p, T_CLOSE_BRACKET);
    }
    forbid(p, is_readonly && p->text[p->at.previous_end - 1] != ']', p->at.previous_end,
           "only an array or a tuple can be readonly");
}

// Type: Operand ((`|` | `&`) Operand)* (`extends` Type (`?` Type `:` Type)?)?
void skip_type(Parser *p) {
    descend(p);
    if (!accept(p, T_BIT_OR)) accept(p, T_BIT_AND);
    do {
        if (!p->at.problem) skip_operand(p);
    } while (accept(p, T_BIT_OR) || accept(p, T_BIT_AND));
    if (!p->at.after_newline && accept(p, T_EXTENDS)) {
        skip_type(p);
        if (accept(p, T_QUESTION)) {
            skip_type(p);
            expect(p, T_COLON);
            skip_type(p);
        }
    }
    p->depth_left++;
}

// Annotation: `:` ReturnType
void skip_annotation(Parser *p) {
    if (accept(p, T_COLON)) skip_return_type(p);
}

// TypeDeclaration: `type` Name TypeParameters? `=` Type `;`
//                | `interface` Name TypeParameters? (`extends` Reference, ...)? ObjectType
bool skip_type_declaration(Parser *p) {
    if (p->at.token < T_NAME || !word_in("type interface ", token_text(p))) return false;
    Cursor ahead = peek_token(p);
    if (ahead.token < T_NAME || ahead.token == T_AS || ahead.after_newline) return false;
    bool is_alias = p->at.token == T_NAME;
    p->at = ahead;
    next_token(p);
    if (p->at.token == T_LESS) skip_type_parameters(p);
    if (is_alias) {
        expect(p, T_ASSIGN);
        skip_type(p);
        end_statement(p);
        return true;
    }
    if (accept(p, T_EXTENDS)) {
        do {
            skip_reference(p);
        } while (accept(p, T_COMMA));
    }
    skip_object_type(p);
    return true;
}
