#include "report.h"

#include "base/unicode.h"
#include "files.h"

enum { BYTES_BEFORE = 60, BYTES_AFTER = 40, MOST_SHOWN = 100, LONGEST_TAG = 32 };

typedef struct {
    const char *strong, *error, *warning, *faint, *plain;
} Palette;

static const Palette colored = {"\033[1m", "\033[1;31m", "\033[1;33m", "\033[2m", "\033[0m"};
static const Palette uncolored = {"", "", "", "", ""};

// Vue's ranges can run a little past the end.
static const char *in_text(const Source *source, VueccPosition position) {
    return position.byte < source->text.size ? source->text.data + position.byte
                                             : str_end(source->text);
}

// Terminals give two cells to East Asian characters and emoji, and none to combining accents.
static uint32_t cells(Str text) {
    uint32_t count = 0;
    for (const char *at = text.data; at < str_end(text);) {
        uint32_t c = utf8_next(&at);
        bool is_wide = (c >= 0x2E80 && c < 0xD7A4) || (c >= 0xFF01 && c < 0xFF61) || c >= 0x1F300;
        count += c >= 0x300 && c < 0x370 ? 0 : 1 + is_wide;
    }
    return count;
}

static void put_repeated(Buffer *out, char byte, uint32_t count) {
    while (count--) put_char(out, byte);
}

// The part of a line that lies near `at`.
static Str line_around(Str text, const char *at) {
    const char *start = at;
    while (start > text.data && start[-1] != '\n' && at - start < BYTES_BEFORE) start--;
    while (start < at && is_utf8_tail(*start)) start++;
    const char *end = at;
    while (end < str_end(text) && *end != '\n' && (end - at < BYTES_AFTER || is_utf8_tail(*end))) {
        end++;
    }
    return str_between(start, end);
}

static void put_frame(Buffer *out, const Source *source, const VueccDiagnostic *diagnostic,
                      const Palette *palette, const char *ink) {
    VueccPosition place = diagnostic->at;
    const char *at = in_text(source, place);
    Str line = line_around(source->text, at);
    Str head = line.data > source->text.data && line.data[-1] != '\n' ? STR("...") : STR("");
    Str tail =
        str_end(line) < str_end(source->text) && *str_end(line) != '\n' ? STR("...") : STR("");
    Str number = format(out->arena, "  %d", place.line);

    emit(out, "%z%s |%z %s", palette->faint, number, palette->plain, head);
    put_printable(out, line);
    emit(out, "%s\n%z", tail, palette->faint);
    put_repeated(out, ' ', number.size);
    emit(out, " |%z ", palette->plain);
    put_repeated(out, ' ', head.size + cells(str_between(line.data, at)));
    emit(out, "%z^", ink);
    // A mistake inside JavaScript is at one token, whatever range the official compiler gives.
    if (diagnostic->end.line && diagnostic->at.byte == diagnostic->start.byte) {
        const char *end = in_text(source, diagnostic->end);
        if (end > str_end(line)) end = str_end(line);
        uint32_t width = end > at ? cells(str_between(at, end)) : 0;
        if (width) put_repeated(out, '~', width - 1);
    }
    emit(out, "%z\n", palette->plain);
}

static void put_place(Buffer *out, const Source *source, VueccPosition place) {
    put_printable(out, source->name);
    emit(out, ":%d:%d:", place.line, place.column);
}

void put_report(Buffer *out, const Source *source, const VueccResult *result, bool color) {
    const Palette *palette = color ? &colored : &uncolored;
    uint32_t count = 0;
    for (uint32_t i = 0; i < result->diagnostic_count; i++) {
        const VueccDiagnostic *diagnostic = &result->diagnostics[i];
        if (diagnostic->severity == VUECC_NOTE || ++count > MOST_SHOWN) continue;
        bool is_error = diagnostic->severity == VUECC_ERROR;
        const char *ink = is_error ? palette->error : palette->warning;
        put(out, str_from_c(palette->strong));
        put_place(out, source, diagnostic->at);
        emit(out, " %z%z:%z ", ink, is_error ? "error" : "warning", palette->plain);
        put_printable(out, diagnostic->message);
        put_char(out, '\n');
        if (source->text.size) put_frame(out, source, diagnostic, palette, ink);
    }
    if (count <= MOST_SHOWN) return;
    put_printable(out, source->name);
    emit(out, ": %d more are not shown; --json lists all.\n", count - MOST_SHOWN);
}

// The `<name` at the start of an element.
static Str tag_at(const Source *source, VueccPosition position) {
    const char *start = in_text(source, position);
    const char *end = start;
    while (end < str_end(source->text) && !is_html_space(*end) && *end != '>' && *end != '/' &&
           (end - start < LONGEST_TAG || is_utf8_tail(*end))) {
        end++;
    }
    return str_between(start, end);
}

void put_explanation(Buffer *out, const Source *source, const VueccResult *result) {
    static const char *const levels[] = {"not constant", "can skip patch", "can hoist",
                                         "can stringify"};
    for (uint32_t i = 0; i < result->diagnostic_count; i++) {
        const VueccDiagnostic *note = &result->diagnostics[i];
        if (note->severity != VUECC_NOTE) continue;
        VueccPosition place = note->at;
        put_place(out, source, place);
        put_char(out, ' ');
        put_printable(out, tag_at(source, place));
        emit(out, "> %z (%z)%z", note->code & VUECC_NOTE_HOISTED ? "hoisted" : "not hoisted",
             levels[note->code % VUECC_NOTE_HOISTED], note->message.size ? ": " : "");
        put_printable(out, note->message);
        put_char(out, '\n');
    }
}
