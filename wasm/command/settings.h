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
    Str selected_id; // null without --select
    bool json, module, check, explain, raw, sfc, template_only, color;
    List custom_elements; // C strings; a final * matches any ending
    Map bindings;         // a name's kind, as a Str
} Settings;

// Returns false if there is nothing more to do (--help, or a mistake), with the exit status set.
bool settings_read(Settings *settings, Arena *arena, char **arguments, int *status);

// What a TagScanner skips between. The first is null for Vue 2, which sees tags in interpolations.
Str skipped_delimiter(const Settings *settings);
Str closing_delimiter(const Settings *settings);

#endif
