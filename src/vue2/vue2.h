// What the stages of the Vue 2 compiler share: scan and build, optimize, generate, review.
#ifndef VUECC_VUE2_VUE2_H
#define VUECC_VUE2_VUE2_H

#include "js/printer.h"
#include "vue2/hooks.h"
#include "vue2/tree.h"

// One render function and its static functions. An inline template has its own.
typedef struct {
    List static_fns; // of Str
    uint32_t once_count;
    bool is_in_pre;
    bool calls_global; // the function being written may
} Unit;

typedef struct Mirror Mirror;

typedef struct {
    ScriptPrinter printer; // first, so that its callbacks can find the compiler
    Context *context;
    Arena *arena;
    Str template;             // the source, trimmed
    bool may_have_separators; // U+2028 or U+2029, which some places escape
    bool needs_review, has_v_once;

    Element *root, *parent;
    uint32_t depth;
    bool is_in_v_pre, is_in_pre_tag, has_root_error;

    Unit unit;
    uint32_t row_list_count;

    uint32_t hooks; // a bit for each Hook that is wanted
    Mirror *mirror;
    Map open_names; // while listing blocks: how many of each tag are open
} Compiler;

extern const Dynamics no_dynamics;

// A production page reports only what stops a compile, and nothing in Vue 2's own checks does.
ALWAYS_INLINE void report(Compiler *c, Range range, const char *message, Str subject) {
    if (profile.reports_mistakes) diagnose(c->context, VUECC_ERROR, 0, range, message, subject);
}

ALWAYS_INLINE void suggest(Compiler *c, Range range, const char *message, Str subject) {
    if (profile.reports_mistakes) diagnose(c->context, VUECC_TIP, 0, range, message, subject);
}

ALWAYS_INLINE Range start_of(const Element *element) {
    return (Range){element->node.range.start, NOWHERE};
}

ALWAYS_INLINE bool wants(const Compiler *c, Hook hook) {
    return profile.serves_build_tools && UNLIKELY(c->hooks & 1U << hook);
}

ALWAYS_INLINE bool lists_blocks(const Compiler *c) {
    return profile.serves_build_tools && UNLIKELY(has_flag(c->context, VUECC_BLOCKS));
}

// A map that a hook emptied is still printed.
ALWAYS_INLINE bool is_given(const Map *map) {
    return profile.serves_build_tools ? map->entries != NULL : map->count != 0;
}

typedef void (*PutBlock)(Compiler *c, Element *element);

// code.c. Each gives null for null text.
Code *make_code(Compiler *c, CodeForm form, Str text);
Code *make_script(Compiler *c, Str text);
const Code *wrap(Compiler *c, const char *pattern, ...); // takes a Code for each %c
void put_code_node(Compiler *c, const Code *code);
// As `emit`, and also: %c is a Code, %j a Str of the template's JavaScript, and %p a Str of
// parameters, which it declares. %h takes nothing, and stands before a helper of the instance.
void print_code(Compiler *c, const char *pattern, ...);
// What is printed between these two is taken back, and given in its official spelling.
typedef struct {
    uint32_t start;
    Naming naming;
    bool seeks_fault;
} Aside;
Aside begin_aside(Compiler *c);
Str end_aside(Compiler *c, const Aside *aside);
Str code_text(Compiler *c, const Code *code);
void ask_instances(ScriptPrinter *p, Str name, uint32_t flags, const Local *local);
void put_function_body(Compiler *c, Element *element, PutBlock put_result);

// hooks.c
void start_hooks(Compiler *c);
void run_parse_hook(Compiler *c, Hook hook, Element *element);
void run_tree_hook(Compiler *c, Hook hook);
// What was written since `start` goes to the hook, and its answer takes that place.
void run_code_hook(Compiler *c, Hook hook, Node *node, uint32_t start);
bool run_directive_hook(Compiler *c, Element *element, uint32_t index); // false if there is none
const Element *before_renaming(const Compiler *c, const Element *element);

ALWAYS_INLINE void parse_hook(Compiler *c, Hook hook, Element *element) {
    if (wants(c, hook)) run_parse_hook(c, hook, element);
}

ALWAYS_INLINE void code_hook(Compiler *c, Hook hook, Node *node) {
    if (wants(c, hook)) run_code_hook(c, hook, node, buffer_size(&c->printer.out));
}

// ast.c
Str ast_json(Compiler *c);

// blocks.c
void list_blocks(Compiler *c);
void open_block_tag(Compiler *c, Element *element, bool is_empty);
void close_block_tag(Compiler *c, uint32_t end_tag_start);
bool may_be_open(Compiler *c, Str tag);

// element.c
uint16_t vue2_tag_facts(Str tag);
void set_attr(Attr *attr, Str name, Str value, Range range);
// Takes over `attrs`.
Element *new_element(Compiler *c, Str tag, uint16_t facts, Attr *attrs, uint32_t attr_count);
Dynamics *edit_dynamics(Compiler *c, Element *element);
void append_child(Element *parent, Node *child);
void remove_child(Element *parent, Node *child);
void drop_scoped_slots(Element *element);
void add_branch(Compiler *c, Element *head, const Code *test, Element *block);
Pair *add_pair(Compiler *c, Pairs *pairs, Str name, const Code *code, Range range);
Pair *add_attr_pair(Compiler *c, Element *element, const Attr *attr);
Pair *add_prop(Compiler *c, Element *element, Str name, const Code *code, Range range);
void take(Element *element, Attr *attr);

ALWAYS_INLINE bool has_attr(const Element *element, uint32_t id) {
    return element->attr_ids >> id & 1;
}

// Of repeated attributes, the last gives the value and the first is the one taken.
const Attr *find_present_attr(const Element *element, uint32_t id);
Str take_present_attr(Element *element, uint32_t id);
const Code *take_present_binding(Compiler *c, Element *element, AttrId id, bool accepts_static);

SHARED_INLINE Str attr_value(const Element *element, uint32_t id) {
    return has_attr(element, id) ? find_present_attr(element, id)->value : NO_STR;
}

SHARED_INLINE Str take_attr(Element *element, uint32_t id) {
    return has_attr(element, id) ? take_present_attr(element, id) : NO_STR;
}

// The code for `:name`, for `v-bind:name` or, if accepted, for the text of `name`.
SHARED_INLINE const Code *take_binding(Compiler *c, Element *element, AttrId id,
                                       bool accepts_static) {
    return element->attr_ids >> id & 7 ? take_present_binding(c, element, id, accepts_static)
                                       : NULL;
}

bool is_bound(const Element *element, AttrId id); // to an expression that is not empty
Range attr_range(const Element *element, uint32_t id);
Range binding_range(const Element *element, AttrId id);

// scan.c
void scan_template(Compiler *c);

// build.c
void open_element(Compiler *c, Element *element, bool is_empty);
void close_open_element(Compiler *c, uint32_t end);
void add_text(Compiler *c, Str text, Range range);
void add_blank(Compiler *c, Str blank, Range range); // inside an element, outside <pre>
void add_comment(Compiler *c, Str text, Range range);

// control.c
void read_v_for(Compiler *c, Element *element);
void read_v_if(Compiler *c, Element *element);
void attach_else(Compiler *c, Element *element);

// attributes.c
void read_attributes(Compiler *c, Element *element);
void keep_raw_attributes(Compiler *c, Element *element);
bool strip_brackets(Str *name); // of a dynamic argument

SHARED_INLINE bool has_modifier(const Map *modifiers, const char *name) {
    return modifiers && map_get(modifiers, str_from_c(name));
}

// slots.c
void read_slot_content(Compiler *c, Element *element);
void put_scoped_slots(Compiler *c, const Element *element);
void put_slot_outlet(Compiler *c, Element *element);

// events.c. The handler comes back so that the caller can set its range.
typedef enum { STATIC_EVENT, DYNAMIC_EVENT, DYNAMIC_UPDATE_EVENT, LEADING_EVENT } EventKind;
Handler *add_handler(Compiler *c, Element *element, Str text, const Code *code, Map *modifiers,
                     EventKind kind);
bool looks_like_function(Str code);
// Returns whether it needed a function of its own around the handler's code.
bool put_handler(Compiler *c, const Handler *handler, Str before_own_function);
void put_listeners(Compiler *c, const char *field, const Map *events);

// model.c
Element *expand_dynamic_input(Compiler *c, Element *element);
const Code *assignment_code(Compiler *c, const Attr *attr, Str target, const Code *value);
bool apply_v_model(Compiler *c, Element *element, const Directive *directive);

// interpolation.c
typedef struct {
    const char *open, *close; // the delimiters of the last match; null before the first
} Interpolation;
bool next_interpolation(const Compiler *c, Str text, Interpolation *match);
void read_interpolations(Compiler *c, Text *text, Str raw);
Code *apply_filters(Compiler *c, Str text, const Attr *attr);
void put_filters(Compiler *c, const Filtered *filtered);
void put_interpolations(Compiler *c, const Text *text);
Str interpolations_text(Compiler *c, const Text *text);

// in_place.c. It changes nothing if the root itself cannot be kept.
void keep_in_place(Compiler *c);

// rows.c
ALWAYS_INLINE bool may_keep_rows(const Compiler *c) {
    return has_flag(c->context, VUECC_REUSE_ROWS) && !has_flag(c->context, VUECC_CODE_TREE);
}

bool can_keep_children(const Compiler *c, const Element *row);
void put_children_values(Compiler *c, Element *row); // between a row's data and its children

// optimize.c
void mark_static_roots(Compiler *c);
void explain_static_roots(Compiler *c);

// generate.c
void put_render_body(Compiler *c, Element *root);
void put_element(Compiler *c, Element *element);
void put_text(Compiler *c, const Text *text);
uint32_t flattening_for_chain(const Element *head);
bool put_children(Compiler *c, const Element *element, bool is_argument); // false if none
void put_if_chain(Compiler *c, Element *element, PutBlock put_block, const char *otherwise);
void put_loop(Compiler *c, Element *element, PutBlock put_body);
bool escape_separators(Compiler *c, uint32_t since); // false if there were plainly none

ALWAYS_INLINE bool may_be_component(const Element *element) {
    return has_code(element->dynamics->component) || !(element->facts & TAG_RESERVED);
}

// data.c
void put_data(Compiler *c, Element *element);
// What follows the data object in the call for a v-bind, or a v-on, without an argument.
void put_bound_object_end(Compiler *c, const Element *element);
void put_listener_object_end(Compiler *c, const Element *element);
void put_key(Buffer *out, Str name);
void put_pairs(Compiler *c, const Pair *first, const Pair *more, bool camelizes);

// review.c
void ask_for_review(Compiler *c, bool *needs_review); // of a piece in the open element
void check_attr(Compiler *c, Attr *attr);
bool check_code(Compiler *c, const char *wrapper, Str code, Range blame);
void check_interpolation(Compiler *c, Text *text, Str code);
void review_expressions(Compiler *c);

#endif
