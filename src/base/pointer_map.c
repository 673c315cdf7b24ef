#include "base/pointer_map.h"

typedef struct PointerEntry {
    const void *key, *value;
} PointerEntry;

static PointerEntry *slot_of(const PointerMap *map, const void *key) {
    uint32_t index = (uint32_t)((uint64_t)(uintptr_t)key * 0x9E3779B97F4A7C15U >> 32);
    for (;; index++) {
        PointerEntry *entry = &map->entries[index & (map->capacity - 1)];
        if (!entry->key || entry->key == key) return entry;
    }
}

static void grow(Arena *arena, PointerMap *map) {
    PointerMap old = *map;
    map->capacity = old.capacity ? old.capacity * 4 : 64;
    map->entries = arena_zeroed(arena, map->capacity * sizeof(PointerEntry));
    for (uint32_t i = 0; i < old.capacity; i++) {
        if (old.entries[i].key) *slot_of(map, old.entries[i].key) = old.entries[i];
    }
}

void pointer_map_set(Arena *arena, PointerMap *map, const void *key, const void *value) {
    if (map->count * 2 >= map->capacity) grow(arena, map);
    PointerEntry *entry = slot_of(map, key);
    map->count += !entry->key;
    *entry = (PointerEntry){key, value};
}

const void *pointer_map_get(const PointerMap *map, const void *key) {
    return map->count ? slot_of(map, key)->value : NULL;
}
