// WASI has no setjmp, and a command has no caller to recover for: without memory it ends.
#include "base/platform.h"

#include <stdlib.h>
#include <unistd.h>

void *platform_allocate(size_t size) {
    return malloc(size);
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
