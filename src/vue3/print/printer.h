// What the parts of printing share.
#ifndef VUECC_VUE3_PRINT_PRINTER_H
#define VUECC_VUE3_PRINT_PRINTER_H

#include "js/printer.h"
#include "vue3/print/print.h"

typedef struct {
    ScriptPrinter scripts; // first, so that its callbacks can find the rest
    Compiler *compiler;
    uint32_t indent;
    bool has_layout, marks_pure;
} Printer;

ALWAYS_INLINE bool is_spaced(const Printer *p) {
    return profile.writes_files && p->has_layout;
}

// nodes.c
void print_node(Printer *p, const void *node);
void print_newline(Printer *p);
void print_statement_end(Printer *p);

// expressions.c
void print(Printer *p, const char *pattern, ...); // as `emit`, and %c is a node
void print_expression(Printer *p, const void *node);
Naming choose_naming(const Compiler *c);

#endif
