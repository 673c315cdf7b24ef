#include "base/unicode.h"

#include "base/profile.h"

// `count` lower-case letters from `first`, `stride` apart, whose upper case is `delta` further on.
typedef struct {
    uint16_t first, delta;
    uint8_t count, stride;
} CaseRun;

#include "base/unicode_tables.inc"

uint32_t utf8_next(const char **cursor) {
    const char *at = *cursor;
    uint32_t code_point = (uint8_t)*at++;
    if (code_point >= 0xC0) {
        uint32_t tails = 1 + (code_point >= 0xE0) + (code_point >= 0xF0);
        code_point &= 0x3FU >> tails;
        for (; tails && is_utf8_tail(*at); tails--) code_point = code_point << 6 | (*at++ & 0x3F);
    }
    *cursor = at;
    return code_point;
}

char *utf8_write(char *to, uint32_t code_point) {
    if (code_point < 0x80) {
        *to = (char)code_point;
        return to + 1;
    }
    uint32_t tails = 1 + (code_point >= 0x800) + (code_point >= 0x10000);
    *to++ = (char)(0xFF80U >> tails | code_point >> 6 * tails);
    while (tails--) *to++ = (char)(0x80 | (code_point >> 6 * tails & 0x3F));
    return to;
}

static bool run_holds(const CaseRun *run, uint32_t lower) {
    uint32_t distance = lower - run->first;
    return distance < (uint32_t)run->count * run->stride && distance % run->stride == 0;
}

uint32_t to_upper_case(uint32_t code_point) {
    if (code_point < 0x80) return is_lower((int)code_point) ? code_point - 0x20 : code_point;
    if (profile.change_case) return profile.change_case(code_point, true);
    for (const CaseRun *run = case_runs; run->count; run++) {
        if (run_holds(run, code_point)) return (uint16_t)(code_point + run->delta);
    }
    return code_point;
}

uint32_t to_lower_case(uint32_t code_point) {
    if (code_point < 0x80) return is_upper((int)code_point) ? code_point + 0x20 : code_point;
    if (profile.change_case) return profile.change_case(code_point, false);
    // Runs that map back come first, so the first match is the right one.
    for (const CaseRun *run = case_runs; run->count && code_point <= 0xFFFF; run++) {
        uint16_t lower = (uint16_t)(code_point - run->delta);
        if (run_holds(run, lower)) return lower;
    }
    return code_point;
}

bool str_equal_ignoring_case(Str a, Str b) {
    if (a.size != b.size) return false;
    if (bytes_equal(a.data, b.data, a.size)) return true;
    const char *left = a.data;
    const char *right = b.data;
    while (left < str_end(a) && right < str_end(b)) {
        if (to_lower_case(utf8_next(&left)) != to_lower_case(utf8_next(&right))) return false;
    }
    return true;
}

// `edges` alternates the starts and the ends of ranges, in order.
static bool in_ranges(const uint32_t *edges, uint32_t count, uint32_t code_point) {
    uint32_t low = 0;
    while (low < count) {
        uint32_t middle = (low + count) / 2;
        if (edges[middle] <= code_point) {
            low = middle + 1;
        } else {
            count = middle;
        }
    }
    return low & 1;
}

bool is_id_start(uint32_t code_point) {
    return in_ranges(id_start_edges, sizeof id_start_edges / sizeof(uint32_t), code_point);
}

bool is_id_continue(uint32_t code_point) {
    return is_id_start(code_point) ||
           in_ranges(id_rest_edges, sizeof id_rest_edges / sizeof(uint32_t), code_point);
}
