#include "markup/places.h"

#include "markup/entities.h"

typedef struct {
    Str text, raw;
} Copy;

void remember_copy(Context *c, Str text, Str raw) {
    Copy *copy = NEW(&c->arena, Copy);
    *copy = (Copy){text, raw};
    list_push(&c->arena, &c->copies, copy);
}

static bool reaches(Str text, const char *at) {
    return (uintptr_t)at - (uintptr_t)text.data <= text.size;
}

// Walks the copy and its origin side by side. What the copy lacks was dropped from it.
static const char *place_in_raw(Context *c, const Copy *copy, const char *wanted) {
    const char *at = copy->raw.data;
    const char *end = str_end(copy->raw);
    Buffer value = buffer_new(&c->scratch, SIMD_WIDTH);
    for (Str rest = copy->text; at < end;) {
        buffer_truncate(&value, 0);
        const char *next = *at == '&' ? put_entity(&value, at, end, true) : at;
        uint32_t size = buffer_size(&value);
        if (!size || !str_starts(rest, buffer_since(&value, 0)) ||
            str_starts(rest, str_between(at, next))) {
            next = at + 1;
            size = rest.size && (*at == *rest.data || (is_html_space(*at) && *rest.data == ' '));
        }
        if (rest.data + size > wanted) break;
        rest = str_drop(rest, size, 0);
        at = next;
    }
    return at;
}

uint32_t source_offset(Context *c, const char *at, uint32_t otherwise) {
    if (reaches(c->source, at)) return offset_of(c, at);
    // Errors come in the order of the source, so the search goes on from the last find.
    for (uint32_t tried = 0; tried < c->copies.count; tried++) {
        const Copy *copy = c->copies.items[c->last_copy];
        if (reaches(copy->text, at)) return offset_of(c, place_in_raw(c, copy, at));
        c->last_copy = (c->last_copy + 1) % c->copies.count;
    }
    return otherwise;
}
