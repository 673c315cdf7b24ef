// Splits the root's markup into kept nodes and islands (markup/in_place.h), and lowers only the
// islands. They become the root's children, and the page mounts each in its own place.
#include "vue3/lower/lowering.h"

// Vue must make all of these, or none: their children decide their value, or inherit something.
static bool is_indivisible(const Element *element) {
    return element->namespace != NAMESPACE_HTML || tag_id(element) == TAG_SELECT;
}

// With `wholly`, all that it holds must be kept too.
static bool can_keep(const Compiler *c, const Item *item, bool wholly) {
    const Element *element = element_with_role(item, ROLE_ELEMENT);
    if (!element) return item->node.kind == NODE_TEXT;
    if (element->prop_kinds & ~(1U << PLAIN_ATTRIBUTE | 1U << V_CLOAK) ||
        !(element->facts & TAG_NATIVE) || tag_id(element) == TAG_TEMPLATE ||
        must_rebuild(c->context, item->range.start)) {
        return false;
    }
    // Vue does more with these than HTML does.
    bool has_no_value = tag_id(element) == TAG_SELECT || tag_id(element) == TAG_TEXTAREA;
    const char *names = &"value ref key is muted indeterminate "[has_no_value ? 0 : sizeof "value"];
    for (const Prop *prop = element->props; prop; prop = prop->next) {
        if (word_in(names, prop->key.text)) return false;
    }
    for (uint32_t i = 0; (wholly || is_indivisible(element)) && i < child_count(item); i++) {
        if (!can_keep(c, child_at(item, i), true)) return false;
    }
    return true;
}

static void keep(Compiler *c, Buffer *plan, const Item *parent, bool wholly) {
    emit(plan, "[%d", parent->range.start);
    for (uint32_t first = 0, end; first < child_count(parent); first = end) {
        const Item *item = child_at(parent, first);
        end = first + 1;
        // In development Vue looks past the root's comments for `$el`. Here there are none.
        bool hides_root =
            is_dev(c) && parent->node.kind == NODE_ROOT && item->node.kind == NODE_COMMENT;
        if (item->is_left_out || hides_root) continue;
        // Text and interpolations go together.
        while (end < child_count(parent) && is_text(item) && is_text(child_at(parent, end))) end++;
        uint32_t kind = item->node.kind;
        put_char(plan, ',');
        if (end - first > 1 || !(wholly || can_keep(c, item, false))) {
            emit(plan, "%d",
                 kind == NODE_IF ? child_count(item) : kind == NODE_ELEMENT || kind == NODE_FOR);
            Group items = {.list.items = parent->children->list.items + first,
                           .list.count = end - first};
            lower_children(c, &(Item){.node.kind = NODE_BRANCH, .children = &items});
            add_to(c, c->root.children, items.list.items[0]);
            continue;
        }
        c->program->keeps_nodes = true;
        if (kind == NODE_ELEMENT) {
            keep(c, plan, item, wholly || is_indivisible((const Element *)item));
        } else {
            put_quoted(plan, ((const Text *)item)->text);
        }
    }
    put_char(plan, ']');
}

void lower_islands(Compiler *c) {
    Item root = c->root;
    c->root.children = new_group(c, CODE_ARRAY, 0);
    Buffer plan = buffer_new(c->arena, root.range.end);
    keep(c, &plan, &root, false);
    c->context->result.ast = buffer_finish(&plan);
}
