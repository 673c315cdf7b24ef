#include "source.h"

#include "encoding.h"
#include "markup/document.h"
#include "markup/indent.h"
#include "markup/sfc.h"
#include "paths.h"

void source_report(Source *source, VueccSeverity severity, uint32_t code, const char *at,
                   Str message) {
    VueccPosition place = {.byte = (uint32_t)(at - source->text.data), .line = 1};
    VueccDiagnostic *finding = NEW(source->arena, VueccDiagnostic);
    *finding = (VueccDiagnostic){severity, code, message, place, place, place};
    list_push(source->arena, &source->findings, finding);
}

const char *source_origin(const Source *source, const char *in_template) {
    return source->text.data +
           origin_of(&source->origins, (uint32_t)(in_template - source->template.data));
}

static void reject(Source *source, uint32_t code, const char *at, Str message) {
    source_report(source, VUECC_ERROR, code, at, message);
}

static bool check_encoding(Source *source, bool is_raw) {
    const char *malformed = find_malformed(source->text);
    if ((malformed || !is_raw) && looks_like_utf16(source->text)) {
        source->text.size = 0;
        reject(source, SOURCE_NOT_UTF8, source->text.data,
               STR("The file is UTF-16, not UTF-8. Save it as UTF-8."));
    } else if (malformed) {
        uint8_t byte = (uint8_t)*malformed;
        const char hex[SIMD_WIDTH] = {"0123456789ABCDEF"[byte >> 4], "0123456789ABCDEF"[byte & 15]};
        source->text = str_between(source->text.data, malformed);
        reject(source, SOURCE_NOT_UTF8, malformed,
               format(source->arena, "The byte 0x%z is not valid UTF-8. Save the file as UTF-8.",
                      hex));
    }
    return !source->findings.count;
}

static Str block_mistake(Arena *arena, const Settings *settings, const SfcTemplate *block) {
    if (block->status == SFC_ABSENT) return STR("The file has no <template> block.");
    if (block->status == SFC_UNCLOSED) return STR("The <template> block has no end tag.");
    if (block->status == SFC_REPEATED)
        return STR("A .vue file can have only one <template> block.");
    if (block->src.data) {
        return format(arena, "The template is kept in %q. Compile that file.", block->src);
    }
    if (block->language.data) {
        return format(arena, "The template is written in %q, and vuecc compiles only HTML.",
                      block->language);
    }
    if (block->is_functional && settings->vue == 2 && settings->module) {
        return STR("A functional template needs a bundler's wrapper, so it cannot be a module.");
    }
    return NO_STR;
}

static void reject_ignored(Source *source, const char *block, const char *consequence) {
    if (!block) return;
    reject(source, SOURCE_IGNORED_BLOCK, block,
           format(source->arena,
                  "Only the template is compiled, so %z. Build this file with a bundler, or add "
                  "--template-only.",
                  consequence));
}

// A flag that stands in for a block shows that the user deals with it.
static void check_other_blocks(Source *source, const Settings *settings, const SfcTemplate *block) {
    if (!settings->bindings.count) {
        reject_ignored(source, block->script_setup, "it would not see the names of <script setup>");
    }
    if (!settings->options.scope_id.data) {
        reject_ignored(source, block->scoped_style, "<style scoped> would not apply to it");
    }
    reject_ignored(source, block->module_style, "it would not see the classes of <style module>");
}

static void take_block(Source *source, const Settings *settings, const Input *input) {
    Arena *arena = source->arena;
    SfcTemplate block =
        sfc_find_template(source->text, skipped_delimiter(settings), closing_delimiter(settings));
    Str mistake = block_mistake(arena, settings, &block);
    if (input->was_found && (block.status == SFC_ABSENT || block.src.data)) {
        source->skip = SKIP_NO_BLOCK;
    } else if (mistake.data) {
        reject(source, SOURCE_BAD_BLOCK, block.tag ? block.tag : source->text.data, mistake);
    } else {
        origins_add(arena, &source->origins, 0, block.content.data);
        source->template =
            settings->vue == 2 ? unindent(arena, block.content, &source->origins) : block.content;
        if (!settings->template_only) check_other_blocks(source, settings, &block);
    }
}

static void take_selection(Source *source, const Settings *settings, const Input *input) {
    static const char *const mistakes[] = {
        [SELECTION_IS_PAGE] = "Vue cannot mount on this element. Select one inside <body>.",
        [SELECTION_LEAVES_TABLE] = "A browser takes this out of its table before Vue sees it. Put "
                                   "it in a cell, or use `is` on a <tr>.",
        [SELECTION_MISNESTED] = "This element is not closed in the right place, so a browser "
                                "repeats it. Add or move its end tag.",
        [SELECTION_TOO_DEEP] = "The page's elements nest deeper than the limit of 1024 levels.",
    };
    Selection found = document_select(source->arena, source->text, settings->selected_id,
                                      settings->vue == 2, &source->origins);
    if (found.status == SELECTION_FOUND) {
        source->template = found.template;
    } else if (found.status != SELECTION_ABSENT) {
        reject(source, SOURCE_BAD_SELECTION, found.at, str_from_c(mistakes[found.status]));
    } else if (input->was_found) {
        source->skip = SKIP_NO_MATCH;
    } else {
        reject(source, SOURCE_BAD_SELECTION, source->text.data,
               format(source->arena, "No element has the id %q.", settings->selected_id));
    }
}

static void take_whole(Source *source, const Settings *settings, const Input *input) {
    const char *page = settings->raw ? NULL
                                     : document_start(source->text, skipped_delimiter(settings),
                                                      closing_delimiter(settings));
    if (!page) {
        source->template = source->text;
    } else if (input->was_found) {
        source->skip = SKIP_DOCUMENT;
    } else {
        reject(source, SOURCE_IS_DOCUMENT, page,
               STR("This is a whole HTML document. Name the element that Vue mounts on, as in "
                   "--select '#app'."));
    }
}

Source source_open(Arena *arena, const Settings *settings, const Input *input, Str contents) {
    Source source = {
        .arena = arena,
        .name = str_from_c(is_stdin_path(input->path) ? "<stdin>" : input->path),
        .text = {contents.data, 0},
    };
    if (contents.size > VUECC_MAX_TEMPLATE_BYTES) {
        reject(&source, VUECC_TEMPLATE_TOO_LARGE, contents.data,
               STR("The file is larger than the limit of 32 MiB."));
        return source;
    }
    source.text = settings->raw ? contents : clean_text(contents);
    source.origins.file = source.text.data;
    if (!check_encoding(&source, settings->raw)) return source;
    if (input->is_sfc) {
        take_block(&source, settings, input);
    } else if (settings->selected_id.data) {
        take_selection(&source, settings, input);
    } else {
        take_whole(&source, settings, input);
    }
    return source;
}
