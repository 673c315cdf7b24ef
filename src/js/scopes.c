// Ties each name to its declaration, by the language's scope rules.
#include "base/map.h"
#include "js/parser.h"

typedef struct {
    Parser *parser;
    Map visible;   // each name's innermost JsBinding
    List declared; // the JsNode of each visible binding's name, outermost first
    const JsNode *scope;
    uint32_t binding_count;
    uint8_t with_depth;
    bool allows_repeated_parameters;
} Resolver;

static const char redeclared[] = "this name is already declared";

static MapEntry *entry_for(Resolver *r, const JsNode *name) {
    Arena *arena = r->parser->arena;
    Str text = name ? js_name(arena, r->parser->tree, name) : STR("arguments");
    return map_entry(arena, &r->visible, text);
}

static bool is_lexical(uint32_t kind) {
    return kind == T_LET || kind == T_CONST;
}

// A null `name` is a function's `arguments`.
static void declare_name(Resolver *r, JsNode *name, uint8_t kind) {
    MapEntry *entry = entry_for(r, name);
    JsBinding *outer = entry->value;
    if (name) {
        forbid(r->parser, is_lexical(kind) && name->op == T_LET, name->start,
               "let is no name here");
    }
    if (name && outer && outer->scope == r->scope && outer->kind != T_THIS &&
        outer->kind != T_ARGUMENTS) {
        bool clashes = is_lexical(kind) || is_lexical(outer->kind) || outer->kind == T_CATCH ||
                       (kind == T_NAME && !r->allows_repeated_parameters);
        forbid(r->parser, clashes, name->start, redeclared);
        return;
    }
    JsBinding *binding = NEW(r->parser->arena, JsBinding);
    *binding = (JsBinding){r->scope, outer, r->binding_count++, kind, r->with_depth, false};
    entry->value = binding;
    list_push(r->parser->arena, &r->declared, name);
}

static void declare_pattern(Resolver *r, JsNode *node, uint8_t kind) {
    if (node->kind == JS_NAME) {
        declare_name(r, node, kind);
    } else if (node->kind == JS_ASSIGN) {
        declare_pattern(r, node->first, kind);
    } else if (node->kind == JS_PROPERTY) {
        declare_pattern(r, node->first->next, kind);
    } else {
        for (JsNode *item = node->first; item; item = item->next) declare_pattern(r, item, kind);
    }
}

// `var` belongs to the function, however deep in its statements it stands. In sloppy code, a plain
// function in a block is such a variable too.
static void declare_vars(Resolver *r, JsNode *node) {
    if (node->kind == JS_DECLARATION) {
        if (node->op == T_VAR) declare_pattern(r, node, T_VAR);
    } else if (serves_code_trees() && js_is_hoisted_from_block(node)) {
        if (!(r->scope->flags & JS_STRICT)) declare_name(r, node->first, T_VAR);
    } else if (node->kind >= JS_BLOCK) {
        for (JsNode *child = node->first; child; child = child->next) declare_vars(r, child);
    }
}

static void declare_lexicals(Resolver *r, JsNode *holder, bool is_function_level) {
    for (JsNode *node = holder->first; node; node = node->next) {
        if (node->kind == JS_CASE) {
            declare_lexicals(r, node, false);
        } else if (node->kind == JS_DECLARATION && node->op != T_VAR) {
            declare_pattern(r, node, node->op);
        } else if (node->kind == JS_FUNCTION && node->flags & JS_DECLARES) {
            r->parser->tree->has_block_function |= !is_function_level;
            // Only sloppy code's plain functions can be declared twice in a block.
            bool is_unique = !is_function_level && (r->scope->flags & JS_STRICT ||
                                                    node->flags & (JS_ASYNC | JS_GENERATOR));
            declare_name(r, node->first, is_unique ? T_LET : T_FUNCTION);
        } else if (profile.knows_all_javascript && node->kind == JS_CLASS &&
                   node->flags & JS_DECLARES) {
            declare_name(r, node->first, T_LET);
        }
    }
}

static void resolve(Resolver *r, JsNode *node);

static void resolve_all(Resolver *r, JsNode *first) {
    for (JsNode *node = first; node; node = node->next) resolve(r, node);
}

static void resolve_body(Resolver *r, JsNode *body) {
    if (body->kind != JS_BLOCK) {
        resolve(r, body);
        return;
    }
    declare_vars(r, body);
    declare_lexicals(r, body, true);
    resolve_all(r, body->first);
}

// A directive in the body also makes the name and the parameters strict.
static void check_signature(Resolver *r, const JsNode *function) {
    const JsNode *parameters = function->first->next;
    const JsNode *body = parameters->next;
    bool has_directive = body->kind == JS_BLOCK && body->op == T_STRING;
    bool is_reserved = function->first->kind == JS_NAME && function->first->op >= T_EVAL;
    bool is_simple = true;
    for (const JsNode *item = parameters->first; item; item = item->next) {
        is_simple &= item->kind == JS_NAME;
        is_reserved |= item->op >= T_EVAL;
    }
    forbid(r->parser, has_directive && (is_reserved || !is_simple), function->start,
           "this function cannot be strict");
    r->allows_repeated_parameters =
        is_simple && function->op == T_FUNCTION && !(function->flags & JS_STRICT);
}

// Private names have a `#`, so they can share the variables' map. Only a getter and a setter can
// share one.
static void declare_private_names(Resolver *r, JsNode *members) {
    for (JsNode *member = members; member; member = member->next) {
        if (member->kind != JS_PROPERTY || !is_private_name(member->first)) continue;
        MapEntry *entry = entry_for(r, member->first);
        JsBinding *known = entry->value;
        uint8_t is_static = (member->flags & JS_PREFIX) != 0;
        if (known && known->scope == r->scope) {
            bool is_pair =
                known->kind + member->op == T_GET + T_SET && known->is_static == is_static;
            forbid(r->parser, !is_pair, member->start, redeclared);
            known->kind = T_FUNCTION;
        } else {
            declare_name(r, member->first, member->op);
            known = entry->value;
            if (known) known->is_static = is_static;
        }
    }
}

static void resolve_function(Resolver *r, JsNode *function) {
    JsNode *name = function->first;
    JsNode *parameters = name->next;
    if (name->kind == JS_NAME && !(function->flags & JS_DECLARES)) declare_name(r, name, T_THIS);
    resolve(r, name);
    if (!(function->flags & JS_ARROW)) declare_name(r, NULL, T_ARGUMENTS);
    check_signature(r, function);
    declare_pattern(r, parameters, T_NAME);
    resolve(r, parameters);
    resolve_body(r, parameters->next);
}

static NEVER_INLINE void resolve_scope(Resolver *r, JsNode *node) {
    const JsNode *outer = r->scope;
    uint32_t outer_count = r->declared.count;
    JsNode *first = node->first;
    // A switch's discriminant is outside its block.
    if (node->kind == JS_SWITCH) {
        resolve(r, first);
        first = first->next;
    }
    r->scope = node;
    if (node->kind == JS_FUNCTION) {
        resolve_function(r, node);
    } else if (node->kind == JS_CATCH) {
        declare_pattern(r, first, first->kind == JS_NAME ? T_CATCH : T_LET);
        resolve(r, first);
        declare_lexicals(r, first->next, false);
        resolve_all(r, first->next->first);
    } else {
        if (node->kind != JS_CLASS) {
            declare_lexicals(r, node, false);
        } else if (first->kind == JS_NAME && !(node->flags & JS_DECLARES)) {
            declare_name(r, first, T_THIS);
        }
        if (profile.knows_all_javascript && node->kind == JS_CLASS)
            declare_private_names(r, first->next->next);
        resolve_all(r, first);
    }
    while (r->declared.count > outer_count) {
        MapEntry *entry = entry_for(r, r->declared.items[--r->declared.count]);
        entry->value = ((JsBinding *)entry->value)->shadowed;
    }
    r->scope = outer;
}

// A `var` may not pass a `let` of the same name on its way up to the function.
static void check_var(Resolver *r, const JsNode *node) {
    if (node->kind == JS_NAME) {
        const JsBinding *found = node->binding;
        bool is_in_block = found && found->kind == T_FUNCTION &&
                           found->scope->kind != JS_FUNCTION &&
                           found->scope != r->parser->tree->root;
        forbid(r->parser, is_in_block || (found && is_lexical(found->kind)), node->start,
               redeclared);
    } else if (node->kind == JS_ASSIGN || node->kind == JS_PROPERTY) {
        check_var(r, node->kind == JS_ASSIGN ? node->first : node->first->next);
    } else {
        for (const JsNode *item = node->first; item; item = item->next) check_var(r, item);
    }
}

static void resolve(Resolver *r, JsNode *node) {
    node->with_depth = r->with_depth;
    switch (node->kind) {
    case JS_NAME:
        node->binding = map_get(&r->visible, js_name(r->parser->arena, r->parser->tree, node));
        break;
    case JS_FUNCTION:
    case JS_CLASS:
    case JS_BLOCK:
    case JS_FOR:
    case JS_FOR_EACH:
    case JS_SWITCH:
    case JS_CATCH: resolve_scope(r, node); break;
    case JS_WITH:
        resolve(r, node->first);
        r->with_depth += r->with_depth < UINT8_MAX;
        resolve(r, node->first->next);
        r->with_depth = node->with_depth;
        break;
    default:
        forbid(r->parser,
               profile.knows_all_javascript && is_private_name(node) && !entry_for(r, node)->value,
               node->start, "this private name is not declared");
        for (JsNode *child = node->first; child; child = child->next) resolve(r, child);
        if (node->kind == JS_DECLARATION && node->op == T_VAR) {
            check_var(r, node);
        }
    }
}

void resolve_names(Parser *p) {
    Resolver resolver = {.parser = p, .scope = p->tree->root};
    // An expression that is a function opens a scope of its own, distinct from this one.
    if (p->tree->root->kind != JS_BLOCK) resolver.scope = NULL;
    resolve_body(&resolver, p->tree->root);
}
