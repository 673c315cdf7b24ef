// Makes and prints the nodes of code.h, and says how tuned code finds a name without `with`.
#include "vue2/vue2.h"

enum { DEEPEST_INSTANCE = 8 };

Code *make_code(Compiler *c, CodeForm form, Str text) {
    if (!text.data) return NULL;
    Code *code = arena_allocate(c->arena, sizeof *code);
    *code = (Code){.form = form, .text = text};
    return code;
}

Code *make_script(Compiler *c, Str text) {
    return make_code(c, CODE_SCRIPT, text);
}

const Code *wrap(Compiler *c, const char *pattern, ...) {
    Wrapper *wrapper = NEW(c->arena, Wrapper);
    wrapper->code = (Code){.form = CODE_WRAPPER, .text = str_from_c(pattern)};
    va_list arguments;
    va_start(arguments, pattern);
    for (const Code **part = wrapper->parts; *pattern; pattern++) {
        if (pattern[0] == '%' && pattern[1] == 'c') *part++ = va_arg(arguments, const Code *);
    }
    va_end(arguments);
    return &wrapper->code;
}

// The constant that holds an instance: `_$`, and one more `$` inside each inline template.
static Str instance_name(uint32_t depth) {
    return (Str){"_$$$$$$$$", depth + 1};
}

void put_code_node(Compiler *c, const Code *code) {
    switch (code->form) {
    case CODE_SCRIPT: put_script(&c->printer, code->text, code->goal); break;
    case CODE_STRING: put_quoted(&c->printer.out, code->text); break;
    case CODE_OWN: put(&c->printer.out, code->text); break;
    case CODE_FILTERED: put_filters(c, (const Filtered *)code); break;
    default: {
        const Code *const *parts = ((const Wrapper *)code)->parts;
        print_code(c, code->text.data, parts[0], parts[1], parts[2], parts[3], parts[4], parts[5],
                   parts[6]);
    }
    }
}

static void put_other(Buffer *out, char letter, va_list *arguments) {
    Compiler *c = (Compiler *)out;
    if (letter == 'c') {
        put_code_node(c, va_arg(*arguments, const Code *));
    } else if (letter != 'h') {
        put_script(&c->printer, next_str(arguments), letter == 'p' ? GOAL_PARAMETERS : GOAL_VALUE);
    } else if (c->printer.naming) {
        put(out, instance_name(c->printer.instance_depth));
        put_char(out, '.');
    }
}

void print_code(Compiler *c, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    emit_list(&c->printer.out, pattern, &arguments, put_other);
    va_end(arguments);
}

Aside begin_aside(Compiler *c) {
    Aside aside = {buffer_size(&c->printer.out), c->printer.naming, c->context->seeks_fault};
    c->printer.naming = NULL;
    c->context->seeks_fault = false;
    return aside;
}

Str end_aside(Compiler *c, const Aside *aside) {
    c->printer.naming = aside->naming;
    c->context->seeks_fault = aside->seeks_fault;
    return buffer_cut(&c->printer.out, aside->start);
}

Str code_text(Compiler *c, const Code *code) {
    if (!code) return NO_STR;
    if (code->form == CODE_SCRIPT || code->form == CODE_OWN) return code->text;
    Aside aside = begin_aside(c);
    put_code_node(c, code);
    return end_aside(c, &aside);
}

// Nearly every name comes to this, which is far quicker to write without a pattern.
ALWAYS_INLINE void put_usual_read(Buffer *out, Str name) {
    PUT(out, "(\"");
    put(out, name);
    PUT(out, "\"in _$?_$.");
    put(out, name);
    put_char(out, ':');
    put(out, name);
    put_char(out, ')');
}

// A read of `x` becomes `("x"in _$?_$.x:x)`. A call or a write needs a reference, not a value, so
// it becomes `("x"in _$?_$:stand_in).x`.
void ask_instances(ScriptPrinter *p, Str name, uint32_t flags, const Local *local) {
    Compiler *c = (Compiler *)p;
    bool is_reference = flags & (NAME_WRITTEN | NAME_CALLED);
    // As a key, this name would set an object's prototype.
    if (UNLIKELY(STR_IS(name, "__proto__"))) keep_with(p);
    if (flags & NAME_SHORTHAND) emit(&p->out, "%s:", name);
    bool is_only_read = !is_reference && !(flags & (NAME_STARTS_LINE | NAME_AFTER_TYPEOF));
    if (FAVOURS_SPEED && is_only_read && p->instance_depth == 1) {
        put_usual_read(&p->out, name);
        return;
    }
    // Without it, the bracket would continue the line before as a call.
    if (flags & NAME_STARTS_LINE) put_char(&p->out, ';');
    put_char(&p->out, '(');
    for (uint32_t depth = p->instance_depth; depth > (local ? local->instance_depth : 0); depth--) {
        Str instance = instance_name(depth);
        emit(&p->out, is_reference ? "\"%s\"in %s?%s:" : "\"%s\"in %s?%s.%s:", name, instance,
             instance, name);
    }
    c->unit.calls_global |= (flags & NAME_CALLED) != 0;
    emit(&p->out,
         flags & NAME_WRITTEN        ? "{get %s(){return %s},set %s(_$){%s=_$}}).%s"
         : flags & NAME_CALLED       ? "{%s:_$f(%s)}).%s"
         : flags & NAME_AFTER_TYPEOF ? "typeof %s==\"undefined\"?void 0:%s)"
                                     : "%s)",
         name, name, name, name, name);
}

void put_function_body(Compiler *c, Element *element, PutBlock put_result) {
    ScriptPrinter *p = &c->printer;
    bool called_global = c->unit.calls_global;
    c->unit.calls_global = false;
    if (p->instance_depth > DEEPEST_INSTANCE && p->naming) keep_with(p);
    // The two commonest helpers ignore `this`.
    emit(&p->out, p->naming ? "const %s=this,{_c,_v}=this;return " : "with(this){return ",
         instance_name(p->instance_depth));
    put_result(c, element);
    // A global function is called with no `this`.
    emit(&p->out, !p->naming ? "}"
                  : c->unit.calls_global
                      ? ";function _$f(f){return typeof f==\"function\"?_$f.bind.call(f):f}"
                      : "");
    c->unit.calls_global = called_global;
}
