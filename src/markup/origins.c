#include "markup/origins.h"

void origins_add(Arena *arena, Origins *origins, uint32_t byte, const char *from) {
    Anchor anchor = {byte, (uint32_t)(from - origins->file)};
    if (origins->count) {
        Anchor last = origins->anchors[origins->count - 1];
        if (anchor.in_file - last.in_file == byte - last.in_template) return;
    }
    if (origins->count == origins->capacity) {
        origins->capacity = origins->count * 2 + 4;
        origins->anchors = arena_grow_array(arena, origins->anchors, origins->count,
                                            origins->capacity, sizeof(Anchor));
    }
    origins->anchors[origins->count++] = anchor;
}

uint32_t origin_of(const Origins *origins, uint32_t byte) {
    uint32_t next = 0;
    for (uint32_t end = origins->count; next < end;) {
        uint32_t middle = next + (end - next) / 2;
        if (origins->anchors[middle].in_template <= byte) {
            next = middle + 1;
        } else {
            end = middle;
        }
    }
    if (!next) return byte;
    Anchor anchor = origins->anchors[next - 1];
    uint32_t offset = anchor.in_file + (byte - anchor.in_template);
    uint32_t limit = next < origins->count ? origins->anchors[next].in_file : UINT32_MAX;
    return offset < limit ? offset : limit;
}
