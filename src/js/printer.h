// Prints a template's JavaScript, with each name as the policy in force wants it. This is the only
// place where a piece of it becomes part of the code.
#ifndef VUECC_JS_PRINTER_H
#define VUECC_JS_PRINTER_H

#include "js/script.h"

// A variable that the printed code has declared around the place being written.
typedef struct Local {
    Str name;
    struct Local *shadowed, *older;
    uint32_t instance_depth; // the printer's, at its declaration
} Local;

typedef struct ScriptPrinter ScriptPrinter;

// Writes one name. `local` is null unless the code around the piece declares it.
typedef void (*Naming)(ScriptPrinter *p, Str name, uint32_t flags, const Local *local);

struct ScriptPrinter {
    Buffer out; // first, so that a PutOther can find its printer
    Context *context;
    Naming naming; // null for code under `with`, whose names stay as written
    Map locals;    // each name's innermost Local
    Local *newest;
    uint32_t instance_depth; // how many `with` statements the official code has here
};

// GOAL_PARAMETERS also declares them. If a piece cannot be renamed, the compile starts again and
// keeps `with`.
void put_script(ScriptPrinter *p, Str text, Goal goal);

void keep_with(ScriptPrinter *p);

void declare_local(ScriptPrinter *p, Str name);

// Ends the scope of all that was declared since `p->newest` was `outer`.
void leave_scope(ScriptPrinter *p, const Local *outer);

#endif
