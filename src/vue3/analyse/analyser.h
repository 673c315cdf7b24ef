// What the parts of analysis share.
#ifndef VUECC_VUE3_ANALYSE_ANALYSER_H
#define VUECC_VUE3_ANALYSE_ANALYSER_H

#include "vue3/analyse/analyse.h"
#include "vue3/build.h"
#include "vue3/parse/parse.h"

// What is around the node being analysed.
typedef struct Scopes {
    Map aliases;    // of Alias: the names that v-for and v-slot declare
    uint16_t depth; // only counted when prefixing
    uint32_t loop_depth, slot_depth;
    bool is_in_once;
    uint16_t copy_depth; // the components whose slots are being copied for a server
} Scopes;

// The siblings that are already analysed.
typedef struct {
    Item *parent;
    uint32_t count, branch_count;
} Siblings;

// walk.c
void analyse_children(Compiler *c, Item *parent);

// chains.c. Null if the element joined an earlier chain; the element itself if it could not.
Item *analyse_if(Compiler *c, Element *element, Prop *directive, Siblings *siblings);

// bindings.c
void expand_shorthands(Compiler *c, const Element *element);

// scopes.c
void place_names(Compiler *c, Expression *expression, Use use);
// Adds (`step` 1) or removes (-1) a scope with the names that up to three parameter lists declare.
void change_scope(Compiler *c, Expression *const *parameters, uint32_t count, int step);

ALWAYS_INLINE void resolve(Compiler *c, Expression *expression, Use use) {
    if (is_prefixing(c)) place_names(c, expression, use);
}

// setup.c
void bind_names(Compiler *c, Expression *expression, Use use);

// assets.c
void resolve_assets(Compiler *c, const Element *element);

// server.c
void enter_server_scope(Compiler *c);
void analyse_slots_twice(Compiler *c, Element *component);

// nesting.c
void check_nesting(Compiler *c, const Element *parent, const Element *child);

#endif
