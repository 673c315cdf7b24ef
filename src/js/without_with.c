#include "js/without_with.h"

#include "base/map.h"
#include "js/check.h"

enum { DEEPEST_WITH = 8, LONGEST_PREFIX = 8 };

typedef struct {
    Context *context;
    const char *code;
    JsTree tree;
    Buffer out;
    uint32_t copied; // how much of the code is dealt with
    Str prefix;      // of our own names; no name in the code starts with it
    Map written;     // names that may turn out to be globals when assigned
    bool calls_global;
} Rewriter;

static void replace(Rewriter *r, uint32_t start, uint32_t end) {
    put(&r->out, (Str){r->code + r->copied, start - r->copied});
    r->copied = end;
}

static bool choose_prefix(Rewriter *r) {
    r->prefix = (Str){"_$$$$$$$$", 2};
    for (uint32_t i = 0; i < r->tree.mentions.count; i++) {
        const JsNode *node = r->tree.mentions.items[i];
        if (node->kind != JS_NAME) continue;
        if (node->flags & JS_ESCAPED) return false;
        while (str_starts(js_source(&r->tree, node), r->prefix)) {
            if (++r->prefix.size > LONGEST_PREFIX) return false;
        }
    }
    return true;
}

// `with(object){` becomes `{const _$1=object;`. Vue 2's two commonest helpers ignore `this`.
static bool open_block(Rewriter *r, const JsNode *with, bool is_vue2) {
    const JsNode *object = with->first;
    const JsNode *block = object->next;
    bool is_ours = is_vue2 ? object->kind == JS_THIS : !with->with_depth;
    if (!is_ours || block->kind != JS_BLOCK || with->with_depth >= DEEPEST_WITH) return false;
    replace(r, with->start, block->start + 1);
    emit(&r->out, is_vue2 ? "{const %s%d=%s,{_c,_v}=this;" : "{const %s%d=%s;", r->prefix,
         with->with_depth + 1U, js_source(&r->tree, object));
    return true;
}

// A read of `x` becomes `("x"in _$1?_$1.x:x)`. A call or a write needs a reference, not a value:
// `("x"in _$1?_$1:stand_in).x`.
static bool ask_instances(Rewriter *r, const JsNode *node, Str name, uint32_t outermost) {
    bool is_written = node->flags & JS_WRITTEN;
    bool is_reference = is_written || node->flags & JS_CALLED;
    if (node->operand_of == T_DELETE || (is_written && node->binding)) return false;
    // Without it, the bracket would continue the line before as a call.
    if (node->flags & JS_AFTER_INSERTED_SEMICOLON) put_char(&r->out, ';');
    put_char(&r->out, '(');
    for (uint32_t depth = node->with_depth; depth >= outermost; depth--) {
        emit(&r->out, is_reference ? "\"%s\"in %s%d?%s%d:" : "\"%s\"in %s%d?%s%d.%s:", name,
             r->prefix, depth, r->prefix, depth, name);
    }
    if (is_written) {
        set_add(&r->context->scratch, &r->written, name);
        emit(&r->out, "%sg()).%s", r->prefix, name);
    } else if (is_reference) {
        r->calls_global = true;
        emit(&r->out, "{%s:%sf(%s)}).%s", name, r->prefix, name, name);
    } else if (node->operand_of == T_TYPEOF) {
        emit(&r->out, "typeof %s==\"undefined\"?void 0:%s)", name, name);
    } else {
        emit(&r->out, "%s)", name);
    }
    return true;
}

static bool rewrite_name(Rewriter *r, const JsNode *node, bool (*skips_instance)(Str)) {
    uint32_t outermost = node->binding ? node->binding->with_depth + 1U : 1;
    if (node->with_depth < outermost) return true;
    if (node->op == T_EVAL || node->op == T_ARGUMENTS || node->flags & JS_DECLARES) return false;

    Str name = js_source(&r->tree, node);
    bool is_helper = !skips_instance && js_is_vue2_helper(name);
    if (is_helper && !(node->flags & JS_CALLED)) return false;
    if (is_helper ? name.data[1] == 'c' || name.data[1] == 'v'
                  : skips_instance && skips_instance(name)) {
        return true;
    }
    // As a key, this name would set an object's prototype.
    if (STR_IS(name, "__proto__")) return false;
    replace(r, node->start, node->end);
    if (node->flags & JS_SHORTHAND) emit(&r->out, "%s:", name);
    if (!skips_instance && !is_helper) return ask_instances(r, node, name, outermost);
    emit(&r->out, "%s%d.%s", r->prefix, (uint32_t)node->with_depth, name);
    return true;
}

// Function declarations are hoisted, so these can come last.
static void put_stand_ins(Rewriter *r) {
    Str prefix = r->prefix;
    if (r->calls_global) {
        // A global function is called with no `this`.
        emit(&r->out, "function %sf(f){return typeof f==\"function\"?%sf.bind.call(f):f}", prefix,
             prefix);
    }
    if (!r->written.count) return;
    emit(&r->out, "function %sg(){return{", prefix);
    for (uint32_t i = 0; i < r->written.count; i++) {
        Str name = r->written.entries[i].key;
        emit(&r->out, "get %s(){return %s},set %s(%s){%s=%s},", name, name, name, prefix, name,
             prefix);
    }
    PUT(&r->out, "}}");
}

// Each becomes `_` and spaces, so that all else keeps its place.
static Str blank_out(Arena *arena, Str code, const List *literals) {
    Str copy = arena_copy(arena, code);
    for (uint32_t i = 0; i < literals->count; i++) {
        const Range *range = literals->items[i];
        *(char *)memset((char *)copy.data + range->start, ' ', range->end - range->start) = '_';
    }
    return copy;
}

// A malformed expression can open a string or a comment that runs into one.
static bool are_all_names(const List *mentions, const List *literals) {
    uint32_t seen = 0;
    for (uint32_t i = 0; i < mentions->count && seen < literals->count; i++) {
        seen += ((const JsNode *)mentions->items[i])->start ==
                ((const Range *)literals->items[seen])->start;
    }
    return seen == literals->count;
}

Str without_with(Context *c, Str code, bool (*skips_instance)(Str name), const List *literals) {
    Rewriter r = {.context = c, .code = code.data};
    bool parses = js_parse(c, &r.tree, "%s", literals ? blank_out(&c->arena, code, literals) : code,
                           JS_AS_FUNCTION_BODY | JS_GENERATED);
    // If a page's engine rejects it too, this gives its message a place.
    if (!parses && !profile.complete && !c->result.diagnostic_count) {
        uint32_t at = find_in_template(c, r.tree.text, r.tree.problem_at);
        diagnose(c, VUECC_NOTE, 0, (Range){at, at}, "", NO_STR);
    }
    if (!parses || r.tree.has_strict_code || r.tree.has_block_function || !choose_prefix(&r) ||
        (literals && !are_all_names(&r.tree.mentions, literals))) {
        return code;
    }
    r.out = buffer_new(&c->arena, code.size + r.tree.mentions.count * 16);
    for (uint32_t i = 0; i < r.tree.mentions.count; i++) {
        const JsNode *node = r.tree.mentions.items[i];
        if (node->kind == JS_WITH && !open_block(&r, node, !skips_instance)) return code;
        if (node->kind == JS_NAME && !rewrite_name(&r, node, skips_instance)) return code;
    }
    replace(&r, code.size, code.size);
    if (!skips_instance) put_stand_ins(&r);
    return buffer_finish(&r.out);
}
