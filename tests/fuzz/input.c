#include "input.h"

#include "profile.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { HEADER_SIZE = 6 };

void broken_promise(const char *condition) {
    (void)fprintf(stderr, "This does not hold: %s\n", condition);
    abort();
}

static uint32_t digest(uint32_t hash, VueccText text) {
    for (uint32_t i = 0; i < text.size; i++) hash = hash * 31 + (uint8_t)text.data[i];
    return hash;
}

static bool is_custom_element(void *user, VueccText tag) {
    (void)user;
    return digest(0, tag) % 3 == 0;
}

static VueccBinding binding_of(void *user, VueccText name) {
    (void)user;
    return (VueccBinding)(digest(0, name) % (VUECC_SETUP_MAYBE_REF + 1));
}

// Answers with the most that it may, with nothing, or with something between.
static uint32_t decode_html(void *user, VueccText html, bool in_attribute, char *out) {
    (void)user;
    uint32_t copies = digest(in_attribute, html) % 4;
    for (size_t i = 0; i < copies; i++) memcpy(out + i * html.size, html.data, html.size);
    return copies * html.size;
}

static bool engine_accepts(void *user, VueccText script) {
    (void)user;
    return digest(0, script) % 8;
}

static VueccText take(VueccText *rest, uint32_t size) {
    if (!size || size > rest->size) return (VueccText){0};
    VueccText taken = {rest->data, size};
    *rest = (VueccText){rest->data + size, rest->size - size};
    return taken;
}

static void add_build_options(VueccOptions *options, bool has_base) {
    static const char bindings[] = "a\0setup-let\0\0b\0setup-maybe-ref\0\0c\0setup-const\0\0"
                                   "i\0setup-ref\0\0foo\0props-aliased\0a-b\0Foo\0props\0";
    static const char attributes[] = "*\0src\0*\0href";
    options->binding_metadata = (VueccText){bindings, sizeof bindings};
    options->asset_attributes = (VueccText){attributes, sizeof attributes};
    if (has_base) options->asset_base = (VueccText){"//a/b", 5};
}

Input read_input(const uint8_t *bytes, size_t size) {
    Input input = {.source = {(const char *)bytes, (uint32_t)size}};
    choose_profile(PROFILE_COMPLETE);
    if (!take(&input.source, HEADER_SIZE).data) return input;

    VueccOptions *options = &input.options;
    for (int i = 0; i < 4; i++) options->flags |= (uint32_t)bytes[i] << 8 * i;
    ProfileKind kind = (ProfileKind)((bytes[4] & 3) % PROFILE_COUNT);
    choose_profile(kind);
    if (kind != PROFILE_COMPLETE) options->decode_html = decode_html;
    if (bytes[4] & 4) {
        options->is_custom_element = is_custom_element;
        options->binding_of = binding_of;
        options->decode_html = decode_html;
    }
    if (bytes[4] & 8) options->engine_accepts = engine_accepts;
    if (bytes[4] & 16) add_build_options(options, bytes[4] & 32);
    options->open_delimiter = take(&input.source, bytes[5] & 3);
    options->close_delimiter = take(&input.source, bytes[5] >> 2 & 3);
    options->scope_id = options->filename = options->runtime_global_name =
        options->runtime_module_name = options->ssr_css_vars = options->ssr_runtime_module_name =
            take(&input.source, bytes[5] >> 4);
    return input;
}

uint32_t checked_digest(const VueccResult *result, VueccText source) {
    REQUIRE(result);
    uint32_t hash = digest(digest(0, result->code), result->ast);
    const VueccBuildResult *build = result->build;
    if (build) hash = digest(digest(digest(hash, build->preamble), build->mappings), build->names);
    for (uint32_t i = 0; i < result->static_render_fn_count; i++) {
        hash = digest(hash, result->static_render_fns[i]);
    }
    for (uint32_t i = 0; i < result->diagnostic_count; i++) {
        const VueccDiagnostic *diagnostic = &result->diagnostics[i];
        // Vue's own ranges can run past the end, but never by more than the template's size.
        REQUIRE(!diagnostic->at.line || diagnostic->at.byte <= source.size * 2 + 8);
        REQUIRE(diagnostic->message.size || diagnostic->code == VUECC_REJECTED_BY_ENGINE);
        hash = digest(hash + diagnostic->code + diagnostic->at.offset, diagnostic->message);
    }
    REQUIRE(result->code.data || result->ast.data || result->diagnostic_count == 1);
    return hash;
}

void fuzz_compiler(Compile compile, const uint8_t *bytes, size_t size) {
    Input input = read_input(bytes, size);
    VueccResult *result = compile(input.source, &input.options);
    checked_digest(result, input.source);
    vuecc_release(result);
}
