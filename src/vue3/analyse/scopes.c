// prefixIdentifiers: decides which names belong to `_ctx`, and tracks the scopes of v-for and
// v-slot.
#include "vue3/analyse/analyser.h"
#include "vue3/globals.h"

typedef struct {
    uint32_t count;
    uint16_t outermost; // the first scope that declares it
} Alias;

// Returns whether `name` is an alias. Vue lets a property of the same name count too.
static bool note_scope(const Compiler *c, Expression *expression, Str name) {
    const Alias *alias = c->scopes->depth ? map_get(&c->scopes->aliases, name) : NULL;
    if (!alias || !alias->count) return false;
    if (!expression->scope || alias->outermost < expression->scope)
        expression->scope = alias->outermost;
    return true;
}

static void place_lone_name(Compiler *c, Expression *expression, Use use) {
    Str name = expression->text;
    if (note_scope(c, expression, name) || use == AS_PARAMETERS) return;
    if (!expression->is_path && word_in("true false null this ", name)) {
        expression->level = CAN_STRINGIFY;
    } else if (is_template_global(name)) {
        expression->level = CAN_HOIST;
    } else {
        expression->is_prefixed = true;
        // Even a reserved word can be a member. Vue has judged a handler already.
        if (!expression->shape && use != AS_HANDLER && is_plain_key(str_trim(name)))
            expression->shape = SHAPE_MEMBER;
    }
}

static void place_path(Compiler *c, Expression *expression) {
    const char *end = str_end(expression->text);
    Str head = path_head(expression);
    for (Str rest = str_between(str_end(head), end), member;
         c->scopes->depth && next_modifier(&rest, &member);) {
        note_scope(c, expression, member);
    }
    expression->is_compound = true;
    expression->is_prefixed = !note_scope(c, expression, head) && !stays_bare(head);
}

static void place_mentions(Compiler *c, Expression *expression, bool has_event) {
    Mentions *mentions = expression->mentions;
    expression->level = CAN_STRINGIFY;
    expression->is_compound = mentions->count;
    for (uint32_t i = 0; i < mentions->count; i++) {
        Mention *mention = &mentions->items[i];
        Str name = unescaped_name(c, expression, mention);
        bool is_alias = note_scope(c, expression, name);
        if (mention->flags & NAME_IN_ACCESS) expression->level = NOT_CONSTANT;
        if (!(mention->flags & NAME_VARIABLE)) continue;
        bool is_local =
            is_alias || mention->flags & NAME_LOCAL || (has_event && STR_IS(name, "$event"));
        if (!is_local && stays_bare(name)) continue;
        expression->level = NOT_CONSTANT;
        if (!is_local) mention->flags |= NAME_PREFIXED;
    }
}

void place_names(Compiler *c, Expression *expression, Use use) {
    if (expression->is_resolved || expression->is_static) return;
    expression->is_resolved = true;
    if (expression->is_late) read_expression(c, expression, use);
    if (expression->is_invalid) return;
    if (expression->is_name) {
        place_lone_name(c, expression, use);
    } else if (expression->is_path) {
        place_path(c, expression);
    } else if (expression->mentions) {
        place_mentions(c, expression, use == AS_HANDLER && expression->shape == SHAPE_OTHER);
    }
    if (has_bindings(c)) bind_names(c, expression, use);
}

static void change_alias(Compiler *c, Str name, int step) {
    MapEntry *entry = map_entry(c->arena, &c->scopes->aliases, name);
    if (!entry->value) entry->value = NEW(c->arena, Alias);
    Alias *alias = entry->value;
    if (!alias->count) alias->outermost = c->scopes->depth;
    alias->count += step;
}

NEVER_INLINE void change_scope(Compiler *c, Expression *const *parameters, uint32_t count,
                               int step) {
    if (!is_prefixing(c)) return;
    c->scopes->depth += step > 0;
    for (uint32_t i = 0; i < count; i++) {
        const Expression *list = parameters[i];
        if (list && list->is_name) change_alias(c, list->text, step);
        for (uint32_t k = 0; list && list->mentions && k < list->mentions->count; k++) {
            const Mention *mention = &list->mentions->items[k];
            if (mention->flags & NAME_PARAMETER)
                change_alias(c, unescaped_name(c, list, mention), step);
        }
    }
    c->scopes->depth -= step < 0;
}

enum { NO_SCOPE = UINT16_MAX };

static uint32_t outer_of(uint32_t scope, const Expression *expression) {
    return mentions_alias(expression, scope) ? expression->scope : scope;
}

static uint32_t outermost_scope_of_own_code(const Item *item) {
    uint32_t scope = NO_SCOPE;
    switch (item->node.kind) {
    case NODE_INTERPOLATION: return outer_of(scope, &((const Interpolation *)item)->expression);
    case NODE_TEXT_CALL: return outermost_scope_in(((const TextCall *)item)->content);
    case NODE_BRANCH: return outer_of(scope, ((const Branch *)item)->test);
    case NODE_FOR: return outer_of(scope, ((const For *)item)->loop->source);
    case NODE_ELEMENT:
        for (const Prop *prop = ((const Element *)item)->props; prop; prop = prop->next)
            scope = outer_of(outer_of(scope, &prop->key), &prop->value);
        return scope;
    default: return scope;
    }
}

uint32_t outermost_scope_in(Item *item) {
    if (item->outermost_scope) return item->outermost_scope;
    uint32_t scope = outermost_scope_of_own_code(item);
    for (uint32_t i = 0; scope > 1 && item->children && i < child_count(item); i++) {
        uint32_t inner = outermost_scope_in(child_at(item, i));
        if (inner < scope) scope = inner;
    }
    return item->outermost_scope = (uint16_t)scope;
}
