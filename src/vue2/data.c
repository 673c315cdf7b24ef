// Prints an element's data object. Each field ends with a comma, and the last one's is taken back.
#include "base/casing.h"
#include "vue2/vue2.h"

void put_key(Buffer *out, Str name, bool is_dynamic) {
    if (UNLIKELY(is_dynamic)) {
        emit(out, "%s,", name);
    } else if (UNLIKELY(STR_IS(name, "__proto__"))) {
        // Unless it is computed, this key sets the object's prototype.
        emit(out, "[%n]:", name);
    } else {
        put_name(out, name);
        put_char(out, ':');
    }
}

static void close_list(Buffer *out, char closer) {
    out->cursor -= out->cursor[-1] == ',';
    put_char(out, closer);
}

static void put_some_pairs(Compiler *c, const Pair *pair, bool dynamic_ones, bool camelizes) {
    for (; pair; pair = pair->next) {
        if (pair->has_dynamic_name != dynamic_ones || (profile.complete && !pair->name.data))
            continue;
        put_key(&c->out, camelizes ? camelize(c->arena, pair->name) : pair->name, dynamic_ones);
        uint32_t start = buffer_size(&c->out);
        if (pair->is_text) {
            put_quoted(&c->out, pair->value);
        } else {
            put(&c->out, pair->value);
        }
        if (escape_separators(c, start) && profile.complete && !pair->is_text) {
            Doubt doubt = {"a line separator outside a string", pair->range, pair->range.start,
                           false};
            raise_doubt(c->context, doubt);
        }
        put_char(&c->out, ',');
    }
}

// `more` has only dynamic names.
void put_pairs(Compiler *c, const Pair *first, const Pair *more, bool camelizes) {
    bool has_dynamic = more && (!profile.complete || more->name.data);
    for (const Pair *pair = first; pair; pair = pair->next) has_dynamic |= pair->has_dynamic_name;
    if (has_dynamic) PUT(&c->out, "_d(");
    put_char(&c->out, '{');
    put_some_pairs(c, first, false, camelizes);
    close_list(&c->out, '}');
    if (!has_dynamic) return;
    PUT(&c->out, ",[");
    put_some_pairs(c, first, true, camelizes);
    put_some_pairs(c, more, true, camelizes);
    close_list(&c->out, ']');
    put_char(&c->out, ')');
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
                 format(c->arena, "_s(%s)", value), directive->attr->range);
    }
    if (kind == BIND) edit_dynamics(c, element)->bound_object = directive;
    if (kind == ON) edit_dynamics(c, element)->listener_object = directive;
    // Vue warns through its runtime, so the message is no part of what `compile` returns.
    if (kind == ON && directive->modifiers && has_flag(c->context, VUECC_BROWSER))
        report(c, directive->attr->range, "Without an event's name, v-on ignores modifiers.",
               NO_STR);
    if (profile.complete && kind == BIND && !value.size)
        check_code(c, "%s", value, directive->attr);
    return kind < 0;
}

static void put_directive(Buffer *out, const Directive *directive) {
    Str value = directive->attr->value;
    emit(out, "{name:%n,rawName:%n", directive->name, directive->attr->name);
    if (value.size) emit(out, ",value:(%s),expression:%q", value, value);
    if (directive->argument.size) {
        emit(out, directive->has_dynamic_argument ? ",arg:%s" : ",arg:%n", directive->argument);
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

static NEVER_INLINE void put_directives(Buffer *out, const List *directives) {
    uint32_t start = buffer_size(out);
    for (uint32_t i = 0; i < directives->count; i++) {
        const Directive *directive = directives->items[i];
        if (!directive->is_for_runtime) continue;
        if (buffer_size(out) == start) PUT(out, "directives:[");
        put_directive(out, directive);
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
    PUT(&c->out, "inlineTemplate:{render:function(){");
    put_render_body(c, root);
    PUT(&c->out, "},staticRenderFns:[");
    for (uint32_t i = 0; i < c->unit.static_fns.count; i++) {
        emit(&c->out, "function(){%s},", *(Str *)c->unit.static_fns.items[i]);
    }
    close_list(&c->out, ']');
    PUT(&c->out, "},");
    c->unit = outer;
}

ALWAYS_INLINE void put_field(Buffer *out, const char *pattern, Str code) {
    if (code.size) emit(out, pattern, code);
}

static void put_fields(Compiler *c, Element *element) {
    Buffer *out = &c->out;
    const Dynamics *dynamics = element->dynamics;
    if (dynamics->directives.count) put_directives(out, &dynamics->directives);
    put_field(out, "key:%s,", dynamics->key);
    put_field(out, "ref:%s,", dynamics->ref);
    if (element->is_ref_in_for) PUT(out, "refInFor:true,");
    if (element->is_pre) PUT(out, "pre:true,");
    if (dynamics->component.size) emit(out, "tag:\"%s\",", element->tag);
    if (element->static_class.data) {
        PUT(out, "staticClass:");
        if (profile.complete && element->has_class_code) {
            put(out, element->static_class);
        } else {
            put_quoted(out, element->static_class);
        }
        put_char(out, ',');
    }
    put_field(out, "class:%s,", dynamics->class_binding);
    put_field(out, "staticStyle:%s,", element->static_style);
    put_field(out, "style:(%s),", dynamics->style_binding);
    code_hook(c, HOOK_DATA, &element->node);
    if (profile.complete) dynamics = element->dynamics;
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
    if (!dynamics->slot_scope.data) put_field(out, "slot:%s,", dynamics->slot_target);
    if (is_given(&dynamics->scoped_slots)) put_scoped_slots(c, element);
    if (profile.complete && dynamics->model_callback.data && !dynamics->model_value.data) {
        emit(out, "model:{%s},", dynamics->model_callback);
    } else if (dynamics->model_callback.data) {
        emit(out, "model:{value:(%s),callback:function ($$v) {%s},expression:%q},",
             dynamics->model_value, dynamics->model_callback, dynamics->model_value);
    }
    if (element->is_inline_template) put_inline_template(c, element);
}

void put_bound_object_end(Buffer *out, const Element *element) {
    const Directive *bound = element->dynamics->bound_object;
    emit(out, ",'%s',%s,%z%z)", element->tag, bound->attr->value,
         has_modifier(bound->modifiers, "prop") ? "true" : "false",
         has_modifier(bound->modifiers, "sync") ? ",true" : "");
}

void put_listener_object_end(Buffer *out, const Element *element) {
    emit(out, ",%s)", element->dynamics->listener_object->attr->value);
}

static void put_dynamic_attrs_end(Compiler *c, const Element *element) {
    emit(&c->out, ",\"%s\",", element->tag);
    put_pairs(c, NULL, element->dynamics->dynamic_attrs.first, false);
    put_char(&c->out, ')');
}

// A hook may add a wrapper while the fields are being written, so these go around them afterwards.
static NEVER_INLINE void put_hooked_data(Compiler *c, Element *element) {
    uint32_t start = buffer_size(&c->out);
    put_char(&c->out, '{');
    put_fields(c, element);
    close_list(&c->out, '}');
    const Dynamics *dynamics = element->dynamics;
    if (dynamics->dynamic_attrs.first) {
        emit(&c->out, "_b(%s", buffer_cut(&c->out, start));
        put_dynamic_attrs_end(c, element);
    }
    if (element->has_wrapper || dynamics->bound_object || dynamics->listener_object) {
        run_code_hook(c, HOOK_WRAP, &element->node, start);
    }
}

void put_data(Compiler *c, Element *element) {
    Buffer *out = &c->out;
    const Dynamics *dynamics = element->dynamics;
    for (uint32_t i = 0; i < dynamics->directives.count; i++) {
        if (wants(c, HOOK_DIRECTIVE) && run_directive_hook(c, element, i)) continue;
        Directive *directive = dynamics->directives.items[i];
        directive->is_for_runtime = apply_directive(c, element, directive);
    }
    if (wants(c, HOOK_DATA) || (profile.complete && element->has_wrapper)) {
        put_hooked_data(c, element);
        return;
    }
    const Directive *bound = dynamics->bound_object;
    if (dynamics->listener_object) PUT(out, "_g(");
    if (bound) PUT(out, "_b(");
    if (dynamics->dynamic_attrs.first) PUT(out, "_b(");
    put_char(out, '{');
    put_fields(c, element);
    close_list(out, '}');
    if (dynamics->dynamic_attrs.first) put_dynamic_attrs_end(c, element);
    if (bound) put_bound_object_end(out, element);
    if (dynamics->listener_object) put_listener_object_end(out, element);
}
