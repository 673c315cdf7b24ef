// Turns arbitrary bytes into a template and its options. inputs.js writes the same layout:
//
//   4 bytes  VUECC_* flags, low byte first
//   1 byte   bits 0-1: the profile; bit 2: with callbacks; bits 4 and 5: with bindings and assets,
//            and with a base for those
//   1 byte   bits 0-1 and 2-3: the sizes of the delimiters; bits 4-7: the size of a text that
//            serves as the scope id, the file name and the runtime's names
//   those three texts, then the template
#ifndef VUECC_TESTS_FUZZ_INPUT_H
#define VUECC_TESTS_FUZZ_INPUT_H

#include "vuecc.h"

typedef VueccResult *(*Compile)(VueccText source, const VueccOptions *options);

typedef struct {
    VueccText source;
    VueccOptions options;
} Input;

// Also chooses the profile.
Input read_input(const uint8_t *bytes, size_t size);

// Reads every byte of a result, and aborts if it breaks a promise of vuecc.h.
uint32_t checked_digest(const VueccResult *result, VueccText source);

// Compiles, checks and releases.
void fuzz_compiler(Compile compile, const uint8_t *bytes, size_t size);

#define REQUIRE(condition) ((condition) ? (void)0 : broken_promise(#condition))
_Noreturn void broken_promise(const char *condition);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

#endif
