// Gathers each v-if, and the v-else-if and v-else after it, into one node.
#include "vue3/analyse/analyser.h"

static Expression *read_test(Compiler *c, Prop *directive) {
    if (directive->kind == V_ELSE) return NULL;
    if (!directive->has_value || !str_trim(directive->value.text).size) {
        report(c, ERROR_IF_WITHOUT_TEST, directive->range, "This directive needs a condition.");
        return new_code(c, STR("true"));
    }
    resolve(c, &directive->value, AS_VALUE);
    return &directive->value;
}

static Branch *new_branch(Compiler *c, Element *element, Expression *test) {
    Branch *branch = NEW(c->arena, Branch);
    branch->item.node.kind = NODE_BRANCH;
    branch->item.range = element->item.range;
    branch->test = test;
    branch->key = is_strict(c) ? find_prop(element, STR("key"), true) : NULL;
    branch->is_template = element->role == ROLE_TEMPLATE;
    if (branch->is_template && !find_directive(element, V_FOR, true)) {
        branch->item.children = element->item.children;
    } else {
        branch->item.children = new_group(c, CODE_ARRAY, 1);
        add_to(c, branch->item.children, element);
    }
    return branch;
}

static void add_branch(Compiler *c, If *chain, Branch *branch) {
    add_to(c, chain->item.children, branch);
    analyse_children(c, &branch->item);
}

static bool is_same_key(const Prop *a, const Prop *b) {
    return a && a->kind == b->kind && is_plain_text(&a->value) && is_plain_text(&b->value) &&
           str_equal(a->value.text, b->value.text);
}

// In development, the comments before a v-else go inside it; a <Transition> could not have them.
static void adopt_comments(Compiler *c, Branch *branch, const Siblings *siblings, uint32_t end) {
    const Element *parent = AS(Element, NODE_ELEMENT, siblings->parent);
    if (parent && tag_id(parent) == TAG_TRANSITION) return;
    Group *children = new_group(c, CODE_ARRAY, 0);
    for (uint32_t i = siblings->count; i < end; i++) {
        if (child_at(siblings->parent, i)->node.kind == NODE_COMMENT)
            add_to(c, children, child_at(siblings->parent, i));
    }
    if (!children->list.count) return;
    for (uint32_t i = 0; i < child_count(&branch->item); i++)
        add_to(c, children, child_at(&branch->item, i));
    branch->item.children = children;
}

static bool may_stand_between(const Item *item) {
    return item->is_left_out || is_comment_or_blank(item);
}

static bool continue_chain(Compiler *c, Element *element, Expression *test, Siblings *siblings) {
    uint32_t end = siblings->count;
    while (siblings->count && may_stand_between(child_at(siblings->parent, siblings->count - 1)))
        siblings->count--;
    If *chain =
        siblings->count ? AS(If, NODE_IF, child_at(siblings->parent, siblings->count - 1)) : NULL;
    // Older compilers let a second v-else take the place of the first.
    bool may_repeat = !test && has_flag(c->context, VUECC_BEFORE_BRANCH_KEYS);
    if (!chain || !(may_repeat || ((Branch *)list_last(&chain->item.children->list))->test)) {
        report(c, ERROR_ELSE_WITHOUT_IF, element->item.range, else_without_if);
    }
    if (!chain) {
        for (; siblings->count < end; siblings->count++)
            child_at(siblings->parent, siblings->count)->is_left_out = true;
        return false;
    }
    if (child_count(&chain->item) == VUECC_MAX_IF_BRANCHES) {
        refuse(c->context, VUECC_TOO_MANY_BRANCHES, element->item.range.start);
        return true;
    }
    Branch *branch = new_branch(c, element, test);
    branch->item.is_once = element->has_met_once;
    // v-once on the first branch keeps the whole chain.
    element->has_met_once |= chain->item.is_once;
    if (is_dev(c)) adopt_comments(c, branch, siblings, end);
    for (uint32_t i = 0; is_strict(c) && branch->key && i < child_count(&chain->item); i++) {
        if (!is_same_key(((Branch *)child_at(&chain->item, i))->key, branch->key)) continue;
        report(c, ERROR_IF_SAME_KEY, branch->key->range, "Another branch has the same key.");
    }
    add_branch(c, chain, branch);
    siblings->branch_count++;
    return true;
}

// `v-else v-if` is a chain of its own inside the branch. Only one such extra is kept: each would
// nest another level.
static void give_back(Element *element, Prop *directive) {
    directive->next = element->props;
    element->props = directive;
    element->prop_kinds |= 1U << directive->kind;
}

NEVER_INLINE Item *analyse_if(Compiler *c, Element *element, Prop *directive, Siblings *siblings) {
    element->has_v_if = true;
    Expression *test = read_test(c, directive);
    if (directive->kind != V_IF) {
        Prop *extra = directive->next;
        if (extra) give_back(element, extra);
        if (continue_chain(c, element, test, siblings)) return NULL;
        if (!extra) return &element->item;
        element->props = extra->next;
        extra->next = NULL;
        return analyse_if(c, element, extra, siblings);
    }
    for (Prop *extra = directive->next; extra; extra = extra->next) {
        Expression *other = read_test(c, extra);
        if (extra->kind == V_IF) test = other;
        if (extra->kind != V_IF)
            report(c, ERROR_ELSE_WITHOUT_IF, element->item.range, else_without_if);
    }
    If *chain = NEW(c->arena, If);
    chain->item.node.kind = NODE_IF;
    chain->item.range = element->item.range;
    chain->item.children = new_group(c, CODE_ARRAY, 2);
    chain->first_key = siblings->branch_count++;
    add_branch(c, chain, new_branch(c, element, test));
    return &chain->item;
}
