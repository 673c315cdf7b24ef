// Calls a user's `modules` and `directives`. A call names a node, and JavaScript reads the fields
// that the user's code asks for. Its reply holds the edits that were made, then the answer.
#include "vue2/mirror.h"

const VueccText *read_from_node(VueccHookCall *call, uint32_t node, uint32_t what) {
    Mirror *m = (Mirror *)call;
    buffer_truncate(&m->out, 0);
    if (what >= READ_NEW_ELEMENT) {
        emit(&m->out, "{\"id\":%d}", add_new_node(m, what == READ_NEW_ELEMENT));
    } else {
        put_changes(m, m->by_address.entries[node].value, what);
    }
    m->record = buffer_since(&m->out, 0);
    return &m->record;
}

char *reserve_reply(VueccHookCall *call, uint32_t size) {
    Mirror *m = (Mirror *)call;
    char *room = arena_grow_array(m->compiler->arena, NULL, 0, size, 1);
    m->reply = room;
    return room;
}

static Reply send(Mirror *m, Hook hook, Node *node, Str detail) {
    m->call = (VueccHookCall){hook, node ? show(m, node)->id : NOWHERE, detail};
    m->reply = "A--";
    const VueccOptions *options = &m->compiler->context->options;
    options->run_hooks(options->user, &m->call);
    Reply reply = {m, m->reply};
    apply_edits(&reply, hook);
    return reply;
}

#define MEMBER_WORD(name, member) " " #name
#define OTHER_WORD(name) " " #name

void start_hooks(Compiler *c) {
    c->mirror = mirror_new(c);
    c->may_have_separators = true;
    Str names = STR(ELEMENT_FIELDS(MEMBER_WORD, MEMBER_WORD, MEMBER_WORD, OTHER_WORD));
    Reply reply = send(c->mirror, HOOK_START, NULL, str_drop(names, 1, 0));
    c->hooks = read_number(&reply);
}

const Element *before_renaming(const Compiler *c, const Element *element) {
    return find_shown(c->mirror, &element->node)->original;
}

// These two only collect edits, which a node that JavaScript has not seen cannot have.
static bool is_idle(const Compiler *c, Hook hook, const Node *node) {
    return (hook == HOOK_CLOSING || hook == HOOK_VISIT) && !find_shown(c->mirror, node);
}

void run_parse_hook(Compiler *c, Hook hook, Element *element) {
    if (c->context->is_refused || is_idle(c, hook, &element->node)) return;
    send(c->mirror, hook, &element->node, NO_STR);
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
    send(c->mirror, hook, &c->root->node, NO_STR);
    if (hook == HOOK_PARSED && c->mirror->was_edited) find_outlets(c->root);
}

void run_code_hook(Compiler *c, Hook hook, Node *node, uint32_t start) {
    if (is_idle(c, hook, node)) return;
    Reply reply = send(c->mirror, hook, node, buffer_since(&c->printer.out, start));
    Str code = read_text(&reply);
    if (!code.data) return;
    buffer_truncate(&c->printer.out, start);
    put(&c->printer.out, code);
}

bool run_directive_hook(Compiler *c, Element *element, uint32_t index) {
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
