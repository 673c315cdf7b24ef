// Decides which elements a server can write as strings.
#include "vue2/server/server.h"

Str directive_value(const Element *element, Str name) {
    if (!element->has_bindings) return NO_STR;
    for (uint32_t i = element->attr_count; i--;) {
        if (str_equal(element->attrs[i].name, name)) return element->attrs[i].value;
    }
    return NO_STR;
}

// The renderer looks at the options of a <select v-model> to find the selected ones.
static bool needs_client_code(const Element *element) {
    if (may_be_component(element)) return true;
    const List *directives = &element->dynamics->directives;
    for (uint32_t i = 0; tag_id(element) == TAG_SELECT && i < directives->count; i++) {
        if (STR_IS(((const Directive *)directives->items[i])->name, "model")) return true;
    }
    return false;
}

static bool has_custom_directive(const Element *element) {
    const List *directives = &element->dynamics->directives;
    for (uint32_t i = 0; i < directives->count; i++) {
        Str name = ((const Directive *)directives->items[i])->name;
        if (!word_in("bind cloak html model on once pre show text ", name)) return true;
    }
    return false;
}

// Returns whether it is all one string.
static bool choose_form(Element *element, bool is_root) {
    if (needs_client_code(element)) return false;
    bool holds_only_strings = true;
    for (Node *child = element->first; child; child = child->next) {
        if (as_element(child)) holds_only_strings &= choose_form((Element *)child, false);
    }
    for (uint32_t i = 1; i < element->dynamics->branches.count; i++)
        holds_only_strings &= choose_form(branch_block(element, i), is_root);

    bool sets_content = directive_value(element, STR("v-html")).size ||
                        directive_value(element, STR("v-text")).size;
    if (sets_content && !is_root) {
        element->server_form = FORM_STRING;
    } else if (is_root || has_custom_directive(element)) {
        element->server_form = holds_only_strings ? FORM_AROUND_STRING : FORM_VNODE;
    } else {
        element->server_form = holds_only_strings ? FORM_STRING : FORM_STRING_AROUND;
    }
    return element->server_form == FORM_STRING;
}

void choose_forms(Element *root) {
    choose_form(root, true);
}
