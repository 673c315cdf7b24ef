// Walks the tree and gives each node its code. The order of the steps shows in the output, through
// the order of helpers and the numbers of cache slots, so it is Vue's.
#include "markup/style.h"
#include "vue3/vue3.h"

static NEVER_INLINE void resolve_props(Compiler *c, const Element *element) {
    for (Prop *prop = element->props; prop; prop = prop->next) {
        if (prop->kind == PLAIN_ATTRIBUTE || prop->kind == V_FOR) continue;
        // A handler waits until its shape says whether it sees `$event`.
        if (prop->has_value && !(prop->kind == V_ON && prop->has_key)) {
            prefix_names(c, &prop->value, prop->kind == V_SLOT ? AS_PARAMETERS : AS_VALUE);
        }
        if (prop->has_key) prefix_names(c, &prop->key, AS_ARGUMENT);
    }
}

// `style="a: b"` becomes the constant `:style="{a: 'b'}"`.
static NEVER_INLINE void bind_static_styles(Compiler *c, const Element *element) {
    for (Prop *prop = element->props; prop; prop = prop->next) {
        if (prop->kind != PLAIN_ATTRIBUTE || !prop->has_value || !STR_IS(prop->key.text, "style"))
            continue;
        prop->kind = V_BIND;
        prop->value.text =
            style_to_json(c->arena, strip_css_comments(c->arena, prop->value.text), false);
        prop->value.is_static = false;
    }
}

// An element that is no longer a v-if or a v-for. Returns false if it is to be removed.
static bool transform_plain(Compiler *c, Element *element, const Item *parent) {
    if (element->role == ROLE_ELEMENT &&
        (tag_id(element) == TAG_SCRIPT || tag_id(element) == TAG_STYLE)) {
        if (is_dev(c)) {
            report_if_strict(c, ERROR_SIDE_EFFECT_TAG, element->item.range,
                             "<%s> has side effects, so a template leaves it out.", element->tag);
        }
        return false;
    }
    bool is_slot = element->role == ROLE_TEMPLATE && has_prop(element, V_SLOT);
    const Prop *slot_loop = is_slot ? find_directive(element, V_FOR, true) : NULL;
    Loop *loop = slot_loop ? slot_loop->loop : NULL;
    if (loop) resolve_loop(c, loop);
    if (loop) change_scope(c, loop->aliases, 3, 1);
    if (is_prefixing(c)) resolve_props(c, element);
    if (element->role == ROLE_OUTLET) make_outlet_code(c, element);

    Prop *slot =
        is_slot || element->role == ROLE_COMPONENT ? find_directive(element, V_SLOT, true) : NULL;
    Expression *slot_parameters = slot ? &slot->value : NULL;
    if (slot) change_scope(c, &slot_parameters, 1, 1);
    c->slot_depth += slot != NULL;
    if (has_prop(element, PLAIN_ATTRIBUTE) && element->role != ROLE_OUTLET)
        bind_static_styles(c, element);
    if (is_dev(c) && element->role == ROLE_ELEMENT && element_with_role(parent, ROLE_ELEMENT)) {
        check_nesting(c, (const Element *)parent, element);
    }

    transform_children(c, &element->item);

    c->slot_depth -= slot != NULL;
    if (slot) change_scope(c, &slot_parameters, 1, -1);
    if (element->role <= ROLE_COMPONENT) make_element_code(c, element);
    if (loop) change_scope(c, loop->aliases, 3, -1);
    return true;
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

static NEVER_INLINE void memoize(Compiler *c, Element *element, Prop *memo, const Item *result) {
    VNode *vnode = AS(VNode, CODE_VNODE, element->item.code ? element->item.code : result->code);
    if (!vnode) return;
    if (element->role != ROLE_COMPONENT) set_block(c, vnode, true);
    Group *call = new_call(c, WITH_MEMO, &memo->value, new_function(c, STR(""), vnode));
    add_cache_slot(c, call);
    element->item.code = &call->node;
}

// What stands in the element's place afterwards, or null.
static Item *transform_element(Compiler *c, Element *element, Siblings *siblings) {
    if (has_prop(element, V_BIND)) expand_shorthands(c, element);
    bool is_once = has_prop(element, V_ONCE) && !element->has_met_once && !c->is_in_once;
    if (is_once) {
        element->has_met_once = c->is_in_once = true;
        use_helper(c, SET_BLOCK_TRACKING);
    }

    Item *result = &element->item;
    Prop *directive = take_directives(element, 1U << V_IF | 1U << V_ELSE_IF | 1U << V_ELSE);
    if (directive) result = transform_if(c, element, directive, siblings);
    if (result == &element->item) {
        Prop *memo = element->has_met_memo ? NULL : find_directive(element, V_MEMO, true);
        element->has_met_memo = true;
        directive = take_directives(element, 1U << V_FOR);
        For *loop = directive ? transform_for(c, element, directive) : NULL;
        if (loop) {
            result = &loop->item;
        } else if (!transform_plain(c, element, siblings->parent)) {
            result = NULL;
        }
        if (memo && result) memoize(c, element, memo, result);
    }

    // Vue never leaves the v-once of a node that it removed, such as a v-else.
    if (!is_once || !result) return result;
    c->is_in_once = false;
    if (result->code) {
        Cache *cache = new_cache(c, result->code);
        cache->is_once = true;
        result->code = &cache->node;
    }
    return result;
}

void transform_children(Compiler *c, Item *parent) {
    List *list = &parent->children->list;
    Siblings siblings = {.parent = parent};
    for (uint32_t i = 0; i < list->count; i++) {
        Item *child = list->items[i];
        if (child->node.kind == NODE_ELEMENT) {
            child = transform_element(c, (Element *)child, &siblings);
        } else if (child->node.kind == NODE_INTERPOLATION) {
            resolve(c, &((Interpolation *)child)->expression, AS_VALUE);
            use_helper(c, TO_DISPLAY_STRING);
        } else if (child->node.kind == NODE_COMMENT) {
            use_helper(c, CREATE_COMMENT);
        }
        if (child) list->items[siblings.count++] = child;
    }
    list->count = siblings.count;
    Element *component = element_with_role(parent, ROLE_COMPONENT);
    if (component && tag_id(component) == TAG_TRANSITION && list->count)
        prepare_transition(c, component);
    if (list->count) join_text(c, parent);
}

void make_root_code(Compiler *c) {
    Item *root = &c->root;
    if (child_count(root) == 1) {
        Item *only = child_at(root, 0);
        VNode *vnode = only->node.kind == NODE_ELEMENT ? AS(VNode, CODE_VNODE, only->code) : NULL;
        if (vnode) set_block(c, vnode, true);
        root->code = &only->node;
    } else if (child_count(root)) {
        bool has_one_real_root = is_dev(c) && count_without_comments(root) == 1;
        int flag = PATCH_STABLE_FRAGMENT | (has_one_real_root ? PATCH_DEV_ROOT_FRAGMENT : 0);
        root->code = &new_fragment(c, NULL, root->children, flag)->node;
    }
}
