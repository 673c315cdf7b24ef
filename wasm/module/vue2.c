#include "host.h"

EXPORT("compile") VueccResult *compile(char *input_end) {
    return compile_request(input_end, vuecc_compile_vue2);
}
