// Calls a user's `modules` and `directives`. A message is the JSON [hook, updates, node id,
// detail]: the updates bring JavaScript's mirror up to date for that node. The reply holds the
// edits that the user's code made, then its answer.
#include "vue2/mirror.h"

// Each new slot would send all of its siblings again, so past this many they wait for the end tag.
enum { MOST_SLOTS_SENT_EARLY = 64 };

static void begin_message(Mirror *m, Hook hook) {
    buffer_truncate(&m->out, 0);
    emit(&m->out, "[%d,[", (uint32_t)hook);
}

static void add_update(Mirror *m, Node *node, Fields fields, bool is_deep) {
    put_record(m, node, fields, is_deep);
    put_char(&m->out, ',');
}

static Reply send(Mirror *m, Hook hook, const Node *node, Str detail) {
    m->out.cursor -= m->out.cursor[-1] == ',';
    emit(&m->out, "],%d,%q]", node ? find_shown(m, node)->id : 0, detail);
    const VueccOptions *options = &m->compiler->context->options;
    uint32_t room = options->run_hooks(options->user, buffer_since(&m->out, 0), NULL);
    char *text = arena_grow_array(m->compiler->arena, NULL, 0, room, 1);
    text[options->run_hooks(options->user, STR(""), text)] = 0;
    Reply reply = {m, text};
    apply_edits(&reply, hook);
    return reply;
}

void start_hooks(Compiler *c) {
    c->mirror = mirror_new(c);
    c->may_have_separators = true;
    begin_message(c->mirror, HOOK_START);
    Reply reply = send(c->mirror, HOOK_START, NULL, STR(""));
    c->hooks = read_number(&reply);
}

const Element *before_renaming(const Compiler *c, const Element *element) {
    return find_shown(c->mirror, &element->node)->original;
}

// Only the end of an open element's children changes, so its cost does not grow with their number.
static void update_open_element(Mirror *m, Element *element) {
    const Shown *shown = find_shown(m, &element->node);
    if (!shown || !shown->is_settled) {
        if (element->parent) update_open_element(m, element->parent);
        add_update(m, &element->node, ALL_FIELDS & ~ONLY(children), false);
        find_shown(m, &element->node)->is_settled = true;
    }
    put_new_children(m, element);
    put_char(&m->out, ',');
}

// What else changed when the element took its place.
static void update_neighbours(Compiler *c, const Element *element) {
    const Dynamics *dynamics = element->dynamics;
    Element *parent = c->parent;
    if (element->is_else || has_code(dynamics->else_if_test)) {
        Node *head = parent ? parent->last : &c->root->node;
        if (head) add_update(c->mirror, head, ONLY(ifConditions), false);
    } else if (parent && dynamics->slot_scope.data &&
               parent->dynamics->scoped_slots.count <= MOST_SLOTS_SENT_EARLY) {
        add_update(c->mirror, &parent->node, ONLY(scopedSlots), false);
    }
}

void run_parse_hook(Compiler *c, Hook hook, Element *element) {
    Mirror *m = c->mirror;
    // Closing only collects the edits that were made while the element was open.
    if (c->context->is_refused || (hook == HOOK_CLOSING && !find_shown(m, &element->node))) return;
    begin_message(m, hook);
    if (c->parent) update_open_element(m, c->parent);
    if (hook == HOOK_CLOSING) {
        update_open_element(m, element);
        add_update(m, &element->node, ONLY(end) | ONLY(scopedSlots), false);
    } else {
        add_update(m, &element->node, ALL_FIELDS, element->is_copy);
    }
    if (hook == HOOK_CLOSED) update_neighbours(c, element);
    send(m, hook, &element->node, STR(""));
    if (hook == HOOK_OPENED) c->is_in_v_pre |= element->is_pre;
}

// Hooks may have moved or renamed anything since the builder worked this out.
static bool find_outlets(Element *element) {
    element->holds_outlet = tag_id(element) == TAG_SLOT;
    for (Node *child = element->first; child; child = child->next) {
        if (as_element(child) && find_outlets((Element *)child)) element->holds_outlet = true;
    }
    const Dynamics *dynamics = element->dynamics;
    for (uint32_t i = 0; i < dynamics->scoped_slots.count; i++) {
        find_outlets(dynamics->scoped_slots.entries[i].value);
    }
    for (uint32_t i = 1; i < dynamics->branches.count; i++) find_outlets(branch_block(element, i));
    return element->holds_outlet;
}

void run_tree_hook(Compiler *c, Hook hook) {
    if (!c->root) return;
    begin_message(c->mirror, hook);
    if (hook == HOOK_OPTIMIZED) add_update(c->mirror, &c->root->node, ALL_FIELDS, true);
    send(c->mirror, hook, &c->root->node, STR(""));
    if (hook == HOOK_PARSED) find_outlets(c->root);
}

void run_code_hook(Compiler *c, Hook hook, Node *node, uint32_t start) {
    begin_message(c->mirror, hook);
    add_update(c->mirror, node, ALL_FIELDS, false);
    Reply reply = send(c->mirror, hook, node, buffer_since(&c->printer.out, start));
    Str code = read_text(&reply);
    if (!code.data) return;
    buffer_truncate(&c->printer.out, start);
    put(&c->printer.out, code);
}

bool run_directive_hook(Compiler *c, Element *element, uint32_t index) {
    begin_message(c->mirror, HOOK_DIRECTIVE);
    add_update(c->mirror, &element->node, ALL_FIELDS, false);
    Reply reply = send(c->mirror, HOOK_DIRECTIVE, &element->node, format(c->arena, "%d", index));
    Directive *directive = element->dynamics->directives.items[index];
    if (read_number(&reply) != NOWHERE) {
        *directive = *read_edited_directive(&reply);
        note_as_sent(c->mirror, element);
    }
    uint32_t verdict = read_number(&reply);
    directive->is_for_runtime = verdict == 1;
    return verdict != NOWHERE;
}
