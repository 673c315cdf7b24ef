// The first walk, which gives each element its tag or its call.
#include "vue3/server/server.h"

static void lower_inside(Compiler *c, Item *parent, const Item *outer);

static bool is_transition(const Item *item) {
    const Element *element = element_with_role(item, ROLE_COMPONENT);
    return element && ((const Component *)element->item.code)->built_in >= TRANSITION;
}

// Vue counts the elements while it works, when only the earlier ones have become chains and loops.
static bool is_only_element(const Item *parent, uint32_t index) {
    for (uint32_t i = index + 1; i < child_count(parent); i++) {
        NodeKind kind = child_at(parent, i)->node.kind;
        if (kind == NODE_ELEMENT || kind == NODE_IF || kind == NODE_FOR) return false;
    }
    while (index && child_at(parent, index - 1)->node.kind != NODE_ELEMENT) index--;
    return !index;
}

static bool is_transition_content(const Item *parent, const Item *outer, uint32_t index) {
    bool is_inside =
        parent->node.kind == NODE_BRANCH ? !index && is_transition(outer) : is_transition(parent);
    return is_inside && is_only_element(parent, index);
}

static void lower_element(Compiler *c, Element *element) {
    if (element->role == ROLE_COMPONENT) enter_component(c, element);
    lower_inside(c, &element->item, NULL);
    release_diagnostics(c, element->item.range.end);
    if (element->role == ROLE_COMPONENT) finish_component(c, element);
    if (element->role == ROLE_ELEMENT) make_tag(c, element);
}

static NEVER_INLINE void use_own_binding_helpers(Compiler *c, const Item *item) {
    switch (item->node.kind) {
    case NODE_ELEMENT: use_prop_binding_helpers(c, (const Element *)item); break;
    case NODE_BRANCH: use_binding_helpers(c, ((const Branch *)item)->test); break;
    case NODE_FOR: use_loop_binding_helpers(c, ((const For *)item)->loop); break;
    case NODE_INTERPOLATION:
        use_binding_helpers(c, &((const Interpolation *)item)->expression);
        break;
    default: break;
    }
}

// `outer` holds the chain that `parent` is a branch of.
static void lower_inside(Compiler *c, Item *parent, const Item *outer) {
    List *list = &parent->children->list;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < list->count; i++) {
        Item *child = list->items[i];
        if (child->is_left_out) continue;
        if (is_inline(c)) use_own_binding_helpers(c, child);
        Element *outlet = element_with_role(child, ROLE_OUTLET);
        if (outlet) {
            release_diagnostics(c, outlet->content_start);
            make_outlet_call(c, outlet, is_transition_content(parent, outer, i));
        }
        switch (child->node.kind) {
        case NODE_ELEMENT: lower_element(c, (Element *)child); break;
        case NODE_IF: lower_inside(c, child, parent); break;
        case NODE_BRANCH:
        case NODE_FOR: lower_inside(c, child, outer); break;
        default: break;
        }
        list->items[kept++] = child;
    }
    list->count = kept;
}

// A mistake inside a component is met again in each copy of its slot.
static void drop_repeated_diagnostics(Context *context) {
    Map seen = {0};
    uint32_t kept = 0;
    for (uint32_t i = 0; i < context->result.diagnostic_count; i++) {
        const VueccDiagnostic *one = &context->diagnostics[i];
        Str key = format(&context->arena, "%d %d %d", one->code, one->start.byte, one->end.byte);
        if (set_add(&context->arena, &seen, key)) context->diagnostics[kept++] = *one;
    }
    context->result.diagnostic_count = kept;
}

void lower_for_server(Compiler *c) {
    c->program = NEW(c->arena, Program);
    c->program->server = NEW(c->arena, Server);
    lower_inside(c, &c->root, NULL);
    release_diagnostics(c, NOWHERE);
    if (is_inline(c)) use_binding_helpers(c, c->css_variables);
    c->root.code = &root_statements(c)->node;
    drop_repeated_diagnostics(c->context);
}
