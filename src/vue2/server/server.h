// Code for vue-server-renderer, which takes as a string whatever needs no vnode.
#ifndef VUECC_VUE2_SERVER_SERVER_H
#define VUECC_VUE2_SERVER_SERVER_H

#include "vue2/vue2.h"

// What an element becomes.
typedef enum {
    FORM_CLIENT,        // a vnode, with all that it holds: a component, say
    FORM_STRING,        // a string, with all that it holds
    FORM_STRING_AROUND, // two strings around vnodes
    FORM_AROUND_STRING, // a vnode around a string
    FORM_VNODE,         // a vnode around vnodes and strings
} ServerForm;

// forms.c
void choose_forms(Element *root);
// The value of the directive with exactly this name. Under v-pre there is none.
Str directive_value(const Element *element, Str name);

// nodes.c
void put_server_body(Compiler *c);

// sum.c. A sum is the expression `"text"+(code)+"text"`, printed as its terms are added.
typedef struct {
    Compiler *compiler;
    bool has_terms, is_in_text;
} Sum;

// Each of these continues the text that the sum ends with, or starts one.
void add_literal(Sum *sum, Str escaped_for_javascript);
void add_verbatim(Sum *sum, Str markup);
void add_escaped_text(Sum *sum, Str text);
void add_attribute_value(Sum *sum, Str value); // with its `=` and its quotes

void begin_term(Sum *sum); // the caller prints the code
void end_sum(Sum *sum);

// start_tag.c
void add_start_tag(Sum *sum, Element *element);

#endif
