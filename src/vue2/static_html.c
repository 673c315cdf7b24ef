// In tuned code, the children of a large static element become its innerHTML. This only happens
// inside a static root: its key keeps Vue from patching it against any other vnode.
#include "markup/safe_html.h"
#include "vue2/vue2.h"

// Below this, making the nodes one by one is as quick as starting the parser.
enum { FEWEST_NODES = 5 };

// A component can read and rewrite the vnodes of its slots. An inline template is a component of
// its own, whose scope id and hydration the shim cannot see.
bool is_private_to_component(const Element *element) {
    for (; element; element = element->parent) {
        if (may_be_component(element) || element->is_inline_template || element->namespace)
            return false;
    }
    return true;
}

static bool write_children(Buffer *out, HtmlPlace place, Element *element, uint32_t *node_count);

static bool write_element(Buffer *out, HtmlPlace place, Element *element, uint32_t *node_count) {
    if (element->has_repeated_attr || element->static_style.data ||
        element->dynamics != &no_dynamics || !html_open(out, &place, element->tag)) {
        return false;
    }
    for (const Pair *pair = element->static_attrs.first; pair; pair = pair->next) {
        if (!pair->is_text || !html_attribute(out, place, pair->name, pair->value)) return false;
    }
    // Vue sets the class after the other attributes.
    if (element->static_class.data &&
        !html_attribute(out, place, STR("class"), element->static_class)) {
        return false;
    }
    put_char(out, '>');
    if (!write_children(out, place, element, node_count)) return false;
    html_close(out, place, element->tag);
    return true;
}

static bool write_children(Buffer *out, HtmlPlace place, Element *element, uint32_t *node_count) {
    for (Node *node = element->first; node && !element->is_not_html; node = node->next) {
        ++*node_count;
        const Text *text = (const Text *)node;
        bool follows_text = node->previous && node->previous->kind == NODE_TEXT;
        bool is_written =
            node->kind == NODE_ELEMENT   ? write_element(out, place, (Element *)node, node_count)
            : node->kind == NODE_COMMENT ? html_comment(out, text->text)
                                         : html_text(out, place, text->text, follows_text);
        // Remembered, so that each level on the way down does not try it all again.
        element->is_not_html = !is_written;
    }
    return !element->is_not_html;
}

void turn_children_into_html(Compiler *c, Element *element) {
    if (may_be_component(element) || element->namespace) c->may_write_html = false;
    HtmlPlace place;
    if (!c->may_write_html || !html_place_inside(&place, element->tag)) return;
    uint32_t start = buffer_size(&c->out);
    uint32_t node_count = 0;
    if (write_children(&c->out, place, element, &node_count) && node_count >= FEWEST_NODES) {
        add_prop(c, element, STR("innerHTML"), buffer_cut(&c->out, start), NO_RANGE)->is_text =
            true;
        element->first = element->last = NULL;
        c->context->result.has_static_html = true;
    }
    buffer_truncate(&c->out, start);
}
