// Turns positions in a template into positions in its file.
#ifndef VUECC_COMMAND_PLACES_H
#define VUECC_COMMAND_PLACES_H

#include "source.h"

// The result with the source's findings added. Each diagnostic is placed in the file, and has an
// `at`: one with no place of its own points at the template's start.
VueccResult placed_in_file(const Source *source, VueccResult result);

#endif
