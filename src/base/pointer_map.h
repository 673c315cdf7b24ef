// Facts about objects that have no field for them, found by the object's address.
#ifndef VUECC_BASE_POINTER_MAP_H
#define VUECC_BASE_POINTER_MAP_H

#include "base/arena.h"

// Zeroed, it is empty.
typedef struct {
    struct PointerEntry *entries;
    uint32_t count, capacity;
} PointerMap;

void pointer_map_set(Arena *arena, PointerMap *map, const void *key, const void *value);

// Null if the key is absent.
const void *pointer_map_get(const PointerMap *map, const void *key);

#endif
