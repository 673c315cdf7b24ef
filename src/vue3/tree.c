// Making and finding the nodes that every stage uses.
#include "vue3/compiler.h"

Expression *new_script(Compiler *c, Str text) {
    Expression *expression = arena_allocate(c->arena, sizeof *expression);
    *expression = (Expression){.node.kind = CODE_EXPRESSION, .text = text};
    return expression;
}

Expression *new_code(Compiler *c, Str text) {
    Expression *expression = new_script(c, text);
    expression->is_own = true;
    return expression;
}

Expression *new_string(Compiler *c, Str text) {
    Expression *expression = new_script(c, text);
    expression->is_static = true;
    expression->level = CAN_STRINGIFY;
    return expression;
}

Group *new_group(Compiler *c, NodeKind kind, uint32_t capacity) {
    Group *group = arena_allocate(c->arena, sizeof *group + capacity * sizeof(void *));
    *group = (Group){.node.kind = kind, .list = {(void **)(group + 1), 0, capacity}};
    return group;
}

bool is_comment_or_blank(const Item *item) {
    if (item->node.kind == NODE_TEXT_CALL) item = ((const TextCall *)item)->content;
    return item->node.kind == NODE_COMMENT ||
           (item->node.kind == NODE_TEXT && ((const Text *)item)->is_blank);
}

uint32_t count_without_comments(const Item *parent) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < child_count(parent); i++)
        count += child_at(parent, i)->node.kind != NODE_COMMENT;
    return count;
}

Prop *find_present_directive(const Element *element, PropKind kind, bool needs_value) {
    Prop *prop = element->props;
    while (prop && (prop->kind != kind || (needs_value && !prop->has_value))) prop = prop->next;
    return prop;
}

Prop *find_prop(const Element *element, Str name, bool needs_value) {
    for (Prop *prop = element->props; prop; prop = prop->next) {
        bool can_match = prop->kind == PLAIN_ATTRIBUTE || prop->kind == V_BIND;
        if (can_match && has_static_key(prop, name) && (prop->has_value || !needs_value))
            return prop;
    }
    return NULL;
}

bool has_dynamic_binding(const Element *element) {
    const Prop *prop = element->props;
    while (prop && (prop->kind != V_BIND || prop->key.is_static)) prop = prop->next;
    return prop;
}

Str directive_name(const Prop *prop) {
    if (*prop->raw_name.data != 'v')
        return word_at("bind on slot ", (prop->kind > V_BIND) + (prop->kind > V_ON));
    const char *start = prop->raw_name.data + 2;
    return str_between(start, find_any(start, str_end(prop->raw_name), ':', '.', '.'));
}

bool next_modifier(Str *rest, Str *word) {
    if (!rest->size) return false;
    *word = str_between(rest->data + 1, find_byte(rest->data + 1, str_end(*rest), '.'));
    *rest = str_drop(*rest, word->size + 1, 0);
    return true;
}

bool has_modifier(const Prop *prop, const char *name) {
    for (Str rest = prop->modifiers, word; next_modifier(&rest, &word);) {
        if (str_equal(word, str_from_c(name))) return true;
    }
    return false;
}
