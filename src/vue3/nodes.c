// Making, finding and revising nodes.
#include "vue3/vue3.h"

Expression *new_code(Compiler *c, Str text) {
    Expression *expression = arena_allocate(c->arena, sizeof *expression);
    *expression = (Expression){.node.kind = CODE_EXPRESSION, .text = text};
    return expression;
}

Expression *new_string(Compiler *c, Str text) {
    Expression *expression = new_code(c, text);
    expression->is_static = true;
    expression->level = CAN_STRINGIFY;
    return expression;
}

Expression *new_compound(Compiler *c, Str text, uint8_t level) {
    Expression *expression = new_code(c, text);
    expression->is_compound = true;
    expression->level = level;
    return expression;
}

Group *new_group(Compiler *c, NodeKind kind, uint32_t capacity) {
    Group *group = arena_allocate(c->arena, sizeof *group + capacity * sizeof(void *));
    *group = (Group){.node.kind = kind, .list = {(void **)(group + 1), 0, capacity}};
    return group;
}

Group *new_call(Compiler *c, Helper helper, void *first, void *second) {
    Group *call = new_group(c, CODE_CALL, 2);
    call->helper = use_helper(c, helper);
    if (first) add_to(c, call, first);
    if (second) add_to(c, call, second);
    return call;
}

Function *new_function(Compiler *c, Str parameters, void *result) {
    Function *function = arena_allocate(c->arena, sizeof *function);
    *function = (Function){.node.kind = CODE_FUNCTION, .parameters = parameters, .result = result};
    return function;
}

Cache *new_cache(Compiler *c, Node *value) {
    Cache *cache = arena_allocate(c->arena, sizeof *cache);
    *cache = (Cache){.node.kind = CODE_CACHE, .index = c->cache_count++, .value = value};
    return cache;
}

void use_vnode_helpers(Compiler *c, const VNode *vnode) {
    if (vnode->is_block) use_helper(c, OPEN_BLOCK);
    use_helper(c, creator_of(vnode));
}

void set_block(Compiler *c, VNode *vnode, bool is_block) {
    if (vnode->is_block == is_block) return;
    if (vnode->is_block) drop_helper(c, OPEN_BLOCK);
    drop_helper(c, creator_of(vnode));
    vnode->is_block = is_block;
    use_vnode_helpers(c, vnode);
}

VNode *new_fragment(Compiler *c, void *props, void *children, int patch_flag) {
    VNode *vnode = NEW(c->arena, VNode);
    vnode->node.kind = CODE_VNODE;
    vnode->type = &new_code(c, use_helper_name(c, FRAGMENT))->node;
    vnode->props = props;
    vnode->children = children;
    vnode->patch_flag = (int16_t)patch_flag;
    vnode->is_block = true;
    use_vnode_helpers(c, vnode);
    return vnode;
}

void add_entry(Compiler *c, Group *object, void *key, void *value) {
    add_to(c, object, key);
    add_to(c, object, value);
}

void add_cache_slot(Compiler *c, Group *call) {
    add_entry(c, call, new_code(c, STR("_cache")),
              new_code(c, format(c->arena, "%d", c->cache_count++)));
}

static void prepend(Compiler *c, Group *group, void *node) {
    add_to(c, group, node);
    void **items = group->list.items;
    for (uint32_t i = group->list.count - 1; i; i--) items[i] = items[i - 1];
    items[0] = node;
}

const Node *key_in(const Node *props) {
    const Group *object = AS(Group, CODE_OBJECT, props);
    for (uint32_t i = 0; object && i < object->list.count; i += 2) {
        const Expression *key = object->list.items[i];
        if (!key->is_compound && STR_IS(key->text, "key")) return object->list.items[i + 1];
    }
    return NULL;
}

static Group *with_key(Compiler *c, Group *object, Expression *key) {
    if (!object) object = new_group(c, CODE_OBJECT, 2);
    if (key_in(&object->node)) return object;
    prepend(c, object, key);
    prepend(c, object, new_string(c, STR("key")));
    return object;
}

static Node **inside_call(Node **place, Helper helper) {
    const Group *call = AS(Group, CODE_CALL, *place);
    return call && call->helper == helper ? (Node **)call->list.items : place;
}

static void inject_key_prop(Compiler *c, Node **place, Expression *key) {
    place = inside_call(place, NORMALIZE_PROPS);
    Node *props = *inside_call(place, GUARD_REACTIVE_PROPS);
    Group *merge = AS(Group, CODE_CALL, props);
    if (!props || props->kind == CODE_OBJECT) {
        *place = &with_key(c, (Group *)props, key)->node;
    } else if (!merge || merge->helper != MERGE_PROPS) {
        *place = &new_call(c, MERGE_PROPS, with_key(c, NULL, key), props)->node;
    } else if (AS(Group, CODE_OBJECT, merge->list.items[0])) {
        with_key(c, merge->list.items[0], key);
    } else {
        prepend(c, merge, with_key(c, NULL, key));
    }
}

// An outlet takes the key as its sixth argument.
static void inject_outlet_key(Compiler *c, Group *call, Expression *key) {
    List *arguments = &call->list;
    if (arguments->count == 2) add_to(c, call, new_code(c, STR("{}")));
    Node **props = (Node **)&arguments->items[2];
    if (key_in(*inside_call(props, NORMALIZE_PROPS))) return;
    if (has_flag(c->context, VUECC_BEFORE_BRANCH_KEYS) && call->helper == RENDER_SLOT) {
        if (AS(Expression, CODE_EXPRESSION, *props)) *props = NULL;
        inject_key_prop(c, props, key);
        return;
    }
    while (arguments->count < 5) add_to(c, call, new_code(c, STR("undefined")));
    arguments->count = 5;
    add_to(c, call, key);
}

void inject_key(Compiler *c, Node *code, Expression *key) {
    while (AS(Cache, CODE_CACHE, code)) code = ((Cache *)code)->value;
    if (AS(Group, CODE_CALL, code)) inject_outlet_key(c, (Group *)code, key);
    if (AS(VNode, CODE_VNODE, code)) inject_key_prop(c, &((VNode *)code)->props, key);
}

bool is_comment_or_blank(const Item *item) {
    if (item->node.kind == NODE_TEXT_CALL) item = ((const TextCall *)item)->content;
    return item->node.kind == NODE_COMMENT ||
           (item->node.kind == NODE_TEXT && ((const Text *)item)->is_blank);
}

uint32_t count_without_comments(const Item *parent) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < child_count(parent); i++)
        count += child_at(parent, i)->node.kind != NODE_COMMENT;
    return count;
}

Prop *find_present_directive(const Element *element, PropKind kind, bool needs_value) {
    Prop *prop = element->props;
    while (prop && (prop->kind != kind || (needs_value && !prop->has_value))) prop = prop->next;
    return prop;
}

Prop *find_prop(const Element *element, Str name, bool needs_value) {
    for (Prop *prop = element->props; prop; prop = prop->next) {
        bool can_match = prop->kind == PLAIN_ATTRIBUTE || prop->kind == V_BIND;
        if (can_match && has_static_key(prop, name) && (prop->has_value || !needs_value))
            return prop;
    }
    return NULL;
}

Str directive_name(const Prop *prop) {
    if (*prop->raw_name.data != 'v')
        return word_at("bind on slot ", (prop->kind > V_BIND) + (prop->kind > V_ON));
    const char *start = prop->raw_name.data + 2;
    return str_between(start, find_any(start, str_end(prop->raw_name), ':', '.', '.'));
}

bool next_modifier(Str *rest, Str *word) {
    if (!rest->size) return false;
    *word = str_between(rest->data + 1, find_byte(rest->data + 1, str_end(*rest), '.'));
    *rest = str_drop(*rest, word->size + 1, 0);
    return true;
}

bool has_modifier(const Prop *prop, const char *name) {
    for (Str rest = prop->modifiers, word; next_modifier(&rest, &word);) {
        if (str_equal(word, str_from_c(name))) return true;
    }
    return false;
}
