#include "markup/style.h"

static void add_declaration(Arena *arena, Map *declarations, Str text, bool ends_with_line) {
    const char *end = str_end(text);
    for (const char *colon = text.data; (colon = find_byte(colon, end, ':')) < end; colon++) {
        const char *value_end = ends_with_line ? find_line_end(colon, end) : end;
        if (value_end == colon + 1) continue;
        Str *value = NEW(arena, Str);
        *value = str_trim(str_between(colon + 1, value_end));
        map_entry(arena, declarations, str_trim(str_between(text.data, colon)))->value = value;
        return;
    }
}

void parse_style(Arena *arena, Map *declarations, Str css, bool values_end_with_line) {
    const char *end = str_end(css);
    const char *start = css.data;
    for (const char *at = start, *bracket = start; at < end; at++) {
        at = find_byte(at, end, ';');
        // A semicolon is part of a value if the next bracket is a closing one.
        if (bracket <= at) bracket = find_any(at, end, '(', ')', ')');
        if (at == end) break;
        if (bracket < end && *bracket == ')') continue;
        add_declaration(arena, declarations, str_between(start, at), values_end_with_line);
        start = at + 1;
    }
    add_declaration(arena, declarations, str_between(start, end), values_end_with_line);
}

Str style_to_json(Context *c, Str css, bool values_end_with_line) {
    Arena *arena = &c->arena;
    Map declarations = {0};
    parse_style(arena, &declarations, css, values_end_with_line);
    map_order_as_object(arena, &declarations);
    Buffer json = code_buffer_new(c, css.size + declarations.count * 4 + 8);
    put_char(&json, '{');
    for (uint32_t i = 0; i < declarations.count; i++) {
        const MapEntry *entry = &declarations.entries[i];
        // No CSS property, and in an object literal it would set the prototype.
        if (STR_IS(entry->key, "__proto__")) continue;
        emit(&json, buffer_size(&json) > 1 ? ",%q:%q" : "%q:%q", entry->key, *(Str *)entry->value);
    }
    put_char(&json, '}');
    return buffer_finish(&json);
}

// The end of the string that opens at `at`, or null.
static const char *skip_string(const char *at, const char *end) {
    for (const char *next = at + 1; next < end; next += 1 + (*next == '\\')) {
        if (*next == *at) return next + 1;
    }
    return NULL;
}

Str strip_css_comments(Arena *arena, Str css) {
    const char *end = str_end(css);
    if (find_text(css.data, end, STR("/*")) == end) return css;
    Buffer out = buffer_new(arena, css.size);
    // What found no end once will find none later, and looking again would be quadratic.
    bool is_unclosed[3] = {false};
    for (const char *at = css.data; at < end;) {
        const char *next = at + 1 + (*at == '\\' && at + 1 < end);
        if ((*at == '"' || *at == '\'') && !is_unclosed[*at == '"']) {
            const char *string_end = skip_string(at, end);
            is_unclosed[*at == '"'] = !string_end;
            if (string_end) next = string_end;
        } else if (*at == '/' && next < end && *next == '*' && !is_unclosed[2]) {
            const char *close = find_text(at + 2, end, STR("*/"));
            is_unclosed[2] = close == end;
            if (close < end) {
                at = close + 2;
                continue;
            }
        }
        put(&out, str_between(at, next));
        at = next;
    }
    return buffer_finish(&out);
}
