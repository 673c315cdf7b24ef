// Prints an expression whose names analysis has placed: each belongs to `_ctx`, unless the script
// binds it.
#include "vue3/parse/parse.h"
#include "vue3/print/printer.h"

static void put_inline_prop(Buffer *out, Str name) {
    emit(out, is_plain_key(name) ? "__props.%s" : "__props[%q]", name);
}

// Inside `setup`. Returns false for what is still found through `_ctx`.
static bool put_inline_binding(Printer *p, Str name, Binding binding, uint32_t flags) {
    Buffer *out = &p->scripts.out;
    bool is_written = flags & NAME_WRITTEN;
    if (binding.kind == BOUND_REF || (binding.kind == BOUND_MAYBE_REF && is_written)) {
        emit(out, "%s.value", name);
    } else if (may_be_ref(binding.kind) && !is_written) {
        emit(out, flags & NAME_IN_NEW ? "(%s(%s))" : "%s(%s)", official_helper_name(UNREF), name);
    } else if (binding.kind <= BOUND_LET) {
        put(out, name);
    } else if (binding.kind <= BOUND_ALIASED_PROP) {
        put_inline_prop(out, binding.kind == BOUND_PROP ? name : binding.prop_name);
    } else {
        return false;
    }
    return true;
}

static bool put_binding(Printer *p, Str name, uint32_t flags) {
    Buffer *out = &p->scripts.out;
    Binding binding = binding_of(p->compiler, name);
    if (!binding.kind) return false;
    if (is_inline(p->compiler)) return put_inline_binding(p, name, binding, flags);
    switch (binding.kind) {
    case BOUND_ALIASED_PROP:
        PUT(out, "$props[");
        put_single_quoted(out, binding.prop_name);
        put_char(out, ']');
        return true;
    case BOUND_PROP: PUT(out, "$props."); break;
    case BOUND_DATA: PUT(out, "$data."); break;
    case BOUND_OPTION: PUT(out, "$options."); break;
    default: PUT(out, "$setup.");
    }
    put(out, name);
    return true;
}

HOT_INLINE void put_variable(Printer *p, Str name, uint32_t flags) {
    if (flags & NAME_PREFIXED) {
        if (has_bindings(p->compiler) && put_binding(p, name, flags)) return;
        PUT(&p->scripts.out, "_ctx.");
    }
    put(&p->scripts.out, name);
}

static void print_path(Printer *p, const Expression *path) {
    Str head = path->is_name ? path->text : path_head(path);
    uint32_t since = printed_size(p);
    put_variable(p, head, path->is_prefixed ? NAME_PREFIXED : 0);
    Str rest = str_drop(path->text, head.size, 0);
    if (!is_mapping(p) || !path->is_compound) {
        put(&p->scripts.out, rest);
        return;
    }
    NameCursor cursor = {.expression = path};
    Range range = {0, head.size};
    mark_name(p, since, &cursor, range);
    for (Str member; next_modifier(&rest, &member);) {
        put_char(&p->scripts.out, '.');
        put(&p->scripts.out, member);
        range = (Range){range.end + 1, range.end + 1 + member.size};
        mark_name(p, printed_size(p) - member.size, &cursor, range);
    }
}

static void print_mentions(Printer *p, const Expression *expression, uint32_t first, Range part);

// Whether a `let` holds a ref is only known when the code runs. An assignment's own operator and
// value follow this, and complete its last branch.
static void print_let_write(Printer *p, const Expression *expression, uint32_t index, Str name,
                            const LetWrite *write) {
    Buffer *out = &p->scripts.out;
    emit(out, "%s(%s)%z ? ", official_helper_name(IS_REF), name,
         has_flag(p->compiler->context, VUECC_TYPESCRIPT) ? " //@ts-ignore\n" : "");
    if (write->whole.end) {
        Str before = write->is_prefix ? write->sign : STR("");
        Str after = write->is_prefix ? STR("") : write->sign;
        emit(out, "%s%s.value%s : %s%s%s", before, name, after, before, name, after);
        return;
    }
    emit(out, "%s.value %s ", name, write->sign);
    SourceMap *map = p->map;
    p->map = NULL;
    print_mentions(p, expression, index + 1, write->value);
    p->map = map;
    emit(out, " : %s", name);
}

// Prints a part of the expression, whose mentions start with number `first`.
static void print_mentions(Printer *p, const Expression *expression, uint32_t first, Range part) {
    Compiler *c = p->compiler;
    Buffer *out = &p->scripts.out;
    const Mentions *mentions = expression->mentions;
    const char *text = expression->text.data;
    NameCursor cursor = {.expression = expression};
    uint32_t done = part.start;
    for (uint32_t i = first; i < mentions->count && mentions->items[i].start < part.end; i++) {
        const Mention *mention = &mentions->items[i];
        bool may_change = mention->flags & (NAME_VARIABLE | NAME_LOCAL | NAME_ESCAPED);
        if (!may_change && !is_mapping(p)) continue;
        Str name = unescaped_name(c, expression, mention);
        const LetWrite *write = mention->flags & NAME_WRITTEN && is_building(c)
                                    ? pointer_map_get(&c->build->let_writes, mention)
                                    : NULL;
        // Vue takes a name's type for part of the name, and so drops it.
        Range range = {mention->start, mention->start + mention->size + mention->annotation_size};
        if (write && write->whole.end) range = write->whole;
        put(out, str_between(text + done, text + range.start));
        if (mention->flags & NAME_PREFIXED && mention->flags & NAME_SHORTHAND)
            emit(out, "%s: ", name);
        uint32_t since = printed_size(p);
        if (write) print_let_write(p, expression, i, name, write);
        if (!write) put_variable(p, name, mention->flags);
        if (is_mapping(p)) mark_name(p, since, &cursor, range);
        done = range.end;
    }
    put(out, str_between(text + done, text + part.end));
}

void print_prefixed(Printer *p, const Expression *expression) {
    bool is_placed = expression->is_resolved && !expression->is_invalid;
    if (expression->is_prefixed && !expression->is_resolved) {
        // The compiler's own `$slots`, which no binding hides.
        emit(&p->scripts.out, "_ctx.%s", expression->text);
    } else if (expression->is_prefixed || (is_placed && expression->is_path)) {
        print_path(p, expression);
    } else if (is_placed && !expression->is_name && expression->mentions) {
        print_mentions(p, expression, 0, (Range){0, expression->text.size});
    } else {
        put(&p->scripts.out, expression->text);
    }
}
