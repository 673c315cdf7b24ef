#include "base/casing.h"
#include "base/unicode.h"
#include "vue3/lower/lowering.h"

ALWAYS_INLINE Lanes lanes_upper(Bytes bytes) {
    return lanes_between(bytes, 'A', 'Z');
}

static Expression *event_key(Compiler *c, const Element *element, Expression *argument) {
    Str name = argument->text;
    if (!argument->is_static)
        return new_compound(c, "%c(%c)", helper_code(c, TO_HANDLER_KEY), argument);
    if (is_dev(c) && STR_STARTS(name, "vnode")) {
        report(c, ERROR_VNODE_HOOK, argument->range, "Vnode hooks are written like @vue:mounted.");
    }
    if (STR_STARTS(name, "vue:")) name = format(c->arena, "vnode-%s", str_drop(name, 4, 0));
    // A custom element's event keeps its capitals.
    bool keeps_case = element->role == ROLE_ELEMENT && !STR_STARTS(name, "vnode") &&
                      simd_find(name.data, str_end(name), lanes_upper) < str_end(name);
    if (keeps_case) return new_string(c, format(c->arena, "on:%s", name));
    name = camelize(c->arena, name);
    Buffer key = buffer_new(c->arena, name.size + 2);
    PUT(&key, "on");
    put_capitalized(&key, name);
    return new_string(c, buffer_finish(&key));
}

Expression *event_handler(Compiler *c, const char *pattern, Expression *body) {
    Str parameter = has_flag(c->context, VUECC_TYPESCRIPT) ? STR("($event: any)") : STR("$event");
    Expression *handler = new_compound(c, pattern, new_code(c, parameter), body);
    handler->declares_event = true;
    handler->level = body->level;
    return handler;
}

static Expression *handler_code(Compiler *c, const Element *element, Prop *prop, bool *is_cached) {
    Expression *code = &prop->value;
    *is_cached = has_flag(c->context, VUECC_CACHE_HANDLERS) && !element->is_in_once;
    if (!prop->has_value || !str_trim(code->text).size)
        return mapped(c, new_code(c, STR("() => {}")), prop->range);
    if (is_inline(c)) use_binding_helpers(c, code);

    Shape shape = code->shape;
    // A component may count a method's parameters, so it gets the method itself.
    *is_cached &= is_prefixing(c) && (code->is_compound || !code->level) &&
                  !(shape == SHAPE_MEMBER && element->role == ROLE_COMPONENT) &&
                  !mentions_alias(code, element->scope_depth);
    if (shape == SHAPE_OTHER) {
        bool has_statements = str_has(code->text, ';');
        code->goal = has_statements ? GOAL_STATEMENTS : GOAL_LIST;
        return event_handler(c, has_statements ? "%c => {%c}" : "%c => (%c)", code);
    }
    if (shape == SHAPE_FUNCTION || !*is_cached) return code;
    // The cached function looks the method up on each call.
    Expression *call = new_wrapper(c, "%c && %c(...args)", code, code, NULL);
    call->is_compound = code->is_compound;
    return new_compound(c,
                        has_flag(c->context, VUECC_TYPESCRIPT) ? "\n//@ts-ignore\n(...args) => (%c)"
                                                               : "(...args) => (%c)",
                        mapped(c, call, code->range), NULL);
}

static bool is_keyboard_event(const Expression *key) {
    return str_equal_ignoring_case(key->text, STR("onkeyup")) ||
           str_equal_ignoring_case(key->text, STR("onkeydown")) ||
           str_equal_ignoring_case(key->text, STR("onkeypress"));
}

// Browsers fire no `click` for the other buttons.
static void rename_click(Compiler *c, Expression *key, Str event) {
    if (!key->is_static) {
        Expression *name = copy_of(c, key);
        wrap_in_place(c, key, "(%c) === \"onClick\" ? %c : (%c)", name, new_string(c, event), name);
    } else if (str_equal_ignoring_case(key->text, STR("onclick"))) {
        mapped(c, key, (Range){0})->text = event;
    }
}

static void *guarded(Compiler *c, Helper guard, void *handler, Buffer *words) {
    if (!buffer_size(words)) return handler;
    *words->start = '[';
    put_char(words, ']');
    return new_call(c, guard, handler, new_code(c, buffer_finish(words)));
}

static NEVER_INLINE void *apply_modifiers(Compiler *c, const Prop *prop, Expression *key,
                                          void *handler) {
    enum { LAST_OPTION = 2, LEFT, RIGHT, MIDDLE };
    bool may_be_keyboard = !key->is_static || is_keyboard_event(key);
    Buffer options = buffer_new(c->arena, 16);
    Buffer guards = buffer_new(c->arena, 32);
    Buffer keys = code_buffer_new(c->context, 32);
    uint32_t guard_bits = 0;
    for (Str rest = prop->modifiers, word; next_modifier(&rest, &word);) {
        int known = word_index(
            "passive once capture left right middle stop prevent self ctrl shift alt meta exact ",
            word);
        bool is_arrow = known == LEFT || known == RIGHT;
        if (known >= 0 && known <= LAST_OPTION) put_capitalized(&options, word);
        if ((known < 0 || is_arrow) && may_be_keyboard) emit(&keys, ",%q", word);
        if (known <= LAST_OPTION || (is_arrow && key->is_static && may_be_keyboard)) continue;
        emit(&guards, ",%q", word);
        guard_bits |= 1U << known;
    }
    if (guard_bits >> RIGHT & 1) rename_click(c, key, STR("onContextmenu"));
    if (guard_bits >> MIDDLE & 1) rename_click(c, key, STR("onMouseup"));
    Str suffix = buffer_since(&options, 0);
    if (suffix.size && key->is_static)
        mapped(c, key, (Range){0})->text = format(c->arena, "%s%s", key->text, suffix);
    if (suffix.size && !key->is_static)
        wrap_in_place(c, key, "(%c) + %c", copy_of(c, key), new_string(c, suffix), NULL);
    return guarded(c, WITH_KEYS, guarded(c, WITH_MODIFIERS, handler, &guards), &keys);
}

void add_v_on(PropsBuilder *b, Prop *prop) {
    Compiler *c = b->compiler;
    if (!prop->has_value && !prop->modifiers.size) {
        report_if_strict(c, ERROR_ON_WITHOUT_VALUE, prop->range, "This directive needs a value.",
                         NO_STR);
    }
    Expression *key = event_key(c, b->element, &prop->key);
    key->is_handler_key = true;
    if (makes_map(c) && key->is_static) key->range = prop->key.range;
    bool is_cached;
    void *handler = handler_code(c, b->element, prop, &is_cached);
    if (prop->modifiers.size && !writes_strings(c))
        handler = apply_modifiers(c, prop, key, handler);
    if (is_cached) handler = new_cache(c, handler);

    // A dynamic name may turn out to be that of another listener, so the runtime must merge them.
    if (!key->is_static) add_spread(b, NULL);
    add_bound_prop(b, key, handler);
    if (!key->is_static) add_spread(b, NULL);
}
