// A map from strings that keeps insertion order. It is a plain array until it grows large.
#ifndef VUECC_BASE_MAP_H
#define VUECC_BASE_MAP_H

#include "base/arena.h"

typedef struct {
    Str key;
    void *value;
} MapEntry;

// Zeroed, it is empty.
typedef struct {
    MapEntry *entries;
    uint32_t count, capacity;
    uint64_t filter; // the name_bit of each key, which settles most misses
    uint32_t *slots; // 2 * capacity entry numbers, from 1
} Map;

// Null if the key is absent.
void *map_get(const Map *map, Str key);

// The key's entry, added with a null value if it was absent. Valid until the next addition.
MapEntry *map_entry(Arena *arena, Map *map, Str key);

// Empties it, and keeps its memory if that is small.
void map_clear(Map *map);

// Adds a key to a map that serves as a set. Returns false if it was there already.
bool set_add(Arena *arena, Map *set, Str key);

// Reorders the entries as a JavaScript object lists its keys: array indices first, ascending. Only
// the official bytes need that, since an engine does the same to the object that the code makes.
void map_order_as_object(Arena *arena, Map *map);

#endif
