// Prints markup as a sum of strings and code.
#include "markup/entities.h"
#include "vue2/server/server.h"

void begin_term(Sum *sum) {
    Buffer *out = &sum->compiler->printer.out;
    if (sum->is_in_text) put_char(out, '"');
    if (sum->has_terms) put_char(out, '+');
    sum->has_terms = true;
    sum->is_in_text = false;
}

void end_sum(Sum *sum) {
    Buffer *out = &sum->compiler->printer.out;
    if (sum->is_in_text) put_char(out, '"');
    if (!sum->has_terms) PUT(out, "\"\"");
}

HOT_INLINE Buffer *continue_text(Sum *sum) {
    Buffer *out = &sum->compiler->printer.out;
    if (sum->is_in_text) return out;
    begin_term(sum);
    put_char(out, '"');
    sum->is_in_text = true;
    return out;
}

void add_literal(Sum *sum, Str escaped_for_javascript) {
    put(continue_text(sum), escaped_for_javascript);
}

void add_verbatim(Sum *sum, Str markup) {
    if (!markup.size) return;
    Buffer *out = continue_text(sum);
    // The string is open already, so its new quote goes over the last byte, which is then restored.
    uint32_t last = buffer_size(out) - 1;
    char covered = out->start[last];
    out->cursor--;
    put_quoted(out, markup);
    out->start[last] = covered;
    out->cursor--;
}

ALWAYS_INLINE Lanes lanes_special_in_text(Bytes bytes) {
    return (bytes == '<') | (bytes == '>') | (bytes == '"') | (bytes == '&');
}

void add_escaped_text(Sum *sum, Str text) {
    for (const char *at = text.data, *end = str_end(text); at < end; at++) {
        const char *plain = at;
        at = simd_find(at, end, lanes_special_in_text);
        add_verbatim(sum, str_between(plain, at));
        if (at == end) return;
        add_literal(sum,
                    word_at("&quot; &amp; &lt; &gt; ", (*at > '"') + (*at > '&') + (*at > '<')));
    }
}

static bool starts_reference(Buffer *scratch, const char *at, const char *end) {
    uint32_t size = buffer_size(scratch);
    bool is_reference = put_entity(scratch, at, end, true) != at;
    buffer_truncate(scratch, size);
    return is_reference;
}

// Vue escapes nothing here. To keep its bytes where they are right, only what a browser would
// misread is escaped.
void add_attribute_value(Sum *sum, Str value) {
    add_literal(sum, STR("=\\\""));
    for (const char *at = value.data, *end = str_end(value); at < end; at++) {
        const char *plain = at;
        at = find_any(at, end, '"', '&', '&');
        add_verbatim(sum, str_between(plain, at));
        if (at == end) break;
        add_literal(sum, *at == '"'                                               ? STR("&quot;")
                         : starts_reference(&sum->compiler->printer.out, at, end) ? STR("&amp;")
                                                                                  : STR("&"));
    }
    add_literal(sum, STR("\\\""));
}
