// What the parts of lowering share. Each directive has a file.
#ifndef VUECC_VUE3_LOWER_LOWERING_H
#define VUECC_VUE3_LOWER_LOWERING_H

#include "vue3/analyse/analyse.h"
#include "vue3/lower/lower.h"
#include "vue3/parse/parse.h"

// walk.c
void lower_children(Compiler *c, Item *parent);

// v_if.c, v_for.c, v_slot.c, v_once.c, v_memo.c
void lower_if(Compiler *c, If *chain);
void lower_for(Compiler *c, For *node);
Function *loop_function(Compiler *c, const Loop *loop, void *result, bool is_memoized);
void make_slots(Compiler *c, Element *component, VNode *vnode);
void cache_once(Compiler *c, Item *item); // if it `is_once`
void memoize(Compiler *c, Element *element, const Item *result);
void add_memoized_body(Compiler *c, Group *call, const For *node, Expression *key, Node *item);

// setup.c. Vue asks for `unref` and `isRef` as it reads each expression, which sets their order.
void use_binding_helpers(Compiler *c, const Expression *expression); // it may be null
void use_loop_binding_helpers(Compiler *c, const Loop *loop);
void use_prop_binding_helpers(Compiler *c, const Element *element);
// These three give null if the script has no such binding.
Node *bound_component(Compiler *c, const Element *element, Str tag);
Node *bound_directive(Compiler *c, Str name);
Expression *ref_model_listener(Compiler *c, const Prop *model);
bool reports_read_only_model(Compiler *c, const Prop *model);

// text.c
void join_text(Compiler *c, Item *parent);

// element.c
void make_element_code(Compiler *c, Element *element);
void make_outlet_code(Compiler *c, Element *outlet);
void *read_outlet(Compiler *c, Element *outlet, Node **props); // returns its name
Group *directive_code(Compiler *c, Prop *prop);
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
    bool skips_listeners; // on a server
    bool has_ref, has_class, has_style, has_listener_to_hydrate, has_dynamic_key, has_hook;
} PropsBuilder;
Helper resolve_type(PropsBuilder *b); // element.c
void build_props(PropsBuilder *b);
void add_bound_prop(PropsBuilder *b, Expression *key, void *value);
void add_spread(PropsBuilder *b, void *spread); // null only ends the current object

// v_bind.c, v_on.c, v_model.c, v_html.c
void add_v_bind(PropsBuilder *b, Prop *prop);
void add_v_on(PropsBuilder *b, Prop *prop);
Expression *event_handler(Compiler *c, const char *pattern,
                          Expression *body); // `$event`, then `body`
void add_v_model(PropsBuilder *b, Prop *prop);
void add_content(PropsBuilder *b, Prop *prop);

// in_place.c
void lower_islands(Compiler *c);

#endif
