// Memory for an Emscripten module: all of it is reused by the next compile, so nothing is freed.
#include "base/platform.h"
#include "base/simd.h"
#include "host.h"

enum { PAGE_BITS = 16, LARGE_PAGES = 128, AMPLE_RATIO = 12 };

const bool platform_pads_source = true;
_Static_assert(SOURCE_PADDING - OVERRUN >= 0, "a load may run that far past the source");

static uint64_t heap_top;
static size_t input_pages;

void heap_reset(char *start) {
    heap_top = (uintptr_t)start;
    if (FAVOURS_SPEED) input_pages = (uintptr_t)start >> PAGE_BITS;
}

void *platform_allocate(size_t size) {
    uint64_t start = (heap_top + 7) & ~7ULL;
    heap_top = start + size;
    size_t needed = (size_t)((heap_top + OVERRUN) >> PAGE_BITS) + 1;
    size_t pages = __builtin_wasm_memory_size(0);
    // Growing is slow, so it takes 2 MiB and a quarter more than it needs if it can.
    size_t spare = pages / 4 + 32;
    // Each growth of a large memory also sets off JavaScript's collector, so the first is ample.
    if (FAVOURS_SPEED && pages > LARGE_PAGES && pages + spare < AMPLE_RATIO * input_pages)
        spare = AMPLE_RATIO * input_pages - pages;
    if (needed > pages && __builtin_wasm_memory_grow(0, needed - pages + spare) == SIZE_MAX &&
        __builtin_wasm_memory_grow(0, needed - pages) == SIZE_MAX) {
        return NULL;
    }
    return (void *)(uintptr_t)start; // NOLINT(performance-no-int-to-ptr)
}

void platform_release(void *block) {
    (void)block;
}

bool platform_guard(void **escape, void (*job)(void *argument), void *argument) {
    (void)escape;
    job(argument);
    return true;
}

// JavaScript throws, and then drops this instance.
void platform_escape(void *escape) {
    (void)escape;
    host_ask(ASK_TO_GIVE_UP, NULL, 0, NULL);
    __builtin_trap();
}

// Emscripten's entry point for a library. There is nothing to set up.
void _initialize(void) {} // NOLINT: Emscripten's name
