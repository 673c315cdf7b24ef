#include "input.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    fuzz_compiler(vuecc_compile_vue3, bytes, size);
    return 0;
}
