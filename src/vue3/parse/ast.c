// The parsed tree as JSON, in the shape that Vue's parser gives it.
#include "vue3/parse/parse.h"

// Vue's NodeTypes.
enum { ROOT, ELEMENT, TEXT, COMMENT, EXPRESSION, INTERPOLATION, ATTRIBUTE, DIRECTIVE };

typedef struct {
    Buffer out;
    Locator locator;
} Writer;

// Opens a node. The shim adds each location's `source`.
static void put_head(Writer *w, uint32_t type, Range range) {
    VueccPosition start = locate(&w->locator, range.start);
    VueccPosition end = locate(&w->locator, range.end);
    emit(&w->out,
         "{\"type\":%d,\"loc\":{\"start\":{\"column\":%d,\"line\":%d,\"offset\":%d},"
         "\"end\":{\"column\":%d,\"line\":%d,\"offset\":%d}}",
         type, start.column, start.line, start.offset, end.column, end.line, end.offset);
}

static void put_expression(Writer *w, const char *field, const Expression *expression) {
    emit(&w->out, field);
    put_head(w, EXPRESSION, expression->range);
    emit(&w->out, ",\"content\":%q,\"isStatic\":%z}", expression->text,
         expression->is_static ? "true" : "false");
}

static void put_directive(Writer *w, const Prop *prop) {
    emit(&w->out, ",\"name\":%q,\"rawName\":%q", directive_name(prop), prop->raw_name);
    if (prop->has_value) put_expression(w, ",\"exp\":", &prop->value);
    if (prop->has_key) put_expression(w, ",\"arg\":", &prop->key);
    PUT(&w->out, ",\"modifiers\":[");
    for (Str rest = prop->modifiers, word; next_modifier(&rest, &word);) {
        emit(&w->out, "{\"type\":4,\"content\":%q,\"isStatic\":true}%z", word,
             rest.size ? "," : "");
    }
    put_char(&w->out, ']');
}

static void put_props(Writer *w, const Element *element) {
    emit(&w->out, ",\"tag\":%q,\"ns\":%d,\"tagType\":%d%z,\"props\":[", element->tag,
         (uint32_t)element->namespace, (uint32_t)element->role,
         element->is_self_closing ? ",\"isSelfClosing\":true" : "");
    for (const Prop *prop = element->props; prop; prop = prop->next) {
        bool is_plain = prop->kind == PLAIN_ATTRIBUTE;
        put_head(w, is_plain ? ATTRIBUTE : DIRECTIVE, prop->range);
        if (is_plain) emit(&w->out, ",\"name\":%q", prop->key.text);
        if (is_plain && prop->has_value) {
            uint32_t quote = prop->range.end - prop->value.range.end;
            PUT(&w->out, ",\"value\":");
            put_head(w, TEXT, (Range){prop->value.range.start - quote, prop->range.end});
            emit(&w->out, ",\"content\":%q}", prop->value.text);
        }
        if (!is_plain) put_directive(w, prop);
        emit(&w->out, prop->next ? "}," : "}");
    }
    put_char(&w->out, ']');
}

static void put_item(Writer *w, const Item *item) {
    uint32_t kind = item->node.kind;
    put_head(w, kind == NODE_INTERPOLATION ? INTERPOLATION : kind, item->range);
    if (kind == NODE_INTERPOLATION)
        put_expression(w, ",\"content\":", &((const Interpolation *)item)->expression);
    if (kind == NODE_TEXT || kind == NODE_COMMENT)
        emit(&w->out, ",\"content\":%q", ((const Text *)item)->text);
    if (kind == NODE_ELEMENT) put_props(w, (const Element *)item);
    if (item->children) {
        PUT(&w->out, ",\"children\":[");
        for (uint32_t i = 0; i < child_count(item); i++) {
            if (i) put_char(&w->out, ',');
            put_item(w, child_at(item, i));
        }
        put_char(&w->out, ']');
    }
    put_char(&w->out, '}');
}

Str vue3_ast_json(Compiler *c) {
    Writer w = {buffer_new(c->arena, c->context->source.size * 4), locator_new(c->context)};
    put_item(&w, &c->root);
    return buffer_finish(&w.out);
}
