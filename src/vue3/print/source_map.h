// A source map's `mappings` and `names`, written as the code is printed.
#ifndef VUECC_VUE3_PRINT_SOURCE_MAP_H
#define VUECC_VUE3_PRINT_SOURCE_MAP_H

#include "base/context.h"

// Both count from 0, the column in UTF-16 units.
typedef struct {
    uint32_t line, column;
} LineAndColumn;

typedef struct SourceMap SourceMap;

// It maps what is written to `code` from now on.
SourceMap *source_map_new(Context *c, const Buffer *code);

// Where a byte of the template is in its file.
LineAndColumn source_map_locate(SourceMap *map, uint32_t byte);

// Maps the code from byte `generated` on. Call it in the order of the code. `name` may be null.
void source_map_add(SourceMap *map, uint32_t generated, LineAndColumn original, Str name);

void source_map_finish(SourceMap *map, VueccBuildResult *result);

uint32_t utf16_size(Str text);

#endif
