// Usage: fail-allocations 2|3 FILE...
// Compiles each fuzzer input once for every allocation that it makes, failing that one. Prints how
// many failed.
#include "../fuzz/input.h"

#include <stdio.h>
#include <stdlib.h>

static long allocations_left = -1, blocks_held;

// src/platform_native.c is compiled to call these two.
void *counted_malloc(size_t size) {
    if (allocations_left-- == 0) return NULL;
    blocks_held++;
    return malloc(size);
}

void counted_free(void *block) {
    blocks_held--;
    free(block);
}

static long fail_each(Compile compile, Input input) {
    VueccResult *result = compile(input.source, &input.options);
    uint32_t expected = checked_digest(result, input.source);
    vuecc_release(result);
    for (long failures = 0;; failures++) {
        allocations_left = failures;
        result = compile(input.source, &input.options);
        bool has_failed = allocations_left < 0;
        allocations_left = -1;
        REQUIRE(has_failed ? !result : checked_digest(result, input.source) == expected);
        vuecc_release(result);
        REQUIRE(blocks_held == 0);
        if (!has_failed) return failures;
    }
}

int main(int count, char **arguments) {
    static uint8_t bytes[1 << 20];
    REQUIRE(count > 2);
    Compile compile = *arguments[1] == '2' ? vuecc_compile_vue2 : vuecc_compile_vue3;
    long failures = 0;
    for (int i = 2; i < count; i++) {
        FILE *file = fopen(arguments[i], "rb");
        REQUIRE(file);
        size_t size = fread(bytes, 1, sizeof bytes, file);
        (void)fclose(file);
        failures += fail_each(compile, read_input(bytes, size));
    }
    return printf("%ld\n", failures) < 0;
}
