// Splits the body of a v-for in two, so that an update can keep the rows that have not changed:
//
//   renderList(list, item => vnode)
//   _rows(renderList(list, item => [value, ...]), number, (_row, _at, _on) => vnode)
//
// Every expression is still evaluated, in the same order. web/vue3/rows.js compares the values with
// the last render's, and makes a vnode only if one differs. So a row may hold only what Vue itself
// would leave alone when its values are the same.
//
// Three kinds of value are new on each render, and follow the mark `_cache`: a listener that is
// written in place, a style, and the rows of an inner loop.
#include "vue3/hoist/hoist.h"

enum { MOST_TESTS = 8 };

typedef struct {
    Compiler *compiler;
    Group *values; // the array that expressions are moving to
    List swaps;    // pairs of a place in the vnode's code and what it will hold
    uint32_t style_count;
} Splitter;

static void swap_later(Splitter *s, Node **place, void *code) {
    list_push(s->compiler->arena, &s->swaps, (void *)place);
    list_push(s->compiler->arena, &s->swaps, code);
}

// Moves the code at `place` to `values`, and leaves a read of the row's next value.
static bool move_value(Splitter *s, Node **place, Group *values) {
    swap_later(s, place, new_code(s->compiler, STR("_row[++_at]")));
    add_to(s->compiler, values, *place);
    return true;
}

static bool move_marked(Splitter *s, Node **place, void *value, void *reader) {
    swap_later(s, place, reader);
    add_entry(s->compiler, s->values, new_code(s->compiler, STR("_cache")), value);
    return true;
}

// Anything that starts as an arrow function is one to its end.
static bool is_arrow(const Expression *code) {
    return code && (code->declares_event || (code->shape == SHAPE_FUNCTION &&
                                             !STR_STARTS(str_trim(code->text), "function") &&
                                             !STR_STARTS(str_trim(code->text), "async")));
}

static bool split(Splitter *s, Node **place, bool is_listener);

// `a?x:b?y:z` gives `...a?[1,x]:b?[0,1,y]:[0,0,z]`: the outcome of each test, then the values.
static bool split_conditional(Splitter *s, List *parts) {
    Compiler *c = s->compiler;
    if (parts->count > 2 * MOST_TESTS + 1) return false;
    Group *outer = s->values;
    Group *choice = new_group(c, CODE_CONDITIONAL, parts->count);
    add_to(c, outer, new_wrapper(c, "...%c", choice, NULL, NULL));
    for (uint32_t i = 0; i < parts->count; i += 2) {
        Node **place = (Node **)&parts->items[i];
        bool has_test = i + 1 < parts->count;
        if (has_test) move_value(s, place++, choice);
        add_to(c, choice, s->values = new_group(c, CODE_ARRAY, 2));
        add_to(
            c, s->values,
            new_code(c, (Str){&"0,0,0,0,0,0,0,0,1"[2 * MOST_TESTS - i], has_test ? i + 1 : i - 1}));
        if (!split(s, place, false)) return false;
    }
    s->values = outer;
    return true;
}

// Vue sets `value`, and calls refs and hooks, on every update.
static bool split_props(Splitter *s, List *entries) {
    for (uint32_t i = 0; i < entries->count; i += 2) {
        const Expression *key = entries->items[i];
        Node **place = (Node **)&entries->items[i + 1];
        bool is_forced = STR_IS(key->text, "value") && !level_of(s->compiler, *place);
        if (is_forced || STR_IS(key->text, "ref") || STR_STARTS(key->text, "onVnode") ||
            (*place)->kind == CODE_ARRAY || !split(s, place, key->is_handler_key)) {
            return false;
        }
    }
    return true;
}

// rows.js meets the styles in the order of Vue's blocks, where an element comes after its children.
static bool split_element(Splitter *s, VNode *vnode) {
    bool has_style = vnode->patch_flag & PATCH_STYLE;
    uint32_t style_count = s->style_count + has_style;
    return split(s, &vnode->props, false) && s->style_count == style_count &&
           split(s, &vnode->children, false) &&
           (!has_style || vnode->is_block || s->style_count == style_count);
}

// Of the directives, only v-show does nothing if its value is the same.
static bool split_vnode(Splitter *s, VNode *vnode) {
    const Group *directives = (const Group *)vnode->directives;
    const Group *directive = directives ? directives->list.items[0] : NULL;
    bool has_others = directive && (directives->list.count > 1 || directive->list.count != 2 ||
                                    !str_equal(((const Expression *)directive->list.items[0])->text,
                                               helper_name(s->compiler, SHOW)));
    return !vnode->is_component && !str_has(vnode->tag_name, '-') && !has_others &&
           !(vnode->patch_flag & PATCH_FULL_PROPS) && split_element(s, vnode) &&
           (!directive || split(s, (Node **)&directive->list.items[1], false));
}

// Gives a copy of the loop that makes each item's values, or null. `*vnode` will read them.
static Group *split_loop_items(Splitter *s, const Group *loop, Node **vnode) {
    Compiler *c = s->compiler;
    Function *item = new_function(c, NULL);
    *item = *(Function *)loop->list.items[1];
    *vnode = item->result;
    Group *outer = s->values;
    item->result = &(s->values = new_group(c, CODE_ARRAY, 8))->node;
    bool is_split = (*vnode)->kind == CODE_VNODE && split(s, vnode, false);
    s->values = outer;
    return is_split ? new_call(c, RENDER_LIST, loop->list.items[0], item) : NULL;
}

static bool split_call(Splitter *s, Node **place, bool is_listener) {
    Compiler *c = s->compiler;
    List *arguments = &((Group *)*place)->list;
    switch (((const Group *)*place)->helper) {
    case CREATE_COMMENT: return true;
    case NORMALIZE_CLASS:
    case TO_DISPLAY_STRING: return move_value(s, place, s->values);
    case NORMALIZE_STYLE:
        s->style_count++;
        return move_marked(s, place, *place, new_code(c, STR("_row[_at+=2]")));
    case RENDER_LIST: {
        Node *vnode;
        Group *items = split_loop_items(s, (Group *)*place, &vnode);
        const char *reader = "_row[_at+=2].map((_row,_at)=>(_at=-1,%c))";
        return items && move_marked(s, place, items, new_wrapper(c, reader, vnode, NULL, NULL));
    }
    case CREATE_TEXT:
    case WITH_MODIFIERS:
    case WITH_KEYS: return !arguments->count || split(s, (Node **)arguments->items, is_listener);
    default: return false;
    }
}

// Returns false if the row must be made anew on each render.
static bool split(Splitter *s, Node **place, bool is_listener) {
    Node *node = *place;
    if (!node) return true;
    switch (node->kind) {
    case NODE_TEXT:
    case NODE_COMMENT: return true;
    case NODE_INTERPOLATION:
    case NODE_TEXT_RUN:
    case CODE_EXPRESSION:
        if (is_listener && is_arrow(AS(Expression, CODE_EXPRESSION, node)))
            return move_marked(s, place, node, new_code(s->compiler, STR("_on(_row,_at+=2)")));
        return level_of(s->compiler, node) || move_value(s, place, s->values);
    case CODE_VNODE: return split_vnode(s, (VNode *)node);
    case CODE_CACHE: return !((const Cache *)node)->is_once;
    case CODE_CALL: return split_call(s, place, is_listener);
    case CODE_OBJECT: return split_props(s, &((Group *)node)->list);
    case CODE_CONDITIONAL: return split_conditional(s, &((Group *)node)->list);
    case CODE_ARRAY:
        for (uint32_t i = 0; i < ((Group *)node)->list.count; i++) {
            if (!split(s, (Node **)&((Group *)node)->list.items[i], false)) return false;
        }
        return true;
    default:
        return node->kind < CODE_EXPRESSION && ((Item *)node)->code &&
               split(s, &((Item *)node)->code, false);
    }
}

static void split_loop_body(Compiler *c, VNode *fragment) {
    Splitter s = {.compiler = c};
    Node *vnode;
    Group *items = split_loop_items(&s, (Group *)fragment->children, &vnode);
    if (!items) return;
    for (uint32_t i = 0; i < s.swaps.count; i += 2)
        *(void **)s.swaps.items[i] = s.swaps.items[i + 1];

    Expression *number = new_number(c, c->program->row_list_count++);
    fragment->children =
        &new_wrapper(c, "_rows(%c,%c,(_row,_at,_on)=>%c)", items, number, vnode)->node;
    c->context->result.has_reusable_rows = true;
}

static bool may_change_key(Compiler *c, const Node *props) {
    const Node *key = key_in(props);
    return key ? !level_of(c, key) : props && props->kind == CODE_CALL;
}

// A kept row must be patched against itself, never mounted again. So the search stops at all that
// can repeat or replace its content: loops, components, slots, caches and keys that can change.
void split_rows(Compiler *c, Node *node) {
    while (node && node->kind < CODE_EXPRESSION) node = ((Item *)node)->code;
    VNode *vnode = AS(VNode, CODE_VNODE, node);
    if (vnode && !vnode->is_component && !may_change_key(c, vnode->props)) {
        if (vnode->is_untracked) split_loop_body(c, vnode);
        split_rows(c, vnode->children);
    } else if (node && (node->kind == CODE_ARRAY || node->kind == CODE_CONDITIONAL)) {
        const List *parts = &((const Group *)node)->list;
        for (uint32_t i = 0; i < parts->count; i++) split_rows(c, parts->items[i]);
    }
}
