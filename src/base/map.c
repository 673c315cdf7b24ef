#include "base/map.h"

#include "base/profile.h"

enum { MOST_SCANNED = 32 };

static uint32_t *find_slot(const Map *map, Str key) {
    uint32_t hash = 0;
    for (uint32_t i = 0; i < key.size; i++) hash = (hash ^ (uint8_t)key.data[i]) * 0x9E3779B1U;
    uint32_t mask = map->capacity * 2 - 1;
    for (uint32_t at = hash ^ hash >> 15;; at++) {
        uint32_t *slot = &map->slots[at & mask];
        if (!*slot || str_equal(map->entries[*slot - 1].key, key)) return slot;
    }
}

static MapEntry *find_entry(const Map *map, Str key) {
    if (map->slots) {
        uint32_t number = *find_slot(map, key);
        return number ? &map->entries[number - 1] : NULL;
    }
    for (uint32_t i = 0; i < map->count; i++) {
        if (str_equal(map->entries[i].key, key)) return &map->entries[i];
    }
    return NULL;
}

static void index_entries(Arena *arena, Map *map) {
    if (map->capacity <= MOST_SCANNED) return;
    map->slots = arena_zeroed(arena, sizeof(uint32_t) * 2 * map->capacity);
    for (uint32_t i = 0; i < map->count; i++) *find_slot(map, map->entries[i].key) = i + 1;
}

void *map_get(const Map *map, Str key) {
    const MapEntry *entry = map->filter & name_bit(key) ? find_entry(map, key) : NULL;
    return entry ? entry->value : NULL;
}

MapEntry *map_entry(Arena *arena, Map *map, Str key) {
    uint64_t bit = name_bit(key);
    MapEntry *entry = map->filter & bit ? find_entry(map, key) : NULL;
    if (entry) return entry;
    map->filter |= bit;
    if (!map->entries || map->count == map->capacity) {
        map->capacity = map->count ? map->count * 2 : 4;
        map->entries =
            arena_grow_array(arena, map->entries, map->count, map->capacity, sizeof *entry);
        index_entries(arena, map);
    }
    entry = &map->entries[map->count++];
    *entry = (MapEntry){key, NULL};
    if (map->slots) *find_slot(map, key) = map->count;
    return entry;
}

void map_clear(Map *map) {
    map->count = 0;
    map->filter = 0;
    if (map->slots) *map = (Map){0};
}

bool set_add(Arena *arena, Map *set, Str key) {
    MapEntry *entry = map_entry(arena, set, key);
    bool is_new = !entry->value;
    entry->value = set;
    return is_new;
}

// The index that a key spells, or UINT32_MAX, which is the first number that is not one.
static uint32_t array_index(Str key) {
    if (key.size - 1 >= 10 || (*key.data == '0' && key.size > 1)) return UINT32_MAX;
    uint64_t index = 0;
    for (uint32_t i = 0; i < key.size; i++) {
        if (!is_digit(key.data[i])) return UINT32_MAX;
        index = index * 10 + (uint32_t)(key.data[i] - '0');
    }
    return index < UINT32_MAX ? (uint32_t)index : UINT32_MAX;
}

void map_order_as_object(Arena *arena, Map *map) {
    if (!profile.writes_files) return;
    bool has_index = false;
    for (uint32_t i = 0; i < map->count; i++) {
        has_index |= array_index(map->entries[i].key) != UINT32_MAX;
    }
    if (LIKELY(!has_index)) return;

    // A radix sort, one bit at a time: stable, linear and short.
    MapEntry *ones = arena_grow_array(arena, NULL, 0, map->count, sizeof *ones);
    for (uint32_t bit = 1; bit; bit <<= 1) {
        uint32_t zero_count = 0;
        uint32_t one_count = 0;
        for (uint32_t i = 0; i < map->count; i++) {
            MapEntry entry = map->entries[i];
            *(array_index(entry.key) & bit ? &ones[one_count++] : &map->entries[zero_count++]) =
                entry;
        }
        memcpy(map->entries + zero_count, ones, one_count * sizeof *ones);
    }
    index_entries(arena, map);
}
