#include "base/name_table.h"

uint32_t find_in_list(const char *list, uint32_t size, Str name) {
    uint32_t group = 0;
    for (uint32_t done = 0; name.size && done + name.size < size; done += SIMD_WIDTH) {
        const char *at = list + done;
        Bytes before = simd_load(at);
        uint32_t breaks = simd_mask(before == '\n');
        Lanes fits = (before <= ' ') & (simd_load(at + 1) == (uint8_t)*name.data) &
                     (simd_load(at + 1 + name.size) <= ' ');
        for (uint32_t places = simd_mask(fits); places; places &= places - 1) {
            uint32_t i = first_bit(places);
            bool is_found = done + i + name.size < size &&
                            bytes_equal(at + i + 1, name.data, name.size) &&
                            find_any(name.data, str_end(name), ' ', '\n', ' ') == str_end(name);
            if (is_found) return group + (uint32_t)__builtin_popcount(breaks << (31 - i));
        }
        group += (uint32_t)__builtin_popcount(breaks);
    }
    return 0;
}
