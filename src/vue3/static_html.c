// Tuned code's HTML strings: only what markup/safe_html.h can vouch for.
#include "markup/safe_html.h"
#include "vue3/vue3.h"

// Below this, making the nodes one by one is as quick as starting the parser.
enum { FEWEST_NODES = 10 };

static bool write_item(Buffer *out, HtmlPlace place, Item *item, uint32_t *node_count);

static bool write_element(Buffer *out, HtmlPlace place, const Element *element,
                          uint32_t *node_count) {
    if (element->has_repeated_prop || !html_open(out, &place, element->tag)) return false;
    for (const Prop *prop = element->props; prop; prop = prop->next) {
        if (prop->kind == V_CLOAK) continue;
        if (prop->kind != PLAIN_ATTRIBUTE ||
            !html_attribute(out, place, prop->key.text, prop->value.text))
            return false;
    }
    put_char(out, '>');
    for (uint32_t i = 0; i < child_count(&element->item); i++) {
        if (!write_item(out, place, child_at(&element->item, i), node_count)) return false;
    }
    html_close(out, place, element->tag);
    return true;
}

// Adjacent text is already joined.
static bool write_item(Buffer *out, HtmlPlace place, Item *item, uint32_t *node_count) {
    ++*node_count;
    if (item->node.kind == NODE_TEXT_CALL) item = ((TextCall *)item)->content;
    if (item->node.kind == NODE_TEXT) return html_text(out, place, ((Text *)item)->text, false);
    if (item->node.kind == NODE_COMMENT) return html_comment(out, ((Text *)item)->text);
    Element *element = AS(Element, NODE_ELEMENT, item);
    if (!element) return false;
    // Remembered, so that each level on the way down does not try it all again.
    if (!element->is_not_html)
        element->is_not_html = !write_element(out, place, element, node_count);
    return !element->is_not_html;
}

// v-once and v-memo keep mounted vnodes, and Vue mounts a string again by copying its live DOM.
static bool may_be_copied(const Compiler *c, const Site *site) {
    return site->is_repeated && (c->helpers[SET_BLOCK_TRACKING].count ||
                                 c->helpers[WITH_MEMO].count || c->helpers[IS_MEMO_SAME].count);
}

uint32_t write_safe_run(Compiler *c, const Site *site, uint32_t first, Str *html) {
    // In production Vue does not pass a string's place in the DOM on to its next vnode, and a
    // fragment that moves or goes needs that.
    const Element *parent = element_with_role(site->parent, ROLE_ELEMENT);
    HtmlPlace place = {0};
    if (site->is_foreign || may_be_copied(c, site) ||
        (parent ? !html_place_inside(&place, parent->tag) : site->parent != &c->root))
        return 0;

    Buffer *out = &c->html;
    buffer_truncate(out, 0);
    uint32_t node_count = 0;
    uint32_t end = first;
    for (; end < child_count(site->parent) && child_at(site->parent, end)->is_constant; end++) {
        uint32_t size = buffer_size(out);
        uint32_t added = 0;
        if (!write_item(out, place, child_at(site->parent, end), &added)) {
            buffer_truncate(out, size);
            break;
        }
        node_count += added;
    }
    if (node_count >= FEWEST_NODES) *html = buffer_cut(out, 0);
    return end - first;
}
