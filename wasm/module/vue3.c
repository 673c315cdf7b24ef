#include "base/profile.h"
#include "host.h"

EXPORT("compile") VueccResult *compile(char *input_end) {
    VueccResult *result = compile_request(input_end, vuecc_compile_vue3);
    // These travel as the list of texts that Vue 2 uses, so a page's shim needs no code for them.
    if (profile.serves_build_tools && result->build) {
        result->static_render_fns = &result->build->preamble;
        result->static_render_fn_count = sizeof *result->build / sizeof(VueccText);
    }
    return result;
}
