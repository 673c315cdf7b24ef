// Prints an element's data object. Each field ends with a comma, and the last one's is taken back.
#include "base/casing.h"
#include "vue2/vue2.h"

void put_key(Buffer *out, Str name) {
    if (UNLIKELY(STR_IS(name, "__proto__"))) {
        // Unless it is computed, this key sets the object's prototype.
        emit(out, "[%n]:", name);
    } else {
        put_name(out, name);
        put_char(out, ':');
    }
}

ALWAYS_INLINE void put_plain_key(Buffer *out, Str name) {
    char *to = buffer_reserve(out, name.size + 3);
    out->cursor = to + name.size + 3;
    *to++ = '"';
    simd_copy(to, name.data, name.size);
    to[name.size] = '"';
    to[name.size + 1] = ':';
}

static void close_list(Buffer *out, char closer) {
    out->cursor -= out->cursor[-1] == ',';
    put_char(out, closer);
}

static void put_some_pairs(Compiler *c, const Pair *pair, bool dynamic_ones, bool camelizes) {
    for (; pair; pair = pair->next) {
        if (pair->has_dynamic_name != dynamic_ones ||
            (profile.serves_build_tools && !pair->name.data))
            continue;
        Str name = camelizes ? camelize(c->arena, pair->name) : pair->name;
        if (dynamic_ones) print_code(c, "%j,", name);
        if (FAVOURS_SPEED && pair->has_plain_name) {
            put_plain_key(&c->printer.out, name);
        } else if (!dynamic_ones) {
            put_key(&c->printer.out, name);
        }
        uint32_t start = buffer_size(&c->printer.out);
        if (pair->code) {
            put_code_node(c, pair->code);
        } else {
            put_quoted(&c->printer.out, pair->text);
        }
        if (escape_separators(c, start) && profile.knows_all_javascript && pair->code) {
            Doubt doubt = {"a line separator outside a string", pair->range, pair->range.start,
                           false};
            raise_doubt(c->context, doubt);
        }
        put_char(&c->printer.out, ',');
    }
}

// `more` has only dynamic names.
void put_pairs(Compiler *c, const Pair *first, const Pair *more, bool camelizes) {
    bool has_dynamic = more && (!profile.serves_build_tools || more->name.data);
    for (const Pair *pair = first; pair; pair = pair->next) has_dynamic |= pair->has_dynamic_name;
    if (has_dynamic) print_code(c, "%h_d(");
    put_char(&c->printer.out, '{');
    put_some_pairs(c, first, false, camelizes);
    close_list(&c->printer.out, '}');
    if (!has_dynamic) return;
    PUT(&c->printer.out, ",[");
    put_some_pairs(c, first, true, camelizes);
    put_some_pairs(c, more, true, camelizes);
    close_list(&c->printer.out, ']');
    put_char(&c->printer.out, ')');
}

// Does the compile-time part of a directive, and returns whether it has a run-time part. Inlined,
// its locals would be on the stack for every level of scoped slots.
static NEVER_INLINE bool apply_directive(Compiler *c, Element *element,
                                         const Directive *directive) {
    enum { MODEL, TEXT, HTML, BIND, ON, CLOAK };
    Str value = directive->attr->value;
    int kind = word_index("model text html bind on cloak ", directive->name);
    if (kind == MODEL) return apply_v_model(c, element, directive);
    if ((kind == TEXT || kind == HTML) && value.size) {
        add_prop(c, element, kind == TEXT ? STR("textContent") : STR("innerHTML"),
                 wrap(c, "%h_s(%c)", make_script(c, value)), directive->attr->range);
    }
    if (kind == BIND) edit_dynamics(c, element)->bound_object = directive;
    if (kind == ON) edit_dynamics(c, element)->listener_object = directive;
    // Vue warns through its runtime, so the message is no part of what `compile` returns.
    if (kind == ON && directive->modifiers && has_flag(c->context, VUECC_BROWSER))
        report(c, directive->attr->range, "Without an event's name, v-on ignores modifiers.",
               NO_STR);
    if (profile.knows_all_javascript && kind == BIND && !value.size)
        check_code(c, "%s", value, directive->attr->range);
    return kind < 0;
}

static void put_directive(Compiler *c, const Directive *directive) {
    Buffer *out = &c->printer.out;
    Str value = directive->attr->value;
    emit(out, "{name:%n,rawName:%n", directive->name, directive->attr->name);
    if (value.size) print_code(c, ",value:(%j),expression:%q", value, value);
    if (directive->argument.size) {
        print_code(c, directive->has_dynamic_argument ? ",arg:%j" : ",arg:%n", directive->argument);
    }
    if (directive->modifiers) {
        PUT(out, ",modifiers:{");
        for (uint32_t i = 0; i < directive->modifiers->count; i++) {
            emit(out, "%q:true,", directive->modifiers->entries[i].key);
        }
        close_list(out, '}');
    }
    PUT(out, "},");
}

static NEVER_INLINE void put_directives(Compiler *c, const List *directives) {
    Buffer *out = &c->printer.out;
    uint32_t start = buffer_size(out);
    for (uint32_t i = 0; i < directives->count; i++) {
        const Directive *directive = directives->items[i];
        if (!directive->is_for_runtime) continue;
        if (buffer_size(out) == start) PUT(out, "directives:[");
        put_directive(c, directive);
    }
    if (buffer_size(out) == start) return;
    close_list(out, ']');
    put_char(out, ',');
}

static NEVER_INLINE void put_inline_template(Compiler *c, const Element *element) {
    Element *root = element->first ? as_element(element->first) : NULL;
    if (!root || root->node.next) {
        report(c, start_of(element), "An inline template needs exactly one child element.", NO_STR);
    }
    if (!root) return;
    Unit outer = c->unit;
    c->unit = (Unit){0};
    PUT(&c->printer.out, "inlineTemplate:{render:function(){");
    put_render_body(c, root);
    PUT(&c->printer.out, "},staticRenderFns:[");
    for (uint32_t i = 0; i < c->unit.static_fns.count; i++) {
        emit(&c->printer.out, "function(){%s},", *(Str *)c->unit.static_fns.items[i]);
    }
    close_list(&c->printer.out, ']');
    PUT(&c->printer.out, "},");
    c->unit = outer;
}

HOT_INLINE void put_field(Compiler *c, const char *pattern, const Code *code) {
    if (has_code(code)) print_code(c, pattern, code);
}

static void put_fields(Compiler *c, Element *element) {
    Buffer *out = &c->printer.out;
    const Dynamics *dynamics = element->dynamics;
    if (dynamics->directives.count) put_directives(c, &dynamics->directives);
    put_field(c, "key:%c,", dynamics->key);
    put_field(c, "ref:%c,", dynamics->ref);
    if (element->is_ref_in_for) PUT(out, "refInFor:true,");
    if (element->is_pre) PUT(out, "pre:true,");
    if (has_code(dynamics->component)) emit(out, "tag:\"%s\",", element->tag);
    if (element->static_class.data) {
        PUT(out, "staticClass:");
        if (profile.serves_build_tools && element->has_class_code) {
            put(out, element->static_class);
        } else {
            put_quoted(out, element->static_class);
        }
        put_char(out, ',');
    }
    put_field(c, "class:%c,", dynamics->class_binding);
    if (element->static_style.size) emit(out, "staticStyle:%s,", element->static_style);
    put_field(c, "style:(%c),", dynamics->style_binding);
    code_hook(c, HOOK_DATA, &element->node);
    if (profile.serves_build_tools) dynamics = element->dynamics;
    if (element->static_attrs.first) {
        PUT(out, "attrs:");
        put_pairs(c, element->static_attrs.first, NULL, false);
        put_char(out, ',');
    }
    if (dynamics->props.first) {
        PUT(out, "domProps:");
        put_pairs(c, dynamics->props.first, NULL, false);
        put_char(out, ',');
    }
    if (is_given(&dynamics->events)) put_listeners(c, "on", &dynamics->events);
    if (is_given(&dynamics->native_events)) put_listeners(c, "nativeOn", &dynamics->native_events);
    if (!dynamics->slot_scope.data) put_field(c, "slot:%c,", dynamics->slot_target);
    if (is_given(&dynamics->scoped_slots)) put_scoped_slots(c, element);
    if (profile.serves_build_tools && dynamics->model_callback && !dynamics->model_value.data) {
        print_code(c, "model:{%c},", dynamics->model_callback);
    } else if (dynamics->model_callback) {
        print_code(c, "model:{value:(%j),callback:function ($$v) {%c},expression:%q},",
                   dynamics->model_value, dynamics->model_callback, dynamics->model_value);
    }
    if (element->is_inline_template) put_inline_template(c, element);
}

void put_bound_object_end(Compiler *c, const Element *element) {
    const Directive *bound = element->dynamics->bound_object;
    print_code(c, ",'%s',%j,%z%z)", element->tag, bound->attr->value,
               has_modifier(bound->modifiers, "prop") ? "true" : "false",
               has_modifier(bound->modifiers, "sync") ? ",true" : "");
}

void put_listener_object_end(Compiler *c, const Element *element) {
    print_code(c, ",%j)", element->dynamics->listener_object->attr->value);
}

static void put_dynamic_attrs_end(Compiler *c, const Element *element) {
    emit(&c->printer.out, ",\"%s\",", element->tag);
    put_pairs(c, NULL, element->dynamics->dynamic_attrs.first, false);
    put_char(&c->printer.out, ')');
}

// A hook may add a wrapper while the fields are being written, so these go around them afterwards.
static NEVER_INLINE void put_hooked_data(Compiler *c, Element *element) {
    uint32_t start = buffer_size(&c->printer.out);
    put_char(&c->printer.out, '{');
    put_fields(c, element);
    close_list(&c->printer.out, '}');
    const Dynamics *dynamics = element->dynamics;
    if (dynamics->dynamic_attrs.first) {
        emit(&c->printer.out, "_b(%s", buffer_cut(&c->printer.out, start));
        put_dynamic_attrs_end(c, element);
    }
    if (element->has_wrapper || dynamics->bound_object || dynamics->listener_object) {
        run_code_hook(c, HOOK_WRAP, &element->node, start);
    }
}

void put_data(Compiler *c, Element *element) {
    Buffer *out = &c->printer.out;
    const Dynamics *dynamics = element->dynamics;
    for (uint32_t i = 0; i < dynamics->directives.count; i++) {
        if (wants(c, HOOK_DIRECTIVE) && run_directive_hook(c, element, i)) continue;
        Directive *directive = dynamics->directives.items[i];
        directive->is_for_runtime = apply_directive(c, element, directive);
    }
    if (wants(c, HOOK_DATA) || (profile.serves_build_tools && element->has_wrapper)) {
        put_hooked_data(c, element);
        return;
    }
    const Directive *bound = dynamics->bound_object;
    if (dynamics->listener_object) print_code(c, "%h_g(");
    if (bound) print_code(c, "%h_b(");
    if (dynamics->dynamic_attrs.first) print_code(c, "%h_b(");
    put_char(out, '{');
    put_fields(c, element);
    close_list(out, '}');
    if (dynamics->dynamic_attrs.first) put_dynamic_attrs_end(c, element);
    if (bound) put_bound_object_end(c, element);
    if (dynamics->listener_object) put_listener_object_end(c, element);
}
