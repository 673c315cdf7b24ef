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

static NEVER_INLINE void print_wrapper(Printer *p, const Expression *wrapper) {
    const Local *outer = p->scripts.newest;
    if (wrapper->declares_event) declare_local(&p->scripts, STR("$event"));
    print(p, wrapper->text.data, wrapper->parts[0], wrapper->parts[1], wrapper->parts[2]);
    leave_scope(&p->scripts, outer);
}

// What Vue holds in one part is mapped as a whole, with the brackets of a computed key.
void print_mapped(Printer *p, const Expression *expression, bool is_computed_key) {
    SourceMap *map = p->map;
    uint32_t since = printed_size(p);
    p->map = NULL;
    if (is_computed_key) print(p, "[%c]", expression);
    if (!is_computed_key) print_expression(p, expression);
    p->map = map;
    mark_range(p, since, expression->range, is_computed_key);
    if (expression->is_own) mark_node(p, since, expression);
}

NEVER_INLINE void print_expression(Printer *p, const void *node) {
    const Expression *expression = node;
    Buffer *out = &p->scripts.out;
    if (is_mapping(p) && !expression->is_compound) {
        print_mapped(p, expression, false);
    } else if (expression->is_static) {
        put_quoted(out, expression->text);
    } else if (expression->is_wrapper) {
        print_wrapper(p, expression);
    } else if (expression->is_own) {
        put(out, expression->text);
    } else if (is_prefixing(p->compiler)) {
        print_prefixed(p, expression);
    } else {
        put_script(&p->scripts, expression->text, expression->goal);
    }
}
