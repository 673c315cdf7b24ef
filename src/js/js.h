// A parser for the JavaScript in templates and in generated code.
#ifndef VUECC_JS_JS_H
#define VUECC_JS_JS_H

#include "base/context.h"
#include "js/token.h"

// Children are listed after each kind; `?` marks one that is JS_EMPTY when absent. Chains of
// operators, accesses and conditions are flat lists, so only nesting makes a tree deep.
typedef enum {
    JS_EMPTY,       // also an array's hole and the empty statement
    JS_NAME,        // a variable; `op` is its token
    JS_KEY,         // a property name or a label, as a word or `#word`
    JS_LITERAL,     // `op` is T_NUMBER, T_BIGINT, T_STRING, T_NULL, T_TRUE, T_FALSE or T_SLASH
    JS_THIS,        //
    JS_META,        // super, import, new.target
    JS_TEMPLATE,    // chunk, (expression, chunk)*
    JS_CHUNK,       // raw template text
    JS_ARRAY,       // element*
    JS_OBJECT,      // (property | spread)*
    JS_PROPERTY,    // key, value?; `op` is T_GET, T_SET, T_FUNCTION for a method, or 0
    JS_SPREAD,      // operand
    JS_FUNCTION,    // name?, list of parameters, block or expression
    JS_CLASS,       // name?, parent?, (property | function)*
    JS_LIST,        // item*: parameters, and the comma operator
    JS_UNARY,       // operand; `op` is the operator, T_AWAIT and T_YIELD included
    JS_UPDATE,      // target; `op` is T_INCREMENT or T_DECREMENT
    JS_BINARY,      // left, operation+, applied from left to right
    JS_OPERATION,   // right; `op` is the operator
    JS_ASSIGN,      // target, value; `op` is T_ASSIGN or a binary operator. In a pattern, a default
    JS_CONDITIONAL, // (test, consequent)+, alternate
    JS_ACCESS,      // base, (member | index | call | template)+
    JS_MEMBER,      // its range is the name
    JS_INDEX,       // expression
    JS_CALL,        // argument*
    JS_NEW,         // callee, argument*
    JS_TYPED,       // an expression with TypeScript's `as`, `satisfies`, `!` or `<T>`

    // Statements. An expression stands for its own statement.
    JS_BLOCK,       // statement*; `op` is T_STRING if a directive made it strict
    JS_DECLARATION, // (target | assign)+; `op` is T_VAR, T_LET or T_CONST
    JS_IF,          // test, consequent, alternate?
    JS_FOR,         // init?, test?, update?, body; `while` too, and `do` if `op` is T_DO
    JS_FOR_EACH,    // target or declaration, source, body; `op` is T_IN or T_OF
    JS_JUMP,        // operand or label?; `op` is T_RETURN, T_THROW, T_BREAK or T_CONTINUE
    JS_LABELLED,    // label, statement
    JS_SWITCH,      // discriminant, case*
    JS_CASE,        // test?, statement*
    JS_TRY,         // block, catch?, finally block?
    JS_CATCH,       // parameter?, block
    JS_WITH,        // object, statement
} JsKind;

enum {
    JS_PARENTHESIZED = 1 << 0,
    JS_SHORTHAND = 1 << 1, // a name that is also its property's key
    JS_DECLARES = 1 << 2,  // a name, pattern, function or class that declares
    JS_WRITTEN = 1 << 3,   // a name or pattern that is assigned to
    JS_CALLED = 1 << 4,    // a name
    JS_IN_ACCESS = 1 << 5, // a name directly in a member access, call or `new`, before any `?.`
    JS_AFTER_INSERTED_SEMICOLON = 1 << 6, // a name
    JS_ESCAPED = 1 << 7,                  // a name spelled with \u
    JS_OPTIONAL = 1 << 8,                 // a step written with `?.`; an access that has one
    JS_COMPUTED = 1 << 9,                 // a property
    JS_ARROW = 1 << 10,
    JS_ASYNC = 1 << 11,     // a function; `for await`
    JS_GENERATOR = 1 << 12, // a function; `yield*`
    JS_STRICT = 1 << 13,    // a function; a block
    JS_PREFIX = 1 << 14,    // an update; a class member that is static
    JS_UNSETTLED = 1 << 15, // valid only if it turns out to be a pattern
};

typedef struct JsNode JsNode;

typedef struct JsBinding {
    const JsNode *scope; // the function, class, block, loop, switch or catch that holds it
    struct JsBinding *shadowed;
    uint32_t number; // unique in its tree
    uint8_t kind;    // T_VAR, T_LET, T_CONST, T_FUNCTION, T_ARGUMENTS; T_NAME for a parameter;
                     // T_CATCH for a simple catch parameter; T_THIS for an expression's own name
    uint8_t with_depth;
    bool is_static; // of a private name
} JsBinding;

struct JsNode {
    uint8_t kind, op;
    uint16_t flags;
    uint32_t start, end; // into JsTree.text
    union {
        JsNode *first;
        const JsBinding *binding; // of a JS_NAME; null if the tree does not declare it
    };
    JsNode *next;
    uint8_t with_depth;       // of a name or a `with`: how many `with` statements are around it
    uint8_t operand_of;       // of a name: T_TYPEOF, T_DELETE or 0
    uint16_t annotation_size; // of a name: the TypeScript that follows it, if it fits
};

// Lives in the context's scratch arena until the next parse.
typedef struct {
    JsNode *root; // a JS_BLOCK unless the goal was an expression
    Str text;
    List mentions;       // every name, member, label, class key and `with`, in source order
    const char *problem; // null if the text parses
    uint32_t problem_at;
    bool is_too_deep;
    uint32_t line_comment_end; // of the last one, or 0
    bool has_edge_comment;     // a `//` that may hide the code around the piece
    bool has_block_function;   // declared in a block, which sloppy code also hoists
} JsTree;

enum {
    JS_AS_EXPRESSION = 0,
    JS_AS_SCRIPT = 1,
    JS_AS_FUNCTION_BODY = 2,
    JS_WITH_TYPES = 4, // TypeScript is skipped, and errors are Babel's rather than an engine's
    JS_GENERATED = 8,  // whole render code, which may nest deeper than one expression
    JS_SHALLOW = 16,   // for a printer, which may itself be deep in the stack
};

enum { JS_SHALLOW_DEPTH = 40 };

// Parses `text` in the place of the %s in `wrapper`, and resolves its names. Returns false if it
// does not parse.
bool js_parse(Context *c, JsTree *tree, const char *wrapper, Str text, uint32_t mode);

// Where `tree` went wrong, as an offset into the `text` that was given with `wrapper`.
uint32_t js_problem_offset(const JsTree *tree, const char *wrapper, Str text);

// How much of `wrapper` comes before its %s.
uint32_t js_wrapper_head(const char *wrapper);

// The word's token, or 0 for an ordinary name.
uint32_t js_word_token(Str word);

// The size of the unreserved ASCII name that `text` starts with, if all of `text` is that name and
// any `.member`s; otherwise 0. Most expressions are, and need no tree.
uint32_t js_simple_path(Str text);

ALWAYS_INLINE Str js_source(const JsTree *tree, const JsNode *node) {
    return (Str){tree->text.data + node->start, node->end - node->start};
}

// Resolves the escapes in a name, in the inside of a string literal or in a template's chunk.
Str js_unescape(Arena *arena, Str text);

static inline Str js_name(Arena *arena, const JsTree *tree, const JsNode *node) {
    Str text = js_source(tree, node);
    return UNLIKELY(node->flags & JS_ESCAPED) ? js_unescape(arena, text) : text;
}

// The functions that every Vue 2 render context has.
static inline bool js_is_vue2_helper(Str name) {
    return name.size == 2 && *name.data == '_' && str_has(STR("cvsetlmnoqifkbugdp"), name.data[1]);
}

// Whether sloppy code would hoist it.
static inline bool js_is_hoisted_from_block(const JsNode *node) {
    return node->kind == JS_FUNCTION && (node->flags & (JS_DECLARES | JS_ASYNC)) == JS_DECLARES;
}

// Without TypeScript's wrappers.
static inline const JsNode *js_untyped(const JsNode *node) {
    while (node->kind == JS_TYPED) node = node->first;
    return node;
}

// Whether it is `a.b` or `a[b]`, with or without `?.`.
bool js_is_member(const JsNode *node);

#endif
