#include "js/check.h"

#include "js/plain.h"
#include "markup/places.h"

uint32_t js_locate_problem(Context *c, const JsTree *tree, const char *wrapper, Str text,
                           uint32_t otherwise) {
    return source_offset(c, text.data + js_problem_offset(tree, wrapper, text), otherwise);
}

bool js_check_piece(Context *c, JsTree *tree, const char *wrapper, Str text, Range blame,
                    uint32_t mode) {
    if (js_parse(c, tree, wrapper, text, mode)) {
        const JsNode *root = tree->root;
        bool is_list = root->kind == JS_LIST && !(root->flags & JS_PARENTHESIZED);
        if (LIKELY(!is_list && !tree->has_edge_comment)) return true;
        const char *problem = is_list ? "a comma needs brackets here" : "a // comment hides code";
        raise_doubt(c, (Doubt){problem, blame, blame.start, false});
        return false;
    }
    uint32_t at = js_locate_problem(c, tree, wrapper, text, blame.start);
    if (tree->is_too_deep) refuse(c, VUECC_EXPRESSION_TOO_DEEP, at);
    raise_doubt(c, (Doubt){tree->problem, blame, at, true});
    return false;
}

void js_settle_doubt(Context *c, Str body, uint32_t mode, uint32_t code) {
    const Doubt *doubt = &c->doubt;
    if (LIKELY(!doubt->problem) || c->error_count) return;
    JsTree tree;
    if (js_parse(c, &tree, "%s\n", body, mode | JS_AS_FUNCTION_BODY | JS_GENERATED)) return;
    if (tree.is_too_deep && !doubt->is_certain) return;
    diagnose(c, VUECC_ERROR, code, doubt->range, "Invalid JavaScript: %s.",
             str_from_c(doubt->problem))
        ->at.byte = doubt->at;
}

void js_try_in_engine(Context *c, Str text, Goal goal) {
    if (c->options.engine_accepts(c->options.user, format(&c->arena, goal_wrapper(goal), text)))
        return;
    c->seeks_fault = false;
    JsPlain plain = {.mentions = mentions_new(&c->scratch, most_mentions_in(text))};
    uint32_t at =
        source_offset(c, js_scan_plain(text, goal, &plain) ? text.data : plain.stop, NOWHERE);
    diagnose(c, VUECC_ERROR, VUECC_REJECTED_BY_ENGINE, (Range){at, at}, "", NO_STR);
}
