// Splits the body of a v-for in two, so that an update can keep the rows that have not changed:
//
//   _$r(_l(list, function(item) { return [value, ...] }), number, (_$v, _$i, _$o) => vnode)
//
// Every expression is still evaluated, in the same order. web/rows.js compares the values with the
// last render's, and makes a vnode only if one differs. So a row may hold only what Vue itself
// would leave alone when its values are the same. `_$k` turns a class into something that can be
// compared. It also stands as a mark before each listener that is new on every render.
#include "vue2/vue2.h"

enum { MOST_BRANCHES = 8 };

static bool has_own_updates(const Element *element) {
    return may_be_component(element) || element->is_once || element->is_inline_template ||
           element->dynamics->for_source.data;
}

// Vue sets styles and DOM properties, and calls directives and refs, on every update.
static bool is_idle(const Element *element) {
    const Dynamics *dynamics = element->dynamics;
    if (element->namespace || element->static_style.size || dynamics->style_binding ||
        dynamics->ref || dynamics->slot_target || dynamics->slot_scope.data ||
        dynamics->scoped_slots.count || dynamics->props.first || dynamics->dynamic_attrs.first ||
        dynamics->native_events.count || dynamics->directives.count ||
        dynamics->branches.count > MOST_BRANCHES) {
        return false;
    }
    for (uint32_t i = 0; i < dynamics->events.count; i++) {
        if (((const Handlers *)dynamics->events.entries[i].value)->name->form != CODE_OWN)
            return false;
    }
    for (uint32_t i = 1; i < dynamics->branches.count; i++) {
        if (has_own_updates(branch_block(element, i)) || !is_idle(branch_block(element, i)))
            return false;
    }
    for (const Node *node = element->first; node; node = node->next) {
        const Element *child = as_element(node);
        if (child && (has_own_updates(child) || !is_idle(child))) return false;
    }
    return true;
}

// A component can read and move the vnodes of its slots, and an outer loop repeats the list.
bool can_keep_rows(const Compiler *c, const Element *row) {
    if (!has_flag(c->context, VUECC_REUSE_ROWS) || has_flag(c->context, VUECC_CODE_TREE) ||
        !c->printer.naming || c->needs_review || !row->parent || row->is_once ||
        row->is_inline_template || may_be_component(row) || tag_id(row) == TAG_TEMPLATE ||
        row->dynamics->branches.count > 1) {
        return false;
    }
    for (const Element *outer = row->parent; outer; outer = outer->parent) {
        if (has_own_updates(outer) || outer->dynamics->slot_scope.data) return false;
    }
    return is_idle(row);
}

static const Code next_value = {.form = CODE_OWN, .text = {"_$v[++_$i]", 10}};
static const Code next_listener = {.form = CODE_OWN, .text = {"_$o(_$v,_$i+=2)", 15}};

// Prints the code as one of the row's values, and leaves a read of that value in its place.
static void move_value(Compiler *c, const char *pattern, const Code **place) {
    if (!has_code(*place)) return;
    print_code(c, pattern, *place);
    *place = &next_value;
}

static void move_listeners(Compiler *c, Map *events) {
    map_order_as_object(c->arena, events);
    for (uint32_t i = 0; i < events->count; i++) {
        for (Handler *one = ((Handlers *)events->entries[i].value)->first; one; one = one->next) {
            one->code = put_handler(c, one, STR("_$k,")) ? &next_listener : &next_value;
            put_char(&c->printer.out, ',');
        }
    }
}

static void move_chain(Compiler *c, Element *head, uint32_t index);

static void move_values(Compiler *c, Element *element) {
    Dynamics *dynamics = (Dynamics *)element->dynamics;
    move_value(c, "%c,", &dynamics->key);
    move_value(c, "_$k(%c),", &dynamics->class_binding);
    for (Pair *pair = element->static_attrs.first; pair; pair = pair->next)
        move_value(c, "%c,", &pair->code);
    if (dynamics->events.count) move_listeners(c, &dynamics->events);
    for (Node *node = element->first; node; node = node->next) {
        if (as_element(node)) {
            move_chain(c, (Element *)node, 0);
        } else if (((Text *)node)->pieces) {
            put_interpolations(c, (Text *)node);
            put_char(&c->printer.out, ',');
            ((Text *)node)->pieces = &next_value;
        }
    }
}

// A v-if gives the outcome of its test, and then the values of the branch that was taken.
static void move_chain(Compiler *c, Element *head, uint32_t index) {
    const List *branches = &head->dynamics->branches;
    if (!branches->count) move_values(c, head);
    if (index == branches->count) return;
    Branch *branch = branches->items[index];
    bool has_test = has_code(branch->test);
    move_value(c, "...(%c)?[1,", &branch->test);
    if (index) move_chain(c, branch->block, 0);
    if (!index) move_values(c, head);
    if (!has_test) return;
    PUT(&c->printer.out, "]:[0,");
    move_chain(c, head, index + 1);
    PUT(&c->printer.out, "],");
}

static void put_values(Compiler *c, Element *row) {
    put_char(&c->printer.out, '[');
    move_chain(c, row, 0);
    put_char(&c->printer.out, ']');
}

void put_kept_rows(Compiler *c, Element *row) {
    c->context->result.has_reusable_rows = true;
    PUT(&c->printer.out, "_$r(");
    put_loop(c, row, put_values);
    emit(&c->printer.out, ",%d,(_$v,_$i,_$o)=>", c->row_list_count++);
    put_element(c, row);
    put_char(&c->printer.out, ')');
}
