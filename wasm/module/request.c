#include "base/platform.h"
#include "base/profile.h"
#include "base/unicode.h"
#include "host.h"

extern char __heap_base; // NOLINT: the linker's name

static Request request = {.source.data = &__heap_base};

EXPORT("request") Request *request_address(void) {
    return &request;
}

static uint32_t ask_about(VueccText name) {
    return host_ask(ASK_ABOUT_NAME, name.data, name.size, NULL);
}

static bool is_custom_element(void *user, VueccText tag) {
    (void)user;
    return ask_about(tag);
}

static VueccBinding binding_of(void *user, VueccText name) {
    (void)user;
    return (VueccBinding)ask_about(name);
}

static uint32_t decode_html(void *user, VueccText html, bool in_attribute, char *out) {
    (void)user;
    return host_ask(ASK_TO_DECODE_TEXT + in_attribute, html.data, html.size, out);
}

static void run_hooks(void *user, void *call) {
    (void)user;
    host_ask(ASK_TO_RUN_HOOKS, call, 0, NULL);
}

uint32_t ask_to_change_case(uint32_t code_point, bool to_upper) {
    char text[4];
    return host_ask(ASK_FOR_LOWER_CASE + to_upper, text,
                    (uint32_t)(utf8_write(text, code_point) - text), NULL);
}

static bool engine_accepts(void *user, VueccText script) {
    (void)user;
    return host_ask(ASK_ABOUT_SCRIPT, script.data, script.size, NULL);
}

ALWAYS_INLINE bool answers(Question question) {
    return request.questions >> question & 1;
}

VueccResult *compile_request(char *input_end,
                             VueccResult *(*compile)(VueccText, const VueccOptions *)) {
    VueccOptions options = request.options;
    request.options = (VueccOptions){0};
    if (answers(ASK_ABOUT_NAME)) options.is_custom_element = is_custom_element;
    if (profile.serves_build_tools && answers(ASK_ABOUT_NAME)) options.binding_of = binding_of;
    if (profile.serves_build_tools && answers(ASK_TO_RUN_HOOKS)) options.run_hooks = run_hooks;
    if (answers(ASK_ABOUT_SCRIPT)) options.engine_accepts = engine_accepts;
    // A page's module has no table to fall back on, so without a DOM the host throws.
    if (!profile.has_character_tables || answers(ASK_TO_DECODE_TEXT))
        options.decode_html = decode_html;
    heap_reset(input_end);
    VueccResult *result = compile(request.source, &options);
    if (!result) platform_escape(NULL);
    return result;
}
