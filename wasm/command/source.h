// One input's text, the template within it, and what the command itself finds wrong with it.
#ifndef VUECC_COMMAND_SOURCE_H
#define VUECC_COMMAND_SOURCE_H

#include "inputs.h"
#include "markup/origins.h"

// Codes of the command's own errors and warnings.
enum {
    SOURCE_NOT_UTF8 = 900,
    SOURCE_BAD_BLOCK,
    SOURCE_NOT_RUNNABLE,
    SOURCE_IGNORED_BLOCK,
    SOURCE_IS_DOCUMENT,
    SOURCE_BAD_SELECTION,
    SOURCE_ENDS_SCRIPT,
};

// Why a file in a folder is passed over.
typedef enum { NOT_SKIPPED, SKIP_NO_BLOCK, SKIP_DOCUMENT, SKIP_NO_MATCH, SKIP_KINDS } Skip;

typedef struct {
    Arena *arena;
    Str name; // for messages
    Str text;
    Str template; // null if there is none to compile
    Origins origins;
    List findings; // of VueccDiagnostic, whose positions have only their byte in `text`
    Skip skip;
} Source;

// Takes the result of read_file, and may change it.
Source source_open(Arena *arena, const Settings *settings, const Input *input, Str contents);

// The place in the text that a byte of the template came from.
const char *source_origin(const Source *source, const char *in_template);

// Adds a finding. `at` points into the text.
void source_report(Source *source, VueccSeverity severity, uint32_t code, const char *at,
                   Str message);

#endif
