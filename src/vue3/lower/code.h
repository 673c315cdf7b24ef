// The small tree of code that lowering hangs on the template's. Keys, blocks, hoists and cache
// numbers revise earlier decisions, so code cannot be printed straight away.
#ifndef VUECC_VUE3_LOWER_CODE_H
#define VUECC_VUE3_LOWER_CODE_H

#include "vue3/build.h"

enum {
    PATCH_TEXT = 1 << 0,
    PATCH_CLASS = 1 << 1,
    PATCH_STYLE = 1 << 2,
    PATCH_PROPS = 1 << 3,
    PATCH_FULL_PROPS = 1 << 4,
    PATCH_HYDRATION = 1 << 5,
    PATCH_STABLE_FRAGMENT = 1 << 6,
    PATCH_KEYED_FRAGMENT = 1 << 7,
    PATCH_UNKEYED_FRAGMENT = 1 << 8,
    PATCH_ALWAYS = 1 << 9,
    PATCH_DYNAMIC_SLOTS = 1 << 10,
    PATCH_DEV_ROOT_FRAGMENT = 1 << 11,
    PATCH_CACHED = -1,
    PATCH_HOISTED = -2, // also printed as -1
};

typedef struct {
    Node node;
    bool is_block : 1;
    bool is_untracked : 1; // a block that collects no dynamic children
    bool is_component : 1;
    bool needs_patch : 1; // if it stops being a block
    bool must_be_block : 1;
    int16_t patch_flag;
    Str tag_name; // if `type` is null
    Node *type, *props, *children, *dynamic_props, *directives;
} VNode;

typedef struct {
    Node node;
    bool has_block, is_slot;
    List parameters;
    Node *result;
} Function;

typedef struct {
    Node node;
    bool is_once, is_spread;
    uint32_t index;
    Node *value;
} Cache;

typedef struct {
    Str name;
    uint32_t count;
    int32_t real_count; // `count` follows Vue, which can lose a helper that is in use
} HelperUse;

typedef struct {
    uint8_t ids[HELPER_COUNT];
    uint32_t count;
} HelperList;

// All that the code needs beside the render tree.
typedef struct Program {
    Map dynamic_names, seen_keys; // reused by each props object
    List hoists;
    uint32_t cache_count, row_list_count;
    bool keeps_nodes;           // of the server's, when mounting in place
    Map components, directives; // of Expression, the identifier
    HelperList used_helpers;
    HelperUse helpers[HELPER_COUNT];
    Map asset_identifiers;
    struct Server *server;
} Program;

ALWAYS_INLINE Str helper_name(const Compiler *c, Helper helper) {
    return c->program->helpers[helper].name;
}

// A server's code leaves class and style for the general creators to normalise.
ALWAYS_INLINE Helper creator_of(const Compiler *c, const VNode *vnode) {
    return (vnode->is_block ? CREATE_ELEMENT_BLOCK : CREATE_ELEMENT_VNODE) -
           (vnode->is_component || is_for_server(c->context));
}

// helpers.c
Str official_helper_name(Helper helper);
Helper use_helper(Compiler *c, Helper helper);
Expression *helper_code(Compiler *c, Helper helper); // uses it
void drop_helper(Compiler *c, Helper helper);
const HelperList *list_helpers(Compiler *c);
Node *use_asset(Compiler *c, Helper resolver, Str name);
bool is_own_name(Compiler *c, Str tag); // whether it names the component in `filename`

// nodes.c
// `pattern` has a %c for each part that is not null.
Expression *new_wrapper(Compiler *c, const char *pattern, void *first, void *second, void *third);
Expression *new_compound(Compiler *c, const char *pattern, void *first, void *second);
Expression *copy_of(Compiler *c, const Expression *expression);
// Makes `expression` a wrapper, and keeps what analysis knew of it.
void wrap_in_place(Compiler *c, Expression *expression, const char *pattern, void *first,
                   void *second, void *third);
Expression *new_number(Compiler *c, uint32_t number);
Group *new_call(Compiler *c, Helper helper, void *first, void *second); // either may be null
Function *new_function(Compiler *c, void *result);
Cache *new_cache(Compiler *c, Node *value);
VNode *new_fragment(Compiler *c, void *props, void *children, int patch_flag);
void use_vnode_helpers(Compiler *c, const VNode *vnode);
void set_block(Compiler *c, VNode *vnode, bool is_block);
void add_entry(Compiler *c, Group *object, void *key, void *value);
void add_cache_slot(Compiler *c, Group *call); // as its last two arguments
const Node *key_in(const Node *props);         // null unless it is an object with a `key`
void inject_key(Compiler *c, Node *code, Expression *key);

// levels.c. It may turn a static <svg> block back into a plain vnode.
uint8_t level_of(Compiler *c, const void *node);
uint8_t props_level(const VNode *vnode);

#endif
