#include "vue3/print/source_map.h"

#include "base/unicode.h"

// Five numbers of seven digits, and a comma.
enum { LONGEST_SEGMENT = 36 };

struct SourceMap {
    Context *context;
    const Buffer *code;
    Buffer mappings;
    Map names; // each one's number

    LineAndColumn start;    // of the template in its file
    uint32_t *line_starts;  // and one past the end
    uint32_t *units_before; // each byte; null if the template is ASCII
    uint32_t line_count, recent_line;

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

ALWAYS_INLINE Lanes lanes_not_one_column(Bytes bytes) {
    return (bytes >= 0x80) | (bytes == '\n');
}

uint32_t utf16_size(Str text) {
    const char *at = simd_find(text.data, str_end(text), lanes_wide);
    uint32_t units = (uint32_t)(at - text.data);
    for (; at < str_end(text); at++) units += units_begun_by(*at);
    return units;
}

static uint32_t count_line_ends(Str text) {
    uint32_t count = 0;
    for (const char *at = text.data; (at = find_byte(at, str_end(text), '\n')) < str_end(text);
         at++)
        count++;
    return count;
}

static LineAndColumn end_of(Str text) {
    const char *line = str_end(text);
    while (line > text.data && line[-1] != '\n') line--;
    return (LineAndColumn){count_line_ends(text), utf16_size(str_between(line, str_end(text)))};
}

static void index_template(SourceMap *map, Arena *arena, Str source) {
    const char *end = str_end(source);
    map->line_count = count_line_ends(source) + 1;
    uint32_t *start = map->line_starts =
        arena_grow_array(arena, NULL, 0, map->line_count + 1, sizeof *start);
    for (const char *at = source.data; at <= end; at = find_byte(at, end, '\n') + 1)
        *start++ = (uint32_t)(at - source.data);
    *start = source.size + 1;

    if (simd_find(source.data, end, lanes_wide) == end) return;
    uint32_t *units = map->units_before =
        arena_grow_array(arena, NULL, 0, source.size + 1, sizeof *units);
    units[0] = 0;
    for (uint32_t i = 0; i < source.size; i++)
        units[i + 1] = units[i] + units_begun_by(source.data[i]);
}

SourceMap *source_map_new(Context *c, const Buffer *code) {
    SourceMap *map = NEW(&c->arena, SourceMap);
    map->context = c;
    map->code = code;
    map->passed = buffer_size(code);
    if (c->options.text_before.size)
        map->start = end_of(arena_copy(&c->arena, c->options.text_before));
    index_template(map, &c->arena, c->source);
    map->mappings = buffer_new(&c->arena, c->source.size + 64);
    return map;
}

static uint32_t line_of(SourceMap *map, uint32_t byte) {
    const uint32_t *starts = map->line_starts;
    uint32_t line = map->recent_line;
    if (byte >= starts[line] && byte < starts[line + 1]) return line;
    line = 0;
    for (uint32_t count = map->line_count; count > 1; count -= count / 2) {
        if (starts[line + count / 2] <= byte) line += count / 2;
    }
    return map->recent_line = line;
}

LineAndColumn source_map_locate(SourceMap *map, uint32_t byte) {
    // Vue's ranges can run a little past the end.
    uint32_t size = map->context->source.size;
    uint32_t inside = byte < size ? byte : size;
    uint32_t line = line_of(map, inside);
    uint32_t start = map->line_starts[line];
    const uint32_t *units = map->units_before;
    uint32_t column = (units ? units[inside] - units[start] : inside - start) + (byte - inside);
    return (LineAndColumn){map->start.line + line, line ? column : map->start.column + column};
}

static void pass_code(SourceMap *map, uint32_t generated) {
    const char *at = map->code->start + map->passed;
    const char *end = map->code->start + generated;
    map->passed = generated;
    for (;; at++) {
        const char *stop = simd_find(at, end, lanes_not_one_column);
        map->column += (uint32_t)(stop - at);
        if (stop == end) return;
        at = stop;
        map->column += units_begun_by(*at);
        if (*at != '\n') continue;
        put_char(&map->mappings, ';');
        map->column = map->last_column = 0;
        map->line_has_segment = false;
    }
}

// A base64 VLQ: the sign in the lowest bit, then five bits to a digit.
HOT_INLINE char *write_difference(char *to, uint32_t value, uint32_t previous) {
    uint32_t bits = value >= previous ? (value - previous) << 1 : (previous - value) << 1 | 1;
    for (; bits > 31; bits >>= 5) *to++ = base64_digit(32 | (bits & 31));
    *to++ = base64_digit(bits);
    return to;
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
