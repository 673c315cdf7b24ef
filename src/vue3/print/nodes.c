// Prints the render tree.
#include "vue3/parse/parse.h"
#include "vue3/print/printer.h"

NEVER_INLINE void print_newline(Printer *p) {
    if (!is_spaced(p)) return;
    // Most indentation is written with no loop, and no call out of WebAssembly.
    enum { USUAL_MOST = 4 * SIMD_WIDTH };
    uint32_t size = p->indent * 2;
    char *to = buffer_reserve(&p->scripts.out, size + USUAL_MOST);
    *to++ = '\n';
    p->scripts.out.cursor = to + size;
    simd_fill(to, ' ', USUAL_MOST);
    if (UNLIKELY(size > USUAL_MOST)) memset(to, ' ', size);
}

// `mark`, and a space if there is room for such things.
ALWAYS_INLINE void print_mark(Printer *p, char mark) {
    char *to = buffer_reserve(&p->scripts.out, 2);
    to[0] = mark;
    to[1] = ' ';
    p->scripts.out.cursor = to + 1 + is_spaced(p);
}

static void indent(Printer *p, int step) {
    p->indent += step;
    print_newline(p);
}

static NEVER_INLINE void print_call_start(Printer *p, Helper helper) {
    if (UNLIKELY(p->marks_pure)) PUT(&p->scripts.out, "/*@__PURE__*/");
    Str name = helper_name(p->compiler, helper);
    char *to = buffer_reserve(&p->scripts.out, name.size + 1);
    simd_copy(to, name.data, name.size);
    to[name.size] = '(';
    p->scripts.out.cursor = to + name.size + 1;
}

// `node` has just had `size` bytes printed, which stand for all of it.
ALWAYS_INLINE void mark_opening(Printer *p, const void *node, uint32_t size) {
    if (is_mapping(p)) mark_node(p, printed_size(p) - size, node);
}

ALWAYS_INLINE void mark_call(Printer *p, const void *node, Helper helper) {
    if (is_mapping(p)) mark_opening(p, node, helper_name(p->compiler, helper).size + 1);
}

// One level of elements can be ten levels of code. Through a switch, the optimiser would merge the
// printers into one function whose frame overflows an engine's stack well within the limit.
static void (*const printers[CODE_KIND_COUNT])(Printer *, const void *);

ALWAYS_INLINE bool is_server_kind(uint32_t kind) {
    return profile.allowed_flags & VUECC_SSR && kind >= CODE_KIND_COUNT;
}

HOT_INLINE void print_part(Printer *p, const void *node) {
    uint32_t kind = ((const Node *)node)->kind;
    if (kind == CODE_EXPRESSION) {
        print_expression(p, node);
    } else if (is_server_kind(kind)) {
        print_server_node(p, node);
    } else {
        (printers[kind] ? printers[kind] : print_node)(p, node);
    }
}

HOT_INLINE void print_list(Printer *p, const List *list, bool has_lines) {
    for (uint32_t i = 0; i < list->count; i++) {
        if (i && has_lines) {
            put_char(&p->scripts.out, ',');
            print_newline(p);
        } else if (i) {
            print_mark(p, ',');
        }
        print_part(p, list->items[i]);
    }
}

static void print_array(Printer *p, const void *node) {
    const List *list = &((const Group *)node)->list;
    bool has_lines = list->count > 3;
    for (uint32_t i = 0; is_spaced(p) && !has_lines && i < list->count; i++) {
        has_lines = ((const Node *)list->items[i])->kind != CODE_EXPRESSION;
    }
    put_char(&p->scripts.out, '[');
    if (has_lines) indent(p, 1);
    print_list(p, list, has_lines);
    if (has_lines) indent(p, -1);
    put_char(&p->scripts.out, ']');
}

static NEVER_INLINE void print_key(Printer *p, const Expression *key) {
    uint32_t since = printed_size(p);
    if (is_mapping(p) && !key->is_static && !key->is_compound) {
        print_mapped(p, key, true);
    } else if (!key->is_static) {
        print(p, "[%c]", key);
    } else if (UNLIKELY(STR_IS(key->text, "__proto__"))) {
        // Only a computed key makes this a property rather than the prototype.
        PUT(&p->scripts.out, "[\"__proto__\"]");
    } else if (is_plain_key(key->text)) {
        put(&p->scripts.out, key->text);
    } else {
        put_quoted(&p->scripts.out, key->text);
    }
    if (is_mapping(p) && key->is_static) mark_range(p, since, key->range, false);
    print_mark(p, ':');
}

static void print_object(Printer *p, const void *node) {
    const List *entries = &((const Group *)node)->list;
    const Expression *only =
        entries->count == 2 ? AS(Expression, CODE_EXPRESSION, entries->items[1]) : NULL;
    bool has_lines = !only || only->is_compound || !is_spaced(p);
    put_bytes(&p->scripts.out, "{ ", has_lines ? 1 : 2);
    p->indent += has_lines;
    for (uint32_t i = 0; i < entries->count; i += 2) {
        if (i) put_char(&p->scripts.out, ',');
        if (has_lines) print_newline(p);
        print_key(p, entries->items[i]);
        print_part(p, entries->items[i + 1]);
    }
    if (has_lines) indent(p, -1);
    put_bytes(&p->scripts.out, &" }"[has_lines], has_lines ? 1 : 2);
}

static NEVER_INLINE void print_patch_flag(Printer *p, int flag) {
    static const char *const names[] = {
        "TEXT",
        "CLASS",
        "STYLE",
        "PROPS",
        "FULL_PROPS",
        "NEED_HYDRATION",
        "STABLE_FRAGMENT",
        "KEYED_FRAGMENT",
        "UNKEYED_FRAGMENT",
        "NEED_PATCH",
        "DYNAMIC_SLOTS",
        "DEV_ROOT_FRAGMENT",
    };
    if (flag < 0) PUT(&p->scripts.out, "-1");
    if (flag > 0) put_number(&p->scripts.out, (uint32_t)flag);
    if (!names_flags(p->compiler)) return;
    PUT(&p->scripts.out, " /* ");
    if (flag < 0) emit(&p->scripts.out, flag == PATCH_CACHED ? "CACHED" : "HOISTED");
    for (uint32_t bits = flag < 0 ? 0 : (uint32_t)flag; bits; bits &= bits - 1) {
        emit(&p->scripts.out, names[first_bit(bits)]);
        if (bits & (bits - 1)) PUT(&p->scripts.out, ", ");
    }
    PUT(&p->scripts.out, " */");
}

HOT_INLINE void print_argument(Printer *p, const Node *argument) {
    print_mark(p, ',');
    if (argument) print_part(p, argument);
    if (!argument) PUT(&p->scripts.out, "null");
}

static void print_vnode(Printer *p, const void *node) {
    const VNode *vnode = node;
    Buffer *out = &p->scripts.out;
    if (vnode->directives) print_call_start(p, WITH_DIRECTIVES);
    if (vnode->is_block) {
        put_char(out, '(');
        print_call_start(p, OPEN_BLOCK);
        if (vnode->is_untracked) PUT(out, "true");
        put_char(out, ')');
        print_mark(p, ',');
    }
    print_call_start(p, creator_of(p->compiler, vnode));
    mark_call(p, vnode, creator_of(p->compiler, vnode));
    if (vnode->type) print_part(p, vnode->type);
    if (!vnode->type) put_name(out, vnode->tag_name);

    bool has_flag_argument = vnode->patch_flag || vnode->dynamic_props;
    if (vnode->props || vnode->children || has_flag_argument) print_argument(p, vnode->props);
    if (vnode->children || has_flag_argument) print_argument(p, vnode->children);
    if (has_flag_argument) {
        print_mark(p, ',');
        print_patch_flag(p, vnode->patch_flag);
    }
    if (vnode->dynamic_props) print_argument(p, vnode->dynamic_props);
    put_bytes(out, "))", 1 + vnode->is_block);
    if (vnode->directives) {
        print_argument(p, vnode->directives);
        put_char(out, ')');
    }
}

void print_statement_end(Printer *p) {
    if (is_spaced(p)) print_newline(p);
    if (!is_spaced(p)) put_char(&p->scripts.out, ';');
}

static void print_memo_loop(Printer *p, const void *node) {
    const Group *body = node;
    print(p, "const _memo = (%c)", body->list.items[0]);
    print_statement_end(p);
    PUT(&p->scripts.out, "if (_cached && _cached.el && ");
    if (body->list.items[1]) print(p, "_cached.key === (%c) && ", body->list.items[1]);
    emit(&p->scripts.out, "%s(_cached, _memo)) return _cached",
         helper_name(p->compiler, body->helper));
    print_statement_end(p);
    print(p, "const _item = %c", body->list.items[2]);
    print_statement_end(p);
    PUT(&p->scripts.out, "_item.memo = _memo");
    print_statement_end(p);
    PUT(&p->scripts.out, "return _item");
}

// Apart from the body, so that its frame is not on the stack of every level.
static NEVER_INLINE void print_function_head(Printer *p, const Function *function) {
    if (function->is_slot) print_call_start(p, WITH_CTX);
    put_char(&p->scripts.out, '(');
    mark_opening(p, function, 1);
    print_list(p, &function->parameters, false);
    emit(&p->scripts.out, is_spaced(p) ? ") => " : ")=>");
    if (function->has_block) {
        put_char(&p->scripts.out, '{');
        indent(p, 1);
        uint32_t kind = function->result->kind;
        if (kind != CODE_MEMO_LOOP && !is_server_kind(kind)) PUT(&p->scripts.out, "return ");
    }
}

static void print_function(Printer *p, const void *node) {
    const Function *function = node;
    const Local *outer = p->scripts.newest;
    print_function_head(p, function);
    print_part(p, function->result);
    if (function->has_block) {
        indent(p, -1);
        put_char(&p->scripts.out, '}');
    }
    if (function->is_slot) put_char(&p->scripts.out, ')');
    leave_scope(&p->scripts, outer);
}

static void print_conditional(Printer *p, const void *node) {
    const List *parts = &((const Group *)node)->list;
    uint32_t outer = p->indent;
    for (uint32_t i = 0; i + 1 < parts->count; i += 2) {
        const Expression *test = parts->items[i];
        print(p,
              is_spaced(p) && is_plain_text(test) && is_vue_identifier(test->text) ? "%c" : "(%c)",
              test);
        indent(p, 1);
        print_mark(p, '?');
        p->indent++;
        print_part(p, parts->items[i + 1]);
        indent(p, -1);
        print_mark(p, ':');
    }
    p->indent++;
    print_part(p, list_last(parts));
    p->indent = outer;
}

// Nothing inside a v-once may join the block around it, since it will not be made again.
static NEVER_INLINE void print_once(Printer *p, const Cache *cache) {
    Str tracking = helper_name(p->compiler, SET_BLOCK_TRACKING);
    emit(&p->scripts.out, "_cache[%d] || (", cache->index);
    indent(p, 1);
    emit(&p->scripts.out, "%s(-1, true),", tracking);
    print_newline(p);
    emit(&p->scripts.out, "(_cache[%d] = ", cache->index);
    print_part(p, cache->value);
    emit(&p->scripts.out, ").cacheIndex = %d,", cache->index);
    print_newline(p);
    emit(&p->scripts.out, "%s(1),", tracking);
    print_newline(p);
    emit(&p->scripts.out, "_cache[%d]", cache->index);
    indent(p, -1);
    put_char(&p->scripts.out, ')');
}

static void print_cache(Printer *p, const void *node) {
    const Cache *cache = node;
    if (cache->is_once) {
        print_once(p, cache);
        return;
    }
    if (cache->is_spread) PUT(&p->scripts.out, "[...(");
    emit(&p->scripts.out,
         is_spaced(p) ? "_cache[%d] || (_cache[%d] = " : "_cache[%d]||(_cache[%d]=", cache->index,
         cache->index);
    print_part(p, cache->value);
    put_bytes(&p->scripts.out, "))]", cache->is_spread ? 3 : 1);
}

// Only a <template v-slot> that no component took has no code.
static void print_stray(Printer *p, const void *template) {
    const Prop *directive = find_directive(template, V_SLOT, false);
    if (directive && !p->compiler->context->error_count)
        report(p->compiler, ERROR_SLOT_MISPLACED, directive->range, misplaced_slot);
    PUT(&p->scripts.out, "null");
}

static void print_call(Printer *p, const void *node) {
    const Group *call = node;
    print_call_start(p, call->helper);
    mark_call(p, call, call->helper);
    print_list(p, &call->list, false);
    put_char(&p->scripts.out, ')');
}

static void print_text(Printer *p, const void *node) {
    uint32_t since = printed_size(p);
    put_quoted(&p->scripts.out, ((const Text *)node)->text);
    if (is_mapping(p)) mark_range(p, since, ((const Item *)node)->range, false);
}

static void print_comment(Printer *p, const void *node) {
    uint32_t since = printed_size(p);
    print_call_start(p, CREATE_COMMENT);
    emit(&p->scripts.out, "%q)", ((const Text *)node)->text);
    if (is_mapping(p)) mark_comment(p, since, ((const Item *)node)->range);
}

static void print_interpolation(Printer *p, const void *node) {
    print_call_start(p, TO_DISPLAY_STRING);
    print_expression(p, &((const Interpolation *)node)->expression);
    put_char(&p->scripts.out, ')');
}

static void print_text_run(Printer *p, const void *run) {
    for (uint32_t i = 0; i < child_count(run); i++) {
        if (i) put_bytes(&p->scripts.out, is_spaced(p) ? " + " : "+", is_spaced(p) ? 3 : 1);
        print_part(p, child_at(run, i));
    }
}

static void (*const printers[CODE_KIND_COUNT])(Printer *, const void *) = {
    [NODE_TEXT] = print_text,
    [NODE_COMMENT] = print_comment,
    [NODE_INTERPOLATION] = print_interpolation,
    [NODE_TEXT_RUN] = print_text_run,
    [CODE_EXPRESSION] = print_expression,
    [CODE_VNODE] = print_vnode,
    [CODE_FUNCTION] = print_function,
    [CODE_CACHE] = print_cache,
    [CODE_ARRAY] = print_array,
    [CODE_CALL] = print_call,
    [CODE_OBJECT] = print_object,
    [CODE_CONDITIONAL] = print_conditional,
    [CODE_MEMO_LOOP] = print_memo_loop,
};

void print_node(Printer *p, const void *node) {
    const Node *part = node;
    if (is_server_kind(part->kind)) {
        print_server_node(p, part);
        return;
    }
    while (!printers[part->kind] && ((const Item *)part)->code) part = ((const Item *)part)->code;
    (printers[part->kind] ? printers[part->kind] : print_stray)(p, part);
}
