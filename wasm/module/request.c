#include "base/platform.h"
#include "base/profile.h"
#include "host.h"

extern char __heap_base; // NOLINT: the linker's name

// JavaScript fills this in. It writes the source where `source.data` points, and the other texts
// after it.
typedef struct {
    VueccText source;
    VueccOptions options;
} Request;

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

static uint32_t run_hooks(void *user, VueccText message, char *out) {
    (void)user;
    return host_ask(ASK_TO_RUN_HOOKS, message.data, message.size, out);
}

VueccResult *compile_request(uint32_t flags, char *input_end,
                             VueccResult *(*compile)(VueccText, const VueccOptions *)) {
    VueccOptions options = request.options;
    request.options = (VueccOptions){0};
    options.flags = flags;
    if (flags & HOST_ANSWERS_NAMES) {
        options.is_custom_element = is_custom_element;
        options.binding_of = binding_of;
    }
    // A page's module has no table to fall back on, so without a DOM the host throws.
    if (!profile.complete || flags & HOST_DECODES_HTML) options.decode_html = decode_html;
    if (profile.complete && flags & HOST_RUNS_HOOKS) options.run_hooks = run_hooks;
    heap_reset(input_end);
    VueccResult *result = compile(request.source, &options);
    if (!result) platform_escape(NULL);
    return result;
}
