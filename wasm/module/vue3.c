#include "host.h"

EXPORT("compile") VueccResult *compile(uint32_t flags, char *input_end) {
    return compile_request(flags, input_end, vuecc_compile_vue3);
}
