// Vue 2's template tree.
#ifndef VUECC_VUE2_TREE_H
#define VUECC_VUE2_TREE_H

#include "vue2/code.h"

// A tag's facts: one of these identities, plus the bits below. Tags from TAG_VIDEO on have
// attributes that must be set as DOM properties.
// clang-format off
typedef enum {
    TAG_OTHER, TAG_A, TAG_MATH, TAG_P, TAG_PRE, TAG_SCRIPT, TAG_SLOT, TAG_STYLE, TAG_TEMPLATE,
    TAG_VIDEO, TAG_INPUT, TAG_OPTION, TAG_PROGRESS, TAG_SELECT, TAG_TEXTAREA,
} TagId;
// clang-format on

enum {
    TAG_ID_BITS = 0xF,
    TAG_HTML = 1 << 4,
    TAG_VOID = 1 << 5,
    TAG_CLOSED_BY_TWIN = 1 << 6,
    TAG_CLOSES_P = 1 << 7,
    // Vue matches these three in any case.
    TAG_SVG = 1 << 8,
    TAG_RAW_TEXT = 1 << 9,
    TAG_SKIPS_NEWLINE = 1 << 10,
    TAG_RESERVED = TAG_HTML | TAG_SVG,
};

// Attributes that mean something. Those before ATTR_V_PRE are followed by their bound forms.
enum { SHORT_BINDING = 1, LONG_BINDING = 2 };
// clang-format off
typedef enum {
    ATTR_OTHER, ATTR_KEY = 1, ATTR_REF = 4, ATTR_SLOT = 7, ATTR_NAME = 10, ATTR_IS = 13,
    ATTR_CLASS = 16, ATTR_STYLE = 19, ATTR_TYPE = 22, ATTR_VALUE = 25, ATTR_TRUE_VALUE = 28,
    ATTR_FALSE_VALUE = 31, ATTR_V_PRE = 34, ATTR_V_FOR, ATTR_V_IF, ATTR_V_ELSE, ATTR_V_ELSE_IF,
    ATTR_V_ONCE, ATTR_V_MODEL, ATTR_V_BIND, ATTR_SCOPE, ATTR_SLOT_SCOPE, ATTR_INLINE_TEMPLATE,
    ATTR_UNMAPPED, // a hook left it in `attrsList` but not in `attrsMap`, where names are looked up
    ATTR_ID_COUNT,
} AttrId;
// clang-format on

// All but the first start with v-, :, @ or #.
typedef enum { NO_DIRECTIVE, V_BIND, V_ON, V_SLOT, V_OTHER } AttrKind;

typedef struct {
    Str name, value;
    Range range;
    uint8_t id;
    uint8_t kind : 3;
    bool is_taken : 1;       // dealt with, so not passed on as an attribute or a directive
    bool has_plain_name : 1; // known to have no modifiers, no brackets and nothing to escape
    bool needs_review;       // its value is not plainly a valid expression
} Attr;

enum { FROM_ELSEWHERE, FROM_V_BIND, FROM_V_PRE };

// An entry of `attrs` or `domProps`. One with a null name stands for a list that a hook emptied.
typedef struct Pair {
    Str name;
    Str text; // the value, unless it has `code`
    const Code *code;
    struct Pair *next;
    Range range;
    bool has_dynamic_name, has_plain_name;
    uint8_t origin; // shows in the AST
} Pair;

typedef struct {
    Pair *first, *last;
} Pairs;

// In a Map of modifiers, one that has been used up has a null value.
typedef struct Handler {
    const Code *code;
    Map *modifiers;
    struct Handler *next;
    Range range;
    bool has_dynamic_name;
    bool is_from_v_on;
} Handler;

typedef struct {
    const Code *name; // if it is dynamic
    Handler *first, *last;
    bool is_list; // a hook made it one, however short
} Handlers;

typedef struct {
    Str name, argument;
    const Attr *attr;
    Map *modifiers;
    bool has_dynamic_argument;
    bool is_for_runtime; // settled while generating
} Directive;

typedef enum { NODE_ELEMENT, NODE_TEXT, NODE_COMMENT } NodeKind;

typedef struct Node {
    struct Node *previous, *next;
    Range range;
    uint8_t kind;
    bool is_static;
    bool is_visited; // by the optimizer
} Node;

typedef struct {
    Node node;
    Str text;
    const Code *pieces; // strings and values in turn; null unless the text has interpolations
    bool needs_review;
    bool is_from_hook; // `pieces` is the whole expression
} Text;

typedef struct Element Element;

typedef struct {
    const Code *test; // null for v-else
    Element *block;
} Branch;

// All that keeps an element from being static. Most elements have none of it.
typedef struct {
    const Code *key, *ref, *class_binding, *style_binding, *component;
    const Code *if_test, *else_if_test;
    List branches; // of Branch, the element itself first
    Str for_source, alias, iterator1, iterator2;
    const Code *slot_name;   // of an outlet
    const Code *slot_target; // the slot that this content fills
    Str slot_scope;          // empty but not null if v-slot has no value
    Map scoped_slots;        // of Element
    Pairs props, dynamic_attrs;
    Map events, native_events; // of Handlers
    List directives;
    const Directive *bound_object, *listener_object; // v-bind and v-on without an argument
    // v-model on a component. From a hook, the second holds all of `model`'s fields.
    Str model_value;
    const Code *model_callback;
} Dynamics;

struct Element {
    Node node;
    Str tag;
    Element *parent;
    Node *first, *last;
    Attr *attrs;
    Attr **attrs_by_id; // only when there are too many to scan
    uint64_t attr_ids;  // a bit for each AttrId present
    uint32_t attr_count, untaken_count;
    Range start_tag;
    uint16_t facts;
    uint8_t attr_kinds; // a bit for each AttrKind present
    Pairs static_attrs; // those with fixed names, bound or not
    Str static_class;   // not yet quoted
    Str static_style;   // JSON
    const Dynamics *dynamics;
    const char *namespace;

    bool is_plain : 1; // needs no data object
    bool has_bindings : 1;
    bool has_repeated_attr : 1; // only a build that reports it looks for one
    bool is_forbidden : 1;
    bool is_pre : 1;
    bool is_else : 1;
    bool is_once : 1;
    bool is_copy : 1; // one of the inputs that stand for a v-model with a bound type
    bool is_read : 1; // its attributes have been sorted
    bool is_inline_template : 1;
    bool is_ref_in_for : 1;
    bool has_dynamic_slot_target : 1;
    bool holds_outlet : 1; // is or contains a <slot>

    bool holds_review : 1; // something inside it `needs_review`
    bool holds_root : 1;   // something inside it may be a static root
    bool is_static_root : 1;
    bool is_static_in_for : 1;

    // Code is generated in layers around one element; these are the layers already written.
    bool is_static_done : 1, is_once_done : 1, is_for_done : 1, is_if_done : 1;

    bool is_loop_moved : 1; // inside a kept row, whose values hold the items

    // For the AST and for hooks.
    bool was_root_candidate : 1, is_generated : 1;
    bool is_renamed : 1, has_class_code : 1, has_wrapper : 1;

    // On a server.
    uint8_t server_form : 3;
    bool is_joined : 1; // the items of its v-for are strings
};

ALWAYS_INLINE bool has_plain_name(const Attr *attr) {
    return FAVOURS_SPEED && attr->has_plain_name;
}

ALWAYS_INLINE TagId tag_id(const Element *element) {
    return (TagId)(element->facts & TAG_ID_BITS);
}

ALWAYS_INLINE Element *as_element(const Node *node) {
    return node->kind == NODE_ELEMENT ? (Element *)node : NULL;
}

// A comment that holds one space counts too, as it does in Vue.
SHARED_INLINE bool is_one_space(const Node *node) {
    const Text *text = (const Text *)node;
    return node && node->kind != NODE_ELEMENT && text->text.size == 1 && *text->text.data == ' ';
}

ALWAYS_INLINE Element *branch_block(const Element *element, uint32_t index) {
    return ((Branch *)element->dynamics->branches.items[index])->block;
}

#endif
