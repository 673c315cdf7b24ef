#include "base/context.h"
#include "base/unicode.h"

enum { LONGEST_EXCERPT = 80, MILESTONE_GAP = 64 };

static Str excerpt(Context *c, Str text) {
    if (text.size <= LONGEST_EXCERPT) return text;
    text.size = LONGEST_EXCERPT;
    while (text.size && is_utf8_tail(*str_end(text))) text.size--;
    return format(&c->arena, "%s...", text);
}

static void blame_quote(Context *c, VueccDiagnostic *error) {
    error->message = format(&c->arena, "This quote seems never to be closed. %s", error->message);
    error->at.byte = c->lone_quote;
    c->lone_quote = 0;
}

VueccDiagnostic *add_diagnostic(Context *c) {
    uint32_t count = c->result.diagnostic_count++;
    if (count == c->diagnostic_capacity) {
        c->diagnostic_capacity = count * 2 + 4;
        c->diagnostics = arena_grow_array(&c->arena, c->diagnostics, count, c->diagnostic_capacity,
                                          sizeof *c->diagnostics);
    }
    return &c->diagnostics[count];
}

VueccDiagnostic *diagnose(Context *c, VueccSeverity severity, uint32_t code, Range range,
                          const char *message, Str subject) {
    VueccDiagnostic *diagnostic = add_diagnostic(c);
    c->error_count += severity == VUECC_ERROR;
    *diagnostic = (VueccDiagnostic){
        .severity = severity,
        .code = code,
        .message = str_from_c(message),
        .start.byte = range.start,
        .end.byte = range.end,
        .at.byte = range.start,
    };
    if (!profile.reports_mistakes) return diagnostic;
    if (subject.data) diagnostic->message = format(&c->arena, message, excerpt(c, subject));
    if (range.start < range.end && range.end <= c->source.size) {
        Str text = str_trim(source_in(c, range));
        if (text.size) diagnostic->at.byte = offset_of(c, text.data);
    }
    if (c->lone_quote && severity == VUECC_ERROR) blame_quote(c, diagnostic);
    return diagnostic;
}

void weigh_quotes(Context *c, const char *quote, const char *close) {
    bool ends_value = is_html_space(close[1]) || close[1] == '>' || close[1] == '/';
    bool is_lone = close >= str_end(c->source) || *close != *quote || !ends_value ||
                   (close[-1] == '=' && find_any(quote, close, '>', ' ', '\n') < close);
    if (is_lone && !c->lone_quote) c->lone_quote = offset_of(c, quote);
}

void refuse(Context *c, uint32_t code, uint32_t offset) {
    static const char *const messages[] = {
        "The template is larger than the limit of 32 MiB.",
        "Elements nest deeper than the limit of 512 levels.",
        "An expression nests deeper than the limit of 256 levels.",
        "A v-if chain is longer than the limit of 1000 branches.",
        "This JavaScript is invalid or needs eval.",
    };
    if (c->is_refused) return;
    c->is_refused = true;
    c->result.diagnostic_count = 0;
    const char *message = messages[code - VUECC_TEMPLATE_TOO_LARGE];
    diagnose(c, VUECC_ERROR, code, (Range){offset, offset}, message, NO_STR);
}

void raise_doubt(Context *c, Doubt doubt) {
    if (!c->doubt.problem || (doubt.is_certain && !c->doubt.is_certain)) c->doubt = doubt;
}

static void advance_to(Str source, VueccPosition *position, uint32_t byte) {
    for (; position->byte < byte; position->byte++) {
        // Vue's ranges can run a little past the end.
        char c = (char)(position->byte < source.size ? source.data[position->byte] : ' ');
        uint32_t units = units_begun_by(c);
        position->offset += units;
        position->column = c == '\n' ? 1 : position->column + units;
        position->line += c == '\n';
    }
}

Locator locator_new(Context *c) {
    uint32_t count = c->source.size / MILESTONE_GAP + 1;
    VueccPosition *milestones = arena_grow_array(&c->arena, NULL, 0, count, sizeof *milestones);
    VueccPosition position = {.line = 1, .column = 1};
    for (uint32_t i = 0; i < count; i++) {
        advance_to(c->source, &position, i * MILESTONE_GAP);
        milestones[i] = position;
    }
    return (Locator){c->source, milestones};
}

VueccPosition locate(const Locator *locator, uint32_t byte) {
    if (byte == NOWHERE) return (VueccPosition){0};
    uint32_t inside = byte < locator->source.size ? byte : locator->source.size;
    VueccPosition position = locator->milestones[inside / MILESTONE_GAP];
    advance_to(locator->source, &position, byte);
    return position;
}

void locate_diagnostics(Context *c) {
    Locator locator = locator_new(c);
    for (uint32_t i = 0; i < c->result.diagnostic_count; i++) {
        VueccDiagnostic *diagnostic = &c->diagnostics[i];
        diagnostic->start = locate(&locator, diagnostic->start.byte);
        diagnostic->end = locate(&locator, diagnostic->end.byte);
        diagnostic->at = locate(&locator, diagnostic->at.byte);
    }
}
