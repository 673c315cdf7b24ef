#include "base/platform.h"

#include <setjmp.h>
#include <stdlib.h>

const bool platform_pads_source = false;

void *platform_allocate(size_t size) {
    return malloc(size);
}

void platform_release(void *block) {
    free(block);
}

bool platform_guard(void **escape, void (*job)(void *argument), void *argument) {
    jmp_buf way_out;
    if (setjmp(way_out)) return false;
    *escape = &way_out;
    job(argument);
    *escape = NULL;
    return true;
}

void platform_escape(void *escape) {
    longjmp(*(jmp_buf *)escape, 1);
}
