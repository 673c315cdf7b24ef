// Making and revising nodes of code.
#include "vue3/lower/lowering.h"

void wrap_in_place(Compiler *c, Expression *expression, const char *pattern, void *first,
                   void *second, void *third) {
    void **parts = (void **)arena_allocate(c->arena, MOST_PARTS * sizeof *parts);
    parts[0] = first;
    parts[1] = second;
    parts[2] = third;
    expression->is_wrapper = true;
    expression->text = str_from_c(pattern);
    expression->parts = parts;
}

Expression *new_wrapper(Compiler *c, const char *pattern, void *first, void *second, void *third) {
    Expression *wrapper = new_script(c, NO_STR);
    wrap_in_place(c, wrapper, pattern, first, second, third);
    return wrapper;
}

Expression *new_compound(Compiler *c, const char *pattern, void *first, void *second) {
    Expression *wrapper = new_wrapper(c, pattern, first, second, NULL);
    wrapper->is_compound = true;
    return wrapper;
}

Expression *copy_of(Compiler *c, const Expression *expression) {
    Expression *copy = new_script(c, NO_STR);
    *copy = *expression;
    return copy;
}

Expression *new_number(Compiler *c, uint32_t number) {
    return new_code(c, format(c->arena, "%d", number));
}

Group *new_call(Compiler *c, Helper helper, void *first, void *second) {
    Group *call = new_group(c, CODE_CALL, 2);
    call->helper = use_helper(c, helper);
    if (first) add_to(c, call, first);
    if (second) add_to(c, call, second);
    return call;
}

Function *new_function(Compiler *c, void *result) {
    Function *function = arena_allocate(c->arena, sizeof *function);
    *function = (Function){.node.kind = CODE_FUNCTION, .result = result};
    return function;
}

Cache *new_cache(Compiler *c, Node *value) {
    Cache *cache = arena_allocate(c->arena, sizeof *cache);
    *cache = (Cache){.node.kind = CODE_CACHE, .index = c->program->cache_count++, .value = value};
    return cache;
}

void use_vnode_helpers(Compiler *c, const VNode *vnode) {
    if (vnode->is_block) use_helper(c, OPEN_BLOCK);
    use_helper(c, creator_of(c, vnode));
}

void set_block(Compiler *c, VNode *vnode, bool is_block) {
    if (vnode->is_block == is_block) return;
    if (vnode->is_block) drop_helper(c, OPEN_BLOCK);
    drop_helper(c, creator_of(c, vnode));
    vnode->is_block = is_block;
    use_vnode_helpers(c, vnode);
}

VNode *new_fragment(Compiler *c, void *props, void *children, int patch_flag) {
    VNode *vnode = NEW(c->arena, VNode);
    vnode->node.kind = CODE_VNODE;
    vnode->type = &helper_code(c, FRAGMENT)->node;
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
    add_entry(c, call, new_code(c, STR("_cache")), new_number(c, c->program->cache_count++));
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
        if (is_plain_text(key) && STR_IS(key->text, "key")) return object->list.items[i + 1];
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
