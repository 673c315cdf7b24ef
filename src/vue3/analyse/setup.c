// What the script's bindings change about an expression whose names are placed: how constant it is,
// and, inside `setup`, how it must reach a variable that may hold a ref.
#include "vue3/analyse/analyser.h"

// Each assignment to a `let` repeats its value, so nesting doubles the code.
enum { MOST_NESTED_LET_WRITES = 8 };

// A tree's text has one character of wrapper before the expression's.
enum { HEAD = 1 };

typedef struct {
    Compiler *compiler;
    Expression *expression;
    uint32_t next_mention, write_depth;
    uint32_t first_test; // where Vue first needs `isRef`
} Walk;

typedef enum { ANYWHERE, IN_NEW, IN_PATTERN } Setting;

static Range range_in_expression(const JsNode *node) {
    return (Range){node->start - HEAD, node->end - HEAD};
}

// Null unless the node is a name that belongs to the component. Call it in the order of the text.
static Mention *mention_at(Walk *w, const JsNode *node) {
    Mentions *all = w->expression->mentions;
    if (node->kind != JS_NAME) return NULL;
    while (w->next_mention < all->count && all->items[w->next_mention].start + HEAD < node->start)
        w->next_mention++;
    Mention *mention = &all->items[w->next_mention];
    return w->next_mention < all->count && mention->flags & NAME_PREFIXED ? mention : NULL;
}

static Str operator_after(Str text, uint32_t offset) {
    const char *end = str_end(text);
    const char *at = text.data + offset;
    for (;;) {
        at = skip_js_space(at, end);
        if (STR_STARTS(str_between(at, end), "/*")) {
            at = find_text(at + 2, end, STR("*/")) + 2;
        } else if (STR_STARTS(str_between(at, end), "//")) {
            at = find_line_end(at, end);
        } else if (*at == ')') {
            at++;
        } else {
            return str_between(at, find_byte(at, end - 1, '=') + 1);
        }
    }
}

// Returns whether the assignment or update writes to a `let`.
static bool note_let_write(Walk *w, const JsNode *node) {
    Compiler *c = w->compiler;
    Str text = w->expression->text;
    const JsNode *target = node->first;
    const Mention *mention = mention_at(w, target);
    if (!mention || binding_of(c, unescaped_name(c, w->expression, mention)).kind != BOUND_LET)
        return false;
    if (w->write_depth == MOST_NESTED_LET_WRITES) {
        report(c, ERROR_INVALID_EXPRESSION, w->expression->range,
               "Assignments to `let` bindings nest deeper than the limit of 8 levels.");
        return false;
    }
    LetWrite *write = NEW(c->arena, LetWrite);
    if (node->kind == JS_UPDATE) {
        write->sign = node->op == T_INCREMENT ? STR("++") : STR("--");
        write->whole = range_in_expression(node);
        write->is_prefix = node->flags & JS_PREFIX;
    } else {
        write->sign = operator_after(text, target->end - HEAD);
        write->value = range_in_expression(target->next);
        if (target->flags & JS_PARENTHESIZED)
            doubt_expression(c, w->expression, "a `let` binding cannot be assigned to in brackets");
    }
    pointer_map_set(c->arena, &c->build->let_writes, mention, write);
    if (node->end - HEAD < w->first_test) w->first_test = node->end - HEAD;
    return true;
}

// The last step of an access that is a call, or null.
static const JsNode *last_call(const JsNode *access) {
    const JsNode *call = NULL;
    for (const JsNode *step = access->first->next; step; step = step->next) {
        if (step->kind == JS_CALL || step->kind == JS_TEMPLATE) call = step;
    }
    return call;
}

static Setting setting_inside(const JsNode *node, Setting outer) {
    switch (node->kind) {
    case JS_NEW: return IN_NEW;
    case JS_ARRAY:
    case JS_OBJECT: return node->flags & JS_WRITTEN ? IN_PATTERN : ANYWHERE;
    case JS_PROPERTY: return outer == IN_PATTERN ? outer : ANYWHERE;
    case JS_INDEX:
    case JS_ACCESS: return outer == IN_NEW && !(node->flags & JS_OPTIONAL) ? outer : ANYWHERE;
    default: return ANYWHERE;
    }
}

static void visit(Walk *w, const JsNode *node, Setting setting) {
    if (node->kind == JS_NAME) {
        Mention *mention = mention_at(w, node);
        if (mention && setting == IN_NEW) mention->flags |= NAME_IN_NEW;
        return;
    }
    bool writes = node->kind == JS_UPDATE || (node->kind == JS_ASSIGN && setting != IN_PATTERN);
    bool writes_let = writes && note_let_write(w, node);
    Setting inside = setting_inside(node, setting);
    const JsNode *call = node->kind == JS_ACCESS ? last_call(node) : NULL;
    w->write_depth += writes_let;
    for (const JsNode *child = node->first; child; child = child->next) {
        visit(w, child, call ? ANYWHERE : inside);
        if (child == call) call = NULL;
    }
    w->write_depth -= writes_let;
}

// Returns where the first write to a `let` ends.
static uint32_t study_tree(Compiler *c, Expression *expression, Use use) {
    Walk w = {.compiler = c, .expression = expression, .first_test = NOWHERE};
    JsTree tree;
    if (parse_as_vue(c, &tree, expression, use)) visit(&w, tree.root, ANYWHERE);
    return w.first_test;
}

static bool needs_unref(BindingKind kind) {
    return kind == BOUND_LET || kind == BOUND_MAYBE_REF;
}

static void bind_mentions(Compiler *c, Expression *expression, Use use) {
    uint32_t first_unref = NOWHERE;
    bool writes_let = false;
    for (uint32_t i = expression->mentions->count; i--;) {
        const Mention *mention = &expression->mentions->items[i];
        if (!(mention->flags & NAME_PREFIXED)) continue;
        BindingKind kind = binding_of(c, unescaped_name(c, expression, mention)).kind;
        if (mention->flags & NAME_WRITTEN) {
            writes_let |= kind == BOUND_LET;
        } else if (needs_unref(kind)) {
            first_unref = mention->start;
        }
    }
    expression->uses_unref = first_unref != NOWHERE;
    const char *end = str_end(expression->text);
    bool may_construct =
        expression->uses_unref && find_text(expression->text.data, end, STR("new")) < end;
    uint32_t first_test = writes_let || may_construct ? study_tree(c, expression, use) : NOWHERE;
    expression->uses_is_ref = first_test != NOWHERE;
    expression->tests_first = first_test <= first_unref;
}

// Alone, a binding hides the global of its name; inside a larger expression it does not.
static void bind_lone_name(Compiler *c, Expression *expression) {
    if (!expression->is_prefixed && expression->level != CAN_HOIST) return;
    BindingKind kind = binding_of(c, expression->text).kind;
    if (!kind) return;
    expression->level = is_constant_binding(kind) ? CAN_SKIP_PATCH : NOT_CONSTANT;
    expression->is_prefixed = !is_inline(c) || kind > BOUND_LITERAL_CONST;
    expression->uses_unref = is_inline(c) && needs_unref(kind);
}

void bind_names(Compiler *c, Expression *expression, Use use) {
    if (expression->is_name) {
        bind_lone_name(c, expression);
    } else if (is_inline(c) && expression->is_path) {
        expression->uses_unref =
            expression->is_prefixed && needs_unref(binding_of(c, path_head(expression)).kind);
    } else if (is_inline(c) && expression->mentions) {
        bind_mentions(c, expression, use);
    }
}
