// prefixIdentifiers: sends free names to `_ctx`, and tracks the scopes of v-for and v-slot.
#include "base/name_table.h"
#include "js/js.h"
#include "vue3/vue3.h"

#include "vue3/global_table.inc"

typedef struct {
    uint32_t count;
    uint16_t outermost; // the first scope that declares it
} Alias;

bool is_template_global(Str name) {
    return name_lookup(&vue3_globals, name);
}

// Returns whether `name` is an alias. Vue lets a property of the same name count too.
static bool note_scope(const Compiler *c, Expression *expression, Str name) {
    const Alias *alias = c->scope_depth ? map_get(&c->aliases, name) : NULL;
    if (!alias || !alias->count) return false;
    if (!expression->scope || alias->outermost < expression->scope)
        expression->scope = alias->outermost;
    return true;
}

static void put_prefix_before(Compiler *c, Expression *expression) {
    Str text = expression->text;
    Buffer out = buffer_new(c->arena, text.size + 5);
    PUT(&out, "_ctx.");
    put(&out, text);
    expression->text = buffer_finish(&out);
    // Even a reserved word can be a member.
    if (!expression->shape && is_plain_key(str_trim(text))) expression->shape = SHAPE_MEMBER;
}

static void prefix_lone_name(Compiler *c, Expression *expression, Use use) {
    Str name = expression->text;
    if (note_scope(c, expression, name) || use == AS_PARAMETERS) return;
    if (!expression->is_path && word_in("true false null this ", name)) {
        expression->level = CAN_STRINGIFY;
    } else if (is_template_global(name)) {
        expression->level = CAN_HOIST;
    } else {
        put_prefix_before(c, expression);
    }
}

// Inside a larger expression, Vue also leaves these two kinds of name alone.
bool stays_bare(Str name) {
    return is_template_global(name) || STR_IS(name, "require") || STR_STARTS(name, "_filter_");
}

static void prefix_path(Compiler *c, Expression *expression) {
    const char *end = str_end(expression->text);
    Str head = str_between(expression->text.data, find_byte(expression->text.data, end, '.'));
    for (Str rest = str_between(str_end(head), end), member;
         c->scope_depth && next_modifier(&rest, &member);) {
        note_scope(c, expression, member);
    }
    expression->is_compound = true;
    if (!note_scope(c, expression, head) && !stays_bare(head)) put_prefix_before(c, expression);
}

static void prefix_mentions(Compiler *c, Expression *expression, bool has_event) {
    Mentions *mentions = expression->mentions;
    Str text = expression->text;
    Buffer out = buffer_new(c->arena, text.size + mentions->count * 5);
    uint32_t copied = 0;
    expression->level = CAN_STRINGIFY;
    expression->is_compound = mentions->count;
    for (uint32_t i = 0; i < mentions->count; i++) {
        JsMention *mention = &mentions->items[i];
        Str name = {text.data + mention->start, mention->end - mention->start};
        if (UNLIKELY(mention->flags & JS_ESCAPED)) name = js_unescape(&c->context->scratch, name);
        bool is_alias = note_scope(c, expression, name);
        if (mention->flags & JS_IN_ACCESS) expression->level = NOT_CONSTANT;
        if (!mention->is_variable && !mention->is_local && !(mention->flags & JS_ESCAPED)) continue;
        bool is_local = is_alias || mention->is_local || (has_event && STR_IS(name, "$event"));
        bool is_changeable = mention->is_variable && (is_local || !stays_bare(name));
        if (is_changeable) expression->level = NOT_CONSTANT;

        put(&out, (Str){text.data + copied, mention->start - copied});
        // Vue takes a name's type for part of the name, and so drops it.
        copied = mention->end + mention->annotation_size;
        if (is_changeable && !is_local) {
            if (mention->flags & JS_SHORTHAND) emit(&out, "%s: ", name);
            PUT(&out, "_ctx.");
        }
        mention->start = buffer_size(&out);
        put(&out, name);
        mention->end = buffer_size(&out);
    }
    put(&out, str_drop(text, copied, 0));
    expression->text = buffer_finish(&out);
}

void prefix_names(Compiler *c, Expression *expression, Use use) {
    if (expression->is_resolved || expression->is_static) return;
    expression->is_resolved = true;
    if (expression->is_late) read_expression(c, expression, use);
    if (expression->is_invalid) return;
    if (expression->is_name) {
        prefix_lone_name(c, expression, use);
    } else if (expression->is_path) {
        prefix_path(c, expression);
    } else if (expression->mentions) {
        prefix_mentions(c, expression, use == AS_HANDLER && expression->shape == SHAPE_OTHER);
    }
}

static void change_alias(Compiler *c, Str name, int step) {
    MapEntry *entry = map_entry(c->arena, &c->aliases, name);
    if (!entry->value) entry->value = NEW(c->arena, Alias);
    Alias *alias = entry->value;
    if (!alias->count) alias->outermost = c->scope_depth;
    alias->count += step;
}

NEVER_INLINE void change_scope(Compiler *c, Expression *const *parameters, uint32_t count,
                               int step) {
    if (!is_prefixing(c)) return;
    c->scope_depth += step > 0;
    for (uint32_t i = 0; i < count; i++) {
        const Expression *list = parameters[i];
        if (list && list->is_name) change_alias(c, list->text, step);
        for (uint32_t k = 0; list && list->mentions && k < list->mentions->count; k++) {
            const JsMention *mention = &list->mentions->items[k];
            Str name = {list->text.data + mention->start, mention->end - mention->start};
            if (mention->is_parameter) change_alias(c, name, step);
        }
    }
    c->scope_depth -= step < 0;
}

bool mentions_alias(const Compiler *c, const Expression *expression) {
    return expression && expression->scope && expression->scope <= c->scope_depth;
}

static bool own_code_mentions_alias(const Compiler *c, const Item *item) {
    switch (item->node.kind) {
    case NODE_INTERPOLATION: return mentions_alias(c, &((const Interpolation *)item)->expression);
    case NODE_TEXT_CALL: return holds_alias(c, ((const TextCall *)item)->content);
    case NODE_BRANCH: return mentions_alias(c, ((const Branch *)item)->test);
    case NODE_FOR: return mentions_alias(c, ((const For *)item)->loop->source);
    case NODE_ELEMENT:
        for (const Prop *prop = ((const Element *)item)->props; prop; prop = prop->next) {
            if (mentions_alias(c, &prop->key) || mentions_alias(c, &prop->value)) return true;
        }
        return false;
    default: return false;
    }
}

bool holds_alias(const Compiler *c, const Item *item) {
    if (own_code_mentions_alias(c, item)) return true;
    for (uint32_t i = 0; item->children && i < child_count(item); i++) {
        if (holds_alias(c, child_at(item, i))) return true;
    }
    return false;
}
