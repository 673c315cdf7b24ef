// The server's lowering: code that pushes HTML as strings. It walks the tree twice, as Vue does,
// and that shows in the order of the helpers. The first walk makes each element's tag or call, from
// the inside out; the second strings them together.
#ifndef VUECC_VUE3_SERVER_SERVER_H
#define VUECC_VUE3_SERVER_SERVER_H

#include "vue3/lower/lowering.h"
#include "vue3/server/code.h"

// The code of a plain element that has props.
typedef struct {
    Node node;
    bool is_merged; // the runtime writes all its attributes
    Group *parts;   // of its start tag, after the name
    void *content;  // a part that stands for all its children, or null
    List selection; // the parts that a <select v-model> gives an <option>, which come last
} Tag;

// A component's code.
typedef struct {
    Node node;
    Helper built_in;
    bool is_dynamic;
    Node *type;
    Group *call;
    List slots;     // of Function
    List fallbacks; // for each slot, the array of its vnodes
    Prop *tag;      // of a <TransitionGroup>
    void *argument; // a <TransitionGroup>'s attributes, or a <Suspense>'s slots
} Component;

// nodes.c
void use_server_helper(Compiler *c, ServerHelper helper);
Group *server_call(Compiler *c, ServerHelper helper, void *first, void *second); // as new_call
Group *new_choice(Compiler *c, void *test, void *if_true, void *if_false);
Markup *new_markup(Compiler *c, Str text);
Attribute *new_attribute(Compiler *c, Str name, Str value);
void set_interpolation(Compiler *c, Element *element, const Expression *value); // as its content

// root_props.c. It comes before analysis.
void bind_root_props(Compiler *c);

// walk.c
void lower_for_server(Compiler *c);

// element.c
Tag *tag_of(Compiler *c, Element *element);
void make_tag(Compiler *c, Element *element);
void add_style_of_v_show(PropsBuilder *b, Prop *prop);
bool add_server_directive(PropsBuilder *b, Prop *prop); // false if it is as in a client
// All the props and directives as one object, or null if there are none.
void *merged_props(PropsBuilder *b);

// attributes.c
void add_attributes(Compiler *c, Element *element, Tag *tag);
bool names_tag_at_runtime(const Element *element);

// v_model.c. It adds props, or returns a part for the start tag.
void *show_model(PropsBuilder *b, Prop *prop);

// component.c
void enter_component(Compiler *c, Element *element);
void adapt_slot_function(Compiler *c, const Element *element, Function *function);
void finish_component(Compiler *c, Element *element);
void make_outlet_call(Compiler *c, Element *outlet, bool is_transition_content);

// statements.c
Group *root_statements(Compiler *c);

#endif
