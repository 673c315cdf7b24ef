// Where a user's `modules` and `directives` come in.
#ifndef VUECC_VUE2_HOOKS_H
#define VUECC_VUE2_HOOKS_H

// clang-format off
typedef enum {
    HOOK_START, HOOK_OPENED, HOOK_CLOSING, HOOK_TRANSFORM, HOOK_CLOSED, HOOK_PARSED, HOOK_OPTIMIZED,
    HOOK_VISIT, HOOK_DIRECTIVE, HOOK_DATA, HOOK_WRAP, HOOK_CODE,
} Hook;
// clang-format on

#endif
