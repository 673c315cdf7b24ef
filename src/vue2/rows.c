// Splits the children of a v-for's row in two, so that an update can keep them if they are the
// same:
//
//   _$r(_c('li', data), [value, ...], number, (_$v, _$i, _$o) => _c('i', children))
//
// Every expression is still evaluated, in the same order. web/vue2/rows.js compares the values with
// the last render's, and makes the children only if one differs. So they may hold only what Vue
// itself would leave alone when its values are the same. `_$k` makes a class comparable. It is also
// the mark before what is new on every render: a listener's function, or an inner loop's values.
#include "vue2/vue2.h"

enum { MOST_BRANCHES = 8 };

static bool has_own_updates(const Element *element) {
    return may_be_component(element) || element->is_once || element->is_inline_template ||
           element->dynamics->slot_scope.data;
}

// Each of these can make an element into something else: SVG, or by `is` a component.
static bool is_fixed(const Element *element) {
    return !has_own_updates(element) && !element->namespace &&
           !element->dynamics->directives.count && !element->dynamics->dynamic_attrs.first;
}

static bool are_children_idle(const Element *element);

// Vue sets styles and DOM properties, and calls directives and refs, on every update.
static bool is_idle(const Element *element) {
    const Dynamics *dynamics = element->dynamics;
    if (!is_fixed(element) || element->static_style.size || dynamics->style_binding ||
        dynamics->ref || dynamics->slot_target || dynamics->scoped_slots.count ||
        dynamics->props.first || dynamics->native_events.count ||
        dynamics->branches.count > MOST_BRANCHES) {
        return false;
    }
    for (uint32_t i = 0; i < dynamics->events.count; i++) {
        if (((const Handlers *)dynamics->events.entries[i].value)->name->form != CODE_OWN)
            return false;
    }
    for (uint32_t i = 1; i < dynamics->branches.count; i++) {
        if (!is_idle(branch_block(element, i))) return false;
    }
    return are_children_idle(element);
}

// The review of a faulty interpolation needs its code where it was.
static bool is_idle_node(const Node *node) {
    if (as_element(node)) return is_idle((const Element *)node);
    return !profile.knows_all_javascript || !((const Text *)node)->needs_review;
}

static bool are_children_idle(const Element *element) {
    const Node *node = element->first;
    while (node && is_idle_node(node)) node = node->next;
    return !node;
}

// A row needs data, to hold hooks. A component can read and move the vnodes of its slots.
bool can_keep_children(const Compiler *c, const Element *row) {
    if (!may_keep_rows(c) || !row->dynamics->for_source.size || !c->printer.naming ||
        row->is_plain || !is_fixed(row)) {
        return false;
    }
    for (const Element *outer = row->parent; outer; outer = outer->parent) {
        if (has_own_updates(outer) || outer->dynamics->for_source.size) return false;
    }
    return are_children_idle(row);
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

static void move_element(Compiler *c, Element *element);

static void move_children(Compiler *c, const Element *element) {
    for (Node *node = element->first; node; node = node->next) {
        if (as_element(node)) {
            move_element(c, (Element *)node);
        } else if (((Text *)node)->pieces) {
            put_interpolations(c, (Text *)node);
            put_char(&c->printer.out, ',');
            ((Text *)node)->pieces = &next_value;
        }
    }
}

static void move_values(Compiler *c, Element *element) {
    // A <template> has no data, whatever its attributes.
    if (tag_id(element) != TAG_TEMPLATE) {
        Dynamics *dynamics = (Dynamics *)element->dynamics;
        move_value(c, "%c,", &dynamics->key);
        move_value(c, "_$k(%c),", &dynamics->class_binding);
        for (Pair *pair = element->static_attrs.first; pair; pair = pair->next)
            move_value(c, "%c,", &pair->code);
        move_listeners(c, &dynamics->events);
    }
    move_children(c, element);
}

// A v-if gives the outcome of its test, and then the values of the branch that was taken.
static void move_chain(Compiler *c, Element *head, uint32_t index) {
    const List *branches = &head->dynamics->branches;
    if (!branches->count) move_values(c, head);
    if (index == branches->count) return;
    Branch *branch = branches->items[index];
    bool has_test = has_code(branch->test);
    move_value(c, "...(%c)?[1,", &branch->test);
    (index ? move_element : move_values)(c, branch->block);
    if (!has_test) return;
    PUT(&c->printer.out, "]:[0,");
    move_chain(c, head, index + 1);
    PUT(&c->printer.out, "],");
}

static void put_item_values(Compiler *c, Element *item) {
    put_char(&c->printer.out, '[');
    move_chain(c, item, 0);
    put_char(&c->printer.out, ']');
}

static void move_element(Compiler *c, Element *element) {
    if (!element->dynamics->for_source.size) {
        move_chain(c, element, 0);
        return;
    }
    PUT(&c->printer.out, "_$k,");
    put_loop(c, element, put_item_values);
    put_char(&c->printer.out, ',');
    element->is_for_done = false;
    element->is_loop_moved = true;
}

void put_children_values(Compiler *c, Element *row) {
    c->context->result.has_reusable_rows = true;
    PUT(&c->printer.out, "),[");
    move_children(c, row);
    emit(&c->printer.out, "],%d,(_$v,_$i,_$o)=>_c('i'", c->row_list_count++);
}
