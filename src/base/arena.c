#include "base/arena.h"

#include "base/platform.h"

// AddressSanitizer only sees the edges of blocks, so under it every allocation gets its own.
#if defined(__SANITIZE_ADDRESS__)
#define BLOCK_SIZE 0
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define BLOCK_SIZE 0
#endif
#endif
#ifdef BLOCK_SIZE
#include <sanitizer/asan_interface.h>
#else
#define BLOCK_SIZE 32768
#define ASAN_POISON_MEMORY_REGION(start, size)
#endif

struct ArenaBlock {
    ArenaBlock *older;
    char *start; // of the stretch that the cursor is in, which may lie in an older block
    char bytes[];
};

void *arena_allocate_slowly(Arena *arena, size_t size) {
    bool is_large = size >= BLOCK_SIZE / 4;
    size_t room = is_large ? size : BLOCK_SIZE;
    ArenaBlock *block =
        room <= INT32_MAX ? platform_allocate(sizeof *block + room + OVERRUN) : NULL;
    if (!block) platform_escape(*arena->escape);
    // Only simd_load, which the sanitizer does not watch, may touch the slack.
    ASAN_POISON_MEMORY_REGION(block->bytes + room, OVERRUN);

    block->older = arena->newest;
    arena->newest = block;
    if (is_large) {
        block->start = block->older ? block->older->start : NULL;
    } else {
        block->start = block->bytes;
        arena->cursor = block->bytes + size;
        arena->limit = block->bytes + room;
    }
    return block->bytes;
}

void *arena_grow_array(Arena *arena, const void *old, uint32_t kept, uint32_t count, size_t size) {
    if ((uint64_t)count * size > INT32_MAX) platform_escape(*arena->escape);
    char *items = arena_allocate(arena, count * size + OVERRUN);
    simd_copy(items, old, kept * (uint32_t)size);
    return items;
}

Str arena_copy(Arena *arena, Str text) {
    char *copy = arena_grow_array(arena, text.data, 0, text.size, 1);
    if (text.size) memcpy(copy, text.data, text.size);
    simd_store(copy + text.size, (Bytes){0});
    return (Str){copy, text.size};
}

void arena_reuse(Arena *arena) {
    if (arena->newest) arena->cursor = arena->newest->start;
}

void arena_release(Arena *arena) {
    for (ArenaBlock *block = arena->newest, *older; block; block = older) {
        older = block->older;
        platform_release(block);
    }
}

void list_grow(Arena *arena, List *list) {
    list->capacity = list->count * 2 + 4;
    list->items = (void **)arena_grow_array(arena, (const void *)list->items, list->count,
                                            list->capacity, sizeof(void *));
}
