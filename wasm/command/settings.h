// What the command line asks for.
#ifndef VUECC_COMMAND_SETTINGS_H
#define VUECC_COMMAND_SETTINGS_H

#include "base/map.h"

enum { EXIT_TEMPLATE_ERRORS = 1, EXIT_TROUBLE = 2 };

typedef struct {
    int vue;
    VueccOptions options;
    List paths;      // C strings
    const char *out; // a folder, or null for stdout
    bool json, module, check, explain, raw, sfc, color;
    List custom_elements; // C strings; a final * matches any ending
    Map bindings;         // a name's VueccBinding
} Settings;

// Returns false if there is nothing more to do (--help, or a mistake), with the exit status set.
bool settings_read(Settings *settings, Arena *arena, char **arguments, int *status);

#endif
