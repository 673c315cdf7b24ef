// Evaluates literals and simple operators at compile time. Each function returns false where only
// an engine could be sure of the answer.
#ifndef VUECC_JS_CONSTANT_H
#define VUECC_JS_CONSTANT_H

#include "base/map.h"
#include "js/js.h"

typedef enum {
    JS_VALUE_UNDEFINED,
    JS_VALUE_NULL,
    JS_VALUE_BOOLEAN,
    JS_VALUE_NUMBER,
    JS_VALUE_STRING,
    JS_VALUE_ARRAY,
    JS_VALUE_OBJECT,
} JsValueType;

typedef struct {
    JsValueType type;
    double number; // also a boolean's, null's and undefined's
    Str string;
    Map members; // of JsValue
} JsValue;

bool js_evaluate(Arena *arena, const JsTree *tree, const JsNode *node, JsValue *value);
bool js_to_string(Arena *arena, const JsValue *value, Str *text);
bool js_is_truthy(const JsValue *value);

// number.c. Exact for numbers of up to 15 digits whose exponent is within 22 of zero.
bool js_read_number(Str literal, double *number);
bool js_write_number(Arena *arena, double number, Str *text);

#endif
