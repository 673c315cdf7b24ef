// Finds bad JavaScript. While parsing, each piece gets a quick check; those that fail it are
// reviewed at the end in the way, and in the order, that Vue reports them.
#include "js/check.h"
#include "js/plain.h"
#include "markup/places.h"
#include "vue2/vue2.h"

static bool check_other_code(Compiler *c, const char *wrapper, Str code, Range blame) {
    if (c->context->was_checked || (*wrapper == '%' && js_is_plain(c->context, code))) return true;
    JsTree tree;
    return js_check_piece(c->context, &tree, wrapper, code, blame, JS_AS_EXPRESSION);
}

bool check_code(Compiler *c, const char *wrapper, Str code, Range blame) {
    uint32_t head = js_simple_path(code);
    return (head && (*wrapper == '%' || head == code.size)) ||
           check_other_code(c, wrapper, code, blame);
}

void ask_for_review(Compiler *c, bool *needs_review) {
    *needs_review = c->needs_review = true;
    for (Element *outer = c->parent; outer && !outer->holds_review; outer = outer->parent)
        outer->holds_review = true;
}

void check_interpolation(Compiler *c, Text *text, Str code) {
    if (code.size && !check_code(c, "%s", code, text->node.range))
        ask_for_review(c, &text->needs_review);
}

static bool has_operator_word(Str code) {
    const char *end = str_end(code);
    for (const char *at = code.data; (at = find_any(at, end, 'd', 'y', 'v')) < end; at++) {
        Str rest = str_between(at, end);
        if (STR_STARTS(rest, "delete") || STR_STARTS(rest, "ypeof") || STR_STARTS(rest, "void"))
            return true;
    }
    return false;
}

static bool check_handler(Compiler *c, const Attr *attr) {
    Str code = str_trim(attr->value);
    JsTree tree;
    bool is_expression = js_is_plain(c->context, code) ||
                         (js_parse(c->context, &tree, "%s", code, JS_AS_EXPRESSION) &&
                          !tree.has_edge_comment && tree.root->kind != JS_LIST);
    // These starts mean something else in a statement.
    bool reads_the_same = is_expression && *code.data != '{' && !STR_STARTS(code, "function") &&
                          !STR_STARTS(code, "async") && !STR_STARTS(code, "class") &&
                          !STR_STARTS(code, "let");
    if (!reads_the_same)
        check_code(c, looks_like_function(code) ? "%s" : "function($event){%s}", code, attr->range);
    return reads_the_same && !has_operator_word(code);
}

void check_attr(Compiler *c, Attr *attr) {
    Str value = attr->value;
    if (!value.size || attr->id == ATTR_V_FOR) return;
    if (js_simple_path(value) && attr->kind != V_SLOT) return;
    bool is_plain;
    if (attr->kind == V_SLOT) {
        // Vue checks `v-slot:name` as an expression, although it is a list of parameters.
        bool is_parameters = check_code(c, "function(%s){}", value, attr->range);
        is_plain = is_parameters && (*attr->name.data == '#' || js_simple_path(value));
    } else {
        is_plain = attr->kind == V_ON ? check_handler(c, attr)
                                      : check_other_code(c, "%s", value, attr->range);
        // Vue tries it after `return`, where a line break ends the statement.
        const char *first = skip_js_space(value.data, str_end(value));
        is_plain &= *first != '/' && find_line_end(value.data, first) == first;
    }
    if (!is_plain) ask_for_review(c, &attr->needs_review);
}

static void review(Compiler *c, const char *wrapper, Str code, Range blame, Str shown) {
    JsTree tree;
    uint32_t mode = *wrapper == '(' ? JS_AS_EXPRESSION : JS_AS_FUNCTION_BODY;
    if (js_parse(c->context, &tree, wrapper, code, mode | JS_GENERATED)) return;
    uint32_t at = js_locate_problem(c->context, &tree, wrapper, code, blame.start);
    Str message = format(c->arena, "Invalid JavaScript (%z) in: %z", tree.problem, "%s");
    diagnose(c->context, VUECC_ERROR, 0, blame, message.data, str_trim(shown))->at.byte = at;
}

// Where the string that opens at `at` ends, or null. A template literal counts up to its last `${`,
// and any `}` resumes one: Vue's guess, kept so that the same handlers are reported.
// A search that finds no closer leaves its reach in `searched_to`.
static const char *skip_quoted(const char *at, const char *end, const char **searched_to) {
    char closer = (char)(*at == '}' ? '`' : *at);
    const char *last_hole = NULL;
    const char *next = at + 1;
    for (; next < end; next += 1 + (*next == '\\')) {
        if (*next == closer) return last_hole ? last_hole : next + 1;
        if (*next == '\\' && line_end_size(next + 1)) break;
        if (*at == '`' && *next == '$' && next + 1 < end && next[1] == '{') last_hole = next + 2;
    }
    if (!last_hole) *searched_to = next;
    return last_hole;
}

static Str without_strings(Compiler *c, Str code) {
    Buffer out = buffer_new(c->arena, code.size);
    Str openers = STR("'\"`}");
    // No stretch is searched twice in vain for one kind of opener.
    const char *searched_to[] = {code.data, code.data, code.data, code.data};
    for (const char *at = code.data; at < str_end(code);) {
        size_t kind = 0;
        while (kind < openers.size && openers.data[kind] != *at) kind++;
        bool opens = kind < openers.size && at >= searched_to[kind];
        const char *next = opens ? skip_quoted(at, str_end(code), &searched_to[kind]) : NULL;
        if (!next) put_char(&out, *at);
        at = next ? next : at + 1;
    }
    return buffer_finish(&out);
}

// `@click="delete(item)"` parses, but was surely meant to call a method.
static Str find_called_operator(Compiler *c, Str code) {
    code = without_strings(c, code);
    const char *end = str_end(code);
    for (const char *at = code.data; at < end; at++) {
        const char *start = at;
        while (at < end && is_word(*at)) at++;
        if (!word_in("delete typeof void ", str_between(start, at))) continue;
        const char *open = skip_js_space(at, end);
        if (open == end || *open != '(') continue;
        bool is_call = find_byte(open, end, ')') < end && (start == code.data || start[-1] != '$');
        return is_call ? str_between(start, at) : NO_STR;
    }
    return NO_STR;
}

static void review_attr(Compiler *c, const Element *element, const Attr *attr) {
    Range blame = element->is_copy ? NO_RANGE : attr->range;
    if (attr->id == ATTR_V_FOR) {
        const Dynamics *loop = element->dynamics;
        Str parts[] = {loop->for_source, loop->alias, loop->iterator1, loop->iterator2};
        for (int i = 0; i < 4; i++) {
            if (parts[i].data)
                review(c, i ? "var %s=_\n" : "return %s\n", parts[i], blame, attr->value);
        }
    } else if (*attr->name.data == '#' || STR_IS(attr->name, "v-slot")) {
        review(c, "(function(%s\n){})", attr->value, blame, attr->value);
    } else {
        Str word = attr->kind == V_ON ? find_called_operator(c, attr->value) : NO_STR;
        if (word.data)
            report(c, blame, "%s is a JavaScript operator, so it cannot name a method.", word);
        review(c, "return %s\n", attr->value, blame, attr->value);
    }
}

// A repeated attribute is reviewed in the place of the first, with the value of the last.
static void review_attrs(Compiler *c, const Element *element) {
    Map by_name = {0};
    for (uint32_t i = 0; i < element->attr_count; i++) {
        Attr *attr = &element->attrs[i];
        if (element->has_repeated_attr) {
            map_entry(c->arena, &by_name, attr->name)->value = attr;
        } else if (attr->needs_review) {
            review_attr(c, element, attr);
        }
    }
    for (uint32_t i = 0; i < by_name.count; i++) {
        const Attr *attr = by_name.entries[i].value;
        if (attr->needs_review) review_attr(c, element, attr);
    }
}

// Vue's check of the whole text finds the fault; checking each interpolation finds its place.
static void review_text(Compiler *c, const Text *text) {
    uint32_t count = c->context->result.diagnostic_count;
    review(c, "return %s\n", interpolations_text(c, text), text->node.range, text->text);
    if (c->context->result.diagnostic_count == count || text->node.range.start == NOWHERE) return;
    for (Interpolation match = {0}; next_interpolation(c, text->text, &match);) {
        Str raw = str_between(match.open + c->context->open_delimiter.size, match.close);
        JsTree tree;
        if (js_parse(c->context, &tree, "_s(%s)", code_text(c, apply_filters(c, raw, NULL)),
                     JS_AS_EXPRESSION))
            continue;
        bool is_found = !js_parse(c->context, &tree, "_s(%s)", raw, JS_AS_EXPRESSION);
        uint32_t offset = is_found ? js_problem_offset(&tree, "_s(%s)", raw) : 0;
        c->context->diagnostics[count].at.byte =
            source_offset(c->context, raw.data + offset, text->node.range.start);
        return;
    }
}

// Vue looks at children only. Branches and scoped slots are left to js_settle_doubt.
static void review_element(Compiler *c, const Element *element) {
    review_attrs(c, element);
    // A hook may have moved a piece anywhere.
    if (!element->holds_review && !c->mirror) return;
    for (const Node *child = element->first; child; child = child->next) {
        if (child->kind == NODE_ELEMENT) {
            review_element(c, (const Element *)child);
        } else if (((const Text *)child)->needs_review) {
            review_text(c, (const Text *)child);
        }
    }
}

void review_expressions(Compiler *c) {
    if (c->needs_review && c->root) review_element(c, c->root);
}
