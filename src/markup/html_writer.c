#include "markup/html_writer.h"

#include "markup/entities.h"
#include "markup/html_names.h"
#include "markup/tags.h"

Str html_lower_case(Arena *arena, Str name) {
    uint32_t i = 0;
    while (i < name.size && !is_upper(name.data[i])) i++;
    if (i == name.size) return name;
    char *lower = (char *)arena_copy(arena, name).data;
    for (; i < name.size; i++) {
        if (is_upper(lower[i])) lower[i] += 'a' - 'A';
    }
    return (Str){lower, name.size};
}

void html_mark(HtmlWriter *w, const char *from) {
    origins_add(w->out.arena, w->origins, buffer_size(&w->out), from);
}

void html_write_verbatim(HtmlWriter *w, Str text) {
    html_mark(w, text.data);
    put(&w->out, text);
}

static Str escape_for(Str character, bool in_attribute) {
    if (STR_IS(character, "&")) return STR("&amp;");
    if (STR_IS(character, "\xC2\xA0")) return STR("&nbsp;");
    if (in_attribute) return STR_IS(character, "\"") ? STR("&quot;") : NO_STR;
    if (STR_IS(character, "<")) return STR("&lt;");
    return STR_IS(character, ">") ? STR("&gt;") : NO_STR;
}

ALWAYS_INLINE Lanes lanes_may_change(Bytes bytes) {
    return (bytes == '&') | (bytes == '<') | (bytes == '>') | (bytes == '"') | (bytes == 0xC2);
}

static void write_characters(HtmlWriter *w, Str text, bool in_attribute) {
    Buffer *out = &w->out;
    for (const char *at = text.data, *end = str_end(text);;) {
        const char *stop = simd_find(at, end, lanes_may_change);
        html_write_verbatim(w, str_between(at, stop));
        if (stop == end) return;
        uint32_t start = buffer_size(out);
        at = *stop == '&' ? put_entity(out, stop, end, in_attribute) : stop;
        if (at == stop) {
            at += 1 + (*stop == '\xC2' && stop + 1 < end);
            put(out, str_between(stop, at));
        }
        Str escape = escape_for(buffer_since(out, start), in_attribute);
        if (!escape.data) continue;
        buffer_truncate(out, start);
        put(out, escape);
    }
}

void html_write_text(HtmlWriter *w, Str text) {
    write_characters(w, text, false);
}

void html_write_attributes(HtmlWriter *w, Str attributes, bool is_svg) {
    map_clear(&w->attribute_names);
    for (MarkupAttribute attribute; tags_take_attribute(&attributes, &attribute);) {
        Str name = html_lower_case(w->out.arena, attribute.name);
        if (!set_add(w->out.arena, &w->attribute_names, name)) continue;
        put_char(&w->out, ' ');
        html_mark(w, attribute.name.data);
        put(&w->out, is_svg ? svg_attribute_name(name) : name);
        // A browser adds `=""`, which only Vue's browser build takes for no value, as in `:id`.
        if (!attribute.value.data) continue;
        PUT(&w->out, "=\"");
        write_characters(w, attribute.value, true);
        put_char(&w->out, '"');
    }
}
