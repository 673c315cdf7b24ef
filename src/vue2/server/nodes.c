// Prints the server's render function: each element in its form, and runs of strings as one node.
#include "vue2/server/server.h"

static void add_element(Sum *sum, Element *element);
static void put_server_element(Compiler *c, Element *element);

static bool is_string(const Node *node) {
    return !as_element(node) || as_element(node)->server_form == FORM_STRING;
}

static bool has_loop_to_print(const Element *element) {
    return element->dynamics->for_source.size && !element->is_for_done;
}

static bool has_chain_to_print(const Element *element) {
    return has_code(element->dynamics->if_test) && !element->is_if_done;
}

static void add_node(Sum *sum, Node *node) {
    const Text *text = (const Text *)node;
    if (node->kind == NODE_ELEMENT) {
        add_element(sum, (Element *)node);
    } else if (node->kind == NODE_COMMENT) {
        add_literal(sum, STR("<!--"));
        add_escaped_text(sum, text->text);
        add_literal(sum, STR("-->"));
    } else if (text->pieces) {
        begin_term(sum);
        PUT(&sum->compiler->printer.out, "_ssrEscape(");
        put_interpolations(sum->compiler, text);
        put_char(&sum->compiler->printer.out, ')');
    } else {
        add_escaped_text(sum, text->text);
    }
}

static void add_content(Sum *sum, const Element *element) {
    Str html = directive_value(element, STR("v-html"));
    Str text = directive_value(element, STR("v-text"));
    if (!text.size && tag_id(element) == TAG_TEXTAREA)
        text = directive_value(element, STR("v-model"));
    if (html.size || text.size) {
        begin_term(sum);
        print_code(sum->compiler, html.size ? "(_s(%j))" : "_ssrEscape(_s(%j))",
                   html.size ? html : text);
        return;
    }
    for (Node *child = element->first; child; child = child->next) add_node(sum, child);
}

static void put_string(Compiler *c, Element *element) {
    Sum sum = {.compiler = c};
    put_char(&c->printer.out, '(');
    add_element(&sum, element);
    end_sum(&sum);
    put_char(&c->printer.out, ')');
}

static void add_element(Sum *sum, Element *element) {
    Compiler *c = sum->compiler;
    if (has_loop_to_print(element) || has_chain_to_print(element)) {
        begin_term(sum);
        put_char(&c->printer.out, '(');
        element->is_joined = true;
        if (has_loop_to_print(element)) {
            put_loop(c, element, put_string);
        } else {
            put_if_chain(c, element, put_string, "\"<!---->\"");
        }
        put_char(&c->printer.out, ')');
        return;
    }
    bool has_tags = tag_id(element) != TAG_TEMPLATE;
    if (has_tags) add_start_tag(sum, element);
    add_content(sum, element);
    if (!has_tags || element->facts & TAG_VOID) return;
    add_literal(sum, STR("</"));
    add_verbatim(sum, element->tag);
    add_literal(sum, STR(">"));
}

static void put_content_node(Compiler *c, const Element *element) {
    Sum sum = {.compiler = c};
    PUT(&c->printer.out, "_ssrNode(");
    add_content(&sum, element);
    end_sum(&sum);
    put_char(&c->printer.out, ')');
}

// Returns the last node of the run.
static Node *put_run_of_strings(Compiler *c, Node *node) {
    Sum sum = {.compiler = c};
    PUT(&c->printer.out, "_ssrNode(");
    for (add_node(&sum, node); node->next && is_string(node->next); node = node->next)
        add_node(&sum, node->next);
    end_sum(&sum);
    put_char(&c->printer.out, ')');
    return node;
}

static void put_server_children(Compiler *c, const Element *parent, bool is_argument) {
    Buffer *out = &c->printer.out;
    // The branches that follow a component were never given forms.
    bool joins_strings = parent->server_form != FORM_CLIENT;
    Element *only = parent->first->next ? NULL : as_element(parent->first);
    if (only && !is_string(&only->node) && only->dynamics->for_source.size &&
        tag_id(only) != TAG_TEMPLATE && tag_id(only) != TAG_SLOT) {
        uint32_t flattening = may_be_component(only);
        put_server_element(c, only);
        if (is_argument) emit(out, ",%d", flattening);
        return;
    }
    uint32_t flattening = 0;
    put_char(out, '[');
    for (Node *node = parent->first; node; node = node->next) {
        Element *child = as_element(node);
        if (joins_strings && is_string(node)) {
            flattening |= 2;
            node = put_run_of_strings(c, node);
        } else if (child) {
            flattening |= flattening_for_chain(child);
            put_server_element(c, child);
        } else {
            put_text(c, (const Text *)node);
        }
        put_char(out, node->next ? ',' : ']');
    }
    if (is_argument && flattening) put_bytes(out, flattening == 1 ? ",1" : ",2", 2);
}

static NEVER_INLINE void put_opening(Compiler *c, Element *element) {
    Buffer *out = &c->printer.out;
    if (element->server_form == FORM_STRING_AROUND) {
        Sum sum = {.compiler = c};
        PUT(out, "_ssrNode(");
        add_start_tag(&sum, element);
        end_sum(&sum);
        emit(out, ",\"</%s>\"", element->tag);
        return;
    }
    emit(out, "_c('%s'", element->tag);
    if (element->is_plain) return;
    put_char(out, ',');
    code_hook(c, HOOK_VISIT, &element->node);
    put_data(c, element);
}

static void put_server_element(Compiler *c, Element *element) {
    Buffer *out = &c->printer.out;
    ServerForm form = element->server_form;
    if (has_loop_to_print(element)) {
        put_loop(c, element, put_server_element);
    } else if (has_chain_to_print(element)) {
        put_if_chain(c, element, put_server_element, "_e()");
    } else if (tag_id(element) == TAG_TEMPLATE && !has_code(element->dynamics->slot_target)) {
        if (!element->first) PUT(out, "void 0");
        if (element->first && form == FORM_STRING) put_content_node(c, element);
        if (element->first && form != FORM_STRING) put_server_children(c, element, false);
    } else if (form == FORM_CLIENT) {
        put_element(c, element);
    } else if (form == FORM_STRING) {
        PUT(out, "_ssrNode(");
        put_string(c, element);
        put_char(out, ')');
    } else {
        put_opening(c, element);
        if (form == FORM_AROUND_STRING) {
            PUT(out, ",[");
            if (element->first) put_content_node(c, element);
            put_char(out, ']');
        } else if (element->first) {
            put_char(out, ',');
            put_server_children(c, element, true);
        }
        put_char(out, ')');
    }
}

void put_server_body(Compiler *c) {
    if (!c->root) {
        put_render_body(c, NULL);
        return;
    }
    choose_forms(c->root);
    c->printer.instance_depth++;
    put_function_body(c, c->root, put_server_element);
    c->printer.instance_depth--;
}
