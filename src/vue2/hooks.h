// Where a user's `modules` and `directives` come in.
#ifndef VUECC_VUE2_HOOKS_H
#define VUECC_VUE2_HOOKS_H

#include "vuecc.h"

// clang-format off
typedef enum {
    HOOK_START, HOOK_OPENED, HOOK_CLOSING, HOOK_TRANSFORM, HOOK_CLOSED, HOOK_PARSED, HOOK_VISIT,
    HOOK_DIRECTIVE, HOOK_DATA, HOOK_WRAP, HOOK_CODE, HOOK_END,
} Hook;
// clang-format on

// What `run_hooks` is given. Until it returns, it may call the two functions below.
typedef struct {
    uint32_t hook, node;
    VueccText detail;
} VueccHookCall;

// What can be read besides one field, which goes by its place among the names of HOOK_START.
enum {
    READ_ALL_BUT_CHILDREN = 64,
    READ_NEW_CHILDREN,
    READ_WHETHER_ATTRS, // empty if there are none
    READ_NEW_ELEMENT,   // these two make a node, and give its id
    READ_NEW_TEXT,
};

// A record of what has changed since it was last read. Empty if nothing has.
const VueccText *read_from_node(VueccHookCall *call, uint32_t node, uint32_t what);
// Room for the edits that the user's code made, and then its answer.
char *reserve_reply(VueccHookCall *call, uint32_t size);

#endif
