#include "base/casing.h"

#include "base/unicode.h"

Str camelize(Arena *arena, Str name) {
    if (!str_has(name, '-')) return name;
    char *start = arena_allocate(arena, name.size + 1);
    char *to = start;
    for (const char *at = name.data, *end = str_end(name); at < end; at++) {
        bool joins = *at == '-' && at + 1 < end && is_word(at[1]);
        at += joins;
        *to++ = (char)(joins && is_lower(*at) ? *at - 0x20 : *at);
    }
    *to = 0;
    return str_between(start, to);
}

static Str lowered(Arena *arena, Str name, bool splits_words) {
    Buffer result = buffer_new(arena, name.size);
    for (const char *at = name.data; at < str_end(name);) {
        if (splits_words && at > name.data && is_upper(*at) && is_word(at[-1])) {
            put_char(&result, '-');
        }
        put_code_point(&result, to_lower_case(utf8_next(&at)));
    }
    return buffer_finish(&result);
}

Str hyphenate(Arena *arena, Str name) {
    return lowered(arena, name, true);
}

Str lower_case(Arena *arena, Str name) {
    return lowered(arena, name, false);
}

void put_capitalized(Buffer *buffer, Str name) {
    if (!name.size) return;
    const char *rest = name.data;
    uint32_t first = utf8_next(&rest);
    if (first == 0xDF) {
        PUT(buffer, "SS");
    } else {
        put_code_point(buffer, to_upper_case(first));
    }
    if (rest < str_end(name)) put(buffer, str_between(rest, str_end(name)));
}

Str pascalize(Arena *arena, Str name) {
    name = camelize(arena, name);
    Buffer result = buffer_new(arena, name.size);
    put_capitalized(&result, name);
    return buffer_finish(&result);
}
