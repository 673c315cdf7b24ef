// Turns a component's children into its slots.
#include "vue3/server/server.h"

typedef struct {
    Compiler *compiler;
    const Element *component; // only on a server
    Group *fixed;             // an object of slot functions
    Group *chosen;            // the slots that v-if and v-for decide on
    Group *chain;             // the v-if that a v-else would continue
    Group *implied;           // the children outside any <template v-slot>
    Map names;
    uint32_t branch_count;
    bool is_dynamic, has_templates;
} Slots;

static Function *slot_function(Slots *s, const Item *owner, Prop *directive, Group *children) {
    Compiler *c = s->compiler;
    Function *function = new_function(c, children);
    if (directive && directive->has_value)
        list_push(c->arena, &function->parameters, &directive->value);
    function->is_slot = true;
    if (makes_map(c) && !writes_strings(c) && children->list.count) owner = children->list.items[0];
    map_node(c, function, &owner->range);
    if (writes_strings(c)) adapt_slot_function(c, s->component, function);
    return function;
}

static Expression *slot_name(Slots *s, Prop *directive) {
    if (!directive || !directive->has_key) return new_string(s->compiler, STR("default"));
    s->is_dynamic |= !directive->key.is_static;
    return &directive->key;
}

static Group *chosen_slot(Slots *s, Expression *name, Function *function, bool is_branch) {
    Compiler *c = s->compiler;
    s->is_dynamic = true;
    Group *object = new_group(c, CODE_OBJECT, 6);
    add_entry(c, object, new_string(c, STR("name")), name);
    add_entry(c, object, new_string(c, STR("fn")), function);
    if (is_branch)
        add_entry(c, object, new_string(c, STR("key")),
                  new_string(c, format(c->arena, "%d", s->branch_count++)));
    return object;
}

static void add_branch(Slots *s, Prop *directive, Group *slot) {
    Compiler *c = s->compiler;
    if (s->chain->list.count / 2 == VUECC_MAX_IF_BRANCHES)
        refuse(c->context, VUECC_TOO_MANY_BRANCHES, directive->range.start);
    s->chain->list.count &= ~1U;
    if (directive->has_value) add_entry(c, s->chain, &directive->value, slot);
    add_to(c, s->chain, directive->has_value ? (void *)new_code(c, STR("undefined")) : slot);
}

static Prop *find_else(const Element *template) {
    Prop *prop = template->props;
    while (prop && prop->kind != V_ELSE && prop->kind != V_ELSE_IF) prop = prop->next;
    return prop;
}

static bool can_be_continued(const Item *previous) {
    const Element *template = element_with_role(previous, ROLE_TEMPLATE);
    return template &&
           (find_directive(template, V_IF, true) || find_directive(template, V_ELSE_IF, true));
}

static void add_template(Slots *s, Element *template, Prop *directive, const Item *previous) {
    Compiler *c = s->compiler;
    s->has_templates = true;
    Expression *name = slot_name(s, directive);
    Function *function = slot_function(s, &template->item, directive, template->item.children);
    Prop *control = find_directive(template, V_IF, true);
    if (!control) control = find_else(template);
    if (!control) control = find_directive(template, V_FOR, true);
    if (control && control->kind == V_IF) {
        add_to(c, s->chosen, s->chain = new_group(c, CODE_CONDITIONAL, 3));
        add_branch(s, control, chosen_slot(s, name, function, true));
    } else if (control && control->kind != V_FOR) {
        // Vue takes `v-else=""`, which is what a page's HTML makes of `v-else`, for an empty test.
        if (control->kind == V_ELSE && !str_trim(control->value.text).size)
            control->has_value = false;
        if (s->chain && can_be_continued(previous)) {
            add_branch(s, control, chosen_slot(s, name, function, true));
        } else {
            report(c, ERROR_ELSE_WITHOUT_IF, control->range, else_without_if);
        }
    } else if (control) {
        Group *slot = chosen_slot(s, name, function, false);
        if (control->loop) {
            add_to(c, s->chosen,
                   new_call(c, RENDER_LIST, control->loop->source,
                            loop_function(c, control->loop, slot, false)));
        } else {
            report(c, ERROR_FOR_MALFORMED, control->range, malformed_for);
        }
    } else if (name->is_static && !set_add(c->arena, &s->names, name->text)) {
        report(c, ERROR_SLOT_REPEATED, directive->range, "Another slot has the same name.");
    } else {
        add_entry(c, s->fixed, name, function);
        template->slot_content = &function->result;
    }
}

static void add_implied_default(Slots *s, const Item *component) {
    Compiler *c = s->compiler;
    const List *implied = &s->implied->list;
    bool has_content = !s->has_templates;
    for (uint32_t i = 0; i < implied->count; i++)
        has_content |= !is_comment_or_blank(implied->items[i]);
    const char *message = "The default slot has a <template>, so this would be ignored.";
    // On a server Vue meets this first in the slots' copies, whose children are still as written.
    const Item *copies = writes_strings(c) && s->component ? s->component->slot_copies : NULL;
    if (copies && copies->range.end) report(c, ERROR_SLOT_EXTRA_CHILDREN, copies->range, message);
    if (!has_content) return;
    if (map_get(&s->names, STR("default"))) {
        report(c, ERROR_SLOT_EXTRA_CHILDREN, ((Item *)implied->items[0])->range, message);
        return;
    }
    add_entry(
        c, s->fixed, slot_name(s, NULL),
        slot_function(s, component, NULL, s->has_templates ? s->implied : component->children));
}

static bool holds_outlet(Item *parent) {
    for (uint32_t i = 0; !parent->knows_outlets && i < child_count(parent); i++) {
        Item *child = child_at(parent, i);
        if (element_with_role(child, ROLE_OUTLET) || (child->children && holds_outlet(child)))
            parent->knows_outlets = parent->holds_outlet = true;
    }
    parent->knows_outlets = true;
    return parent->holds_outlet;
}

// Slots that read a variable of an outer v-for or v-slot must update with the parent. Without
// prefixing, that can only be guessed from where they are.
static bool may_read_aliases(const Compiler *c, const Element *component) {
    if (!is_prefixing(c) || writes_strings(c))
        return component->is_in_slot || component->is_in_loop;
    uint32_t depth = component->scope_depth;
    if (!depth) return false;
    for (const Prop *prop = component->props; prop; prop = prop->next) {
        if (prop->kind == V_SLOT &&
            (mentions_alias(&prop->key, depth) || mentions_alias(&prop->value, depth)))
            return true;
    }
    for (uint32_t i = 0; i < child_count(&component->item); i++) {
        if (outermost_scope_in(child_at(&component->item, i)) <= depth) return true;
    }
    return false;
}

void make_slots(Compiler *c, Element *component, VNode *vnode) {
    Item *item = &component->item;
    use_helper(c, WITH_CTX);
    Slots s = {
        .compiler = c,
        .component = writes_strings(c) ? component : NULL,
        .fixed = new_group(c, CODE_OBJECT, 4),
        .chosen = new_group(c, CODE_ARRAY, 0),
        .implied = new_group(c, CODE_ARRAY, child_count(item)),
        .is_dynamic = may_read_aliases(c, component),
    };
    Prop *own = find_directive(component, V_SLOT, false);
    if (own)
        add_entry(c, s.fixed, slot_name(&s, own), slot_function(&s, item, own, item->children));

    const Item *previous = NULL;
    for (uint32_t i = 0; i < child_count(item); i++) {
        Item *child = child_at(item, i);
        Element *template = element_with_role(child, ROLE_TEMPLATE);
        Prop *directive = template ? find_directive(template, V_SLOT, false) : NULL;
        if (directive && own) {
            report(c, ERROR_SLOT_MIXED, directive->range,
                   "Beside a <template v-slot>, the component itself cannot have v-slot.");
            break;
        }
        if (directive) add_template(&s, template, directive, previous);
        if (!directive && child->node.kind != NODE_COMMENT) add_to(c, s.implied, child);
        if (!is_comment_or_blank(child)) previous = child;
    }
    if (!own) add_implied_default(&s, item);

    uint32_t flag = s.is_dynamic ? 1 : holds_outlet(item) ? 2 : 0;
    static const Str flags[] = {
        {"1 /* STABLE */", 14}, {"2 /* DYNAMIC */", 15}, {"3 /* FORWARDED */", 17}};
    add_entry(c, s.fixed, new_string(c, STR("_")),
              new_code(c, names_flags(c) ? flags[flag] : (Str){&"123"[flag], 1}));
    vnode->children =
        s.chosen->list.count ? &new_call(c, CREATE_SLOTS, s.fixed, s.chosen)->node : &s.fixed->node;
    if (s.is_dynamic) vnode->patch_flag |= PATCH_DYNAMIC_SLOTS;
}
