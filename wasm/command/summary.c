#include "summary.h"

static void put_count(Buffer *out, uint32_t count, const char *noun) {
    emit(out, "%d %z%z", count, noun, count == 1 ? "" : "s");
}

static void put_skipped(Buffer *out, uint32_t count, const char *noun, const char *reason) {
    if (!count) return;
    PUT(out, ". Skipped ");
    put_count(out, count, noun);
    put(out, str_from_c(reason));
}

Str summary_of(Arena *arena, const Settings *settings, const Tally *tally) {
    Buffer out = buffer_new(arena, 0);
    put(&out, settings->check ? STR("Checked ") : STR("Compiled "));
    if (!settings->check && tally->passed < tally->compiled) emit(&out, "%d of ", tally->passed);
    put_count(&out, tally->compiled, "template");
    PUT(&out, ": ");
    put_count(&out, tally->errors, "error");
    PUT(&out, ", ");
    put_count(&out, tally->warnings, "warning");
    const uint32_t *skipped = tally->skipped;
    put_skipped(&out, skipped[SKIP_NO_BLOCK], ".vue file", " with no template inside");
    put_skipped(&out, skipped[SKIP_DOCUMENT], "whole HTML document", ", for want of --select");
    put_skipped(&out, skipped[SKIP_NO_MATCH], "file", " with no match for --select");
    PUT(&out, ".\n");
    return buffer_finish(&out);
}
