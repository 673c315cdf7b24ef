// Tells the source map where each piece of code came from. Vue marks a piece's start and its end.
#include "vue3/parse/parse.h"
#include "vue3/print/printer.h"

// A lone `_ctx.name`, in brackets if it is a key, is listed under its name.
static Str name_in(Str code) {
    if (STR_STARTS(code, "[_ctx.") && str_last(code) == ']') code = str_drop(code, 1, 1);
    if (!STR_STARTS(code, "_ctx.")) return NO_STR;
    return is_vue_identifier(str_drop(code, 5, 0)) ? str_drop(code, 5, 0) : NO_STR;
}

static void mark(Printer *p, uint32_t since, LineAndColumn start, LineAndColumn end, Str name) {
    source_map_add(p->map, since, start, name);
    source_map_add(p->map, printed_size(p), end, NO_STR);
}

void mark_range(Printer *p, uint32_t since, Range range, bool is_key) {
    if (range.start >= range.end) return;
    Str code = buffer_since(&p->scripts.out, since);
    mark(p, since, source_map_locate(p->map, range.start), source_map_locate(p->map, range.end),
         is_key || *code.data == '_' ? name_in(code) : NO_STR);
}

// Vue has not yet counted the line ends inside an end tag, but for one right after its name.
static uint32_t counted_until(Str source, Range range) {
    if (range.end > source.size || source.data[range.end - 1] != '>') return range.end;
    uint32_t name_end = range.end - 1;
    while (name_end > range.start && is_html_space(source.data[name_end - 1])) name_end--;
    if (name_end == range.end - 1) return range.end;
    uint32_t start = name_end;
    while (start > range.start && source.data[start] != '<' &&
           !is_html_space(source.data[start - 1]))
        start--;
    return source.data[start] == '<' && source.data[start + 1] == '/' ? name_end + 1 : range.end;
}

// From `counted` on, each byte is taken for one more column.
static void mark_partly_counted(Printer *p, uint32_t since, Range range, uint32_t counted) {
    LineAndColumn start = source_map_locate(p->map, range.start);
    LineAndColumn end = source_map_locate(p->map, counted);
    end.column += range.end - counted;
    mark(p, since, start, end, NO_STR);
}

void mark_node(Printer *p, uint32_t since, const void *node) {
    const Range *range = pointer_map_get(&p->compiler->build->places, node);
    if (!range || range->start >= range->end) return;
    mark_partly_counted(p, since, *range, counted_until(p->compiler->context->source, *range));
}

// Its range ends three columns after its text, whatever stands there.
void mark_comment(Printer *p, uint32_t since, Range range) {
    mark_partly_counted(p, since, range, range.end - 3);
}

// Vue counts columns on from the expression's start, over any line end in it.
void mark_name(Printer *p, uint32_t since, NameCursor *cursor, Range range) {
    const Expression *expression = cursor->expression;
    if (expression->range.start >= expression->range.end) return;
    LineAndColumn start = source_map_locate(p->map, expression->range.start);
    const char *text = expression->text.data;
    if (range.start < cursor->byte) cursor->byte = cursor->units = 0;
    start.column += cursor->units +=
        utf16_size(str_between(text + cursor->byte, text + range.start));
    cursor->byte = range.start;
    LineAndColumn end = start;
    end.column += utf16_size(str_between(text + range.start, text + range.end));
    mark(p, since, start, end, name_in(buffer_since(&p->scripts.out, since)));
}
