#include "source.h"

#include "base/buffer.h"
#include "base/unicode.h"
#include "markup/sfc.h"
#include "paths.h"

enum { LONGEST_CLUE = 24 };

static VueccPosition position_of(Str text, const char *target) {
    VueccPosition position = {(uint32_t)(target - text.data), 0, 1, 1};
    for (const char *at = text.data; at < target;) {
        uint32_t c = utf8_next(&at);
        uint32_t units = 1 + (c > 0xFFFF);
        position.offset += units;
        position.line += c == '\n';
        position.column = c == '\n' ? 1 : position.column + units;
    }
    return position;
}

static void reject(Source *source, uint32_t code, const char *at, Str message) {
    VueccPosition position = position_of(source->text, at);
    source->problem = (VueccDiagnostic){VUECC_ERROR, code, message, position, position, position};
    source->template = NO_STR;
    source->origin = (VueccPosition){.line = 1, .column = 1};
}

ALWAYS_INLINE Lanes lanes_past_ascii(Bytes bytes) {
    return bytes > 0x7F;
}

// A sequence is well formed if it is how its code point is written.
static const char *find_malformed(Str text) {
    const char *end = str_end(text);
    for (const char *at = text.data; (at = simd_find(at, end, lanes_past_ascii)) < end;) {
        const char *start = at;
        uint32_t c = utf8_next(&at);
        if (c > MAX_CODE_POINT || (c >= 0xD800 && c <= 0xDFFF)) return start;
        char written[4];
        size_t size = (size_t)(utf8_write(written, c) - written);
        if (size != (size_t)(at - start) || memcmp(written, start, size) != 0) return start;
    }
    return NULL;
}

// Drops a byte order mark and makes every line end LF, as a browser does before it parses.
static Str clean(Str text) {
    if (STR_STARTS(text, "\xEF\xBB\xBF")) text = str_drop(text, 3, 0);
    const char *end = str_end(text);
    char *to = (char *)find_byte(text.data, end, '\r');
    for (const char *at = to; at < end; at++) {
        if (*at != '\r') {
            *to++ = *at;
        } else if (at[1] != '\n') {
            *to++ = '\n';
        }
    }
    *to = 0;
    return str_between(text.data, to);
}

static bool looks_like_utf16(Str text) {
    if (STR_STARTS(text, "\xFF\xFE") || STR_STARTS(text, "\xFE\xFF")) return true;
    const char *b = text.data;
    return text.size >= 4 && ((!b[0] && !b[2] && b[1]) || (!b[1] && !b[3] && b[0]));
}

static void check_encoding(Source *source, Arena *arena, bool is_raw) {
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
               format(arena, "The byte 0x%z is not valid UTF-8. Save the file as UTF-8.", hex));
    }
}

static uint32_t run_length(const char *from, const char *end, char byte) {
    const char *at = from;
    while (at < end && *at == byte) at++;
    return (uint32_t)(at - from);
}

// The spaces or tabs, whichever comes first, that all lines with text start with.
static uint32_t common_indent(Str text, uint32_t *line_count) {
    const char *end = str_end(text);
    uint32_t indent = UINT32_MAX;
    char unit = 0;
    for (const char *line = text.data, *line_end; line <= end; line = line_end + 1) {
        line_end = find_byte(line, end, '\n');
        ++*line_count;
        if (skip_js_space(line, line_end) >= line_end) continue;
        if (!unit) unit = *line == '\t' ? '\t' : ' ';
        uint32_t length = run_length(line, line_end, unit);
        if (length < indent) indent = length;
    }
    return indent;
}

// Vue 2's build tools unindent a block, which shows in <pre> and in other text.
static void unindent(Source *source, Arena *arena) {
    const char *end = str_end(source->template);
    uint32_t line_count = 0;
    uint32_t indent = common_indent(source->template, &line_count);
    if (!indent) return;
    uint32_t *removed = arena_grow_array(arena, NULL, 0, line_count + 1, sizeof *removed);
    Buffer kept = buffer_new(arena, source->template.size);
    const char *line = source->template.data;
    removed[0] = 0;
    for (uint32_t i = 0; i < line_count; i++) {
        uint32_t cut = 0;
        while (cut < indent && line + cut < end && (line[cut] == ' ' || line[cut] == '\t')) cut++;
        const char *next = find_byte(line, end, '\n');
        next += next < end;
        put(&kept, str_between(line + cut, next));
        removed[i + 1] = removed[i] + cut;
        line = next;
    }
    source->template = buffer_since(&kept, 0);
    source->removed = removed;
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

static void take_block(Source *source, Arena *arena, const Settings *settings, const Input *input) {
    Str open = settings->options.open_delimiter;
    Str close = settings->options.close_delimiter;
    if (!open.data) open = STR("{{"), close = STR("}}");
    SfcTemplate block = sfc_find_template(source->text, settings->vue == 3 ? open : NO_STR, close);
    Str mistake = block_mistake(arena, settings, &block);
    if (input->was_found && (block.status == SFC_ABSENT || block.src.data)) {
        source->template = NO_STR;
    } else if (mistake.data) {
        reject(source, SOURCE_BAD_BLOCK, block.tag ? block.tag : source->text.data, mistake);
    } else {
        source->template = block.content;
        source->origin = position_of(source->text, block.content.data);
        if (settings->vue == 2) unindent(source, arena);
    }
}

Source source_open(Arena *arena, const Settings *settings, const Input *input, Str contents) {
    Source source = {
        .name = str_from_c(is_stdin_path(input->path) ? "<stdin>" : input->path),
        .text = {contents.data, 0},
        .origin = {.line = 1, .column = 1},
    };
    if (contents.size > VUECC_MAX_TEMPLATE_BYTES) {
        reject(&source, VUECC_TEMPLATE_TOO_LARGE, contents.data,
               STR("The file is larger than the limit of 32 MiB."));
        return source;
    }
    source.template = source.text = settings->raw ? contents : clean(contents);
    check_encoding(&source, arena, settings->raw);
    if (source.template.data && input->is_sfc) take_block(&source, arena, settings, input);
    return source;
}

// Code has no map back to its template, but an expression's text is copied nearly unchanged.
static const char *find_likeliest(Str template, Str code) {
    const char *end = str_end(template);
    for (uint32_t size = code.size < LONGEST_CLUE ? code.size : LONGEST_CLUE; size; size--) {
        const char *found = find_text(template.data, end, (Str){code.data, size});
        if (found < end) return found;
    }
    return template.data;
}

void source_reject_code(Source *source, Str rest, bool is_module) {
    const char *message =
        is_module ? "A module is strict JavaScript, and this is not. For TypeScript, add --is-ts."
                  : "This is not JavaScript. For TypeScript, add --is-ts.";
    reject(source, SOURCE_NOT_RUNNABLE, find_likeliest(source->template, rest),
           str_from_c(message));
}

VueccPosition source_locate(const Source *source, VueccPosition position) {
    if (!position.line) return position;
    uint32_t removed = source->removed ? source->removed[position.line] : 0;
    uint32_t indent = source->removed ? removed - source->removed[position.line - 1] : 0;
    position.byte += source->origin.byte + removed;
    position.offset += source->origin.offset + removed;
    position.column += indent + (position.line == 1 ? source->origin.column - 1 : 0);
    position.line += source->origin.line - 1;
    return position;
}
