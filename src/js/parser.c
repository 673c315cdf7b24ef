#include "js/parser.h"

// Each level of elements costs generated code two levels or more. Many more would not fit in the
// stack that an engine gives to WebAssembly: 1 MB in a browser, and half of that in wasmtime.
enum { DEEPEST_CODE_TREE = 1100, DEEPEST_GENERATED_CODE = 640 };

JsNode *start_node(Parser *p, JsKind kind) {
    JsNode *node = arena_allocate(p->arena, sizeof *node);
    *node = (JsNode){.kind = kind, .op = p->at.token, .start = p->at.start, .end = p->at.end};
    return node;
}

JsNode *wrap_node(Parser *p, JsKind kind, JsNode *first, uint32_t start) {
    JsNode *node = start_node(p, kind);
    node->start = start;
    node->first = first;
    return node;
}

JsNode *finish_node(Parser *p, JsNode *node) {
    node->end = p->at.previous_end;
    return node;
}

JsNode *take_mention(Parser *p, JsKind kind) {
    JsNode *node = start_node(p, kind);
    node->flags = p->at.name_flags;
    p->tree->mentions.count = p->at.mention_count++;
    list_push(p->arena, &p->tree->mentions, node);
    next_token(p);
    return node;
}

void unsettle(Parser *p, JsNode *node, uint32_t offset) {
    if (node->flags & JS_UNSETTLED) return;
    node->flags |= JS_UNSETTLED;
    if (!p->at.unsettled_count++) p->at.unsettled_at = offset;
}

static const char too_deep[] = "too deeply nested";

void descend(Parser *p) {
    if (UNLIKELY(!p->depth_left--)) fail_at(p, p->at.start, too_deep);
}

bool js_is_member(const JsNode *node) {
    if (node->kind != JS_ACCESS) return false;
    for (node = node->first; node->next;) node = node->next;
    return node->kind == JS_MEMBER || node->kind == JS_INDEX;
}

uint32_t js_wrapper_head(const char *wrapper) {
    uint32_t size = 0;
    while (wrapper[size] != '%') size++;
    return size;
}

uint32_t js_problem_offset(const JsTree *tree, const char *wrapper, Str text) {
    uint32_t head = js_wrapper_head(wrapper);
    uint32_t offset = tree->problem_at > head ? tree->problem_at - head : 0;
    return offset < text.size ? offset : text.size;
}

// One with code on both sides is closed by its own line break, however the piece is trimmed.
static bool has_edge_comment(const JsTree *tree, const char *wrapper, Str text) {
    if (!tree->line_comment_end) return false;
    text = str_trim((Str){tree->text.data + js_wrapper_head(wrapper), text.size});
    // `-->` and `<!--` start one too.
    return str_has(STR("/-<"), *text.data) ||
           tree->text.data + tree->line_comment_end >= str_end(text);
}

bool js_parse(Context *c, JsTree *tree, const char *wrapper, Str text, uint32_t mode) {
    arena_reuse(&c->scratch);
    // The lexer looks ahead without checking for the end, so it reads a copy that ends in zeros.
    Buffer copy = buffer_new(&c->scratch, text.size + 32);
    emit(&copy, wrapper, text);
    simd_store(copy.cursor, (Bytes){0});
    *tree = (JsTree){.text = buffer_since(&copy, 0)};

    Parser p = {.text = copy.start, .tree = tree, .arena = &c->scratch, .mode = mode};
    p.depth_left = !(mode & JS_GENERATED) ? VUECC_MAX_EXPRESSION_DEPTH + 1
                   : serves_code_trees()  ? DEEPEST_CODE_TREE
                                          : DEEPEST_GENERATED_CODE;
    if (mode & JS_SHALLOW) p.depth_left = JS_SHALLOW_DEPTH;
    p.depth_left += *wrapper == '(';
    next_token(&p);
    if (!profile.knows_all_javascript || mode & (JS_AS_SCRIPT | JS_AS_FUNCTION_BODY)) {
        if (mode & JS_AS_FUNCTION_BODY) p.rules = CAN_RETURN | CAN_USE_NEW_TARGET;
        tree->root = start_node(&p, JS_BLOCK);
        parse_statements(&p, tree->root, T_END, true);
    } else {
        tree->root = parse_expression(&p);
        expect(&p, T_END);
    }
    forbid(&p, p.at.unsettled_count, p.at.unsettled_at, "only valid in a pattern");
    tree->mentions.count = p.at.mention_count;
    if (p.has_scopes && !p.at.problem) resolve_names(&p);

    if (profile.knows_all_javascript)
        tree->has_edge_comment = has_edge_comment(tree, wrapper, text);
    tree->problem = p.at.problem;
    tree->problem_at = p.at.problem_at;
    tree->is_too_deep = tree->problem == too_deep;
    return !tree->problem;
}
