// Usage: replay FILE...
// Makes, natively, the calls that record.js saw the tests make into the WASM modules, and requires
// the same code. A call is a row of 32-bit numbers and of texts, each after its size:
//
//   version, profile, flags, questions, the template, ten texts of VueccOptions, each callback's
//   answer, code
//
// A hook's answer is the two numbers of each read, then UINT32_MAX, then the reply.
#include "../../wasm/module/host.h"
#include "../fuzz/profile.h"
#include "vue2/hooks.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static FILE *calls;

static void require(bool condition, const char *problem) {
    if (condition) return;
    (void)fprintf(stderr, "replay: %s\n", problem);
    exit(1);
}

static uint32_t read_number(void) {
    uint32_t number = 0;
    require(fread(&number, sizeof number, 1, calls) == 1, "a call is cut short");
    return number;
}

static uint32_t read_bytes(char *out, uint32_t size) {
    require(out && fread(out, 1, size, calls) == size, "a text is cut short");
    return size;
}

static VueccText read_text(void) {
    uint32_t size = read_number();
    if (size == UINT32_MAX) return (VueccText){0};
    char *data = malloc(size + 1);
    return (VueccText){data, read_bytes(data, size)};
}

static bool read_verdict(void *user, VueccText tag) {
    (void)user, (void)tag;
    return read_number();
}

static VueccBinding binding_of(void *user, VueccText name) {
    (void)user, (void)name;
    return (VueccBinding)read_number();
}

static void run_hooks(void *user, void *call) {
    (void)user;
    for (uint32_t node; (node = read_number()) != UINT32_MAX;) {
        read_from_node(call, node, read_number());
    }
    uint32_t size = read_number();
    if (size) read_bytes(reserve_reply(call, size), size);
}

static uint32_t decode_html(void *user, VueccText html, bool in_attribute, char *out) {
    (void)user, (void)html, (void)in_attribute;
    return read_bytes(out, read_number());
}

static void replay(uint32_t version) {
    choose_profile((ProfileKind)read_number());
    VueccOptions options = {.flags = read_number()};
    uint32_t questions = read_number();
    if (questions >> ASK_ABOUT_NAME & 1) {
        options.is_custom_element = read_verdict;
        options.binding_of = binding_of;
    }
    if (questions >> ASK_TO_DECODE_TEXT & 1) options.decode_html = decode_html;
    if (questions >> ASK_ABOUT_SCRIPT & 1) options.engine_accepts = read_verdict;
    if (questions >> ASK_TO_RUN_HOOKS & 1) options.run_hooks = run_hooks;
    VueccText source;
    VueccText *texts[] = {
        &source,
        &options.open_delimiter,
        &options.close_delimiter,
        &options.scope_id,
        &options.filename,
        &options.runtime_global_name,
        &options.runtime_module_name,
        &options.binding_metadata,
        &options.asset_attributes,
        &options.asset_base,
        &options.text_before,
    };
    enum { TEXT_COUNT = sizeof texts / sizeof(VueccText *) };
    for (int i = 0; i < TEXT_COUNT; i++) *texts[i] = read_text();

    VueccResult *result =
        (version == 2 ? vuecc_compile_vue2 : vuecc_compile_vue3)(source, &options);
    VueccText code = read_text();
    bool is_same = result && result->code.size == code.size &&
                   (!code.size || !memcmp(result->code.data, code.data, code.size));
    if (!is_same) (void)fwrite(source.data, 1, source.size, stderr);
    require(is_same, "that template's native code differs from the WASM module's");
    vuecc_release(result);
    free((void *)code.data);
    for (int i = 0; i < TEXT_COUNT; i++) free((void *)texts[i]->data);
}

int main(int count, char **arguments) {
    long replayed = 0;
    for (int i = 1; i < count; i++) {
        calls = fopen(arguments[i], "rb");
        require(calls, "a file cannot be read");
        for (uint32_t version; fread(&version, sizeof version, 1, calls) == 1; replayed++) {
            replay(version);
        }
        (void)fclose(calls);
    }
    require(replayed, "no call was recorded");
    return printf("%ld calls gave the same code natively.\n", replayed) < 0;
}
