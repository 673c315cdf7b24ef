#include "js/code_tree.h"

#include "base/map.h"
#include "markup/places.h"

enum { LONGEST_EXACT_INTEGER = 15 };

typedef struct Scope {
    const JsNode *node;
    struct Scope *outer;
    Map bindings; // in the order of their slots
    bool uses_arguments;
    bool has_closure; // directly: in a function with a block for its body, among the parameters
} Scope;

typedef struct {
    Context *context;
    JsTree tree;
    Buffer out;
    SkipsInstance skips_instance;
    Scope *scope;
    uint32_t inherited_flags;
    bool is_piece; // of a template, so any `with` in it is the user's
} Writer;

static void refuse_at(Writer *w, uint32_t at) {
    if (w->tree.problem) return;
    w->tree.problem = "";
    w->tree.problem_at = at;
}

static void ask_engine(Writer *w, const JsNode *node, const char *wrapper, Str text) {
    const VueccOptions *options = &w->context->options;
    Str pattern = format(&w->context->arena, wrapper, text);
    if (options->engine_accepts && !options->engine_accepts(options->user, pattern))
        refuse_at(w, node->start);
}

// The lexer takes any character past ASCII for a letter. A group's name has the same rules as a
// variable's, so the engine can tell.
static Str checked_name(Writer *w, const JsNode *node) {
    Str name = js_name(&w->context->scratch, &w->tree, node);
    for (uint32_t i = 0; i < name.size; i++) {
        if ((uint8_t)name.data[i] < 0x80) continue;
        ask_engine(w, node, "/(?<%s>)/", name);
        break;
    }
    return name;
}

static void put_integer(Writer *w, uint32_t number) {
    put_char(&w->out, ',');
    put_number(&w->out, number);
}

static void put_text(Writer *w, Str text) {
    put_char(&w->out, ',');
    put_quoted(&w->out, text);
}

static void open_node(Writer *w, uint32_t kind, uint32_t op, uint32_t flags) {
    put_char(&w->out, '[');
    put_number(&w->out, kind);
    put_integer(w, op);
    put_integer(w, flags | (w->inherited_flags & (kind == JS_FUNCTION ? JS_STRICT : ~0U)));
}

static bool is_vue2_helper(const JsNode *with, const JsNode *node, Str name) {
    return with->first->kind == JS_THIS && node->flags & JS_CALLED && js_is_vue2_helper(name);
}

static uint32_t slot_of(Writer *w, Scope *scope, const JsNode *node) {
    const JsBinding *binding = node->binding;
    if (!binding) return THIS_SLOT;
    if (binding->kind == T_ARGUMENTS) {
        scope->uses_arguments = true;
        return ARGUMENTS_SLOT;
    }
    // That closure would have to see the parameter, and the body a variable of its own.
    if (binding->kind == T_NAME && node->flags & JS_DECLARES && scope != w->scope &&
        scope->has_closure) {
        refuse_at(w, node->start);
    }
    Str key = {(const char *)&binding->number, sizeof binding->number};
    const MapEntry *entry = map_entry(&w->context->scratch, &scope->bindings, key);
    return FIRST_VARIABLE_SLOT + (uint32_t)(entry - scope->bindings.entries);
}

static bool holds(const JsNode *holder, const JsNode *node) {
    if (node->kind == JS_THIS) return holder->kind == JS_FUNCTION && !(holder->flags & JS_ARROW);
    return node->binding && node->binding->scope == holder;
}

static bool is_asked(const Writer *w, const JsNode *holder, const JsNode *node, Str name) {
    return holder->kind == JS_WITH && node->kind == JS_NAME &&
           node->with_depth > holder->with_depth &&
           !(w->skips_instance && w->skips_instance(w->context, name));
}

// Writes where a name or `this` is found, starting `hops` scopes out, at `scope`.
static void put_variable(Writer *w, const JsNode *node, Str name, Scope *scope, uint32_t hops) {
    for (; scope && !holds(scope->node, node) && !is_asked(w, scope->node, node, name); hops++) {
        scope = scope->outer;
    }
    uint32_t kind = !scope ? JS_NAME : scope->node->kind == JS_WITH ? TREE_ASKED : TREE_LOCAL;
    open_node(w, kind, kind == TREE_LOCAL && node->binding ? node->binding->kind : 0, node->flags);
    put_text(w, name);
    put_integer(w, hops);
    if (kind == TREE_LOCAL) put_integer(w, slot_of(w, scope, node));
    if (kind == TREE_ASKED && !w->skips_instance && !is_vue2_helper(scope->node, node, name)) {
        put_char(&w->out, ',');
        put_variable(w, node, name, scope->outer, hops + 1);
    }
    put_char(&w->out, ']');
}

static bool is_json(const JsNode *literal, Str text) {
    if (literal->op != T_NUMBER) return literal->op >= T_NULL;
    for (uint32_t i = 0; i < text.size; i++) {
        if (!is_digit(text.data[i])) return false;
    }
    return text.size == 1 || (*text.data != '0' && text.size <= LONGEST_EXACT_INTEGER);
}

static bool needs_engine(const Writer *w, const JsNode *node) {
    switch (node->kind) {
    case JS_NAME:
        return node->op == T_EVAL || (node->op == T_ARGUMENTS && node->flags & JS_DECLARES);
    case JS_ACCESS:
        return node->first->op == T_ARGUMENTS &&
               STR_IS(js_source(&w->tree, node->first->next), "callee");
    case JS_META: return true;
    case JS_FOR_EACH: return node->flags & JS_ASYNC;
    // Only the compiler's own.
    case JS_WITH:
        return w->is_piece ||
               (node->with_depth && (w->skips_instance || node->first->kind != JS_THIS));
    case JS_FUNCTION: return node->flags & JS_GENERATOR;
    default: return false;
    }
}

static void put_node(Writer *w, const JsNode *node);

static void put_child(Writer *w, const JsNode *node) {
    put_char(&w->out, ',');
    put_node(w, node);
}

// A body that only returns becomes what it returns, since expressions run faster than statements.
static JsNode *as_expression(JsNode *body) {
    JsNode *only = body->kind == JS_BLOCK ? body->first : NULL;
    if (!only || only->next) return body;
    if (only->kind == JS_JUMP && only->op == T_RETURN) return only->first;
    if (only->kind != JS_WITH) return body;
    JsNode *inner = as_expression(only->first->next);
    if (inner == only->first->next) return body;
    only->first->next = inner;
    only->flags = JS_ARROW;
    return only;
}

// The parameters come first, so that they get the first slots.
static void put_function(Writer *w, const JsNode *function) {
    const JsNode *parameters = function->first->next;
    uint32_t flags = w->inherited_flags;
    w->inherited_flags = (flags & JS_STRICT) | (function->flags & (JS_ASYNC | JS_STRICT));
    put_child(w, parameters);
    put_child(w, as_expression(parameters->next));
    put_child(w, function->first);
    put_integer(w, w->scope->uses_arguments);
    w->inherited_flags = flags;
}

// Where sloppy code passes a function's declaration in a block, it copies the function to a `var`.
static void hoist(Writer *w, const JsNode *function, const JsNode *parent) {
    JsNode name = *function->first;
    if (parent->kind != JS_BLOCK) refuse_at(w, function->start);
    if (w->tree.problem || name.binding->scope != parent || w->inherited_flags & JS_STRICT ||
        !js_is_hoisted_from_block(function)) {
        return;
    }
    name.binding = name.binding->shadowed;
    if (name.binding->kind != T_VAR) refuse_at(w, function->start);
    JsNode value = *function->first;
    value.next = NULL;
    name.next = &value;
    put_child(w, &(JsNode){.kind = JS_ASSIGN, .op = T_ASSIGN, .first = &name});
}

static bool has_scope(uint32_t kind) {
    return kind == JS_FUNCTION || kind == JS_BLOCK || kind == JS_FOR || kind == JS_FOR_EACH ||
           kind == JS_SWITCH || kind == JS_CATCH || kind == JS_WITH;
}

static void put_compound(Writer *w, const JsNode *node) {
    Scope scope = {.node = node, .outer = w->scope};
    if (has_scope(node->kind)) w->scope = &scope;
    if (node->kind == JS_FUNCTION) {
        if (scope.outer) scope.outer->has_closure = true;
        put_function(w, node);
    } else {
        for (const JsNode *child = node->first; child; child = child->next) {
            put_child(w, child);
            if (child->kind == JS_FUNCTION && child->flags & JS_DECLARES) hoist(w, child, node);
        }
    }
    w->scope = scope.outer;
}

static void put_node(Writer *w, const JsNode *node) {
    Buffer *out = &w->out;
    Arena *scratch = &w->context->scratch;
    Str text = js_source(&w->tree, node);
    uint32_t kind = node->kind;
    if (needs_engine(w, node)) refuse_at(w, node->start);
    if (kind == JS_NAME || kind == JS_THIS) {
        put_variable(w, node, checked_name(w, node), w->scope, 0);
    } else if (kind == JS_KEY) {
        put_quoted(out, checked_name(w, node));
    } else if (kind == JS_LITERAL && node->op == T_STRING) {
        text = str_drop(text, 1, 1);
        put_quoted(out, js_unescape(scratch, text));
    } else if (kind == JS_LITERAL && is_json(node, text)) {
        put(out, text);
    } else {
        open_node(w, kind, node->op, node->flags);
        if (kind == JS_LITERAL && node->op == T_SLASH) ask_engine(w, node, "%s", text);
        if (kind == JS_CHUNK) put_text(w, js_unescape(scratch, text));
        if (kind == JS_MEMBER) text = checked_name(w, node);
        if (kind == JS_LITERAL || kind == JS_CHUNK || kind == JS_MEMBER) put_text(w, text);
        put_compound(w, node);
        put_char(out, ']');
    }
}

// Returns false if `text`, in `wrapper`, is not one expression that can run.
static bool write_tree(Writer *w, const char *wrapper, Str text) {
    if (!js_parse(w->context, &w->tree, wrapper, text, JS_AS_FUNCTION_BODY | JS_GENERATED))
        return false;
    const JsNode *only = w->tree.root->first;
    // Stray brackets in the template can close the wrapper and open another.
    if (only->kind != (w->is_piece ? JS_ARRAY : JS_FUNCTION) || only->next) refuse_at(w, only->end);
    w->out = buffer_new(&w->context->arena, text.size * 3);
    if (!w->tree.problem) put_node(w, only);
    return !w->tree.problem;
}

static void refuse_template(const Writer *w, uint32_t offset) {
    refuse(w->context, w->tree.is_too_deep ? VUECC_EXPRESSION_TOO_DEEP : VUECC_NEEDS_EVAL, offset);
}

void try_as_code_tree(Context *c, Str text, Goal goal) {
    Writer w = {.context = c, .is_piece = true};
    const char *wrapper = goal_wrapper(goal);
    if (c->is_refused || write_tree(&w, wrapper, text)) return;
    refuse_template(&w, source_offset(c, text.data + js_problem_offset(&w.tree, wrapper, text), 0));
}

Str code_tree(Context *c, Str code, SkipsInstance skips_instance) {
    if (c->is_refused || c->must_restart) return code;
    Writer w = {.context = c, .skips_instance = skips_instance};
    // Vue 2's code is one `with` statement. Vue 3's takes the runtime.
    const char *wrapper = STR_STARTS(code, "with") ? "(function(){%s\n})" : "(function(Vue){%s\n})";
    if (write_tree(&w, wrapper, code)) return buffer_finish(&w.out);
    if (c->seeks_fault) refuse_template(&w, 0);
    c->seeks_fault = c->must_restart = true;
    return code;
}
