// Parsing: builds the tree from the markup, and reads each expression for what later stages ask.
#ifndef VUECC_VUE3_PARSE_PARSE_H
#define VUECC_VUE3_PARSE_PARSE_H

#include "vue3/compiler.h"

void parse_markup(Compiler *c);
Str vue3_ast_json(Compiler *c);

uint8_t vue3_tag_facts(Str tag);
Helper built_in_helper(const Element *component); // none if it is not one of Vue's own
bool is_custom_element(Compiler *c, Str tag);

// expressions.c
typedef enum { AS_VALUE, AS_HANDLER, AS_TARGET, AS_ARGUMENT, AS_PARAMETERS } Use;
void read_expression(Compiler *c, Expression *expression, Use use);
void read_later(Compiler *c, Expression *expression, Use use); // one made from other text
// Its text has one character before it in the tree.
bool parse_as_vue(Compiler *c, JsTree *tree, const Expression *expression, Use use);
Loop *read_loop(Compiler *c, const Expression *value); // null if it is malformed
void doubt_expression(Compiler *c, const Expression *expression, const char *problem);

// looks.c
bool is_vue_identifier(Str text);
bool is_plain_key(Str text); // needs no quotes in an object literal
Shape shape_by_looks(Str code);

#endif
