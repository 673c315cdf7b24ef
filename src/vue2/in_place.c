// Splits the root's markup into kept nodes and islands (markup/in_place.h). The new root holds one
// wrapper for each island, which the page then points at that island's real parent.
#include "markup/in_place.h"

#include "vue2/vue2.h"

static bool is_side_effect(const Element *element) {
    return tag_id(element) == TAG_SCRIPT || tag_id(element) == TAG_STYLE;
}

// Vue must make all of these, or none: their children decide their value, or inherit something.
static bool is_indivisible(const Element *element) {
    return element->namespace || element->is_pre || tag_id(element) == TAG_SELECT;
}

// With `wholly`, all that it holds must be kept too.
static bool can_keep(const Compiler *c, const Node *node, bool wholly) {
    const Element *element = as_element(node);
    if (!element) return node->kind == NODE_TEXT && !((const Text *)node)->pieces;
    if (is_side_effect(element)) return true;
    if (element->dynamics != &no_dynamics || element->has_bindings || element->is_once ||
        may_be_component(element) || element->is_inline_template ||
        tag_id(element) == TAG_TEMPLATE || must_rebuild(c->context, node->range.start)) {
        return false;
    }
    if (!wholly && !is_indivisible(element)) return true;
    // Vue makes SVG of a tag such as <g> even outside an <svg>, where HTML does not.
    if (!wholly && element->namespace && !STR_IS(element->tag, "svg")) return false;
    for (node = element->first; node && can_keep(c, node, true);) node = node->next;
    return !node;
}

static Element *add_holder(Compiler *c, Element *parent, bool has_key) {
    Element *holder = new_element(c, STR("i"), TAG_HTML, NULL, 0);
    holder->is_plain = !has_key;
    holder->holds_review = profile.knows_all_javascript;
    if (has_key) edit_dynamics(c, holder)->key = wrap(c, "'_$'");
    if (parent) append_child(parent, &holder->node);
    return holder;
}

// An island takes in its dynamic neighbours, so that Vue creates and destroys them in its usual
// order. Returns the node after it.
static Node *add_island(Compiler *c, Buffer *plan, Node *node) {
    Element *wrapper = add_holder(c, c->root, false);
    uint32_t count = 0;
    for (Node *next; node && (is_one_space(node) || !can_keep(c, node, false)); node = next) {
        next = node->next;
        node->next = NULL;
        append_child(wrapper, node);
        const Element *element = as_element(node);
        if (!element) continue;
        count++;
        for (uint32_t i = 1; i < element->dynamics->branches.count; i++) {
            count += branch_block(element, i)->start_tag.start != NOWHERE;
        }
    }
    // A list that grows needs a last node to grow before. The page swaps it for empty text.
    if (count) add_holder(c, wrapper, true);
    emit(plan, ",%d", count);
    return node;
}

static void keep(Compiler *c, Buffer *plan, const Element *parent, bool wholly) {
    emit(plan, parent->parent ? ",[%d" : "[%d", parent->node.range.start);
    wholly |= is_indivisible(parent);
    for (Node *node = parent->first; node;) {
        if (!wholly && !can_keep(c, node, false)) {
            node = add_island(c, plan, node);
            continue;
        }
        const Element *element = as_element(node);
        if (!element) emit(plan, ",%q", ((const Text *)node)->text);
        if (element && !is_side_effect(element)) keep(c, plan, element, wholly);
        node = node->next;
    }
    put_char(plan, ']');
}

void keep_in_place(Compiler *c) {
    const Element *root = c->root;
    if (!root || is_side_effect(root) || !can_keep(c, &root->node, false)) return;
    Buffer plan = buffer_new(c->arena, c->template.size);
    c->root = add_holder(c, NULL, true);
    keep(c, &plan, root, false);
    c->context->result.ast = buffer_finish(&plan);
}
