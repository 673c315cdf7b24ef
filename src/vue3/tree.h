// Vue 3's template tree: what parsing builds and analysis reshapes. Lowering hangs code on it.
#ifndef VUECC_VUE3_TREE_H
#define VUECC_VUE3_TREE_H

#include "js/script.h"

typedef enum {
    // Each of these is an Item.
    NODE_ROOT,
    NODE_ELEMENT,
    NODE_TEXT,
    NODE_COMMENT,
    NODE_INTERPOLATION,
    NODE_TEXT_RUN,  // adjacent text and interpolations, as children
    NODE_TEXT_CALL, // text that needs a vnode of its own
    NODE_IF,        // its children are branches
    NODE_BRANCH,
    NODE_FOR,
    NODE_HTML, // a run of constant siblings, as one string

    CODE_EXPRESSION,
    // The rest are lower/code.h's, but that an Item's children are a CODE_ARRAY.
    CODE_VNODE,
    CODE_FUNCTION,
    CODE_CACHE,
    // Each of these is a Group.
    CODE_ARRAY,
    CODE_CALL,        // the arguments of `helper`
    CODE_OBJECT,      // keys and values in turn
    CODE_CONDITIONAL, // tests and results in turn, then what is left
    CODE_MEMO_LOOP,   // the memo, the key or null, and the item
    CODE_KIND_COUNT,

    // Only in a server's code. The first five are Groups; server/code.h has the others.
    CODE_PUSH = CODE_KIND_COUNT, // the parts of a template literal, to be written out
    CODE_STATEMENTS,
    CODE_IF,     // tests and statements in turn, then perhaps those for `else`
    CODE_CHOICE, // a conditional on one line
    CODE_SERVER_CALL,
    CODE_MARKUP,
    CODE_ATTRIBUTE,
} NodeKind;

// How constant something is; see VUECC_LEVEL_*.
enum { NOT_CONSTANT, CAN_SKIP_PATCH, CAN_HOIST, CAN_STRINGIFY };

typedef struct {
    uint8_t kind;
} Node;

typedef struct {
    Node node;
    uint8_t helper;
    List list;
} Group;

typedef enum { SHAPE_OTHER, SHAPE_MEMBER, SHAPE_FUNCTION } Shape;

enum { MOST_PARTS = 3 };

// Unless one of the first three bits is set, it is the template's own JavaScript, whose text stays
// as it was written until it is printed.
typedef struct {
    Node node;
    uint8_t level;
    uint8_t shape;
    uint8_t goal;
    bool is_static : 1;      // text to be quoted
    bool is_own : 1;         // the compiler's own code, with no name of the template's
    bool is_wrapper : 1;     // a pattern, with a part for each %c in it
    bool declares_event : 1; // a wrapper in which `$event` is a parameter
    bool is_compound : 1;    // Vue holds it in parts, which changes its layout and its brackets
    bool is_handler_key : 1;
    bool is_path : 1; // a name and `.member`s, which needs no mentions
    bool is_name : 1; // Vue takes it for one identifier
    bool is_invalid : 1;
    bool is_late : 1;     // to be read when it is resolved
    bool is_resolved : 1; // analysis has placed its names
    bool is_prefixed : 1; // a path or a name that belongs to `_ctx`, or to the script
    // The helpers that reach a binding which may be a ref, and whether `isRef` is needed first.
    bool uses_unref : 1, uses_is_ref : 1, tests_first : 1;
    // The outermost v-for or v-slot scope that has a name it mentions, from 1; or 0.
    uint16_t scope;
    Str text;
    Range range;
    union {
        Mentions *mentions; // only when prefixing
        void **parts;
    };
} Expression;

// Whether it is printed as exactly `text`, and Vue holds it in one part.
ALWAYS_INLINE bool is_plain_text(const Expression *expression) {
    return !expression->is_compound && !expression->is_prefixed && !expression->is_wrapper;
}

ALWAYS_INLINE Str path_head(const Expression *path) {
    return str_between(path->text.data, find_byte(path->text.data, str_end(path->text), '.'));
}

// clang-format off
typedef enum {
    V_CUSTOM, V_BIND, V_ON, V_MODEL, V_HTML, V_TEXT, V_SHOW, V_CLOAK, // these become props
    V_IF, V_ELSE_IF, V_ELSE, V_FOR, V_SLOT, V_ONCE, V_MEMO, V_PRE, V_IS,
    PLAIN_ATTRIBUTE,
} PropKind;
// clang-format on

// The parts of a v-for value. Aliases are null where absent.
typedef struct {
    Expression *source, *aliases[3];
} Loop;

// An attribute, whose key is its name, or a directive, whose key is its argument.
typedef struct Prop {
    struct Prop *next;
    uint8_t kind;
    uint8_t runtime_helper; // a built-in directive's, or 0
    bool has_key, has_value : 1;
    bool is_left_out : 1; // of the props object
    Expression key, value;
    Str raw_name;
    Str modifiers; // each with its dot
    Range range;
    Loop *loop;
} Prop;

typedef struct {
    Node node;
    bool is_once : 1;     // the outermost node that an element with v-once became
    bool is_memoized : 1; // likewise for v-memo, but inside any v-if
    bool is_left_out : 1; // of the code, though what Vue did before it dropped the node still shows
    bool is_constant : 1; // and so to be made once; set by the hoister
    // Each component around it asks about all that it holds, so the answers are kept.
    bool knows_outlets : 1, holds_outlet : 1;
    uint16_t outermost_scope; // that it mentions; 0 until it is asked for
    Range range;
    Group *children; // a <template> shares them with the branch or loop that it becomes
    Node *code;
} Item;

typedef struct {
    Item item;
    Str text;
    bool is_blank;
} Text;

typedef struct {
    Item item;
    Expression expression;
} Interpolation;

typedef struct {
    Item item;
    Item *content;
} TextCall;

typedef struct {
    Item item;
    uint32_t first_key; // the branches of earlier chains beside it have the lower ones
} If;

typedef struct {
    Item item;
    Expression *test; // null for v-else
    const Prop *key;
    bool is_template;
} Branch;

typedef struct {
    Item item;
    Loop *loop;
    struct Element *element;
} For;

// A tag's facts: one of these identities, plus the bits below.
// clang-format off
typedef enum {
    TAG_OTHER, TAG_ANNOTATION_XML, TAG_DESC, TAG_INPUT, TAG_MATH_MARK, TAG_MATH_TEXT, TAG_OPTION,
    TAG_PRE, TAG_SELECT, TAG_SLOT, TAG_TEMPLATE, TAG_TEXTAREA, TAG_TITLE, TAG_SCRIPT, TAG_STYLE,
    TAG_SVG, TAG_MATH, TAG_FOREIGN_OBJECT, TAG_COMPONENT,
    // The built-in components, in the order of their helpers.
    TAG_TELEPORT, TAG_SUSPENSE, TAG_KEEP_ALIVE, TAG_BASE_TRANSITION, TAG_TRANSITION,
    TAG_TRANSITION_GROUP,
} TagId;
// clang-format on

enum { TAG_ID_BITS = 0x1F, TAG_NATIVE = 1 << 5, TAG_VOID = 1 << 6, TAG_TABLE_PART = 1 << 7 };

typedef enum { NAMESPACE_HTML, NAMESPACE_SVG, NAMESPACE_MATH } Namespace;
typedef enum { ROLE_ELEMENT, ROLE_COMPONENT, ROLE_OUTLET, ROLE_TEMPLATE } Role;
typedef enum { STAYS, PROPS_HOISTED, CACHED, SHARED, STRINGIFIED } Fate;

typedef struct Element {
    Item item;
    Group own_children;
    Str tag;
    Prop *props;
    struct Element *parent; // as written
    union {
        Node *
            *slot_content; // of a <template v-slot>: where its component's code holds its children
        // Of a component on a server: holds a <template> for each slot. Its range is that of any
        // child that the default slot's <template> displaces.
        Item *slot_copies;
    };
    uint32_t content_start; // where its start tag ends
    uint32_t prop_kinds;    // a bit for each PropKind present
    uint8_t facts, namespace, role, fate;
    uint8_t level;
    uint8_t prop_count;   // only a guide to how much room they need
    uint16_t scope_depth; // the v-for and v-slot scopes around its props, when prefixing
    bool is_in_once : 1, is_in_loop : 1, is_in_slot : 1; // a slot with parameters
    bool has_level : 1;
    bool is_self_closing : 1, has_skipped_blank : 1;
    bool has_v_if : 1, has_v_for : 1;
    bool has_met_once : 1, has_met_memo : 1; // inside its v-if and v-for, an element is met again
} Element;

ALWAYS_INLINE TagId tag_id(const Element *element) {
    return (TagId)(element->facts & TAG_ID_BITS);
}

// The node as a `Type`, or null if it is null or of another kind.
#define AS(Type, wanted, any) ((Type *)node_if((const Node *)(any), wanted))

ALWAYS_INLINE Node *node_if(const Node *node, NodeKind kind) {
    return node && node->kind == kind ? (Node *)node : NULL;
}

SHARED_INLINE bool is_text(const Item *item) {
    return item->node.kind == NODE_TEXT || item->node.kind == NODE_INTERPOLATION;
}

ALWAYS_INLINE uint32_t child_count(const Item *item) {
    return item->children->list.count;
}

ALWAYS_INLINE Item *child_at(const Item *item, uint32_t index) {
    return item->children->list.items[index];
}

ALWAYS_INLINE Element *element_with_role(const void *node, Role role) {
    Element *element = AS(Element, NODE_ELEMENT, node);
    return element && element->role == role ? element : NULL;
}

ALWAYS_INLINE bool has_prop(const Element *element, PropKind kind) {
    return element->prop_kinds >> kind & 1;
}

ALWAYS_INLINE bool has_static_key(const Prop *prop, Str name) {
    return prop->key.is_static && str_equal(prop->key.text, name);
}

Prop *find_present_directive(const Element *element, PropKind kind, bool needs_value);

ALWAYS_INLINE Prop *find_directive(const Element *element, PropKind kind, bool needs_value) {
    return has_prop(element, kind) ? find_present_directive(element, kind, needs_value) : NULL;
}

// An attribute, or a v-bind with that fixed argument.
Prop *find_prop(const Element *element, Str name, bool needs_value);
bool has_dynamic_binding(const Element *element); // a v-bind with no fixed argument
Str directive_name(const Prop *prop);

// Moves the first of `*rest`'s modifiers into `word`.
bool next_modifier(Str *rest, Str *word);
bool has_modifier(const Prop *prop, const char *name);

bool is_comment_or_blank(const Item *item);
uint32_t count_without_comments(const Item *parent);

#endif
