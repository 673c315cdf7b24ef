// For a template that was taken from a file, perhaps with edits: where each byte came from.
#ifndef VUECC_MARKUP_ORIGINS_H
#define VUECC_MARKUP_ORIGINS_H

#include "base/buffer.h"

// From `in_template` up to the next anchor, the template follows the file from `in_file`.
typedef struct {
    uint32_t in_template, in_file;
} Anchor;

// With no anchors, the template is the file.
typedef struct {
    const char *file;
    Anchor *anchors;
    uint32_t count, capacity;
} Origins;

// Records that the template's bytes from `byte` on come from `from`. Call it in order of `byte`.
void origins_add(Arena *arena, Origins *origins, uint32_t byte, const char *from);

// The offset in the file of a byte of the template. Added text belongs to what follows it.
uint32_t origin_of(const Origins *origins, uint32_t byte);

#endif
