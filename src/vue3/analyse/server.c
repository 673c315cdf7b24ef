// What analysis adds for a server: the render function's own names, and a copy of each component's
// slots, which is analysed and lowered as for a client.
#include "vue3/analyse/analyser.h"

void enter_server_scope(Compiler *c) {
    Str css = c->context->options.ssr_css_vars;
    if (css.size) {
        c->css_variables = new_script(c, css);
        read_later(c, c->css_variables, AS_VALUE);
        resolve(c, c->css_variables, AS_VALUE);
    }
    Expression *names[] = {new_script(c, STR("_attrs")), new_script(c, STR("_cssVars"))};
    names[0]->is_name = names[1]->is_name = true;
    change_scope(c, names, css.size ? 2 : 1, 1);
}

static NEVER_INLINE Element *copy_without_children(Compiler *c, const Element *element) {
    Element *copy = arena_allocate(c->arena, sizeof *copy);
    *copy = *element;
    for (Prop **link = &copy->props; *link; link = &(*link)->next) {
        Prop *prop = arena_allocate(c->arena, sizeof *prop);
        *prop = **link;
        *link = prop;
    }
    copy->item.children = new_group(c, CODE_ARRAY, child_count(&element->item));
    return copy;
}

// Only elements are shaped differently for a client, so the other nodes are shared.
static Item *copy_tree(Compiler *c, Item *item) {
    if (item->node.kind != NODE_ELEMENT) return item;
    Element *copy = copy_without_children(c, (const Element *)item);
    for (uint32_t i = 0; i < child_count(item); i++)
        add_to(c, copy->item.children, copy_tree(c, child_at(item, i)));
    return &copy->item;
}

static bool is_slot_template(const Item *item) {
    const Element *template = element_with_role(item, ROLE_TEMPLATE);
    return template && has_prop(template, V_SLOT);
}

// Such a <template> displaces the children that are outside any, which is a mistake.
static bool is_fixed_default(const Element *template) {
    bool is_chosen = find_directive(template, V_IF, true) || has_prop(template, V_ELSE_IF) ||
                     has_prop(template, V_ELSE) || find_directive(template, V_FOR, true);
    const Prop *slot = find_present_directive(template, V_SLOT, false);
    return !is_chosen && (!slot->has_key || has_static_key(slot, STR("default")));
}

// Every level copies all that it holds, so the code grows with the depth times the size.
static bool has_room_for_copies(Compiler *c, const Element *component) {
    if (c->scopes->copy_depth++ < VUECC_MAX_SERVER_SLOT_DEPTH) return !c->context->is_refused;
    if (c->context->is_refused) return false;
    refuse(c->context, VUECC_ELEMENTS_TOO_DEEP, component->item.range.start);
    c->context->diagnostics->message =
        STR("On a server, components nest deeper than the limit of 64 levels.");
    return false;
}

static NEVER_INLINE Item *copy_slots(Compiler *c, const Element *component) {
    const Item *item = &component->item;
    Item *copies = NEW(c->arena, Item);
    copies->children = new_group(c, CODE_ARRAY, 2);
    if (!has_room_for_copies(c, component)) return copies;
    bool has_templates = false;
    for (uint32_t i = 0; !has_prop(component, V_SLOT) && i < child_count(item); i++)
        has_templates |= is_slot_template(child_at(item, i));

    Element *rest = NEW(c->arena, Element);
    rest->item.node.kind = NODE_ELEMENT;
    rest->item.children = new_group(c, CODE_ARRAY, child_count(item));
    rest->role = ROLE_TEMPLATE;
    bool has_rest = !has_templates;
    bool has_default = false;
    for (uint32_t i = 0; i < child_count(item); i++) {
        Item *child = child_at(item, i);
        if (has_templates && child->node.kind == NODE_COMMENT) continue;
        bool is_named = has_templates && is_slot_template(child);
        add_to(c, is_named ? copies->children : rest->item.children, copy_tree(c, child));
        has_default |= is_named && is_fixed_default((const Element *)child);
        has_rest |= !is_named && !is_comment_or_blank(child);
    }
    if (has_rest && !has_default) add_to(c, copies->children, rest);
    if (has_rest && has_default) copies->range = child_at(&rest->item, 0)->range;
    return copies;
}

NEVER_INLINE void analyse_slots_twice(Compiler *c, Element *component) {
    component->slot_copies = copy_slots(c, component);
    analyse_children(c, &component->item);
    c->scopes->copy_depth--;
    if (c->context->is_refused) return;
    c->is_in_fallback = true;
    analyse_children(c, component->slot_copies);
    c->is_in_fallback = false;
}
