// Fixed sets of names, each with 16 bits of facts. scripts/tables writes each set in two forms, of
// which a build links one: a hash table for speed, or a list, which compresses to half of that.
#ifndef VUECC_BASE_NAME_TABLE_H
#define VUECC_BASE_NAME_TABLE_H

#include "base/str.h"

typedef struct {
    const uint8_t *records; // each is the name's size, two bytes of facts, then the name
    const uint16_t *slots;  // open addressing; an offset into `records`, or 0
    uint32_t bits;          // the table has 2^bits slots
    uint32_t multiplier;    // chosen to make collisions rare
} NameTable;

#define NAME_FACTS(facts) (facts) % 256, (facts) / 256

// The name's facts, or 0.
#define NAME_LOOKUP(set, ...)                                                                      \
    (FAVOURS_SPEED ? find_in_table(&set##_table, __VA_ARGS__)                                      \
                   : set##_facts[find_in_list(set##_list, sizeof set##_list - 1, __VA_ARGS__)])

// `list` has a space on each side of each name, and a line break in place of the space before each
// group of names with the same facts. Gives the group's number, from 1, or 0.
uint32_t find_in_list(const char *list, uint32_t size, Str name);

static inline uint32_t find_in_table(const NameTable *table, Str name) {
    if (!name.size) return 0;
    const uint8_t *bytes = (const uint8_t *)name.data;
    uint32_t sample = name.size + (bytes[0] << 8U) + (bytes[name.size / 2] << 16U) +
                      ((uint32_t)bytes[name.size - 1] << 24U);
    uint32_t mask = (1U << table->bits) - 1;
    for (uint32_t slot = sample * table->multiplier >> (32 - table->bits);; slot++) {
        uint32_t offset = table->slots[slot & mask];
        if (!offset) return 0;
        const uint8_t *record = table->records + offset;
        if (record[0] == name.size && bytes_equal((const char *)record + 3, name.data, name.size)) {
            return record[1] | record[2] << 8U;
        }
    }
}

#endif
