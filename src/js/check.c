#include "js/check.h"

#include "markup/entities.h"

uint32_t js_locate_problem(Context *c, const JsTree *tree, const char *wrapper,
                           const JsPiece *piece) {
    if (piece->origin.start == NOWHERE) return piece->blame.start;
    uint32_t offset = js_problem_offset(tree, wrapper, piece->text);
    return undecoded_offset(c, piece->origin, piece->text, offset);
}

bool js_check_piece(Context *c, JsTree *tree, const char *wrapper, const JsPiece *piece,
                    uint32_t mode) {
    if (js_parse(c, tree, wrapper, piece->text, mode)) {
        const JsNode *root = tree->root;
        bool is_list = root->kind == JS_LIST && !(root->flags & JS_PARENTHESIZED);
        if (LIKELY(!is_list && !tree->has_line_comment)) return true;
        const char *problem = is_list ? "a comma needs brackets here" : "a // comment hides code";
        raise_doubt(c, (Doubt){problem, piece->blame, piece->blame.start, false});
        return false;
    }
    uint32_t at = js_locate_problem(c, tree, wrapper, piece);
    if (tree->is_too_deep) refuse(c, VUECC_EXPRESSION_TOO_DEEP, at);
    raise_doubt(c, (Doubt){tree->problem, piece->blame, at, true});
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

uint32_t find_in_template(const Context *c, Str code, uint32_t at) {
    enum { WIDEST_CONTEXT = 64 };
    Str source = c->source;
    uint32_t best = 0;
    uint32_t most = 0;
    for (uint32_t i = 0; i < source.size; i++) {
        uint32_t ahead = 0;
        uint32_t behind = 0;
        while (ahead < WIDEST_CONTEXT && source.data[i + ahead] &&
               source.data[i + ahead] == code.data[at + ahead]) {
            ahead++;
        }
        while (behind < WIDEST_CONTEXT && behind < i && behind < at &&
               source.data[i - behind - 1] == code.data[at - behind - 1]) {
            behind++;
        }
        if (ahead + behind > most) {
            most = ahead + behind;
            best = i;
        }
    }
    return best;
}
