#include "base/buffer.h"

#include "base/platform.h"
#include "base/profile.h"
#include "base/unicode.h"

Buffer buffer_new(Arena *arena, uint32_t capacity) {
    char *start = arena_allocate(arena, capacity + OVERRUN);
    return (Buffer){start, start + capacity, start, arena, false};
}

void buffer_grow(Buffer *buffer, uint32_t needed) {
    uint32_t size = buffer_size(buffer);
    uint64_t capacity = (uint64_t)size * 2 + needed + 64;
    if (capacity > INT32_MAX) platform_escape(*buffer->arena->escape);
    buffer->start = arena_grow_array(buffer->arena, buffer->start, size, (uint32_t)capacity, 1);
    buffer->cursor = buffer->start + size;
    buffer->limit = buffer->start + capacity;
}

Str buffer_cut(Buffer *buffer, uint32_t mark) {
    Str piece = arena_copy(buffer->arena, buffer_since(buffer, mark));
    buffer_truncate(buffer, mark);
    return piece;
}

Str buffer_finish(Buffer *buffer) {
    *buffer->cursor = 0;
    arena_shrink(buffer->arena, buffer->limit + OVERRUN, buffer->cursor + 1);
    return buffer_since(buffer, 0);
}

void put_number(Buffer *buffer, uint32_t number) {
    if (number >= 10) put_number(buffer, number / 10);
    put_char(buffer, (char)('0' + number % 10));
}

void put_code_point(Buffer *buffer, uint32_t code_point) {
    buffer->cursor = utf8_write(buffer_reserve(buffer, 4), code_point);
}

// Writes the character at `at`, which JSON may escape, and returns what follows it.
static const char *put_escaped(Buffer *buffer, const char *at, const char *end) {
    uint32_t c = utf8_next(&at);
    // Two pieces of text that were joined can make a pair of two lone surrogates.
    if (profile.writes_files && c >> 10 == 0xD800 >> 10 && end - at >= 3 && at[0] == '\xED' &&
        (uint8_t)at[1] >= 0xB0) {
        put_code_point(buffer, ((c - 0xD7C0) << 10) + (utf8_next(&at) & 0x3FF));
        return at;
    }
    if (c == '"' || c == '\\') {
        put_char(buffer, '\\');
        put_char(buffer, (char)c);
    } else if (profile.writes_files && c >= '\b' && c <= '\r' && c != '\v') {
        put_char(buffer, '\\');
        put_char(buffer, "btn fr"[c - '\b']);
    } else if (!profile.writes_files || c < ' ' || c >= 0xD800 ||
               (c == '<' && (*at == '/' || *at == '!'))) {
        PUT(buffer, "\\u");
        for (int shift = 12; shift >= 0; shift -= 4) {
            put_char(buffer, "0123456789abcdef"[c >> shift & 15]);
        }
    } else {
        put_code_point(buffer, c);
    }
    return at;
}

// `<` if it may need an escape; otherwise a byte that needs one anyway.
ALWAYS_INLINE uint8_t markup_opener(const Buffer *buffer) {
    return profile.writes_files && buffer->hides_markup ? '<' : '"';
}

void put_quoted(Buffer *buffer, Str text) {
    uint8_t opener = markup_opener(buffer);
    char *to = buffer_reserve(buffer, text.size + 2);
    *to++ = '"';
    for (uint32_t done = 0; done < text.size;) {
        Bytes bytes = simd_load(text.data + done);
        simd_store(to, bytes);
        // 0xED leads the surrogates.
        Lanes special = lanes_control(bytes) | (bytes == '"') | (bytes == '\\') | (bytes == 0xED);
        if (profile.writes_files) special |= bytes == opener;
        uint32_t plain = first_bit(simd_mask(special) | 1U << SIMD_WIDTH);
        if (plain >= text.size - done) {
            to += text.size - done;
            break;
        }
        to += plain;
        done += plain;
        if (plain == SIMD_WIDTH) continue;
        buffer->cursor = to;
        done = (uint32_t)(put_escaped(buffer, text.data + done, str_end(text)) - text.data);
        to = buffer_reserve(buffer, text.size + 4 - done);
    }
    *to = '"';
    buffer->cursor = to + 1;
}

ALWAYS_INLINE Lanes lanes_end_string(Bytes bytes) {
    return (bytes == '"') | (bytes == '\\') | (bytes == '\n') | (bytes == '\r');
}

void put_name(Buffer *buffer, Str name) {
    if (!profile.writes_files ||
        UNLIKELY(simd_find(name.data, str_end(name), lanes_end_string) != str_end(name)) ||
        (markup_opener(buffer) == '<' && str_has(name, '<'))) {
        put_quoted(buffer, name);
        return;
    }
    char *to = buffer_reserve(buffer, name.size + 2);
    *to++ = '"';
    simd_copy(to, name.data, name.size);
    to[name.size] = '"';
    buffer->cursor = to + name.size + 1;
}

void emit_list(Buffer *buffer, const char *pattern, va_list *arguments, PutOther put_other) {
    for (;;) {
        Bytes bytes = simd_load(pattern);
        uint32_t plain = first_bit(simd_mask((bytes == '%') | (bytes == 0)) | 1U << SIMD_WIDTH);
        simd_store(buffer_reserve(buffer, plain), bytes);
        buffer->cursor += plain;
        pattern += plain;
        if (!*pattern) return;
        if (*pattern != '%') continue;
        switch (pattern[1]) {
        case 's': put(buffer, next_str(arguments)); break;
        case 'q': put_quoted(buffer, next_str(arguments)); break;
        case 'n': put_name(buffer, next_str(arguments)); break;
        case 'z': put(buffer, str_from_c(va_arg(*arguments, const char *))); break;
        case 'd': put_number(buffer, va_arg(*arguments, uint32_t)); break;
        // Only a caller that gives `put_other` writes another letter.
        default:
            put_other(buffer, pattern[1], arguments); // NOLINT(clang-analyzer-core.CallAndMessage)
        }
        pattern += 2;
    }
}

void emit(Buffer *buffer, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    emit_list(buffer, pattern, &arguments, NULL);
    va_end(arguments);
}

Str format(Arena *arena, const char *pattern, ...) {
    Buffer buffer = buffer_new(arena, 240);
    va_list arguments;
    va_start(arguments, pattern);
    emit_list(&buffer, pattern, &arguments, NULL);
    va_end(arguments);
    return buffer_finish(&buffer);
}
