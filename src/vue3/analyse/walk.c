// Walks the tree in Vue's order, in which an element is met again inside its v-if and its v-for.
#include "vue3/analyse/analyser.h"

static NEVER_INLINE void resolve_props(Compiler *c, const Element *element) {
    for (Prop *prop = element->props; prop; prop = prop->next) {
        if (prop->kind == PLAIN_ATTRIBUTE || prop->kind == V_FOR) continue;
        bool is_handler = prop->kind == V_ON && prop->has_key;
        // A <template> has no listeners, so Vue never looks at them.
        if (prop->has_value && !(is_handler && element->role == ROLE_TEMPLATE)) {
            place_names(c, &prop->value,
                        is_handler             ? AS_HANDLER
                        : prop->kind == V_SLOT ? AS_PARAMETERS
                                               : AS_VALUE);
        }
        if (prop->has_key) place_names(c, &prop->key, AS_ARGUMENT);
    }
}

static void enter_loop(Compiler *c, Loop *loop) {
    resolve(c, loop->source, AS_VALUE);
    for (int i = 0; i < 3; i++) {
        if (loop->aliases[i]) resolve(c, loop->aliases[i], AS_PARAMETERS);
    }
    change_scope(c, loop->aliases, 3, 1);
}

// An element that is no longer a v-if or a v-for. Returns false if it is to be removed.
static bool analyse_plain(Compiler *c, Element *element, const Item *parent) {
    Scopes *scopes = c->scopes;
    bool is_string = writes_strings(c) && element->role == ROLE_ELEMENT;
    if (element->role == ROLE_ELEMENT && !is_for_server(c->context) &&
        (tag_id(element) == TAG_SCRIPT || tag_id(element) == TAG_STYLE)) {
        if (is_dev(c) && !is_in_place(c->context)) {
            report_if_strict(c, ERROR_SIDE_EFFECT_TAG, element->item.range,
                             "<%s> has side effects, so a template leaves it out.", element->tag);
        }
        return false;
    }
    bool is_slot = element->role == ROLE_TEMPLATE && has_prop(element, V_SLOT);
    const Prop *slot_loop =
        is_slot && is_prefixing(c) ? find_directive(element, V_FOR, true) : NULL;
    Loop *loop = slot_loop ? slot_loop->loop : NULL;
    if (loop) enter_loop(c, loop);
    if (is_prefixing(c)) resolve_props(c, element);
    element->scope_depth = scopes->depth;
    element->is_in_loop = scopes->loop_depth;
    element->is_in_slot = scopes->slot_depth;
    element->is_in_once = scopes->is_in_once;

    Prop *slot =
        is_slot || element->role == ROLE_COMPONENT ? find_directive(element, V_SLOT, true) : NULL;
    Expression *slot_parameters = slot ? &slot->value : NULL;
    if (slot) change_scope(c, &slot_parameters, 1, 1);
    scopes->slot_depth += slot != NULL;
    if (has_prop(element, PLAIN_ATTRIBUTE) && element->role != ROLE_OUTLET && !is_string)
        bind_static_styles(c, element);
    if (is_building(c) && c->build->asset_attributes.data) resolve_assets(c, element);
    if (is_dev(c) && element->role == ROLE_ELEMENT && !is_string &&
        element_with_role(parent, ROLE_ELEMENT)) {
        check_nesting(c, (const Element *)parent, element);
    }

    // Vue reads an outlet's props before its children, and any other element's after them.
    bool is_emptied = element->role == ROLE_OUTLET && !writes_strings(c) &&
                      (has_prop(element, V_HTML) || has_prop(element, V_TEXT));
    if (writes_strings(c) && element->role == ROLE_COMPONENT && child_count(&element->item) &&
        !built_in_helper(element)) {
        analyse_slots_twice(c, element);
    } else if (!is_emptied) {
        analyse_children(c, &element->item);
    }
    if (element->role != ROLE_OUTLET) element->is_in_once = scopes->is_in_once;
    scopes->slot_depth -= slot != NULL;
    if (slot) change_scope(c, &slot_parameters, 1, -1);
    if (loop) change_scope(c, loop->aliases, 3, -1);
    return true;
}

// Null if it is malformed.
static NEVER_INLINE For *analyse_for(Compiler *c, Element *element, Prop *directives) {
    Prop *directive = NULL;
    for (Prop *prop = directives; prop; prop = prop->next) {
        ErrorCode code = prop->has_value ? ERROR_FOR_MALFORMED : ERROR_FOR_WITHOUT_VALUE;
        if (prop->loop) directive = prop;
        if (!prop->loop) report(c, code, prop->range, malformed_for);
    }
    if (!directive) return NULL;
    bool is_template = element->role == ROLE_TEMPLATE;
    element->has_v_for = true;
    For *node = NEW(c->arena, For);
    node->item.node.kind = NODE_FOR;
    node->item.range = directive->range;
    node->item.children = is_template ? element->item.children : new_group(c, CODE_ARRAY, 1);
    if (!is_template) add_to(c, node->item.children, element);
    node->loop = directive->loop;
    node->element = element;

    enter_loop(c, node->loop);
    if (is_prefixing(c)) {
        Prop *memo = find_directive(element, V_MEMO, true);
        Prop *key = find_prop(element, STR("key"), false);
        if (memo) resolve(c, &memo->value, AS_VALUE);
        if (key && key->has_value) resolve(c, &key->value, AS_VALUE);
    }
    c->scopes->loop_depth++;
    analyse_children(c, &node->item);
    c->scopes->loop_depth--;
    change_scope(c, node->loop->aliases, 3, -1);
    return node;
}

// Removes every directive of those kinds, and returns the first. Any others are linked after it.
static NEVER_INLINE Prop *take_directives(Element *element, uint32_t kinds) {
    // A slot's own v-if and v-for choose among slots, not among nodes.
    if (!(element->prop_kinds & kinds) ||
        (element->role == ROLE_TEMPLATE && has_prop(element, V_SLOT)))
        return NULL;
    element->prop_kinds &= ~kinds;
    Prop *taken = NULL;
    Prop **tail = &taken;
    for (Prop **link = &element->props; *link;) {
        Prop *prop = *link;
        if (kinds >> prop->kind & 1) {
            *link = prop->next;
            *tail = prop;
            tail = &prop->next;
        } else {
            link = &prop->next;
        }
    }
    *tail = NULL;
    return taken;
}

// What stands in the element's place afterwards, or null.
static Item *analyse_element(Compiler *c, Element *element, Siblings *siblings) {
    if (has_prop(element, V_BIND)) expand_shorthands(c, element);
    // A server renders once anyway.
    bool is_once = !is_for_server(c->context) && has_prop(element, V_ONCE) &&
                   !element->has_met_once && !c->scopes->is_in_once;
    if (is_once) element->has_met_once = c->scopes->is_in_once = true;

    Item *result = &element->item;
    Prop *directive = take_directives(element, 1U << V_IF | 1U << V_ELSE_IF | 1U << V_ELSE);
    if (directive) result = analyse_if(c, element, directive, siblings);
    if (result == &element->item) {
        bool is_memoized = !is_for_server(c->context) && !element->has_met_memo &&
                           find_directive(element, V_MEMO, true);
        element->has_met_memo = true;
        directive = take_directives(element, 1U << V_FOR);
        For *loop = directive ? analyse_for(c, element, directive) : NULL;
        if (loop) result = &loop->item;
        if (!loop) result->is_left_out = !analyse_plain(c, element, siblings->parent);
        result->is_memoized |= is_memoized;
    }
    if (!is_once || !result) return result;
    // Vue never leaves the v-once of a node that it removed, such as a v-else.
    result->is_once = true;
    c->scopes->is_in_once = result->is_left_out;
    return result;
}

void analyse_children(Compiler *c, Item *parent) {
    List *list = &parent->children->list;
    Siblings siblings = {.parent = parent};
    for (uint32_t i = 0; i < list->count; i++) {
        Item *child = list->items[i];
        if (child->node.kind == NODE_ELEMENT) {
            child = analyse_element(c, (Element *)child, &siblings);
        } else if (child->node.kind == NODE_INTERPOLATION) {
            resolve(c, &((Interpolation *)child)->expression, AS_VALUE);
        }
        if (child) list->items[siblings.count++] = child;
    }
    list->count = siblings.count;
}

void analyse(Compiler *c) {
    c->scopes = NEW(c->arena, Scopes);
    if (is_for_server(c->context)) enter_server_scope(c);
    analyse_children(c, &c->root);
}
