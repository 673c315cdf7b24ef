#include "vue3/print/source_map.h"

#include "base/unicode.h"

// Five numbers of seven digits, and a comma.
enum { LONGEST_SEGMENT = 36 };

struct SourceMap {
    Context *context;
    const Buffer *code;
    Buffer mappings;
    Map names; // each one's number

    LineAndColumn *milestones; // in the file, of every SIMD_WIDTH-th byte of the template

    uint32_t passed, column; // how far the code has been counted
    bool line_has_segment;
    // The numbers of the last segment, from which the next one's are counted.
    uint32_t last_column, last_name;
    LineAndColumn last_original;
    bool last_has_name;
};

ALWAYS_INLINE Lanes lanes_wide(Bytes bytes) {
    return bytes >= 0x80;
}

uint32_t utf16_size(Str text) {
    const char *at = simd_find(text.data, str_end(text), lanes_wide);
    uint32_t units = (uint32_t)(at - text.data);
    for (; at < str_end(text); at++) units += units_begun_by(*at);
    return units;
}

// The place after at most SIMD_WIDTH bytes that start at `place`. It has no branch to mispredict.
ALWAYS_INLINE LineAndColumn after_block(LineAndColumn place, const char *text, uint32_t size) {
    Bytes bytes = simd_load(text);
    uint32_t inside = lanes_before(size);
    uint32_t breaks = simd_mask(bytes == '\n') & inside;
    uint32_t line_start = 31 - (uint32_t)__builtin_clz(breaks << 1 | 1);
    uint32_t last_line = inside >> line_start << line_start;
    uint32_t starts = simd_mask((Lanes)bytes > (int8_t)0xBF) & last_line;
    uint32_t pairs = simd_mask(lanes_between(bytes, 0xF0, 0xFF)) & last_line;
    uint32_t units = (uint32_t)__builtin_popcount(starts | pairs << SIMD_WIDTH);
    return (LineAndColumn){place.line + (uint32_t)__builtin_popcount(breaks),
                           (breaks ? 0 : place.column) + units};
}

HOT_INLINE LineAndColumn after_text(LineAndColumn place, Str text) {
    for (uint32_t done = 0; done < text.size; done += SIMD_WIDTH)
        place = after_block(place, text.data + done, text.size - done);
    return place;
}

SourceMap *source_map_new(Context *c, const Buffer *code) {
    SourceMap *map = NEW(&c->arena, SourceMap);
    map->context = c;
    map->code = code;
    map->passed = buffer_size(code);
    uint32_t count = c->source.size / SIMD_WIDTH + 1;
    map->milestones = arena_grow_array(&c->arena, NULL, 0, count, sizeof *map->milestones);
    LineAndColumn place =
        after_text((LineAndColumn){0}, arena_copy(&c->arena, c->options.text_before));
    for (uint32_t i = 0; i < count; i++) {
        map->milestones[i] = place;
        place = after_block(place, c->source.data + (size_t)i * SIMD_WIDTH, SIMD_WIDTH);
    }
    map->mappings = buffer_new(&c->arena, c->source.size + 64);
    return map;
}

LineAndColumn source_map_locate(SourceMap *map, uint32_t byte) {
    // Vue's ranges can run a little past the end.
    Str source = map->context->source;
    uint32_t inside = byte < source.size ? byte : source.size;
    uint32_t rest = inside % SIMD_WIDTH;
    LineAndColumn place =
        after_block(map->milestones[inside / SIMD_WIDTH], source.data + inside - rest, rest);
    place.column += byte - inside;
    return place;
}

static void pass_code(SourceMap *map, uint32_t generated) {
    Str code = {map->code->start + map->passed, generated - map->passed};
    LineAndColumn place = after_text((LineAndColumn){0, map->column}, code);
    map->passed = generated;
    map->column = place.column;
    if (!place.line) return;
    for (uint32_t i = 0; i < place.line; i++) put_char(&map->mappings, ';');
    map->last_column = 0;
    map->line_has_segment = false;
}

// A base64 VLQ: the sign in the lowest bit, then five bits to a digit.
HOT_INLINE char *write_difference(char *to, uint32_t value, uint32_t previous) {
    uint32_t bits = value >= previous ? (value - previous) << 1 : (previous - value) << 1 | 1;
    for (; UNLIKELY(bits >> 10); bits >>= 5) *to++ = base64_digit(32 | (bits & 31));
    // One digit or two is a toss-up, so both are written.
    uint32_t has_more = bits > 31;
    to[0] = base64_digit(has_more << 5 | (bits & 31));
    to[1] = base64_digit(bits >> 5);
    return to + 1 + has_more;
}

static uint32_t number_of(SourceMap *map, Str name) {
    Arena *arena = &map->context->arena;
    const uint32_t *known = map_get(&map->names, name);
    if (known) return *known;
    uint32_t *number = NEW(arena, uint32_t);
    *number = map->names.count;
    // The name is a slice of the code, which moves as it grows.
    map_entry(arena, &map->names, arena_copy(arena, name))->value = number;
    return *number;
}

void source_map_add(SourceMap *map, uint32_t generated, LineAndColumn original, Str name) {
    pass_code(map, generated);
    bool is_repeat = map->line_has_segment && map->column == map->last_column &&
                     original.line == map->last_original.line &&
                     original.column == map->last_original.column && !name.data &&
                     !map->last_has_name;
    if (is_repeat) return;
    uint32_t number = name.data ? number_of(map, name) : map->last_name;
    char *to = buffer_reserve(&map->mappings, LONGEST_SEGMENT);
    if (map->line_has_segment) *to++ = ',';
    to = write_difference(to, map->column, map->last_column);
    *to++ = 'A'; // the only source
    to = write_difference(to, original.line, map->last_original.line);
    to = write_difference(to, original.column, map->last_original.column);
    if (name.data) to = write_difference(to, number, map->last_name);
    map->mappings.cursor = to;
    map->line_has_segment = true;
    map->last_column = map->column;
    map->last_original = original;
    map->last_name = number;
    map->last_has_name = name.data;
}

void source_map_finish(SourceMap *map, VueccBuildResult *result) {
    result->mappings = buffer_finish(&map->mappings);
    Buffer names = buffer_new(&map->context->arena, map->names.count * 16);
    for (uint32_t i = 0; i < map->names.count; i++)
        emit(&names, i ? ",%s" : "%s", map->names.entries[i].key);
    result->names = buffer_finish(&names);
}
