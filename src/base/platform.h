// What each build supplies at link time: memory, and a way out when there is no more.
#ifndef VUECC_BASE_PLATFORM_H
#define VUECC_BASE_PLATFORM_H

#include <stdbool.h>
#include <stddef.h>

// Returns 8-aligned memory, or null.
void *platform_allocate(size_t size);
void platform_release(void *block);

// Whether every template is already followed by OVERRUN zeros, so that it needs no copy.
extern const bool platform_pads_source;

// Runs `job`, with `*escape` set to what platform_escape needs. Returns false if it escaped.
bool platform_guard(void **escape, void (*job)(void *argument), void *argument);

// Abandons the guarded job. Its only resource is an arena, so no allocation site needs a check.
_Noreturn void platform_escape(void *escape);

#endif
