// Reads v-for and v-if.
#include "js/js.h"
#include "markup/text.h"
#include "vue2/vue2.h"

static bool is_plain_alias(Str alias) {
    return !alias.data || (alias.size && js_simple_path(alias) == alias.size);
}

static void check_loop(Compiler *c, const LoopParts *parts, Attr *attr) {
    bool is_plain = check_code(c, "%s", parts->source, attr->range);
    if (!is_plain_alias(parts->value) || !is_plain_alias(parts->key) ||
        !is_plain_alias(parts->index)) {
        is_plain = false;
        Str parameters =
            format(c->arena, parts->key.size ? "%s,%s" : "%s", parts->value, parts->key);
        if (parts->index.size) parameters = format(c->arena, "%s,%s", parameters, parts->index);
        check_code(c, "function(%s){}", parameters, attr->range);
    }
    if (!is_plain) ask_for_review(c, &attr->needs_review);
}

void read_v_for(Compiler *c, Element *element) {
    Str text = take_attr(element, ATTR_V_FOR);
    if (!text.size) return;
    LoopParts parts;
    if (!split_loop(text, true, &parts)) {
        report(c, attr_range(element, ATTR_V_FOR), "v-for needs the form \"item in items\": %s",
               text);
        return;
    }
    Dynamics *dynamics = edit_dynamics(c, element);
    dynamics->for_source = parts.source;
    dynamics->alias = parts.value;
    dynamics->iterator1 = parts.key;
    // Vue tells `(a, b,)` from `(a, b, )`.
    if (parts.index.size || (parts.index.data && parts.index.data[-1] != ',')) {
        dynamics->iterator2 = parts.index;
    }
    parts.index = dynamics->iterator2;
    if (profile.knows_all_javascript)
        check_loop(c, &parts, (Attr *)find_present_attr(element, ATTR_V_FOR));
}

void read_v_if(Compiler *c, Element *element) {
    const Code *test = make_script(c, take_attr(element, ATTR_V_IF));
    if (has_code(test)) {
        edit_dynamics(c, element)->if_test = test;
        add_branch(c, element, test, element);
        return;
    }
    element->is_else =
        take_attr(element, ATTR_V_ELSE).data || (profile.serves_build_tools && element->is_else);
    test = make_script(c, take_attr(element, ATTR_V_ELSE_IF));
    if (has_code(test)) edit_dynamics(c, element)->else_if_test = test;
}

void attach_else(Compiler *c, Element *element) {
    Element *parent = c->parent;
    while (parent->last && parent->last->kind != NODE_ELEMENT) {
        const Text *text = (const Text *)parent->last;
        if (!STR_IS(text->text, " ")) {
            report(c, text->node.range, "Text between v-if and v-else is ignored: %s",
                   str_trim(text->text));
        }
        remove_child(parent, parent->last);
    }
    Element *head = (Element *)parent->last;
    const Code *test = element->dynamics->else_if_test;
    if (head && has_code(head->dynamics->if_test)) {
        add_branch(c, head, test, element);
    } else {
        report(c, attr_range(element, has_code(test) ? ATTR_V_ELSE_IF : ATTR_V_ELSE),
               "<%s> continues a chain, but no v-if comes right before it.", element->tag);
    }
}
