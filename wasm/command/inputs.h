// Turns the paths on the command line into a list of templates.
#ifndef VUECC_COMMAND_INPUTS_H
#define VUECC_COMMAND_INPUTS_H

#include "settings.h"

typedef struct {
    const char *path;
    const char *destination; // with --out
    bool is_sfc;
    bool was_found; // in a folder, rather than named by the user
} Input;

typedef struct {
    List items;    // of Input
    bool is_batch; // there could have been several, so the output names each
} Inputs;

// Returns false, having said why, if a path is unreadable or an output would overwrite another file
// of this run.
bool inputs_collect(Inputs *inputs, Arena *arena, const Settings *settings);

#endif
