#include "markup/sfc.h"

#include "base/unicode.h"
#include "markup/tags.h"

static bool has_attribute(const MarkupTag *tag, Str name) {
    return tags_attribute(tag, name).data;
}

static int depth_change(const MarkupTag *tag, Str name) {
    if (!str_equal_ignoring_case(tag->name, name)) return 0;
    return tag->is_end ? -1 : !tag->is_self_closing;
}

// Moves past the end tag that closes the template block. Returns where it starts, or null.
static const char *skip_markup(TagScanner *s) {
    int depth = 1;
    int verbatim_depth = 0;
    Str verbatim_name = NO_STR;
    for (MarkupTag tag; tags_next(s, &tag, !verbatim_depth);) {
        depth += depth_change(&tag, STR("template"));
        if (!depth) return tag.start;
        bool opens = !tag.is_end && !tag.is_self_closing;
        if (opens && word_in("script style textarea ", tag.name)) {
            tags_skip_raw_text(s, tag.name);
        } else if (verbatim_depth || (opens && has_attribute(&tag, STR("v-pre")))) {
            if (!verbatim_depth) verbatim_name = tag.name;
            verbatim_depth += depth_change(&tag, verbatim_name);
        }
    }
    return NULL;
}

static void read_template_block(TagScanner *s, const MarkupTag *tag, SfcTemplate *block) {
    Str language = tags_attribute(tag, STR("lang"));
    Str src = tags_attribute(tag, STR("src"));
    block->tag = tag->start;
    if (language.size && !STR_IS(language, "html")) block->language = language;
    if (src.size) block->src = src;
    block->is_functional = has_attribute(tag, STR("functional"));

    const char *start = s->at;
    const char *end = start;
    if (!tag->is_self_closing) {
        end = block->language.data ? tags_skip_raw_text(s, tag->name) : skip_markup(s);
    }
    block->status = end ? SFC_FOUND : SFC_UNCLOSED;
    if (end) block->content = str_between(start, end);
}

static void read_other_block(TagScanner *s, const MarkupTag *tag, SfcTemplate *block) {
    const char *start = s->at;
    const char *end = tag->is_self_closing ? start : tags_skip_raw_text(s, tag->name);
    // Build tools drop an empty block.
    if (end && skip_html_space(start, end) == end && !has_attribute(tag, STR("src"))) return;
    if (STR_IS(tag->name, "script") && has_attribute(tag, STR("setup"))) {
        block->script_setup = tag->start;
    } else if (STR_IS(tag->name, "style")) {
        if (has_attribute(tag, STR("scoped"))) block->scoped_style = tag->start;
        if (has_attribute(tag, STR("module"))) block->module_style = tag->start;
    }
}

SfcTemplate sfc_find_template(Str file, Str open, Str close) {
    TagScanner s = {file.data, str_end(file), open, close};
    SfcTemplate block = {.status = SFC_ABSENT};
    for (MarkupTag tag; tags_next(&s, &tag, false);) {
        if (tag.is_end) continue;
        if (!STR_IS(tag.name, "template")) {
            read_other_block(&s, &tag, &block);
        } else if (block.tag) {
            return (SfcTemplate){.status = SFC_REPEATED, .tag = tag.start};
        } else {
            read_template_block(&s, &tag, &block);
        }
    }
    return block;
}
