#include "output.h"

#include "map_output.h"
#include "runnable.h"

static void put_vue2_function(Buffer *out, const Settings *settings, Str body) {
    bool needs_sloppy_mode = settings->module && !can_be_strict(out->arena, body);
    emit(out, needs_sloppy_mode ? "new Function(%q)" : "function () {\n  %s\n}", body);
}

void put_code(Buffer *out, const Settings *settings, const VueccResult *result) {
    if (settings->vue == 3) {
        emit(out, "%s\n", result->code);
        return;
    }
    const char *declare = settings->module ? "export const" : "var";
    emit(out, "%z render = ", declare);
    put_vue2_function(out, settings, result->code);
    emit(out, ";\n%z staticRenderFns = [", declare);
    for (uint32_t i = 0; i < result->static_render_fn_count; i++) {
        if (i) PUT(out, ", ");
        put_vue2_function(out, settings, result->static_render_fns[i]);
    }
    PUT(out, "];\n");
}

static void put_offset(Buffer *out, const char *key, VueccPosition position) {
    if (position.line) emit(out, ",\"%z\":%d", key, position.offset);
}

static void put_point(Buffer *out, const char *prefix, VueccPosition position) {
    emit(out, "%z{\"offset\":%d,\"line\":%d,\"column\":%d}", prefix, position.offset, position.line,
         position.column);
}

// Each version's errors have the fields of its official compiler, and the place to show.
static void put_diagnostic(Buffer *out, int vue, const VueccDiagnostic *item) {
    VueccPosition start = item->start;
    VueccPosition end = item->end;
    if (item->severity == VUECC_NOTE) {
        emit(out, "{\"level\":%d,\"hoisted\":%z,\"reason\":%q", item->code % VUECC_NOTE_HOISTED,
             item->code & VUECC_NOTE_HOISTED ? "true" : "false", item->message);
    } else {
        emit(out, "{\"%z\":%q", vue == 2 ? "msg" : "message", item->message);
        if (vue == 3 || item->code) emit(out, ",\"code\":%d", item->code);
    }
    if (vue == 2 || item->severity == VUECC_NOTE) {
        put_offset(out, "start", start);
        put_offset(out, "end", end);
    } else if (start.line) {
        put_point(out, ",\"loc\":{\"start\":", start);
        put_point(out, ",\"end\":", end);
        put_char(out, '}');
    }
    put_point(out, ",\"at\":", item->at);
    put_char(out, '}');
}

static void put_nullable(Buffer *out, Str text) {
    emit(out, text.data ? "%q" : "null", text);
}

void put_json(Buffer *out, const Settings *settings, const Source *source,
              const VueccResult *result, bool is_named) {
    bool is_vue2 = settings->vue == 2;
    put_char(out, '{');
    if (is_named) emit(out, "\"file\":%q,", source->name);
    emit(out, "\"%z\":", is_vue2 ? "render" : "code");
    put_nullable(out, result->code);
    if (result->build && result->code.data) {
        PUT(out, ",\"map\":");
        put_map_json(out, source, result->build);
    }
    if (is_vue2) {
        PUT(out, ",\"staticRenderFns\":[");
        for (uint32_t i = 0; i < result->static_render_fn_count; i++) {
            emit(out, "%z%q", i ? "," : "", result->static_render_fns[i]);
        }
        put_char(out, ']');
    }

    const char *keys[] = {"errors", is_vue2 ? "tips" : "warnings", "explanation"};
    VueccSeverity last = settings->explain ? VUECC_NOTE : VUECC_TIP;
    for (VueccSeverity severity = VUECC_ERROR; severity <= last; severity++) {
        emit(out, ",\"%z\":[", keys[severity]);
        for (uint32_t i = 0; i < result->diagnostic_count; i++) {
            if (result->diagnostics[i].severity != severity) continue;
            if (out->cursor[-1] != '[') put_char(out, ',');
            put_diagnostic(out, settings->vue, &result->diagnostics[i]);
        }
        put_char(out, ']');
    }
    PUT(out, "}\n");
}
