#include "js/constant.h"

// Joining strings over and over is quadratic, so a long one is left to the engine.
enum { LONGEST_JOINED = 4096 };

typedef struct {
    Arena *arena;
    const JsTree *tree;
} Evaluator;

static bool evaluate(const Evaluator *e, const JsNode *node, JsValue *value);

static bool set_number(JsValue *value, JsValueType type, double number) {
    *value = (JsValue){.type = type, .number = number};
    return true;
}

static bool set_string(JsValue *value, Str text) {
    *value = (JsValue){.type = JS_VALUE_STRING, .string = text};
    return true;
}

bool js_is_truthy(const JsValue *value) {
    if (value->type == JS_VALUE_STRING) return value->string.size;
    return value->type > JS_VALUE_STRING || value->number < 0 || value->number > 0;
}

bool js_to_string(Arena *arena, const JsValue *value, Str *text) {
    if (value->type == JS_VALUE_NUMBER) return js_write_number(arena, value->number, text);
    if (value->type != JS_VALUE_ARRAY) {
        *text = value->type == JS_VALUE_STRING ? value->string
                : value->type == JS_VALUE_OBJECT
                    ? STR("[object Object]")
                    : word_at("undefined null false true ", value->type + js_is_truthy(value));
        return true;
    }
    Buffer out = buffer_new(arena, 32);
    for (uint32_t i = 0; i < value->members.count; i++) {
        const JsValue *item = value->members.entries[i].value;
        Str piece = STR("");
        if (item->type > JS_VALUE_NULL && !js_to_string(arena, item, &piece)) return false;
        emit(&out, i ? ",%s" : "%s", piece);
    }
    *text = buffer_finish(&out);
    return true;
}

static bool append_text(const Evaluator *e, JsValue *left, const JsValue *right) {
    Str head;
    Str tail;
    return js_to_string(e->arena, left, &head) && js_to_string(e->arena, right, &tail) &&
           head.size <= LONGEST_JOINED && set_string(left, format(e->arena, "%s%s", head, tail));
}

static bool are_same(const JsValue *a, const JsValue *b) {
    if (a->type != b->type || a->type > JS_VALUE_STRING) return false;
    return a->type == JS_VALUE_STRING ? str_equal(a->string, b->string)
                                      : a->type == JS_VALUE_UNDEFINED || a->number == b->number;
}

static bool is_small_natural(double number) {
    return number >= 0 && number <= INT32_MAX && number == (int32_t)number;
}

static bool calculate(uint32_t op, double a, double b, JsValue *result) {
    switch (op) {
    case T_PLUS: return set_number(result, JS_VALUE_NUMBER, a + b);
    case T_MINUS: return set_number(result, JS_VALUE_NUMBER, a - b);
    case T_STAR: return set_number(result, JS_VALUE_NUMBER, a * b);
    case T_SLASH: return set_number(result, JS_VALUE_NUMBER, a / b);
    case T_PERCENT:
        return is_small_natural(a) && a > 0 && is_small_natural(b) && b > 0 &&
               set_number(result, JS_VALUE_NUMBER, (int32_t)a % (int32_t)b);
    case T_LESS: return set_number(result, JS_VALUE_BOOLEAN, a < b);
    case T_GREATER: return set_number(result, JS_VALUE_BOOLEAN, a > b);
    case T_LESS_EQUAL: return set_number(result, JS_VALUE_BOOLEAN, a <= b);
    case T_GREATER_EQUAL: return set_number(result, JS_VALUE_BOOLEAN, a >= b);
    default: return false;
    }
}

static bool operate(const Evaluator *e, const JsNode *operation, JsValue *left) {
    uint32_t op = operation->op;
    if (op == T_COALESCE || op == T_OR || op == T_AND) {
        bool keeps_left =
            op == T_COALESCE ? left->type > JS_VALUE_NULL : js_is_truthy(left) == (op == T_OR);
        return keeps_left || evaluate(e, operation->first, left);
    }
    JsValue right;
    if (!evaluate(e, operation->first, &right)) return false;
    if (op == T_SAME || op == T_NOT_SAME ||
        ((op == T_EQUAL || op == T_NOT_EQUAL) && left->type == right.type)) {
        return set_number(left, JS_VALUE_BOOLEAN,
                          are_same(left, &right) == (op == T_SAME || op == T_EQUAL));
    }
    if (left->type >= JS_VALUE_STRING || right.type >= JS_VALUE_STRING)
        return op == T_PLUS && append_text(e, left, &right);
    return calculate(op, left->number, right.number, left);
}

static bool evaluate_unary(const Evaluator *e, const JsNode *node, JsValue *value) {
    if (!evaluate(e, node->first, value)) return false;
    switch (node->op) {
    case T_NOT: return set_number(value, JS_VALUE_BOOLEAN, !js_is_truthy(value));
    case T_VOID: return set_number(value, JS_VALUE_UNDEFINED, __builtin_nan(""));
    case T_TYPEOF:
        return set_string(
            value, word_at("undefined object boolean number string object object ", value->type));
    case T_PLUS:
    case T_MINUS:
        return value->type < JS_VALUE_STRING &&
               set_number(value, JS_VALUE_NUMBER,
                          node->op == T_MINUS ? -value->number : value->number);
    default: return false;
    }
}

static bool evaluate_word(const Evaluator *e, const JsNode *node, JsValue *value) {
    Str text = js_source(e->tree, node);
    if (node->kind == JS_KEY || node->kind == JS_CHUNK)
        return set_string(value, js_unescape(e->arena, text));
    if (node->op == T_STRING) return set_string(value, js_unescape(e->arena, str_drop(text, 1, 1)));
    if (node->op == T_NUMBER)
        return set_number(value, JS_VALUE_NUMBER, 0) && js_read_number(text, &value->number);
    enum { UNDEFINED, NULL_WORD, FALSE_WORD, TRUE_WORD, NOT_A_NUMBER, INFINITE };
    switch (word_index("undefined null false true NaN Infinity ", text)) {
    case UNDEFINED: return set_number(value, JS_VALUE_UNDEFINED, __builtin_nan(""));
    case NULL_WORD: return set_number(value, JS_VALUE_NULL, 0);
    case FALSE_WORD: return set_number(value, JS_VALUE_BOOLEAN, 0);
    case TRUE_WORD: return set_number(value, JS_VALUE_BOOLEAN, 1);
    case NOT_A_NUMBER: return set_number(value, JS_VALUE_NUMBER, __builtin_nan(""));
    case INFINITE: return set_number(value, JS_VALUE_NUMBER, __builtin_inf());
    default: return false;
    }
}

static bool evaluate_members(const Evaluator *e, const JsNode *node, JsValue *value) {
    *value = (JsValue){.type = node->kind == JS_ARRAY ? JS_VALUE_ARRAY : JS_VALUE_OBJECT};
    for (const JsNode *item = node->first; item; item = item->next) {
        JsValue *member = NEW(e->arena, JsValue);
        Str key = format(e->arena, "%d", value->members.count);
        bool is_property = item->kind == JS_PROPERTY;
        if (is_property &&
            !(evaluate(e, item->first, member) && js_to_string(e->arena, member, &key)))
            return false;
        // These keys change how the object itself behaves.
        if (word_in("__proto__ toString valueOf ", key) ||
            !evaluate(e, is_property ? item->first->next : item, member))
            return false;
        map_entry(e->arena, &value->members, key)->value = member;
    }
    map_order_as_object(e->arena, &value->members);
    return true;
}

static bool evaluate(const Evaluator *e, const JsNode *node, JsValue *value) {
    const JsNode *part = node->first;
    JsValue piece;
    switch (node->kind) {
    case JS_NAME:
    case JS_KEY:
    case JS_CHUNK:
    case JS_LITERAL: return evaluate_word(e, node, value);
    case JS_UNARY: return evaluate_unary(e, node, value);
    case JS_ARRAY:
    case JS_OBJECT: return evaluate_members(e, node, value);
    case JS_BINARY:
    case JS_TEMPLATE:
        if (!evaluate(e, part, value)) return false;
        while ((part = part->next)) {
            if (node->kind == JS_BINARY
                    ? !operate(e, part, value)
                    : !evaluate(e, part, &piece) || !append_text(e, value, &piece))
                return false;
        }
        return true;
    case JS_CONDITIONAL:
        for (; part->next; part = part->next->next) {
            if (!evaluate(e, part, value)) return false;
            if (js_is_truthy(value)) return evaluate(e, part->next, value);
        }
        return evaluate(e, part, value);
    default: return false;
    }
}

bool js_evaluate(Arena *arena, const JsTree *tree, const JsNode *node, JsValue *value) {
    return evaluate(&(Evaluator){arena, tree}, node, value);
}
