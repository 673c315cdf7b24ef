// Recognises the everyday part of JavaScript without building a tree: names, simple literals,
// members, calls, common operators, arrays, objects and template literals. Nine expressions in ten
// are plain. Anything else is not an error, only a job for the parser.
#ifndef VUECC_JS_PLAIN_H
#define VUECC_JS_PLAIN_H

#include "js/js.h"

// A name in an expression.
typedef struct {
    uint32_t start, end;
    uint16_t flags; // JS_* flags
    uint16_t annotation_size;
    bool is_variable, is_local, is_parameter;
} JsMention;

typedef struct {
    JsMention *mentions; // if not null, room for one in every two bytes, and one more
    uint32_t mention_count;
    bool is_member; // or a name
} JsPlain;

// True only if `text` is one valid expression, in JavaScript and in TypeScript alike, with no
// comment, comma operator or declaration. JS_IN_ACCESS is not worked out.
bool js_scan_plain(Str text, JsPlain *plain);

#endif
