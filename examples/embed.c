// Compiles the Vue 2 template given as an argument. docs/c-library.md says how to build it.
#include "vuecc.h"

#include <stdio.h>
#include <string.h>

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("Usage: embed TEMPLATE\n", stderr);
        return 2;
    }
    VueccText source = {argv[1], (uint32_t)strlen(argv[1])};
    VueccOptions options = {.flags = VUECC_WHITESPACE_CONDENSE};
    VueccResult *result = vuecc_compile_vue2(source, &options);
    if (!result) return 2; // out of memory

    int status = 0;
    for (uint32_t i = 0; i < result->diagnostic_count; i++) {
        const VueccDiagnostic *found = &result->diagnostics[i];
        fprintf(stderr, "%u:%u: %.*s\n", found->at.line, found->at.column, (int)found->message.size,
                found->message.data);
        if (found->severity == VUECC_ERROR) status = 1;
    }
    if (status == 0) printf("%.*s\n", (int)result->code.size, result->code.data);
    vuecc_release(result);
    return status;
}
