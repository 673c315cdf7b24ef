// Reads each expression once, as it is parsed: is it valid, what shape has it, what does it name?
#include "base/unicode.h"
#include "js/check.h"
#include "js/plain.h"
#include "markup/text.h"
#include "vue3/build.h"
#include "vue3/globals.h"
#include "vue3/parse/parse.h"

static bool has_underscore_name(Str code) {
    const char *end = str_end(code);
    for (const char *at = code.data; (at = find_any(at, end, '_', '\\', '_')) < end; at++) {
        if (*at == '_' ? at == code.data || !is_word_or_dollar(at[-1]) : at[1] == 'u') return true;
    }
    return false;
}

static Shape shape_of(const JsTree *tree) {
    const JsNode *node = tree->root;
    bool is_script = node->kind == JS_BLOCK;
    if (is_script && !node->first) return SHAPE_OTHER;
    node = js_untyped(is_script ? node->first : node);
    if (node->kind == JS_FUNCTION) return node->flags & JS_DECLARES ? SHAPE_OTHER : SHAPE_FUNCTION;
    bool is_name = node->kind == JS_NAME && !STR_IS(js_source(tree, node), "undefined");
    return !is_script && (is_name || js_is_member(node)) ? SHAPE_MEMBER : SHAPE_OTHER;
}

// What Vue takes for the use of a variable, which includes a parameter that has a default.
static bool is_variable(const JsTree *tree, const JsNode *node) {
    if (node->kind != JS_NAME || node->op == T_ARGUMENTS) return node == tree->root;
    if (!(node->flags & JS_DECLARES)) return true;
    const char *next =
        skip_js_space(tree->text.data + node->end + node->annotation_size, str_end(tree->text));
    return node->binding && node->binding->kind == T_NAME && next[0] == '=' && next[1] != '>';
}

// The tree's text starts with one character of wrapper.
static Mentions *copy_mentions(Compiler *c, const JsTree *tree) {
    Mentions *copies = mentions_new(c->arena, tree->mentions.count);
    for (uint32_t i = 0; i < tree->mentions.count; i++) {
        const JsNode *node = tree->mentions.items[i];
        if (node->kind != JS_NAME && node->kind != JS_MEMBER && node->kind != JS_KEY) continue;
        Mention *copy = &copies->items[copies->count++];
        *copy = mention_of(node, 1);
        copy->flags =
            (copy->flags & ~NAME_VARIABLE) | (is_variable(tree, node) ? NAME_VARIABLE : 0);
        if (copy->flags & NAME_LOCAL && node->binding->scope == tree->root &&
            node->flags & JS_DECLARES) {
            copy->flags |= NAME_PARAMETER;
        }
    }
    return copies;
}

static bool read_plain(Compiler *c, Expression *expression, Use use) {
    Str text = expression->text;
    if (use > AS_HANDLER || (use == AS_HANDLER && str_has(text, ';'))) return false;
    Mentions *mentions = is_prefixing(c) ? mentions_new(c->arena, most_mentions_in(text)) : NULL;
    JsPlain plain = {.wants_proof = true, .wants_members = mentions, .mentions = mentions};
    bool is_plain = js_prove_plain(c->context, text, &plain);
    if (mentions) {
        arena_shrink(c->arena, mentions->items + most_mentions_in(text),
                     mentions->items + mentions->count);
        // If its first name can change, the rest need not be known in detail.
        const Mention *first = mentions->items;
        is_plain &= mentions->count
                        ? first->flags & NAME_VARIABLE && !stays_bare(mentioned_name(text, first))
                        : !is_vue_identifier(text);
    }
    // Vue takes `undefined` for no member, even in brackets.
    if (!is_plain ||
        (plain.is_member && find_text(text.data, str_end(text), STR("undefined")) < str_end(text)))
        return false;
    if (!is_browser(c)) expression->shape = plain.is_member ? SHAPE_MEMBER : SHAPE_OTHER;
    expression->mentions = mentions;
    return true;
}

void doubt_expression(Compiler *c, const Expression *expression, const char *problem) {
    raise_doubt(c->context, (Doubt){problem, expression->range, expression->range.start, false});
}

static bool mentions_event(Str code) {
    return find_text(code.data, str_end(code), STR("$event")) < str_end(code);
}

static bool is_statements(const Expression *expression, Use use) {
    return use == AS_HANDLER && str_has(expression->text, ';');
}

static const char *vue_wrapper(const Expression *expression, Use use) {
    return is_statements(expression, use) ? " %s " : use == AS_PARAMETERS ? "(%s)=>{}" : "(%s)";
}

bool parse_as_vue(Compiler *c, JsTree *tree, const Expression *expression, Use use) {
    // What Vue parses at a later stage, it parses with other settings.
    uint32_t mode = (expression->is_late ? 0 : JS_WITH_TYPES) |
                    (is_statements(expression, use) ? JS_AS_SCRIPT : 0);
    return js_parse(c->context, tree, vue_wrapper(expression, use), expression->text, mode);
}

// When prefixing, Vue parses as well, and reports what fails.
static void read_for_prefixing(Compiler *c, Expression *expression, Use use) {
    Context *context = c->context;
    bool is_script = is_statements(expression, use);
    JsTree tree;
    if (!parse_as_vue(c, &tree, expression, use)) {
        uint32_t at = js_locate_problem(context, &tree, vue_wrapper(expression, use),
                                        expression->text, expression->range.start);
        if (tree.is_too_deep) refuse(context, VUECC_EXPRESSION_TOO_DEEP, at);
        if (context->lone_quote) at = context->lone_quote;
        diagnose(context, VUECC_ERROR, ERROR_INVALID_EXPRESSION,
                 expression->is_late ? expression->range : point(expression->range.start),
                 "Invalid JavaScript: %s.", str_from_c(tree.problem))
            ->at.byte = at;
        expression->is_invalid = true;
        if (js_parse(context, &tree, "%s", expression->text, JS_WITH_TYPES))
            expression->shape = shape_of(&tree);
        return;
    }
    expression->shape = shape_of(&tree);
    expression->mentions = copy_mentions(c, &tree);
    const JsNode *root = tree.root;
    bool is_one_function = is_script && expression->shape == SHAPE_FUNCTION &&
                           str_equal(js_source(&tree, root->first), str_trim(expression->text));
    bool stands_alone = use == AS_PARAMETERS ? root->kind == JS_FUNCTION
                        : is_script ? is_one_function || (expression->shape != SHAPE_FUNCTION &&
                                                          !mentions_event(expression->text))
                                    : root->flags & JS_PARENTHESIZED && root->kind != JS_LIST &&
                                          (use != AS_HANDLER || root->kind != JS_TYPED);
    if (!stands_alone || tree.has_edge_comment ||
        (use == AS_TARGET && js_untyped(root)->flags & JS_OPTIONAL)) {
        doubt_expression(c, expression, "this cannot stand where the template puts it");
    }
}

static void read_for_checking(Compiler *c, Expression *expression, Use use) {
    Context *context = c->context;
    uint32_t mode = is_browser(c) ? 0 : JS_WITH_TYPES;
    Str text = expression->text;
    JsTree tree;
    if (use == AS_HANDLER && str_has(expression->text, ';')) {
        if (!is_browser(c) && js_parse(context, &tree, "%s", text, mode))
            expression->shape = shape_of(&tree);
        js_check_piece(context, &tree, expression->shape ? "%s" : "$event=>{%s}", text,
                       expression->range, mode);
        return;
    }
    js_check_piece(context, &tree, use == AS_PARAMETERS ? "(%s)=>{}" : "%s", text,
                   expression->range, mode);
    if (tree.problem) return;
    if (!is_browser(c)) expression->shape = shape_of(&tree);
    if (use == AS_TARGET && (!shape_of(&tree) || js_untyped(tree.root)->flags & JS_OPTIONAL)) {
        doubt_expression(c, expression, "this cannot be assigned to");
    }
}

void read_expression(Compiler *c, Expression *expression, Use use) {
    Str text = expression->text;
    if (c->has_short_names && has_underscore_name(text)) c->has_short_names = false;
    expression->goal = use == AS_PARAMETERS ? GOAL_PARAMETERS : GOAL_VALUE;
    uint32_t head = profile.knows_all_javascript ? js_simple_path(text) : 0;
    if (head && (head == text.size || use != AS_PARAMETERS)) {
        expression->is_path = true;
        expression->is_name = head == text.size;
        expression->shape =
            is_browser(c) || !STR_IS(text, "undefined") ? SHAPE_MEMBER : SHAPE_OTHER;
        return;
    }
    bool is_blank = !str_trim(text).size;
    if (is_browser(c) && !is_blank && (use == AS_HANDLER || use == AS_TARGET))
        expression->shape = shape_by_looks(text);
    if (!profile.knows_all_javascript || read_plain(c, expression, use)) return;

    expression->is_invalid = is_blank;
    expression->is_name = is_vue_identifier(text);
    // A blank handler is left out.
    if (is_blank ? use != AS_HANDLER : use == AS_ARGUMENT)
        doubt_expression(c, expression,
                         is_blank ? "an expression is missing" : "this argument needs brackets");
    if (is_blank) return;
    if (is_prefixing(c) && expression->is_name && !is_plain_key(text))
        doubt_expression(c, expression, "this is no name");
    if (is_prefixing(c) && !expression->is_name) {
        read_for_prefixing(c, expression, use);
    } else {
        read_for_checking(c, expression, use);
    }
}

void read_later(Compiler *c, Expression *expression, Use use) {
    expression->is_late = is_prefixing(c);
    if (!expression->is_late) read_expression(c, expression, use);
}

// Vue counts the characters of the decoded value, and goes that many into the source.
static uint32_t offset_as_vue(const Compiler *c, const Expression *value, const char *decoded) {
    const char *raw = c->context->source.data + value->range.start;
    for (const char *at = value->text.data; at < decoded; utf8_next(&raw)) utf8_next(&at);
    return offset_of(c->context, raw);
}

static Expression *read_loop_part(Compiler *c, const Expression *value, Str text, Use use) {
    if (!text.size) return NULL;
    Expression *part = new_script(c, text);
    uint32_t start = value->range.start + (uint32_t)(text.data - value->text.data);
    part->range = (Range){start, start + text.size};
    if (makes_map(c) && value->text.size < value->range.end - value->range.start)
        part->range =
            (Range){offset_as_vue(c, value, text.data), offset_as_vue(c, value, str_end(text))};
    read_expression(c, part, use);
    return part;
}

// Parameters that are each valid may not be so together, or beside those that lowering adds.
static void check_aliases(Compiler *c, Expression *const *aliases, Range blame) {
    const Expression *item = aliases[0];
    const Expression *key = aliases[1];
    if (item && item->is_name && *item->text.data != '_' && !aliases[2] &&
        (!key || (key->is_name && !str_equal(key->text, item->text)))) {
        return;
    }
    Str text = format(c->arena, "%s, %s, %s, _cached", item ? item->text : STR("_"),
                      key ? key->text : STR("__"), aliases[2] ? aliases[2]->text : STR("___"));
    JsTree tree;
    js_check_piece(c->context, &tree, "(%s)=>{}", text, blame, JS_WITH_TYPES);
}

// Vue searches for the source from the end of the aliases, so it finds the `n` of `i in n` too
// soon.
static void map_source_as_vue(const Expression *value, Expression *source) {
    const char *keyword = source->text.data;
    while (keyword > value->text.data && is_html_space(keyword[-1])) keyword--;
    if (keyword - value->text.data < 2) return;
    const char *end = str_end(value->text);
    const char *found = find_text(keyword - 2, end, str_between(source->text.data, end));
    source->range.start -= (uint32_t)(source->text.data - found);
    source->range.end -= (uint32_t)(source->text.data - found);
}

Loop *read_loop(Compiler *c, const Expression *value) {
    LoopParts parts;
    if (!split_loop(value->text, false, &parts)) return NULL;
    Loop *loop = NEW(c->arena, Loop);
    loop->source = read_loop_part(c, value, parts.source, AS_VALUE);
    if (makes_map(c) && loop->source) map_source_as_vue(value, loop->source);
    loop->aliases[1] = read_loop_part(c, value, parts.key, AS_PARAMETERS);
    loop->aliases[2] = read_loop_part(c, value, parts.index, AS_PARAMETERS);
    loop->aliases[0] = read_loop_part(c, value, parts.value, AS_PARAMETERS);
    if (profile.knows_all_javascript) check_aliases(c, loop->aliases, value->range);
    return loop;
}
