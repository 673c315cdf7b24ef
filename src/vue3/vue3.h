// What the stages of the Vue 3 compiler share: parse, transform, hoist, print.
#ifndef VUECC_VUE3_VUE3_H
#define VUECC_VUE3_VUE3_H

#include "base/map.h"
#include "vue3/codes.h"
#include "vue3/tree.h"

typedef struct {
    Str name;
    uint32_t count;
    int32_t real_count; // `count` follows Vue, which can lose a helper that is in use
} HelperUse;

typedef struct {
    uint8_t ids[HELPER_COUNT];
    uint32_t count;
} HelperList;

typedef struct {
    Context *context;
    Arena *arena;
    Item root;
    List elements; // all of them, only for an explanation
    Map custom_tags;
    // Only if no name in the template starts with `_`, so that none can meet one of ours.
    bool has_short_names;

    HelperUse helpers[HELPER_COUNT];
    HelperList used_helpers;
    Map components, directives; // of Expression, the identifier
    Map asset_identifiers;
    List hoists;
    uint32_t cache_count, row_list_count;
    List literals; // of Range: the printed code that without_with need not read

    Map aliases; // of Alias: the names that v-for and v-slot declare
    uint16_t scope_depth;
    uint32_t loop_depth, slot_depth;
    bool is_in_once;
    Buffer html;                  // reused by each run
    Map seen_keys, dynamic_names; // reused by each props object
} Compiler;

ALWAYS_INLINE bool is_dev(const Compiler *c) {
    return has_flag(c->context, VUECC_DEV);
}

ALWAYS_INLINE bool is_browser(const Compiler *c) {
    return has_flag(c->context, VUECC_BROWSER);
}

ALWAYS_INLINE bool is_compact(const Compiler *c) {
    return has_flag(c->context, VUECC_BROWSER | VUECC_TUNED);
}

ALWAYS_INLINE bool is_prefixing(const Compiler *c) {
    return has_flag(c->context, VUECC_PREFIX_IDENTIFIERS | VUECC_MODULE);
}

ALWAYS_INLINE Range point(uint32_t offset) {
    return (Range){offset, offset};
}

static inline void report(Compiler *c, ErrorCode code, Range range, const char *message) {
    diagnose(c->context, VUECC_ERROR, code, range, message, NO_STR);
}

// For what Vue's production build for browsers recovers from in silence.
ALWAYS_INLINE bool is_strict(const Compiler *c) {
    return profile.complete && (is_dev(c) || !is_browser(c));
}

ALWAYS_INLINE void report_if_strict(Compiler *c, ErrorCode code, Range range, const char *message,
                                    Str subject) {
    if (is_strict(c)) diagnose(c->context, VUECC_ERROR, code, range, message, subject);
}

extern const char else_without_if[], malformed_for[], misplaced_slot[];

// helpers.c
Str official_helper_name(Helper helper);
Helper use_helper(Compiler *c, Helper helper);
Str use_helper_name(Compiler *c, Helper helper);
void drop_helper(Compiler *c, Helper helper);
const HelperList *list_helpers(Compiler *c);
Node *use_asset(Compiler *c, Helper resolver, Str name);
bool is_own_name(Compiler *c, Str tag); // whether it names the component in `filename`

// nodes.c
Expression *new_code(Compiler *c, Str text);
Expression *new_string(Compiler *c, Str text);
Expression *new_compound(Compiler *c, Str text, uint8_t level);
Group *new_group(Compiler *c, NodeKind kind, uint32_t capacity);
Group *new_call(Compiler *c, Helper helper, void *first, void *second); // either may be null
Function *new_function(Compiler *c, Str parameters, void *result);
Cache *new_cache(Compiler *c, Node *value);
VNode *new_fragment(Compiler *c, void *props, void *children, int patch_flag);
Str directive_name(const Prop *prop);
void use_vnode_helpers(Compiler *c, const VNode *vnode);
void set_block(Compiler *c, VNode *vnode, bool is_block);
void add_entry(Compiler *c, Group *object, void *key, void *value);
void add_cache_slot(Compiler *c, Group *call); // as its last two arguments
const Node *key_in(const Node *props);         // null unless it is an object with a `key`
void inject_key(Compiler *c, Node *code, Expression *key);
bool is_comment_or_blank(const Item *item);
uint32_t count_without_comments(const Item *parent);

ALWAYS_INLINE Helper creator_of(const VNode *vnode) {
    return (vnode->is_block ? CREATE_ELEMENT_BLOCK : CREATE_ELEMENT_VNODE) - vnode->is_component;
}

static inline void add_to(Compiler *c, Group *group, void *node) {
    list_push(c->arena, &group->list, node);
}

ALWAYS_INLINE bool has_prop(const Element *element, PropKind kind) {
    return element->prop_kinds >> kind & 1;
}

Prop *find_present_directive(const Element *element, PropKind kind, bool needs_value);

ALWAYS_INLINE Prop *find_directive(const Element *element, PropKind kind, bool needs_value) {
    return has_prop(element, kind) ? find_present_directive(element, kind, needs_value) : NULL;
}

// An attribute, or a v-bind with that fixed argument.
Prop *find_prop(const Element *element, Str name, bool needs_value);

ALWAYS_INLINE bool has_static_key(const Prop *prop, Str name) {
    return prop->key.is_static && str_equal(prop->key.text, name);
}

// Moves the first of `*rest`'s modifiers into `word`.
bool next_modifier(Str *rest, Str *word);
bool has_modifier(const Prop *prop, const char *name);

// parse.c
void parse_markup(Compiler *c);
bool is_custom_element(Compiler *c, Str tag);

// syntax.c
typedef enum { AS_VALUE, AS_HANDLER, AS_TARGET, AS_ARGUMENT, AS_PARAMETERS } Use;
void read_expression(Compiler *c, Expression *expression, Use use);
void read_later(Compiler *c, Expression *expression, Use use); // one made from other text
Loop *read_loop(Compiler *c, const Expression *value);         // null if it is malformed
void doubt_expression(Compiler *c, const Expression *expression, const char *problem);
bool is_vue_identifier(Str text);
bool is_plain_key(Str text); // needs no quotes in an object literal

// prefix.c
bool is_template_global(Str name);
bool stays_bare(Str name); // inside a larger expression
void prefix_names(Compiler *c, Expression *expression, Use use);
// Adds (`step` 1) or removes (-1) a scope with the names that up to three parameter lists declare.
void change_scope(Compiler *c, Expression *const *parameters, uint32_t count, int step);
bool mentions_alias(const Compiler *c, const Expression *expression);
bool holds_alias(const Compiler *c, const Item *item);

ALWAYS_INLINE void resolve(Compiler *c, Expression *expression, Use use) {
    if (is_prefixing(c)) prefix_names(c, expression, use);
}

// transform.c
void transform_children(Compiler *c, Item *parent);
void make_root_code(Compiler *c);

// The siblings that are already transformed.
typedef struct {
    Item *parent;
    uint32_t count, branch_count;
} Siblings;

// v_if.c. Null if the element joined an earlier chain; the element itself if it could not.
Item *transform_if(Compiler *c, Element *element, Prop *directive, Siblings *siblings);

// v_for.c
For *transform_for(Compiler *c, Element *element, Prop *directives); // null if it is malformed
void resolve_loop(Compiler *c, Loop *loop);
Function *loop_function(Compiler *c, const Loop *loop, void *result, bool is_memoized);

// text.c
void join_text(Compiler *c, Item *parent);

// element.c
void make_element_code(Compiler *c, Element *element);
void make_outlet_code(Compiler *c, Element *outlet);
void prepare_transition(Compiler *c, Element *transition);

// props.c
typedef struct {
    Compiler *compiler;
    Element *element;
    VNode *vnode;
    Group *object;           // the entries since the last spread
    Group *spreads;          // objects to merge
    List runtime_directives; // of Prop
    bool is_dynamic_component;
    bool has_ref, has_class, has_style, has_listener_to_hydrate, has_dynamic_key, has_hook;
} PropsBuilder;
void build_props(PropsBuilder *b);
void add_bound_prop(PropsBuilder *b, Expression *key, void *value);
void add_spread(PropsBuilder *b, void *spread); // null only ends the current object

// v_bind.c, v_on.c, v_model.c
void expand_shorthands(Compiler *c, const Element *element);
void add_v_bind(PropsBuilder *b, Prop *prop);
void add_v_on(PropsBuilder *b, Prop *prop);
void add_v_model(PropsBuilder *b, Prop *prop);

// v_slot.c
void make_slots(Compiler *c, Element *component, VNode *vnode);

// nesting.c
void check_nesting(Compiler *c, const Element *parent, const Element *child);

// levels.c. It may turn a static <svg> block back into a plain vnode.
uint8_t level_of(Compiler *c, const void *node);
uint8_t props_level(const VNode *vnode);

// hoist.c
void hoist_static(Compiler *c);

// stringify.c. Writes the run of constant children that starts at `first` and returns how many it
// took. If that is too few to be worth it, `*html` is left null.
uint32_t stringify_run(Compiler *c, const Item *parent, uint32_t first, Str *html);

// rows.c
void split_rows(Compiler *c, Node *node);

// print.c, module.c
typedef struct {
    Compiler *compiler;
    Buffer out;
    uint32_t indent;
    bool is_spaced, marks_pure, notes_literals;
} Printer;
void print_node(Printer *p, const void *node);
void print_newline(Printer *p);
void print_statement_end(Printer *p);
void note_literal(Printer *p, uint32_t start, uint32_t end);
Str print_module(Compiler *c);

// explain.c, ast.c
void explain_hoisting(Compiler *c);
Str vue3_ast_json(Compiler *c);

#endif
