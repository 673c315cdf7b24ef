#include "markup/text.h"

// Most text is already condensed.
static bool is_condensed(Str text) {
    for (uint32_t i = 0; i < text.size; i += SIMD_WIDTH - 1) {
        Bytes bytes = simd_load(text.data + i);
        uint32_t left = text.size - i;
        uint32_t inside = left < SIMD_WIDTH ? (1U << left) - 1 : 0xFFFF;
        uint32_t blanks = simd_mask(lanes_html_space(bytes)) & inside;
        if ((blanks & blanks >> 1) | (blanks & simd_mask(bytes != ' '))) return false;
    }
    return true;
}

Str condense_spaces(Arena *arena, Str text) {
    if (is_condensed(text)) return text;
    Buffer out = buffer_new(arena, text.size);
    for (const char *at = text.data, *end = str_end(text); at < end;) {
        const char *blank = simd_find(at, end, lanes_html_space);
        put(&out, str_between(at, blank));
        if (blank < end) put_char(&out, ' ');
        at = skip_html_space(blank, end);
    }
    return buffer_finish(&out);
}

ALWAYS_INLINE Lanes lanes_control_or_wide(Bytes bytes) {
    return (Lanes)bytes < ' ';
}

Str condense_js_spaces(Arena *arena, Str text) {
    text = str_trim(text);
    const char *end = str_end(text);
    if (simd_find(text.data, end, lanes_control_or_wide) == end && is_condensed(text)) return text;
    Buffer out = buffer_new(arena, text.size);
    for (const char *at = text.data; at < end;) {
        const char *next = skip_js_space(at, end);
        put_char(&out, (char)(next > at ? ' ' : *next++));
        at = next;
    }
    return buffer_finish(&out);
}

ALWAYS_INLINE Lanes lanes_html_special(Bytes bytes) {
    return (bytes == '"') | ((bytes | 1) == '\'') | ((bytes | 2) == '>');
}

void put_html_escaped(Buffer *out, Str text) {
    if (!text.size) return;
    for (const char *at = text.data, *end = str_end(text);; at++) {
        const char *plain = at;
        at = simd_find(at, end, lanes_html_special);
        put(out, str_between(plain, at));
        if (at == end) return;
        uint32_t index = (*at > '"') + (*at > '&') + (*at > '\'') + (*at > '<');
        put(out, word_at("&quot; &amp; &#39; &lt; &gt; ", index));
    }
}

// The last comma of `text`, unless a closing bracket comes after it.
static const char *last_open_comma(const char *start, const char *end) {
    while (end > start && end[-1] != '}' && end[-1] != ']') {
        if (*--end == ',') return end;
    }
    return NULL;
}

static void split_aliases(Str aliases, bool is_vue2, LoopParts *parts) {
    if (aliases.size && *aliases.data == '(') aliases = str_drop(aliases, 1, 0);
    if (aliases.size && str_last(aliases) == ')') aliases.size--;
    const char *end = str_end(aliases);
    const char *last = last_open_comma(aliases.data, end);
    if (!last) {
        parts->value = is_vue2 ? aliases : str_trim(aliases);
        return;
    }
    const char *first = last_open_comma(aliases.data, last);
    if (first) {
        parts->index = str_trim(str_between(last + 1, end));
        end = last;
        last = first;
    }
    parts->key = str_trim(str_between(last + 1, end));
    parts->value = str_trim(str_between(aliases.data, last));
}

bool split_loop(Str text, bool is_vue2, LoopParts *parts) {
    *parts = (LoopParts){0};
    const char *end = str_end(text);
    for (const char *at = text.data; at < end; at++) {
        const char *word = skip_js_space(at, end);
        if (word == at) continue;
        Str rest = str_between(word, end);
        bool separates = (STR_STARTS(rest, "in") || STR_STARTS(rest, "of")) && rest.size > 2 &&
                         js_space_size(word + 2);
        if (separates) {
            parts->source = str_trim(str_drop(rest, 2, 0));
            split_aliases(str_trim(str_between(text.data, at)), is_vue2, parts);
            return is_vue2 || parts->source.size;
        }
        at = word - 1;
    }
    return false;
}
