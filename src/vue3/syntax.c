// Reads each expression once, as it is parsed: is it valid, what shape has it, what does it name?
#include "base/unicode.h"
#include "js/check.h"
#include "markup/text.h"
#include "vue3/vue3.h"

// Vue counts all from U+00A0 on as letters.
ALWAYS_INLINE Lanes lanes_end_identifier(Bytes bytes) {
    return ~(lanes_word(bytes) | (bytes == '$') | (bytes >= 0x80)) | (bytes == 0xC2);
}

bool is_vue_identifier(Str text) {
    if (!text.size || is_digit(*text.data)) return false;
    const char *end = str_end(text);
    for (const char *at = text.data; (at = simd_find(at, end, lanes_end_identifier)) < end; at++) {
        if (*at != '\xC2' || (uint8_t)at[1] < 0xA0) return false;
    }
    return true;
}

ALWAYS_INLINE Lanes lanes_not_word(Bytes bytes) {
    return ~lanes_word(bytes);
}

ALWAYS_INLINE Lanes lanes_wide(Bytes bytes) {
    return bytes >= 0x80;
}

// Vue leaves the quotes off a key such as `€`, which then does not parse.
bool is_plain_key(Str text) {
    const char *other = simd_find(text.data, str_end(text), lanes_not_word);
    if (other == str_end(text) || *other == '-' || *other == ':')
        return other == str_end(text) && text.size && !is_digit(*text.data);
    if (!is_vue_identifier(text)) return false;
    for (const char *at = text.data;
         (at = simd_find(at, str_end(text), lanes_wide)) < str_end(text);) {
        bool is_first = at == text.data;
        uint32_t c = utf8_next(&at);
        if (!profile.complete || !(is_first ? is_id_start(c) : is_id_continue(c))) return false;
    }
    return true;
}

// Vue's browser builds have no parser, so they go by looks, and so must the mount path.

static bool is_name_byte(char c) {
    return is_word_or_dollar(c) || (uint8_t)c >= 0x80;
}

// From an opening bracket to just past its partner, or null.
static const char *skip_brackets(const char *at, const char *end) {
    char open = *at;
    char close = open == '(' ? ')' : ']';
    for (uint32_t depth = 0; at < end; at++) {
        if (*at == '\'' || *at == '"' || *at == '`') at = find_byte(at + 1, end, *at);
        if (at == end) break;
        depth += *at == open;
        if (*at == close && !--depth) return at + 1;
    }
    return NULL;
}

// Member: (Name | `.` | `?` | `[` ... `]` | `(` ... `)`)+, not ending in a call, with spaces only
// next to a dot or before a square bracket.
static bool looks_like_member(Str code) {
    const char *end = str_end(code);
    if (is_digit(*code.data) || *code.data == '.' || *code.data == '?' || str_last(code) == ')')
        return false;
    for (const char *at = code.data; at < end;) {
        const char *next = skip_js_space(at, end);
        if (next > at) {
            if (at[-1] != '.' && *next != '.' && *next != '[') return false;
        } else if (*at == '[' || *at == '(') {
            next = skip_brackets(at, end);
        } else {
            next = is_name_byte(*at) || *at == '.' || *at == '?' ? at + 1 : NULL;
        }
        if (!next) return false;
        at = next;
    }
    return true;
}

static const char *skip_word(const char *at, const char *end) {
    while (at < end && is_word_or_dollar(*at)) at++;
    return at;
}

// Arrow: (Word | `(` anything but `)` `)`) (`:` anything but `=`)? `=>`
// Function: `function` Word? `(`
static bool starts_like_function(const char *start, const char *end) {
    if (start == end) return false;
    const char *at = *start == '(' ? find_byte(start, end - 1, ')') + 1 : skip_word(start, end);
    if (at == start) return false;
    bool is_keyword = STR_IS(str_between(start, at), "function");
    at = skip_js_space(at, end);
    if (is_keyword && *skip_js_space(skip_word(at, end), end) == '(') return true;
    if (at + 1 < end && *at == ':' && at[1] != '=') at = find_byte(at, end, '=');
    return STR_STARTS(str_between(at, end), "=>");
}

static Shape shape_by_looks(Str code) {
    code = str_trim(code);
    const char *end = str_end(code);
    if (looks_like_member(code)) return SHAPE_MEMBER;
    bool is_function =
        starts_like_function(code.data, end) ||
        (STR_STARTS(code, "async") && starts_like_function(skip_js_space(code.data + 5, end), end));
    return is_function ? SHAPE_FUNCTION : SHAPE_OTHER;
}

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

static Mentions *new_mentions(Arena *arena, uint32_t capacity) {
    Mentions *mentions = arena_allocate(arena, sizeof *mentions + capacity * sizeof(JsMention));
    mentions->count = 0;
    return mentions;
}

// The tree's text starts with one character of wrapper.
static Mentions *copy_mentions(Compiler *c, const JsTree *tree) {
    Mentions *copies = new_mentions(c->arena, tree->mentions.count);
    for (uint32_t i = 0; i < tree->mentions.count; i++) {
        const JsNode *node = tree->mentions.items[i];
        if (node->kind != JS_NAME && node->kind != JS_MEMBER && node->kind != JS_KEY) continue;
        const JsBinding *binding = node->kind == JS_NAME ? node->binding : NULL;
        copies->items[copies->count++] = (JsMention){
            .start = node->start - 1,
            .end = node->end - 1,
            .flags = node->flags,
            .annotation_size = node->annotation_size,
            .is_variable = is_variable(tree, node),
            .is_local = binding,
            .is_parameter = binding && binding->scope == tree->root && node->flags & JS_DECLARES,
        };
    }
    return copies;
}

static bool read_plain(Compiler *c, Expression *expression, Use use) {
    enum { LONGEST_PLAIN = 400 };
    Str text = expression->text;
    if (use > AS_HANDLER || is_browser(c) || text.size > LONGEST_PLAIN ||
        (use == AS_HANDLER && str_has(text, ';')))
        return false;
    Mentions *mentions = is_prefixing(c) ? new_mentions(c->arena, text.size / 2 + 1) : NULL;
    JsPlain plain = {.mentions = mentions ? mentions->items : NULL};
    bool is_plain = js_scan_plain(text, &plain);
    if (mentions) {
        mentions->count = plain.mention_count;
        arena_shrink(c->arena, mentions->items + text.size / 2 + 1,
                     mentions->items + mentions->count);
        // If its first name can change, the rest need not be known in detail.
        const JsMention *first = mentions->items;
        is_plain &= mentions->count
                        ? first->is_variable && !stays_bare((Str){text.data + first->start,
                                                                  first->end - first->start})
                        : !is_vue_identifier(text);
    }
    if (!is_plain || (plain.is_member && STR_IS(str_trim(text), "undefined"))) return false;
    expression->shape = plain.is_member ? SHAPE_MEMBER : SHAPE_OTHER;
    expression->mentions = mentions;
    return true;
}

static JsPiece piece_of(const Expression *expression, Use use) {
    JsPiece piece = {expression->text, expression->range, expression->range};
    piece.origin.start += use == AS_ARGUMENT;
    return piece;
}

void doubt_expression(Compiler *c, const Expression *expression, const char *problem) {
    raise_doubt(c->context, (Doubt){problem, expression->range, expression->range.start, false});
}

static bool mentions_event(Str code) {
    return find_text(code.data, str_end(code), STR("$event")) < str_end(code);
}

// When prefixing, Vue parses as well, and reports what fails.
static void read_for_prefixing(Compiler *c, Expression *expression, Use use) {
    Context *context = c->context;
    bool is_script = use == AS_HANDLER && str_has(expression->text, ';');
    const char *wrapper = is_script ? " %s " : use == AS_PARAMETERS ? "(%s)=>{}" : "(%s)";
    // What Vue parses at a later stage, it parses with other settings.
    bool has_types = !expression->is_late;
    JsTree tree;
    if (!js_parse(context, &tree, wrapper, expression->text,
                  (has_types ? JS_WITH_TYPES : 0) | (is_script ? JS_AS_SCRIPT : 0))) {
        JsPiece piece = piece_of(expression, use);
        uint32_t at = js_locate_problem(context, &tree, wrapper, &piece);
        if (tree.is_too_deep) refuse(context, VUECC_EXPRESSION_TOO_DEEP, at);
        if (context->lone_quote) at = context->lone_quote;
        diagnose(context, VUECC_ERROR, ERROR_INVALID_EXPRESSION,
                 has_types ? point(expression->range.start) : expression->range,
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
    bool stands_alone =
        use == AS_PARAMETERS ? root->kind == JS_FUNCTION
        : is_script ? expression->shape != SHAPE_FUNCTION && !mentions_event(expression->text)
                    : root->flags & JS_PARENTHESIZED && root->kind != JS_LIST &&
                          (use != AS_HANDLER || root->kind != JS_TYPED);
    if (!stands_alone || tree.has_line_comment ||
        (use == AS_TARGET && js_untyped(root)->flags & JS_OPTIONAL)) {
        doubt_expression(c, expression, "this cannot stand where the template puts it");
    }
}

static void read_for_checking(Compiler *c, Expression *expression, Use use) {
    Context *context = c->context;
    uint32_t mode = is_browser(c) ? 0 : JS_WITH_TYPES;
    JsPiece piece = piece_of(expression, use);
    JsTree tree;
    if (use == AS_HANDLER && str_has(expression->text, ';')) {
        if (!is_browser(c) && js_parse(context, &tree, "%s", piece.text, mode))
            expression->shape = shape_of(&tree);
        js_check_piece(context, &tree, expression->shape ? "%s" : "$event=>{%s}", &piece, mode);
        return;
    }
    js_check_piece(context, &tree, use == AS_PARAMETERS ? "(%s)=>{}" : "%s", &piece, mode);
    if (tree.problem) return;
    if (!is_browser(c)) expression->shape = shape_of(&tree);
    if (use == AS_TARGET && (!shape_of(&tree) || js_untyped(tree.root)->flags & JS_OPTIONAL)) {
        doubt_expression(c, expression, "this cannot be assigned to");
    }
}

void read_expression(Compiler *c, Expression *expression, Use use) {
    Str text = expression->text;
    if (c->has_short_names && has_underscore_name(text)) c->has_short_names = false;
    uint32_t head = profile.complete ? js_simple_path(text) : 0;
    if (head && (head == text.size || use != AS_PARAMETERS)) {
        expression->is_path = true;
        expression->is_name = head == text.size;
        expression->shape =
            is_browser(c) || !STR_IS(text, "undefined") ? SHAPE_MEMBER : SHAPE_OTHER;
        return;
    }
    if (profile.complete && read_plain(c, expression, use)) return;
    bool is_blank = !str_trim(text).size;
    if (is_browser(c) && !is_blank && (use == AS_HANDLER || use == AS_TARGET))
        expression->shape = shape_by_looks(text);
    if (!profile.complete) return;

    expression->is_invalid = is_blank;
    expression->is_name = is_vue_identifier(text);
    if (is_blank || use == AS_ARGUMENT)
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

static Expression *read_loop_part(Compiler *c, const Expression *value, Str text, Use use) {
    if (!text.size) return NULL;
    Expression *part = new_code(c, text);
    uint32_t start = value->range.start + (uint32_t)(text.data - value->text.data);
    part->range = (Range){start, start + text.size};
    read_expression(c, part, use);
    return part;
}

Loop *read_loop(Compiler *c, const Expression *value) {
    LoopParts parts;
    if (!split_loop(value->text, false, &parts)) return NULL;
    Loop *loop = NEW(c->arena, Loop);
    loop->source = read_loop_part(c, value, parts.source, AS_VALUE);
    Expression *key = loop->aliases[1] = read_loop_part(c, value, parts.key, AS_PARAMETERS);
    Expression *index = loop->aliases[2] = read_loop_part(c, value, parts.index, AS_PARAMETERS);
    Expression *item = loop->aliases[0] = read_loop_part(c, value, parts.value, AS_PARAMETERS);
    // Parameters that are each valid may not be so together.
    bool is_plain = item && item->is_name && *item->text.data != '_' && !index &&
                    (!key || (key->is_name && !str_equal(key->text, item->text)));
    if (profile.complete && !is_plain) {
        JsPiece piece = {loop_function(c, loop, NULL, true)->parameters, NO_RANGE, value->range};
        JsTree tree;
        js_check_piece(c->context, &tree, "(%s)=>{}", &piece, JS_WITH_TYPES);
    }
    return loop;
}
