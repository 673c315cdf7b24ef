#include "markup/indent.h"

#include "base/unicode.h"

enum { NOT_INDENTED = -1 };

// Counted in spaces or in tabs, whichever the first line with text starts with.
static int32_t common_indent(Str block) {
    const char *end = str_end(block);
    int32_t indent = INT32_MAX;
    char unit = 0;
    for (const char *line = block.data, *line_end; line < end; line = line_end + 1) {
        line_end = find_byte(line, end, '\n');
        if (skip_js_space(line, line_end) >= line_end) continue;
        if (!unit && *line != ' ' && *line != '\t') return NOT_INDENTED;
        if (!unit) unit = *line;
        int32_t length = 0;
        while (length < indent && line[length] == unit) length++;
        indent = length;
    }
    return indent;
}

Str unindent(Arena *arena, Str block, Origins *origins) {
    int32_t indent = common_indent(block);
    if (indent == NOT_INDENTED) return block;
    Buffer kept = buffer_new(arena, block.size);
    for (const char *at = block.data, *end = str_end(block);;) {
        const char *newline = find_byte(at, end, '\n');
        const char *line_end = newline - (newline < end && newline > at && newline[-1] == '\r');
        for (int32_t cut = 0; cut < indent && at < line_end; cut++) utf8_next(&at);
        if (origins) origins_add(arena, origins, buffer_size(&kept), at);
        if (at < line_end) put(&kept, str_between(at, line_end));
        if (newline == end) return buffer_finish(&kept);
        put_char(&kept, '\n');
        at = newline + 1;
    }
}
