// One input's text, the template within it, and the way from the one's positions to the other's.
#ifndef VUECC_COMMAND_SOURCE_H
#define VUECC_COMMAND_SOURCE_H

#include "inputs.h"

// Codes of the command's own errors.
enum { SOURCE_NOT_UTF8 = 900, SOURCE_BAD_BLOCK, SOURCE_NOT_RUNNABLE };

typedef struct {
    Str name; // for messages
    Str text;
    Str template;         // null if there is none to compile
    VueccPosition origin; // where the template starts in the text
    // If the template was unindented: how many bytes its first n lines lost, for each n.
    const uint32_t *removed;
    VueccDiagnostic problem; // why there is no template; no message if that is no mistake
} Source;

// Takes the result of read_file, and may change it.
Source source_open(Arena *arena, const Settings *settings, const Input *input, Str contents);

// Gives up on a template whose code does not parse from `rest` on.
void source_reject_code(Source *source, Str rest, bool is_module);

// Where a position in the template lies in the text.
VueccPosition source_locate(const Source *source, VueccPosition position);

#endif
