// A bump allocator whose memory lasts for one compile.
#ifndef VUECC_BASE_ARENA_H
#define VUECC_BASE_ARENA_H

#include "base/str.h"

#include <string.h>

typedef struct ArenaBlock ArenaBlock;

typedef struct {
    char *cursor, *limit;
    ArenaBlock *newest;
    void **escape; // where platform_guard left the way out
} Arena;

enum { ARENA_ALIGNMENT = sizeof(void *), LARGEST_NODE = 256 };

void *arena_allocate_slowly(Arena *arena, size_t size);

// Uninitialised memory. Never returns null: it escapes instead.
SHARED_INLINE void *arena_allocate(Arena *arena, size_t size) {
    size = (size + ARENA_ALIGNMENT - 1) & -(size_t)ARENA_ALIGNMENT;
    char *memory = arena->cursor;
    if (UNLIKELY(size >= (size_t)(arena->limit - memory))) {
        return arena_allocate_slowly(arena, size);
    }
    arena->cursor = memory + size;
    return memory;
}

SHARED_INLINE void *arena_zeroed(Arena *arena, size_t size) {
    char *memory = arena_allocate(arena, size);
    if (!FAVOURS_SPEED || !__builtin_constant_p(size) || size < SIMD_WIDTH || size > LARGEST_NODE)
        return memset(memory, 0, size);
    simd_fill(memory, 0, (uint32_t)size);
    return memory;
}

#define NEW(arena, Type) ((Type *)arena_zeroed(arena, sizeof(Type)))

// Gives back what lies between `new_end` and `end`, if that was the latest allocation.
SHARED_INLINE void arena_shrink(Arena *arena, const void *end, void *new_end) {
    if ((uintptr_t)arena->cursor - (uintptr_t)end >= ARENA_ALIGNMENT) return;
    arena->cursor = (char *)new_end + (-(uintptr_t)new_end & (ARENA_ALIGNMENT - 1));
}

// Room for `count` items, with the first `kept` copied from `old`.
void *arena_grow_array(Arena *arena, const void *old, uint32_t kept, uint32_t count, size_t size);

// A copy that is followed by SIMD_WIDTH zero bytes.
Str arena_copy(Arena *arena, Str text);

// Starts the newest block again. All that the arena handed out is invalid afterwards.
void arena_reuse(Arena *arena);
void arena_release(Arena *arena);

// A growing array of pointers. Zeroed, it is empty.
typedef struct {
    void **items;
    uint32_t count, capacity;
} List;

void list_grow(Arena *arena, List *list);

SHARED_INLINE void list_push(Arena *arena, List *list, void *item) {
    if (UNLIKELY(list->count >= list->capacity)) list_grow(arena, list);
    list->items[list->count++] = item;
}

ALWAYS_INLINE void *list_last(const List *list) {
    return list->items[list->count - 1];
}

#endif
