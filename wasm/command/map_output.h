// The source map that --source-map asks for.
#ifndef VUECC_COMMAND_MAP_OUTPUT_H
#define VUECC_COMMAND_MAP_OUTPUT_H

#include "source.h"

void put_map_json(Buffer *out, const Source *source, const VueccBuildResult *build);

// A last line for the code, which holds the whole map.
void put_map_comment(Buffer *out, const Source *source, const VueccBuildResult *build);

#endif
