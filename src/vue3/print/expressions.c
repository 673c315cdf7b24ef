// Prints expressions under one of three policies: as written, for `with`; prefixed with `_ctx.`, as
// analysis decided; or tuned, where the instance is the constant `_$`.
#include "vue3/globals.h"
#include "vue3/print/printer.h"

static void put_node(Buffer *out, char letter, va_list *arguments) {
    (void)letter;
    print_node((Printer *)out, va_arg(*arguments, const Node *));
}

void print(Printer *p, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    emit_list(&p->scripts.out, pattern, &arguments, put_node);
    va_end(arguments);
}

static void name_tuned(ScriptPrinter *p, Str name, uint32_t flags, const Local *local) {
    (void)local;
    if (!skips_instance(p->context, name)) {
        if (flags & NAME_SHORTHAND) emit(&p->out, "%s:", name);
        PUT(&p->out, "_$.");
    }
    put(&p->out, name);
}

Naming choose_naming(const Compiler *c) {
    // A code tree needs no renaming, but a row's pieces must be whole to survive being moved.
    if (has_flag(c->context, VUECC_CODE_TREE) && !c->program->row_list_count) return NULL;
    return is_tuned(c->context) ? name_tuned : NULL;
}

static void print_prefixed(Buffer *out, const Expression *expression) {
    Str text = expression->text;
    uint32_t done = 0;
    if (expression->is_prefixed) PUT(out, "_ctx.");
    const Mentions *mentions =
        expression->is_resolved && !expression->is_name && !expression->is_invalid
            ? expression->mentions
            : NULL;
    for (uint32_t i = 0; mentions && i < mentions->count; i++) {
        const Mention *mention = &mentions->items[i];
        if (!(mention->flags & (NAME_VARIABLE | NAME_LOCAL | NAME_ESCAPED))) continue;
        Str name = mentioned_name(text, mention);
        if (UNLIKELY(mention->flags & NAME_ESCAPED)) name = js_unescape(out->arena, name);
        put(out, (Str){text.data + done, mention->start - done});
        if (mention->flags & NAME_PREFIXED) {
            if (mention->flags & NAME_SHORTHAND) emit(out, "%s: ", name);
            PUT(out, "_ctx.");
        }
        put(out, name);
        // Vue takes a name's type for part of the name, and so drops it.
        done = mention->start + mention->size + mention->annotation_size;
    }
    put(out, str_drop(text, done, 0));
}

static NEVER_INLINE void print_wrapper(Printer *p, const Expression *wrapper) {
    const Local *outer = p->scripts.newest;
    if (wrapper->declares_event) declare_local(&p->scripts, STR("$event"));
    print(p, wrapper->text.data, wrapper->parts[0], wrapper->parts[1], wrapper->parts[2]);
    leave_scope(&p->scripts, outer);
}

NEVER_INLINE void print_expression(Printer *p, const void *node) {
    const Expression *expression = node;
    Buffer *out = &p->scripts.out;
    if (expression->is_static) {
        put_quoted(out, expression->text);
    } else if (expression->is_wrapper) {
        print_wrapper(p, expression);
    } else if (expression->is_own) {
        put(out, expression->text);
    } else if (is_prefixing(p->compiler)) {
        print_prefixed(out, expression);
    } else {
        put_script(&p->scripts, expression->text, expression->goal);
    }
}
