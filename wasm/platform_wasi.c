// WASI has no setjmp, and a command has no caller to recover for: without memory it ends.
#include "base/platform.h"

#include <stdlib.h>
#include <unistd.h>

enum { WASM_PAGE_SIZE = 65536, SPARE_SHARE = 4 };

const bool platform_pads_source = false;

// malloc grows memory a page at a time, and in V8 each growth costs more the larger memory is. So
// a growth is followed by one in proportion, whose room malloc keeps. Untouched pages cost nothing.
void *platform_allocate(size_t size) {
    size_t pages = __builtin_wasm_memory_size(0);
    void *block = malloc(size);
    if (__builtin_wasm_memory_size(0) > pages) {
        void *volatile spare = malloc(pages / SPARE_SHARE * WASM_PAGE_SIZE);
        free(spare);
    }
    return block;
}

void platform_release(void *block) {
    free(block);
}

bool platform_guard(void **escape, void (*job)(void *argument), void *argument) {
    *escape = NULL;
    job(argument);
    return true;
}

void platform_escape(void *escape) {
    static const char message[] = "vuecc: out of memory\n";
    (void)escape;
    (void)write(STDERR_FILENO, message, sizeof message - 1);
    _Exit(2);
}
