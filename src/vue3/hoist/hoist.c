// The hoister: decides what is made once rather than on each render, and where it is kept.
//
// Props objects go to module level. Vnodes go to each instance's `_cache`, because Vue writes to
// them as it mounts. With hoistStatic: 'module', those that Vue only ever mounts as copies go to
// module level too: leaves and HTML strings, flagged -1.
#include "vue3/hoist/hoist.h"

static Node *hoist(Compiler *c, Node *code) {
    list_push(c->arena, &c->program->hoists, code);
    Expression *name = new_code(
        c, format(c->arena, c->has_short_names ? "_%d" : "_hoisted_%d", c->program->hoists.count));
    name->level = CAN_HOIST;
    return &name->node;
}

// An object with nothing but the key of a branch or a loop is not the element's own.
static bool has_own_props(const VNode *vnode) {
    const Group *object = AS(Group, CODE_OBJECT, vnode->props);
    const Expression *key = object && object->list.count == 2 ? object->list.items[0] : NULL;
    return !key || key->range.end || !STR_IS(key->text, "key");
}

static void hoist_props(Compiler *c, Element *element) {
    VNode *vnode = AS(VNode, CODE_VNODE, element->item.code);
    if (!vnode) return;
    bool has_fixed_props =
        !vnode->patch_flag || vnode->patch_flag == PATCH_ALWAYS || vnode->patch_flag == PATCH_TEXT;
    if (vnode->props && has_fixed_props && props_level(vnode) >= CAN_HOIST) {
        bool is_mapped = makes_map(c) && has_own_props(vnode);
        vnode->props = hoist(c, vnode->props);
        if (is_mapped) map_node(c, vnode->props, &element->item.range);
        element->fate = PROPS_HOISTED;
    }
    if (vnode->dynamic_props) vnode->dynamic_props = hoist(c, vnode->dynamic_props);
}

static void set_flag(Compiler *c, Item *constant, int16_t flag) {
    if (constant->node.kind == NODE_ELEMENT) {
        ((VNode *)constant->code)->patch_flag = flag;
        ((Element *)constant)->fate = flag == PATCH_CACHED ? CACHED : SHARED;
        return;
    }
    Group *call = (Group *)constant->code;
    Str comment = flag == PATCH_CACHED ? STR("-1 /* CACHED */") : STR("-1 /* HOISTED */");
    call->list.count = 0;
    add_entry(c, call, ((TextCall *)constant)->content,
              new_code(c, names_flags(c) ? comment : STR("-1")));
}

// A vnode made at module level has no scope id.
static bool may_share(const Compiler *c) {
    return has_flag(c->context, VUECC_HOIST_TO_MODULE) && !c->context->options.scope_id.size;
}

// Shares a leaf, or the leaves and props inside a subtree. Returns whether it shared the whole.
static bool share(Compiler *c, Item *constant) {
    if (constant->node.kind == NODE_COMMENT || constant->node.kind == NODE_HTML) return false;
    VNode *vnode = AS(VNode, CODE_VNODE, constant->code);
    if (!vnode || !AS(Group, CODE_ARRAY, vnode->children)) {
        set_flag(c, constant, PATCH_HOISTED);
        constant->code = hoist(c, constant->code);
        return true;
    }
    // Vue mounts into an array of children in place, so two instances cannot have the same one.
    if (vnode->props) vnode->props = hoist(c, vnode->props);
    for (uint32_t i = 0; i < child_count(constant); i++) share(c, child_at(constant, i));
    return false;
}

static Item *html_item(Compiler *c, const Item *parent, Expression *html, uint32_t count) {
    Node *code = &new_call(c, CREATE_STATIC, html, new_number(c, count))->node;
    bool is_shared = may_share(c) && parent->node.kind == NODE_ELEMENT;
    // Unflagged, a second mount would copy the first one's live DOM, outside edits included.
    if (is_shared)
        code = hoist(c, &new_wrapper(c, "{ ...%c, patchFlag: -1 }", code, NULL, NULL)->node);
    Item *item = NEW(c->arena, Item);
    *item = (Item){.node.kind = NODE_HTML, .code = code, .is_constant = !is_shared};
    return item;
}

// Replaces each long run of constant children with one HTML string.
static NEVER_INLINE void join_runs(Compiler *c, const Item *parent) {
    List *list = &parent->children->list;
    uint32_t kept = 0;
    for (uint32_t first = 0; first < list->count;) {
        Expression *html = NULL;
        uint32_t count =
            ((Item *)list->items[first])->is_constant ? stringify_run(c, parent, first, &html) : 0;
        for (uint32_t end = first + (count ? count : 1); first < end; first++) {
            Element *element = AS(Element, NODE_ELEMENT, list->items[first]);
            if (!html) list->items[kept++] = list->items[first];
            if (html && element) element->fate = STRINGIFIED;
        }
        if (html) list->items[kept++] = html_item(c, parent, html, count);
    }
    list->count = kept;
}

typedef struct {
    Item *parent;
    bool is_in_slot; // another component can see its vnodes
} Site;

// Where the array of `parent`'s children stands in the code, if it can be cached as a whole.
static Node **array_place(const Item *parent, const Item *grandparent) {
    const Element *element = AS(Element, NODE_ELEMENT, parent);
    if (!element) return NULL;
    const Element *owner =
        element->role == ROLE_TEMPLATE ? element_with_role(grandparent, ROLE_COMPONENT) : element;
    VNode *vnode = owner ? AS(VNode, CODE_VNODE, owner->item.code) : NULL;
    if (!vnode) return NULL;
    if (element->role == ROLE_ELEMENT)
        return AS(Group, CODE_ARRAY, vnode->children) ? &vnode->children : NULL;

    const Prop *directive = find_directive(element, V_SLOT, false);
    const Group *slots = AS(Group, CODE_OBJECT, vnode->children);
    if (element->role == ROLE_TEMPLATE)
        return slots && directive && directive->has_key ? element->slot_content : NULL;
    const Expression *name = slots ? slots->list.items[0] : NULL;
    return name && is_plain_text(name) && STR_IS(name->text, "default")
               ? &((Function *)slots->list.items[1])->result
               : NULL;
}

static void hoist_children(Compiler *c, const Site *site, const Item *grandparent,
                           bool is_block_root);

// Returns whether the child is constant.
static bool visit(Compiler *c, const Site *outer, Item *child, bool is_block_root) {
    Element *element = element_with_role(child, ROLE_ELEMENT);
    if ((element || child->node.kind == NODE_TEXT_CALL) && !is_block_root &&
        level_of(c, child) >= CAN_HOIST)
        return true;
    // Vue does nothing for an element that can only skip patching.
    bool skips_patch = has_bindings(c) && element && !is_block_root && element->level;
    if (element && !skips_patch) hoist_props(c, element);
    if (!child->children || child->node.kind == NODE_TEXT_RUN) return false;
    Site site = {child, outer->is_in_slot || element_with_role(child, ROLE_COMPONENT)};
    if (child->node.kind != NODE_IF) {
        hoist_children(c, &site, outer->parent,
                       child->node.kind != NODE_ELEMENT && child_count(child) == 1);
        return false;
    }
    for (uint32_t i = 0; i < child_count(child); i++) visit(c, &site, child_at(child, i), false);
    return false;
}

// The only child of a loop, a branch or the root is a block, which must be made on each render.
static void hoist_children(Compiler *c, const Site *site, const Item *grandparent,
                           bool is_block_root) {
    Item *parent = site->parent;
    uint32_t constant_count = 0;
    for (uint32_t i = 0; i < child_count(parent); i++) {
        Item *child = child_at(parent, i);
        child->is_constant = visit(c, site, child, is_block_root);
        constant_count += child->is_constant;
    }
    Node **whole = constant_count == child_count(parent) ? array_place(parent, grandparent) : NULL;
    // A page can tell a string from vnodes, so its code has none.
    if (constant_count && !site->is_in_slot && writes_official_bytes(c)) join_runs(c, parent);

    // A component may hand its slot's top nodes to a <Transition>, which keeps them.
    bool shares = may_share(c) && (!AS(Element, NODE_ELEMENT, parent)
                                       ? !site->is_in_slot
                                       : element_with_role(parent, ROLE_ELEMENT) != NULL);
    bool is_all_shared = shares;
    for (uint32_t i = 0; constant_count && i < child_count(parent); i++) {
        Item *child = child_at(parent, i);
        if (!child->is_constant) continue;
        bool is_html = child->node.kind == NODE_HTML;
        if (shares && share(c, child)) continue;
        is_all_shared = false;
        if (!is_html) set_flag(c, child, PATCH_CACHED);
        if (!whole) child->code = &new_cache(c, child->code)->node;
    }
    if (!whole || is_all_shared) return;
    Cache *cache = new_cache(c, *whole);
    cache->is_spread = true;
    *whole = &cache->node;
}

void hoist_static(Compiler *c) {
    Item *root = &c->root;
    bool has_one_root = false;
    for (uint32_t i = 0; i < child_count(root); i++) {
        const Element *element = AS(Element, NODE_ELEMENT, child_at(root, i));
        has_one_root |= element && element->role != ROLE_OUTLET;
    }
    hoist_children(c, &(Site){.parent = root}, NULL,
                   has_one_root && count_without_comments(root) == 1);
}
