// Lists the top-level blocks of a .vue file as `parseComponent` finds them, in JSON:
// [{ "type", "attrs": [[name, value]], "start", "end", "unindented" }]. A self-closing block has no
// end, and "unindented" is the content, if that changes it.
//
// The official blocks and errors come from Vue 2's template scanner, so markup/sfc.c will not do.
#include "base/casing.h"
#include "markup/indent.h"
#include "vue2/vue2.h"

// Unclosed tags such as <br> nest without limit here, so a stray end tag must not search them all.
static uint32_t *open_count(Compiler *c, Str tag) {
    MapEntry *entry = map_entry(c->arena, &c->open_names, lower_case(c->arena, tag));
    if (!entry->value) entry->value = NEW(c->arena, uint32_t);
    return entry->value;
}

bool may_be_open(Compiler *c, Str tag) {
    return *open_count(c, tag);
}

void open_block_tag(Compiler *c, Element *element, bool is_empty) {
    if (!c->parent) append_child(c->root, &element->node);
    // A stray </p> opens and closes in one.
    bool is_stray_p = element->tag.data[-1] == '/' && element->tag.size == 1;
    element->node.range.end = is_stray_p ? element->start_tag.start : NOWHERE;
    if (is_empty) return;
    ++*open_count(c, element->tag);
    c->parent = element;
}

void close_block_tag(Compiler *c, uint32_t end_tag_start) {
    --*open_count(c, c->parent->tag);
    c->parent->node.range.end = end_tag_start;
    c->parent = c->parent->parent;
}

static void put_unindented(Buffer *out, Str content) {
    Str unindented = unindent(out->arena, content, NULL);
    if (unindented.size != content.size) emit(out, ",\"unindented\":%q", unindented);
}

static void put_block(Buffer *out, const Locator *locator, const Element *block) {
    emit(out, "{\"type\":%q,\"attrs\":[", block->tag);
    for (uint32_t i = 0; i < block->attr_count; i++) {
        emit(out, i ? ",[%q,%q]" : "[%q,%q]", block->attrs[i].name, block->attrs[i].value);
    }
    emit(out, "],\"start\":%d", locate(locator, block->start_tag.end).offset);
    uint32_t end = block->node.range.end;
    if (end != NOWHERE) emit(out, ",\"end\":%d", locate(locator, end).offset);
    uint32_t start = block->start_tag.end;
    if (end != NOWHERE && end > start) {
        put_unindented(out, (Str){locator->source.data + start, end - start});
    }
    put_char(out, '}');
}

void list_blocks(Compiler *c) {
    c->template = c->context->source;
    c->root = new_element(c, STR(""), 0, NULL, 0);
    scan_template(c);
    Locator locator = locator_new(c->context);
    Buffer out = buffer_new(c->arena, 256);
    put_char(&out, '[');
    for (const Node *block = c->root->first; block; block = block->next) {
        put_block(&out, &locator, (const Element *)block);
        if (block->next) put_char(&out, ',');
    }
    put_char(&out, ']');
    c->context->result.ast = buffer_finish(&out);
}
