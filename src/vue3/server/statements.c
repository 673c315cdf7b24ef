// The second walk, which strings the tree into statements. Markup gathers in one template literal
// until something needs a statement of its own.
#include "vue3/server/server.h"

typedef struct {
    Compiler *compiler;
    Group *statements;
    Group *literal;  // the one that the next part would join
    bool is_in_slot; // and so has a `_scopeId`
} Block;

// How a list of children is written.
enum {
    IN_MARKERS = 1 << 0, // between the comments that hydration takes for a fragment
    FLATTENED = 1 << 1,  // its chains and loops have no such markers
    NO_COMMENTS = 1 << 2,
    NO_PLACEHOLDERS = 1 << 3, // for a chain with no branch to show
    AS_SLOT = 1 << 4,
};

static void add_children(Block *b, const Group *children, uint32_t manner);

static void add_statement(Block *b, void *statement) {
    b->literal = NULL;
    add_to(b->compiler, b->statements, statement);
}

static void add_part(Block *b, void *part) {
    if (!b->literal) {
        Group *literal = new_group(b->compiler, CODE_PUSH, 12);
        add_statement(b, literal);
        b->literal = literal;
    }
    add_to(b->compiler, b->literal, part);
}

static void add_markup(Block *b, Str text) {
    add_part(b, new_markup(b->compiler, text));
}

static Group *block_of(const Block *outer, const Group *children, uint32_t manner) {
    Block b = {.compiler = outer->compiler,
               .statements = new_group(outer->compiler, CODE_STATEMENTS, 2),
               .is_in_slot = outer->is_in_slot || manner & AS_SLOT};
    add_children(&b, children, manner);
    return b.statements;
}

static Function *function_of(const Block *outer, const Group *children) {
    Function *function = new_function(outer->compiler, block_of(outer, children, 0));
    function->has_block = true;
    return function;
}

static bool has_only(const Item *parent, NodeKind kind) {
    return child_count(parent) == 1 && child_at(parent, 0)->node.kind == kind;
}

static NEVER_INLINE void add_chain(Block *b, const Item *chain, uint32_t manner) {
    Compiler *c = b->compiler;
    Group *statement = new_group(c, CODE_IF, 4);
    for (uint32_t i = 0; i < child_count(chain); i++) {
        const Item *branch = child_at(chain, i);
        bool is_bare =
            manner & FLATTENED || has_only(branch, NODE_ELEMENT) || has_only(branch, NODE_FOR);
        Group *block = block_of(b, branch->children, is_bare ? 0 : IN_MARKERS);
        // After a mistake, this branch takes the place of a v-else.
        statement->list.count &= ~1U;
        if (((const Branch *)branch)->test) add_to(c, statement, ((const Branch *)branch)->test);
        add_to(c, statement, block);
    }
    if (statement->list.count % 2 == 0 && !(manner & NO_PLACEHOLDERS))
        add_to(c, statement, new_code(c, STR("_push(`<!---->`)")));
    add_statement(b, statement);
}

static NEVER_INLINE void add_loop(Block *b, const For *node, uint32_t manner) {
    Compiler *c = b->compiler;
    bool is_bare = manner & FLATTENED || has_only(&node->item, NODE_ELEMENT);
    Group *body = block_of(b, node->item.children, is_bare ? 0 : IN_MARKERS);
    if (!(manner & FLATTENED)) add_markup(b, STR("<!--[-->"));
    add_statement(
        b, server_call(c, SSR_LIST, node->loop->source, loop_function(c, node->loop, body, false)));
    if (!(manner & FLATTENED)) add_markup(b, STR("<!--]-->"));
}

static void add_scope_id(Block *b) {
    Str scope_id = b->compiler->context->options.scope_id;
    if (scope_id.size) add_part(b, new_attribute(b->compiler, scope_id, NO_STR));
}

static NEVER_INLINE void add_start_tag(Block *b, const Element *element, const Tag *tag) {
    add_markup(b, STR("<"));
    add_markup(b, element->tag);
    for (uint32_t i = 0; tag && i < tag->parts->list.count; i++) {
        const Group *several = AS(Group, CODE_ARRAY, tag->parts->list.items[i]);
        if (!several) add_part(b, tag->parts->list.items[i]);
        for (uint32_t k = 0; several && k < several->list.count; k++)
            add_part(b, several->list.items[k]);
    }
    add_scope_id(b);
    for (uint32_t i = 0; tag && i < tag->selection.count; i++) add_part(b, tag->selection.items[i]);
    if (b->is_in_slot) add_part(b, new_code(b->compiler, STR("_scopeId")));
    add_markup(b, STR(">"));
}

static void add_end_tag(Block *b, void *name) {
    add_markup(b, STR("</"));
    add_part(b, name);
    add_markup(b, STR(">"));
}

static void add_element(Block *b, const Element *element) {
    const Tag *tag = (const Tag *)element->item.code;
    add_start_tag(b, element, tag);
    if (tag && tag->content) {
        add_part(b, tag->content);
    } else {
        add_children(b, element->item.children, 0);
    }
    if (!(element->facts & TAG_VOID)) add_end_tag(b, new_markup(b->compiler, element->tag));
}

static NEVER_INLINE void add_outlet(Block *b, const Element *outlet) {
    Compiler *c = b->compiler;
    Group *call = (Group *)outlet->item.code;
    void *null = new_code(c, STR("null"));
    add_to(c, call, child_count(&outlet->item) ? function_of(b, outlet->item.children) : null);
    add_to(c, call, new_code(c, STR("_push, _parent")));
    bool is_inner = call->helper == SSR_SLOT_INNER;
    Str scope_id = c->context->options.scope_id;
    void *scope = scope_id.size && !has_flag(c->context, VUECC_NOT_SLOTTED)
                      ? new_string(c, format(c->arena, "%s-s", scope_id))
                  : is_inner ? null
                             : NULL;
    if (b->is_in_slot) scope = new_compound(c, scope ? "%c + _scopeId" : "_scopeId", scope, NULL);
    if (scope) add_to(c, call, scope);
    if (is_inner) add_to(c, call, new_code(c, STR("true")));
    add_statement(b, call);
}

static NEVER_INLINE void add_teleport(Block *b, const Element *teleport) {
    Compiler *c = b->compiler;
    Prop *target = find_prop(teleport, STR("to"), true);
    if (!target) {
        report(c, ERROR_TELEPORT_WITHOUT_TARGET, teleport->item.range, "<Teleport> needs a `to`.");
        return;
    }
    Prop *disabled = find_prop(teleport, STR("disabled"), false);
    bool is_bound = disabled && disabled->kind == V_BIND;
    Expression *push = new_code(c, STR("_push"));
    Function *content = function_of(b, teleport->item.children);
    list_push(c->arena, &content->parameters, push);
    Group *call = server_call(c, SSR_TELEPORT, push, content);
    map_node(c, content, &teleport->item.range);
    add_entry(c, call, unmapped_if_static(c, &target->value),
              is_bound && disabled->has_value
                  ? &disabled->value
                  : new_code(c, disabled && !is_bound ? STR("true") : STR("false")));
    add_to(c, call, new_code(c, STR("_parent")));
    add_statement(b, call);
}

static NEVER_INLINE void add_suspense(Block *b, const Component *suspense) {
    if (!suspense->argument) return;
    for (uint32_t i = 0; i < suspense->slots.count; i++) {
        Function *slot = suspense->slots.items[i];
        slot->result = &block_of(b, (Group *)slot->result, 0)->node;
    }
    add_statement(b, server_call(b->compiler, SSR_SUSPENSE, new_code(b->compiler, STR("_push")),
                                 suspense->argument));
}

// In a client it makes one flat list of its children, with no comments.
static NEVER_INLINE void add_transition_group(Block *b, const Element *element) {
    enum { MANNER = FLATTENED | NO_COMMENTS | NO_PLACEHOLDERS };
    const Component *group = (const Component *)element->item.code;
    if (!group->tag) {
        add_children(b, element->item.children, MANNER | IN_MARKERS);
        return;
    }
    void *name = &group->tag->value;
    if (group->tag->kind == PLAIN_ATTRIBUTE) name = new_markup(b->compiler, group->tag->value.text);
    add_markup(b, STR("<"));
    add_part(b, name);
    if (group->argument) add_part(b, group->argument);
    add_scope_id(b);
    add_markup(b, STR(">"));
    add_children(b, element->item.children, MANNER);
    add_end_tag(b, name);
}

// Content that is to appear waits in a <template> until it is hydrated.
static NEVER_INLINE void add_transition(Block *b, const Element *transition) {
    bool appears = find_prop(transition, STR("appear"), false);
    if (appears) add_markup(b, STR("<template>"));
    add_children(b, transition->item.children, FLATTENED | NO_COMMENTS);
    if (appears) add_markup(b, STR("</template>"));
}

static NEVER_INLINE void add_call(Block *b, const Component *component) {
    Compiler *c = b->compiler;
    for (uint32_t i = 0; i < component->slots.count; i++) {
        Function *slot = component->slots.items[i];
        Group *bodies = new_group(c, CODE_IF, 3);
        add_to(c, bodies, new_code(c, STR("_push")));
        add_to(c, bodies, block_of(b, (Group *)slot->result, AS_SLOT));
        if (i < component->fallbacks.count)
            add_to(c, bodies, new_compound(c, "return %c", component->fallbacks.items[i], NULL));
        slot->result = &bodies->node;
    }
    if (b->is_in_slot) add_to(c, component->call, new_code(c, STR("_scopeId")));
    add_statement(b, component->is_dynamic ? (void *)component->call
                                           : new_compound(c, "_push(%c)", component->call, NULL));
}

static void add_component(Block *b, const Element *element, uint32_t manner) {
    const Component *component = (const Component *)element->item.code;
    switch (component->built_in) {
    case NO_HELPER: add_call(b, component); return;
    case TELEPORT: add_teleport(b, element); return;
    case SUSPENSE: add_suspense(b, component); return;
    case TRANSITION_GROUP: add_transition_group(b, element); return;
    default: break;
    }
    // A slot that pushes nothing would give way to its outlet's own content.
    if (manner & AS_SLOT) add_markup(b, STR(""));
    if (component->built_in == TRANSITION) {
        add_transition(b, element);
    } else {
        add_children(b, element->item.children, 0);
    }
}

static void add_item(Block *b, Item *item, uint32_t manner) {
    const Element *element = (const Element *)item;
    switch (item->node.kind) {
    case NODE_ELEMENT:
        if (element->role == ROLE_ELEMENT) add_element(b, element);
        if (element->role == ROLE_COMPONENT) add_component(b, element, manner);
        if (element->role == ROLE_OUTLET) add_outlet(b, element);
        break;
    case NODE_IF: add_chain(b, item, manner); break;
    case NODE_FOR: add_loop(b, (const For *)item, manner); break;
    case NODE_INTERPOLATION:
        add_part(b, server_call(b->compiler, SSR_INTERPOLATE, &((Interpolation *)item)->expression,
                                NULL));
        break;
    default:
        if (item->node.kind == NODE_TEXT || !(manner & NO_COMMENTS)) add_part(b, item);
    }
}

static void add_children(Block *b, const Group *children, uint32_t manner) {
    if (manner & IN_MARKERS) add_markup(b, STR("<!--[-->"));
    for (uint32_t i = 0; i < children->list.count; i++)
        add_item(b, children->list.items[i], manner);
    if (manner & IN_MARKERS) add_markup(b, STR("<!--]-->"));
}

Group *root_statements(Compiler *c) {
    Block b = {.compiler = c, .statements = new_group(c, CODE_STATEMENTS, 4)};
    if (c->css_variables)
        add_statement(&b, new_compound(c, "const _cssVars = { style: %c}", c->css_variables, NULL));
    bool is_all_text = true;
    for (uint32_t i = 0; i < child_count(&c->root); i++) {
        NodeKind kind = child_at(&c->root, i)->node.kind;
        is_all_text &= kind == NODE_TEXT || kind == NODE_INTERPOLATION;
    }
    add_children(&b, c->root.children, child_count(&c->root) > 1 && !is_all_text ? IN_MARKERS : 0);
    return b.statements;
}
