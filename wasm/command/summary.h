// The last line of a run over several files.
#ifndef VUECC_COMMAND_SUMMARY_H
#define VUECC_COMMAND_SUMMARY_H

#include "source.h"

typedef struct {
    uint32_t compiled, passed; // templates, and those of them with no error
    uint32_t errors, warnings;
    uint32_t skipped[SKIP_KINDS];
} Tally;

Str summary_of(Arena *arena, const Settings *settings, const Tally *tally);

#endif
