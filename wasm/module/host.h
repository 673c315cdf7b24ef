// The boundary between an Emscripten module and web/engine.js.
#ifndef VUECC_WASM_HOST_H
#define VUECC_WASM_HOST_H

#include "vuecc.h"

#define EXPORT(name) __attribute__((export_name(name)))

// What the module can ask of JavaScript.
typedef enum {
    ASK_TO_GIVE_UP,
    ASK_TO_DECODE_TEXT,
    ASK_TO_DECODE_ATTRIBUTE,
    ASK_ABOUT_NAME,
    ASK_TO_RUN_HOOKS,
} Question;

__attribute__((import_module("env"), import_name("ask"))) uint32_t host_ask(Question question,
                                                                            const char *text,
                                                                            uint32_t size,
                                                                            char *out);

// Above the VUECC_* flags: which callbacks JavaScript has.
enum { HOST_RUNS_HOOKS = 1 << 27, HOST_ANSWERS_NAMES = 1 << 29, HOST_DECODES_HTML = 1 << 30 };

// Frees all memory from `start` on.
void heap_reset(char *start);

// Compiles what JavaScript wrote between the start of the heap and `input_end`.
VueccResult *compile_request(uint32_t flags, char *input_end,
                             VueccResult *(*compile)(VueccText, const VueccOptions *));

#endif
