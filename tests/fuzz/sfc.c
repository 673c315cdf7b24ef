// The readers that find a template in a file: the command's, for .vue files and whole pages, and
// the one behind parseComponent.
#include "markup/sfc.h"

#include "base/context.h"
#include "input.h"
#include "markup/document.h"

static bool is_within(Str part, Str whole) {
    return !part.size || (part.data >= whole.data && str_end(part) <= str_end(whole));
}

static void split(Context *c) {
    bool is_vue3 = c->options.flags & 1;
    SfcTemplate found = sfc_find_template(c->source, is_vue3 ? c->open_delimiter : NO_STR,
                                          is_vue3 ? c->close_delimiter : NO_STR);
    REQUIRE(is_within(found.content, c->source));
    REQUIRE(is_within(found.language, c->source) && is_within(found.src, c->source));
    REQUIRE(found.status == SFC_ABSENT || *found.tag == '<');
}

static void select_in_page(Context *c) {
    Str page = format(&c->arena, "%z%s", c->options.flags & 2 ? "<div id=a>" : "", c->source);
    const char *start = document_start(page, c->open_delimiter, c->close_delimiter);
    REQUIRE(!start || *start == '<');
    Origins origins = {.file = page.data};
    Selection found = document_select(&c->arena, page, STR("a"), c->options.flags & 1, &origins);
    REQUIRE(found.status == SELECTION_ABSENT || is_within((Str){found.at, 1}, page));
    for (uint32_t i = 0; i < found.template.size; i++) REQUIRE(origin_of(&origins, i) <= page.size);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Input input = read_input(bytes, size);
    vuecc_release(compile_in_context(input.source, &input.options, split));
    vuecc_release(compile_in_context(input.source, &input.options, select_in_page));

    input.options.flags |= VUECC_BLOCKS;
    VueccResult *blocks = vuecc_compile_vue2(input.source, &input.options);
    checked_digest(blocks, input.source);
    vuecc_release(blocks);
    return 0;
}
