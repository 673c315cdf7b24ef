#include "js/script.h"

#include "js/plain.h"

const char *goal_wrapper(Goal goal) {
    static const char *const wrappers[] = {"[%s]", "[%s]", "[%s=0]", "[()=>{%s}]", "[(%s)=>{}]"};
    return wrappers[goal];
}

Mention mention_of(const JsNode *node, uint32_t head) {
    bool is_name = node->kind == JS_NAME;
    uint32_t flags = node->flags;
    return (Mention){
        .start = node->start - head,
        .size = node->end - node->start,
        .flags = (is_name ? NAME_VARIABLE : 0) | (is_name && node->binding ? NAME_LOCAL : 0) |
                 (flags & JS_SHORTHAND ? NAME_SHORTHAND : 0) |
                 (flags & JS_WRITTEN ? NAME_WRITTEN : 0) | (flags & JS_CALLED ? NAME_CALLED : 0) |
                 (node->operand_of == T_TYPEOF ? NAME_AFTER_TYPEOF : 0) |
                 (flags & JS_AFTER_INSERTED_SEMICOLON ? NAME_STARTS_LINE : 0) |
                 (flags & JS_ESCAPED ? NAME_ESCAPED : 0) |
                 (flags & JS_IN_ACCESS ? NAME_IN_ACCESS : 0),
        .annotation_size = node->annotation_size,
    };
}

// The array's first item, or null if the piece has broken out of its wrapper.
static const JsNode *wrapped_item(const JsTree *tree, Goal goal) {
    const JsNode *array = tree->root->first;
    if (array->kind != JS_ARRAY || array->next) return NULL;
    const JsNode *item = array->first;
    if (goal == GOAL_LIST) return array;
    if (!item || item->next || array->op == T_COMMA || item->kind == JS_SPREAD) return NULL;
    bool is_function = item->kind == JS_FUNCTION && item->first->next->next->kind == JS_BLOCK;
    return goal < GOAL_STATEMENTS || is_function ? item : NULL;
}

NEVER_INLINE const Mentions *js_parse_for_variables(Context *c, Str text, Goal goal) {
    const char *wrapper = goal_wrapper(goal);
    JsTree tree;
    uint32_t mode = JS_AS_SCRIPT | (has_flag(c, VUECC_CODE_TREE) ? 0 : JS_SHALLOW);
    const JsNode *item = js_parse(c, &tree, wrapper, text, mode) ? wrapped_item(&tree, goal) : NULL;
    if (!item) return NULL;
    Mentions *mentions = mentions_new(&c->scratch, tree.mentions.count);
    // A code tree resolves its own names.
    if (has_flag(c, VUECC_CODE_TREE)) return mentions;
    if (tree.has_block_function) return NULL;
    for (uint32_t i = 0; i < tree.mentions.count; i++) {
        const JsNode *node = tree.mentions.items[i];
        if (node->kind == JS_WITH) return NULL;
        if (node->kind != JS_NAME) continue;
        if (node->flags & JS_ESCAPED || node->operand_of == T_DELETE) return NULL;
        Mention *mention = &mentions->items[mentions->count++];
        *mention = mention_of(node, js_wrapper_head(wrapper));
        if (goal == GOAL_PARAMETERS && node->flags & JS_DECLARES && node->binding->scope == item) {
            mention->flags |= NAME_PARAMETER;
        }
    }
    return mentions;
}

typedef struct Proof {
    Str text;
    Mentions *variables;
} Proof;

// Pieces of the source that start this close share a place, and the later one keeps it.
enum { PROOF_SPACING = 16 };

// Null if proofs are not kept, or if `text` is no part of the source.
static Proof **place_of_proof(Context *c, Str text) {
    if (!FAVOURS_SPEED || !is_tuned(c) || has_flag(c, VUECC_CODE_TREE)) return NULL;
    uintptr_t offset = (uintptr_t)text.data - (uintptr_t)c->source.data;
    if (offset >= c->source.size) return NULL;
    if (!c->proofs) {
        size_t count = c->source.size / PROOF_SPACING + 1;
        c->proofs = (Proof **)arena_zeroed(&c->arena, count * sizeof(Proof *));
    }
    return &c->proofs[offset / PROOF_SPACING];
}

bool js_prove_plain(Context *c, Str text, JsPlain *plain) {
    Proof **place = plain->mentions ? NULL : place_of_proof(c, text);
    if (!place) return js_scan_plain(text, GOAL_VALUE, plain);
    Proof *proof = arena_allocate(&c->arena, sizeof *proof);
    Mentions *variables = plain->mentions = mentions_new(&c->arena, most_mentions_in(text));
    bool is_plain = js_scan_plain(text, GOAL_VALUE, plain);
    arena_shrink(&c->arena, variables->items + most_mentions_in(text),
                 variables->items + variables->count);
    *proof = (Proof){text, variables};
    if (is_plain) *place = proof;
    return is_plain;
}

const Mentions *js_proven_variables(Context *c, Str text, Goal goal) {
    Proof **place = c->proofs ? place_of_proof(c, text) : NULL;
    const Proof *proof = place ? *place : NULL;
    if (!proof || proof->text.data != text.data || proof->text.size != text.size) return NULL;
    // As a statement, an object is a block.
    bool reads_the_same = goal <= GOAL_LIST || (goal == GOAL_STATEMENTS &&
                                                *skip_js_space(text.data, str_end(text)) != '{');
    return reads_the_same ? proof->variables : NULL;
}

const Mentions *js_find_variables(Context *c, Str text, Goal goal) {
    if (!has_flag(c, VUECC_CODE_TREE)) {
        arena_reuse(&c->scratch);
        JsPlain plain = {.mentions = mentions_new(&c->scratch, most_mentions_in(text))};
        if (LIKELY(js_scan_plain(text, goal, &plain))) return plain.mentions;
        if (!profile.knows_all_javascript) return NULL;
    }
    return js_parse_for_variables(c, text, goal);
}
