// Finds the static subtrees, which render once, and can say why the others are not.
#include "vue2/vue2.h"

static bool is_looped_by_template(const Element *element) {
    for (const Element *outer = element->parent; outer && tag_id(outer) == TAG_TEMPLATE;
         outer = outer->parent) {
        if (outer->dynamics->for_source.size) return true;
    }
    return false;
}

// A build that cannot explain has no use for the words.
ALWAYS_INLINE const char *because(const char *reason) {
    return profile.allowed_flags & VUECC_EXPLAIN ? reason : "";
}

// Why the element itself may change, or null.
static const char *own_obstacle(const Element *element) {
    const Dynamics *dynamics = element->dynamics;
    if (element->is_pre) return NULL;
    if (tag_id(element) == TAG_SLOT) return because("it is a slot outlet");
    if (may_be_component(element) || element->is_inline_template)
        return because("it is a component");
    if (dynamics->for_source.data) return because("it has v-for");
    if (has_code(dynamics->if_test) || has_code(dynamics->else_if_test) || element->is_else) {
        return because("it is a branch of v-if");
    }
    if (element->is_once) return because("it has v-once");
    if (has_code(dynamics->ref)) return because("it has a ref");
    if (has_code(dynamics->key)) return because("it has a key");
    if (has_code(dynamics->slot_target)) return because("it fills a slot");
    if (element->has_bindings || dynamics != &no_dynamics)
        return because("it has a binding, a listener or a directive");
    if (element->namespace) return because("Vue 2 treats no SVG or MathML as static");
    if (element->is_forbidden) return because("it has side effects");
    if (tag_id(element) == TAG_TEMPLATE && element->is_read) return because("it is a <template>");
    return is_looped_by_template(element) ? because("a <template v-for> repeats it") : NULL;
}

ALWAYS_INLINE bool may_hold_root(const Element *element) {
    return element->holds_root || (element->node.is_static && element->first);
}

static void mark_static(Element *element) {
    if (profile.serves_build_tools) element->node.is_visited = true;
    bool is_static = element->node.is_static = !own_obstacle(element);
    // A component must be free to change the nodes of its slots.
    if (!(element->facts & TAG_RESERVED) && tag_id(element) != TAG_SLOT &&
        !has_attr(element, ATTR_INLINE_TEMPLATE)) {
        return;
    }
    for (Node *child = element->first; child; child = child->next) {
        if (child->kind == NODE_ELEMENT) {
            mark_static((Element *)child);
        } else {
            child->is_static = !((Text *)child)->pieces;
            if (profile.serves_build_tools) child->is_visited = true;
        }
        is_static &= child->is_static;
        if (FAVOURS_SPEED && as_element(child))
            element->holds_root |= may_hold_root((Element *)child);
    }
    for (uint32_t i = 1; i < element->dynamics->branches.count; i++) {
        mark_static(branch_block(element, i));
        is_static &= branch_block(element, i)->node.is_static;
        if (FAVOURS_SPEED) element->holds_root |= may_hold_root(branch_block(element, i));
    }
    element->node.is_static = is_static;
}

// Keeping a tree with nothing but one piece of text costs more than making it again.
static bool is_worth_keeping(const Element *element) {
    const Node *first = element->first;
    return first && (first->next || first->kind == NODE_ELEMENT || ((const Text *)first)->pieces);
}

// Most trees hold nothing static, so only v-once, the AST and an explanation need a visit there.
static void mark_roots(Element *element, bool is_in_for, bool visits_all) {
    if (FAVOURS_SPEED && !visits_all && !may_hold_root(element)) return;
    if (element->node.is_static || element->is_once) element->is_static_in_for = is_in_for;
    element->is_static_root = element->node.is_static && is_worth_keeping(element);
    if (profile.serves_build_tools) element->was_root_candidate = true;
    if (element->is_static_root) return;
    for (Node *child = element->first; child; child = child->next) {
        if (as_element(child))
            mark_roots((Element *)child, is_in_for || element->dynamics->for_source.size,
                       visits_all);
    }
    for (uint32_t i = 1; i < element->dynamics->branches.count; i++)
        mark_roots(branch_block(element, i), is_in_for, visits_all);
}

void mark_static_roots(Compiler *c) {
    mark_static(c->root);
    mark_roots(c->root, false,
               FAVOURS_SPEED &&
                   (c->has_v_once || c->mirror || has_flag(c->context, VUECC_AST | VUECC_EXPLAIN)));
}

static const char *obstacle(const Compiler *c, const Element *element) {
    if (has_flag(c->context, VUECC_NO_OPTIMIZE)) return "optimize is off";
    const char *own = own_obstacle(element);
    if (own) return own;
    for (const Element *outer = element->parent; outer; outer = outer->parent) {
        if (outer->is_static_root) return "it is inside a static tree that v-for makes again";
    }
    if (!element->node.is_visited) return "it is slot content, which its component may change";
    if (element->node.is_static) return "it is too small to be worth keeping";
    for (const Node *child = element->first; child; child = child->next) {
        if (!child->is_static && child->kind != NODE_ELEMENT)
            return "its text has an interpolation";
    }
    return "an element inside it is not static";
}

static void explain(Compiler *c, const Element *element, bool is_kept) {
    bool is_remade = element->is_static_in_for && (element->is_static_root || element->is_once);
    const char *reason = is_kept     ? "it is inside a tree that renders once"
                         : is_remade ? "inside v-for it is made again, though never compared"
                         : element->is_static_root ? "it is a static root"
                         : element->is_once        ? "v-once renders it once"
                                                   : obstacle(c, element);
    bool keeps_inside = is_kept || ((element->is_static_root || element->is_once) && !is_remade);
    uint32_t level = element->node.is_static ? VUECC_LEVEL_CAN_HOIST : VUECC_LEVEL_NOT_CONSTANT;
    Range range = element->is_copy ? element->start_tag : element->node.range;
    if (range.start != NOWHERE) {
        diagnose(c->context, VUECC_NOTE, level | (keeps_inside ? VUECC_NOTE_HOISTED : 0), range,
                 reason, NO_STR);
    }
    const Dynamics *dynamics = element->dynamics;
    for (const Node *child = element->first; child; child = child->next) {
        if (as_element(child)) explain(c, (const Element *)child, keeps_inside);
    }
    for (uint32_t i = 0; i < dynamics->scoped_slots.count; i++) {
        explain(c, dynamics->scoped_slots.entries[i].value, keeps_inside);
    }
    for (uint32_t i = 1; i < dynamics->branches.count; i++)
        explain(c, branch_block(element, i), is_kept);
}

void explain_static_roots(Compiler *c) {
    explain(c, c->root, false);
}
