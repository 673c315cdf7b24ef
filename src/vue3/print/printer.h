// What the parts of printing share.
#ifndef VUECC_VUE3_PRINT_PRINTER_H
#define VUECC_VUE3_PRINT_PRINTER_H

#include "js/printer.h"
#include "vue3/print/print.h"
#include "vue3/print/source_map.h"

typedef struct {
    ScriptPrinter scripts; // first, so that its callbacks can find the rest
    Compiler *compiler;
    uint32_t indent;
    bool has_layout, marks_pure;
    SourceMap *map; // null where nothing is to be mapped
} Printer;

ALWAYS_INLINE bool is_spaced(const Printer *p) {
    return profile.writes_files && p->has_layout;
}

ALWAYS_INLINE bool is_mapping(const Printer *p) {
    return profile.serves_build_tools && p->map;
}

ALWAYS_INLINE uint32_t printed_size(const Printer *p) {
    return buffer_size(&p->scripts.out);
}

// How much of an expression has been counted, so that its names are placed in one pass.
typedef struct {
    const Expression *expression;
    uint32_t byte, units;
} NameCursor;

// marks.c. Each maps what was printed since the size was `since`.
void mark_range(Printer *p, uint32_t since, Range range, bool is_key);
void mark_node(Printer *p, uint32_t since, const void *node); // if `map_node` gave it a place
void mark_comment(Printer *p, uint32_t since, Range range);
void mark_name(Printer *p, uint32_t since, NameCursor *cursor, Range range); // in its text

// prefixed.c
void print_prefixed(Printer *p, const Expression *expression);

// nodes.c
void print_node(Printer *p, const void *node);
void print_newline(Printer *p);
void print_statement_end(Printer *p);

// server.c
void print_server_node(Printer *p, const Node *node);
void print_server_imports(Printer *p);
void print_temporaries(Printer *p);

// expressions.c
void print(Printer *p, const char *pattern, ...); // as `emit`, and %c is a node
void print_expression(Printer *p, const void *node);
void print_mapped(Printer *p, const Expression *expression, bool is_computed_key);
Naming choose_naming(const Compiler *c);

#endif
