#include "stack_limit.h"

#include "base/unicode.h"
#include "markup/html_names.h"
#include "markup/tags.h"
#include "paths.h"

// What a level takes, in thirds of a KiB. tests/command/stack.test.js tries each mix at the limit.
enum { PLAIN = 2, ONE_WRAPPER = 3, SEVERAL_WRAPPERS = 5, WITH_ONCE = 7, STACK = 512 * 3 };

typedef struct {
    Str name;
    uint32_t used; // by this element and those around it
} Level;

// On a <template>, a slot takes the place of the element instead of wrapping it.
static bool is_wrapper(Str tag, Str name) {
    bool is_slot =
        word_in("slot-scope scope ", name) || STR_STARTS(name, "v-slot") || STR_STARTS(name, "#");
    return is_slot ? !STR_IS(tag, "template")
                   : word_in("v-if v-else-if v-else v-for v-memo ", name);
}

static uint32_t need_of(const MarkupTag *tag) {
    uint32_t wrappers = 0;
    bool has_once = false;
    Str attributes = tag->attributes;
    for (MarkupAttribute attribute; tags_take_attribute(&attributes, &attribute);) {
        bool is_once = word_in("v-once inline-template ", attribute.name);
        has_once |= is_once;
        wrappers += is_once || is_wrapper(tag->name, attribute.name);
    }
    if (wrappers < 2) return wrappers ? ONE_WRAPPER : PLAIN;
    return has_once ? WITH_ONCE : SEVERAL_WRAPPERS;
}

static uint32_t depth_after_end_tag(const Level *open, uint32_t depth, Str name) {
    for (uint32_t i = depth; i; i--) {
        if (str_equal_ignoring_case(open[i].name, name)) return i - 1;
    }
    return depth;
}

static const char *find_overflow(Arena *arena, Str template, const Settings *settings) {
    Level *open = arena_grow_array(arena, NULL, 0, VUECC_MAX_ELEMENT_DEPTH + 1, sizeof *open);
    open[0] = (Level){0};
    uint32_t depth = 0;
    TagScanner s = {template.data, str_end(template), skipped_delimiter(settings),
                    closing_delimiter(settings)};
    for (MarkupTag tag; tags_next(&s, &tag, true);) {
        if (tag.is_end) {
            depth = depth_after_end_tag(open, depth, tag.name);
            continue;
        }
        if (tag.is_self_closing || html_facts(tag.name) & HTML_VOID) continue;
        // Vue 2 lets the next of these close the last.
        if (settings->vue == 2 && str_equal(open[depth].name, tag.name)) {
            depth -= word_in("colgroup dd dt li p td tfoot th thead tr ", tag.name);
        }
        // The compiler's own limit comes first.
        if (depth == VUECC_MAX_ELEMENT_DEPTH) return NULL;
        open[depth + 1] = (Level){tag.name, open[depth].used + need_of(&tag)};
        if (open[++depth].used > STACK) return tag.start;
    }
    return NULL;
}

// Spares most templates a second reading. Filling the stack takes that many levels with a
// directive, whose name has one of these in it.
static bool has_many_directives(Str template) {
    enum { FEWEST = (STACK - VUECC_MAX_ELEMENT_DEPTH * PLAIN) / (WITH_ONCE - PLAIN) };
    const Str marks[] = {STR("v-"), STR("#"), STR("scope"), STR("inline-template")};
    const char *end = str_end(template);
    uint32_t count = 0;
    for (size_t i = 0; i < sizeof marks / sizeof *marks; i++) {
        for (const char *at = template.data; (at = find_text(at, end, marks[i])) < end; at++) {
            if (++count > FEWEST) return true;
        }
    }
    return false;
}

bool check_stack_limit(Source *source, const Settings *settings) {
    if (!is_sandboxed() || !has_many_directives(source->template)) return true;
    const char *tag = find_overflow(source->arena, source->template, settings);
    if (!tag) return true;
    source_report(source, VUECC_ERROR, VUECC_ELEMENTS_TOO_DEEP, source_origin(source, tag),
                  STR("With several directives a level, this host's stack holds less than the "
                      "limit of 512 levels. `npx vuecc` holds them all."));
    return false;
}
