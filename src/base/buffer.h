// A growing piece of output.
#ifndef VUECC_BASE_BUFFER_H
#define VUECC_BASE_BUFFER_H

#include "base/arena.h"

#include <stdarg.h>

// OVERRUN spare bytes follow `limit`, for writes of whole blocks.
typedef struct {
    char *cursor, *limit, *start;
    Arena *arena;
    bool hides_markup; // strings are quoted so that they can stand inside a <script>
} Buffer;

Buffer buffer_new(Arena *arena, uint32_t capacity);
void buffer_grow(Buffer *buffer, uint32_t needed);

// Makes room for `size` bytes and returns where they go. The caller moves the cursor.
SHARED_INLINE char *buffer_reserve(Buffer *buffer, uint32_t size) {
    if (UNLIKELY(size > (size_t)(buffer->limit - buffer->cursor))) buffer_grow(buffer, size);
    return buffer->cursor;
}

ALWAYS_INLINE uint32_t buffer_size(const Buffer *buffer) {
    return (uint32_t)(buffer->cursor - buffer->start);
}

ALWAYS_INLINE void buffer_truncate(Buffer *buffer, uint32_t size) {
    buffer->cursor = buffer->start + size;
}

// What was written since the size was `mark`. Valid until that part is overwritten.
ALWAYS_INLINE Str buffer_since(const Buffer *buffer, uint32_t mark) {
    return str_between(buffer->start + mark, buffer->cursor);
}

// Moves what was written since `mark` out of the buffer.
Str buffer_cut(Buffer *buffer, uint32_t mark);

// The contents, with a zero after them. Spare room goes back to the arena if it can.
Str buffer_finish(Buffer *buffer);

SHARED_INLINE void put_char(Buffer *buffer, char byte) {
    *buffer_reserve(buffer, 1) = byte;
    buffer->cursor++;
}

SHARED_INLINE void put_bytes(Buffer *buffer, const char *bytes, uint32_t size) {
    char *to = buffer_reserve(buffer, size);
    buffer->cursor = to + size;
    simd_copy(to, bytes, size);
}

ALWAYS_INLINE void put(Buffer *buffer, Str text) {
    put_bytes(buffer, text.data, text.size);
}

#define PUT(buffer, literal) put_bytes(buffer, "" literal, sizeof(literal) - 1)

void put_number(Buffer *buffer, uint32_t number);
void put_code_point(Buffer *buffer, uint32_t code_point);

// As JSON.stringify writes a string.
void put_quoted(Buffer *buffer, Str text);

// Between double quotes, escaping only what would end or alter the string.
void put_name(Buffer *buffer, Str name);

// Writes `pattern`, in which %s is a Str, %q a Str for put_quoted, %n a Str for put_name, %z a C
// string and %d a uint32_t.
void emit(Buffer *buffer, const char *pattern, ...);

// The same, with any other letter after a % left to `put_other`.
typedef void (*PutOther)(Buffer *buffer, char letter, va_list *arguments);
void emit_list(Buffer *buffer, const char *pattern, va_list *arguments, PutOther put_other);

SHARED_INLINE Str next_str(va_list *arguments) {
#ifdef STRUCTS_PASS_AS_FIELDS // the calling convention of the Emscripten modules
    const char *data = va_arg(*arguments, const char *);
    return (Str){data, va_arg(*arguments, uint32_t)};
#else
    return va_arg(*arguments, Str);
#endif
}

// The same, as a new string.
Str format(Arena *arena, const char *pattern, ...);

#endif
