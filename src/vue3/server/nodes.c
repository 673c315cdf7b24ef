// Making the server's nodes of code.
#include "vue3/server/server.h"

void use_server_helper(Compiler *c, ServerHelper helper) {
    Server *server = c->program->server;
    if (server->used_bits >> helper & 1) return;
    server->used_bits |= 1U << helper;
    server->helpers.ids[server->helpers.count++] = helper;
}

Group *server_call(Compiler *c, ServerHelper helper, void *first, void *second) {
    use_server_helper(c, helper);
    Group *call = new_group(c, CODE_SERVER_CALL, 2);
    call->helper = helper;
    if (first) add_to(c, call, first);
    if (second) add_to(c, call, second);
    return call;
}

Group *new_choice(Compiler *c, void *test, void *if_true, void *if_false) {
    Group *choice = new_group(c, CODE_CHOICE, 3);
    add_entry(c, choice, test, if_true);
    add_to(c, choice, if_false);
    return choice;
}

Markup *new_markup(Compiler *c, Str text) {
    Markup *markup = arena_allocate(c->arena, sizeof *markup);
    *markup = (Markup){{CODE_MARKUP}, text};
    return markup;
}

Attribute *new_attribute(Compiler *c, Str name, Str value) {
    Attribute *attribute = arena_allocate(c->arena, sizeof *attribute);
    *attribute = (Attribute){{CODE_ATTRIBUTE}, name, value};
    return attribute;
}

void set_interpolation(Compiler *c, Element *element, const Expression *value) {
    Interpolation *interpolation = NEW(c->arena, Interpolation);
    interpolation->item.node.kind = NODE_INTERPOLATION;
    interpolation->expression = *value;
    element->item.children = new_group(c, CODE_ARRAY, 1);
    add_to(c, element->item.children, interpolation);
}
