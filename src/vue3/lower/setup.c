// The code that reaches the script's bindings: components, directives, template refs and v-model.
#include "base/casing.h"
#include "vue3/lower/lowering.h"

void use_binding_helpers(Compiler *c, const Expression *expression) {
    if (!expression) return;
    if (expression->uses_is_ref && expression->tests_first) use_helper(c, IS_REF);
    if (expression->uses_unref) use_helper(c, UNREF);
    if (expression->uses_is_ref) use_helper(c, IS_REF);
}

void use_loop_binding_helpers(Compiler *c, const Loop *loop) {
    use_binding_helpers(c, loop->source);
    for (int i = 1; i <= 3; i++) use_binding_helpers(c, loop->aliases[i % 3]);
}

void use_prop_binding_helpers(Compiler *c, const Element *element) {
    const Prop *slot_loop = find_directive(element, V_FOR, true);
    if (slot_loop && slot_loop->loop) use_loop_binding_helpers(c, slot_loop->loop);
    for (const Prop *prop = element->props; prop; prop = prop->next) {
        // A listener is read only as its code is made.
        if (prop->kind != V_ON || !prop->has_key) use_binding_helpers(c, &prop->value);
        use_binding_helpers(c, &prop->key);
    }
}

// Of the spellings that are bound, the kind that comes first wins.
static BindingKind find_spelling(Compiler *c, Str name, Str *spelling) {
    Str spellings[] = {name, camelize(c->arena, name), pascalize(c->arena, name)};
    BindingKind best = NOT_BOUND;
    for (int i = 0; i < 3; i++) {
        BindingKind kind = binding_of(c, spellings[i]).kind;
        if (!kind || kind > BOUND_PROP || (best && kind >= best)) continue;
        best = kind;
        *spelling = spellings[i];
    }
    return best;
}

static Str bound_value(Compiler *c, Str written) {
    Str name = NO_STR;
    BindingKind kind =
        has_flag(c->context, VUECC_NO_SCRIPT_SETUP) ? NOT_BOUND : find_spelling(c, written, &name);
    if (!kind) return NO_STR;
    if (kind == BOUND_PROP) {
        name = format(c->arena, is_inline(c) ? "__props[%q]" : "$props[%q]", name);
    } else if (!is_inline(c)) {
        return format(c->arena, "$setup[%q]", name);
    }
    if (kind <= BOUND_LITERAL_CONST) return name;
    return format(c->arena, "%s(%s)", helper_name(c, use_helper(c, UNREF)), name);
}

Node *bound_component(Compiler *c, const Element *element, Str tag) {
    Str code = bound_value(c, tag);
    const char *dot = find_byte(tag.data, str_end(tag), '.');
    if (!code.data && dot > tag.data && dot < str_end(tag)) {
        code = bound_value(c, str_between(tag.data, dot));
        if (code.data) code = format(c->arena, "%s%s", code, str_between(dot, str_end(tag)));
    }
    if (!code.data) return NULL;
    if (dot < str_end(tag) && !js_simple_path(tag)) {
        Range range = element->item.range;
        raise_doubt(c->context, (Doubt){"this tag is no path of names", range, range.start, false});
    }
    return &new_code(c, code)->node;
}

Node *bound_directive(Compiler *c, Str name) {
    Str code = bound_value(c, format(c->arena, "v-%s", name));
    return code.data ? &new_code(c, code)->node : NULL;
}

static Str written_target(const Compiler *c, const Prop *model) {
    return str_trim(source_in(c->context, model->value.range));
}

bool reports_read_only_model(Compiler *c, const Prop *model) {
    BindingKind kind = binding_of(c, written_target(c, model)).kind;
    if (kind == BOUND_PROP || kind == BOUND_ALIASED_PROP) {
        report(c, ERROR_MODEL_ON_PROP, model->value.range,
               "v-model cannot write to a prop: bind it, and emit an update event.");
    } else if (is_constant_binding(kind)) {
        report(c, ERROR_MODEL_ON_CONSTANT, model->value.range,
               "v-model cannot write to a constant.");
    } else {
        return false;
    }
    return true;
}

Expression *ref_model_listener(Compiler *c, const Prop *model) {
    Str name = written_target(c, model);
    BindingKind kind = binding_of(c, name).kind;
    if (!may_be_ref(kind)) return NULL;
    Expression *ref = mapped(c, new_code(c, name), model->value.range);
    if (kind == BOUND_REF) return event_handler(c, "%c => ((%c).value = $event)", ref);
    Str test = format(c->arena, "%s(%s)", helper_name(c, use_helper(c, IS_REF)), name);
    Str otherwise = kind == BOUND_LET ? format(c->arena, "%s = $event", name) : STR("null");
    Expression *choice = new_wrapper(c, "%c ? (%c).value = $event : %c", new_code(c, test), ref,
                                     new_code(c, otherwise));
    choice->is_compound = true;
    return event_handler(c, "%c => (%c)", choice);
}
