// The boundary between an Emscripten module and web/engine.js. scripts/generate-boundary.js gives
// JavaScript the numbers and layouts of this header and of those that it names.
#ifndef VUECC_WASM_HOST_H
#define VUECC_WASM_HOST_H

#include "vuecc.h"

#define EXPORT(name) __attribute__((export_name(name)))

// What the module can ask of JavaScript.
typedef enum {
    ASK_TO_GIVE_UP,
    ASK_TO_DECODE_TEXT,
    ASK_TO_DECODE_ATTRIBUTE,
    ASK_FOR_LOWER_CASE,
    ASK_FOR_UPPER_CASE,
    ASK_ABOUT_NAME,
    ASK_ABOUT_SCRIPT,
    ASK_TO_RUN_HOOKS,
} Question;

#ifdef __wasm__
__attribute__((import_module("env"), import_name("ask"))) uint32_t host_ask(Question question,
                                                                            const char *text,
                                                                            uint32_t size,
                                                                            char *out);
#endif

enum { SOURCE_PADDING = 32 };

// JavaScript fills this in. It writes the source where `source.data` points, then SOURCE_PADDING
// zeros, then the other texts.
typedef struct {
    VueccText source;
    uint32_t questions; // a bit for each Question that it will answer
    VueccOptions options;
} Request;

uint32_t ask_to_change_case(uint32_t code_point, bool to_upper);

// Frees all memory from `start` on.
void heap_reset(char *start);

// Compiles what JavaScript wrote between the start of the heap and `input_end`.
VueccResult *compile_request(char *input_end,
                             VueccResult *(*compile)(VueccText, const VueccOptions *));

#endif
