// v-model, and the assignments that it shares with .sync.
#include "js/js.h"
#include "vue2/vue2.h"

// The last outermost `[...]` of a target that ends with `]`.
static void find_last_index(Str target, const char **open, const char **close) {
    const char *end = str_end(target);
    uint32_t depth = 0;
    *open = *close = target.data;
    for (const char *at = target.data + 1; at < end; at++) {
        if (*at == '"' || *at == '\'') {
            at = find_byte(at + 1, end, *at);
        } else if (*at == '[') {
            if (!depth++) *open = at;
        } else if (*at == ']' && depth) {
            if (!--depth) *close = at;
        }
    }
    if (*close <= *open) *close = *open + 1;
}

// A property is set through $set, so that a new one becomes reactive.
Str assignment_code(Compiler *c, const Attr *attr, Str target, Str value) {
    Str path = str_trim(target);
    const char *dot = str_end(path);
    while (dot > path.data && dot[-1] != '.') dot--;
    Str code;
    if (path.size && str_last(path) == ']' && str_has(path, '[')) {
        const char *open;
        const char *close;
        find_last_index(path, &open, &close);
        code = format(c->arena, "$set(%s, %s, %s)", str_between(path.data, open),
                      str_between(open + 1, close), value);
    } else if (dot > path.data) {
        code = format(c->arena, "$set(%s, \"%s\", %s)", str_between(path.data, dot - 1),
                      str_between(dot, str_end(path)), value);
    } else {
        code = format(c->arena, "%s=%s", target, value);
    }
    if (profile.complete && !js_simple_path(path)) check_code(c, "function(){%s}", code, attr);
    return code;
}

typedef struct {
    Compiler *compiler;
    Element *element;
    const Attr *attr;
    const Map *modifiers;
} Model;

static Str assign(const Model *m, Str value) {
    return assignment_code(m->compiler, m->attr, m->attr->value, value);
}

static Str as_number(const Model *m, Str value) {
    return has_modifier(m->modifiers, "number") ? format(m->compiler->arena, "_n(%s)", value)
                                                : value;
}

static Str binding_or(const Model *m, AttrId id, const char *otherwise) {
    Str code = take_binding(m->compiler, m->element, id, true);
    return code.size ? code : str_from_c(otherwise);
}

// v-model's own listener runs before the user's.
static void listen(const Model *m, const char *event, Str code) {
    add_handler(m->compiler, m->element, str_from_c(event), code, NULL, LEADING_EVENT);
}

static void model_checkbox(const Model *m) {
    Arena *arena = m->compiler->arena;
    Str target = m->attr->value;
    Str value = binding_or(m, ATTR_VALUE, "null");
    Str if_true = binding_or(m, ATTR_TRUE_VALUE, "true");
    Str if_false = binding_or(m, ATTR_FALSE_VALUE, "false");
    Str single = format(arena, STR_IS(if_true, "true") ? "(%s)" : "_q(%s,%s)", target, if_true);
    add_prop(m->compiler, m->element, STR("checked"),
             format(arena, "Array.isArray(%s)?_i(%s,%s)>-1:%s", target, target, value, single),
             NO_RANGE);
    listen(
        m, "change",
        format(arena,
               "var $$a=%s,$$el=$event.target,$$c=$$el.checked?(%s):(%s);"
               "if(Array.isArray($$a)){var $$v=%s,$$i=_i($$a,$$v);"
               "if($$el.checked){$$i<0&&(%s)}else{$$i>-1&&(%s)}}else{%s}",
               target, if_true, if_false, as_number(m, value), assign(m, STR("$$a.concat([$$v])")),
               assign(m, STR("$$a.slice(0,$$i).concat($$a.slice($$i+1))")), assign(m, STR("$$c"))));
}

static void model_radio(const Model *m) {
    Str value = as_number(m, binding_or(m, ATTR_VALUE, "null"));
    add_prop(m->compiler, m->element, STR("checked"),
             format(m->compiler->arena, "_q(%s,%s)", m->attr->value, value), NO_RANGE);
    listen(m, "change", assign(m, value));
}

static void model_select(const Model *m) {
    listen(m, "change",
           format(m->compiler->arena,
                  "var $$selectedVal = Array.prototype.filter.call($event.target.options,"
                  "function(o){return o.selected}).map(function(o){"
                  "var val = \"_value\" in o ? o._value : o.value;return %s}); %s",
                  as_number(m, STR("val")),
                  assign(m, STR("$event.target.multiple ? $$selectedVal : $$selectedVal[0]"))));
}

static void model_text(const Model *m, bool is_range) {
    Compiler *c = m->compiler;
    Element *element = m->element;
    if (profile.complete && is_bound(element, ATTR_VALUE) && !is_bound(element, ATTR_TYPE)) {
        bool is_long = attr_value(element, ATTR_VALUE + LONG_BINDING).size;
        report(c, attr_range(element, ATTR_VALUE + (is_long ? LONG_BINDING : SHORT_BINDING)),
               "v-model already binds this element's value.", NO_STR);
    }
    bool is_lazy = has_modifier(m->modifiers, "lazy");
    bool trims = has_modifier(m->modifiers, "trim");
    Str code = assign(
        m, as_number(m, trims ? STR("$event.target.value.trim()") : STR("$event.target.value")));
    if (!is_lazy && !is_range)
        code = format(c->arena, "if($event.target.composing)return;%s", code);
    add_prop(c, element, STR("value"), format(c->arena, "(%s)", m->attr->value), NO_RANGE);
    // The runtime picks a range's event.
    listen(m, is_lazy ? "change" : is_range ? "__r" : "input", code);
    if (trims || has_modifier(m->modifiers, "number")) {
        add_handler(c, element, STR("blur"), STR("$forceUpdate()"), NULL, STATIC_EVENT);
    }
}

static void model_component(const Model *m) {
    bool trims = has_modifier(m->modifiers, "trim");
    Str value = trims ? STR("(typeof $$v === 'string'? $$v.trim(): $$v)") : STR("$$v");
    Dynamics *dynamics = edit_dynamics(m->compiler, m->element);
    dynamics->model_value = m->attr->value;
    dynamics->model_callback = assign(m, as_number(m, value));
}

// Returns whether the runtime's directive is needed too.
bool apply_v_model(Compiler *c, Element *element, const Directive *directive) {
    Model m = {c, element, directive->attr, directive->modifiers};
    TagId tag = tag_id(element);
    Str type = attr_value(element, ATTR_TYPE);
    if (tag == TAG_INPUT && STR_IS(type, "file")) {
        report(c, attr_range(element, ATTR_V_MODEL),
               "A file input is read-only: listen to its change event instead of using v-model.",
               NO_STR);
    }
    bool is_control = tag == TAG_INPUT || tag == TAG_SELECT || tag == TAG_TEXTAREA;
    // Only in a browser does Vue's v-model know which tags are HTML's.
    bool is_known_element =
        is_control || (has_flag(c->context, VUECC_BROWSER) && element->facts & TAG_RESERVED);
    if (element->dynamics->component.size || !is_known_element) {
        model_component(&m);
        return false;
    }
    if (!is_control) {
        report(c, attr_range(element, ATTR_V_MODEL),
               "v-model needs a form control or a component, and <%s> is neither.", element->tag);
    } else if (tag == TAG_SELECT) {
        model_select(&m);
    } else if (tag == TAG_INPUT && STR_IS(type, "checkbox")) {
        model_checkbox(&m);
    } else if (tag == TAG_INPUT && STR_IS(type, "radio")) {
        model_radio(&m);
    } else {
        model_text(&m, STR_IS(type, "range"));
    }
    return true;
}

// The attributes not yet taken, then `name="value"`. Only the first copy keeps a v-for.
static Element *copy_input(Compiler *c, const Element *input, Str name, Str value, bool is_first) {
    Attr *attrs = arena_grow_array(c->arena, NULL, 0, input->untaken_count + 1, sizeof *attrs);
    uint32_t count = 0;
    for (uint32_t i = 0; i < input->attr_count; i++) {
        if (!input->attrs[i].is_taken) attrs[count++] = input->attrs[i];
    }
    Element *copy = new_element(c, input->tag, input->facts, attrs, count);
    copy->is_copy = true;
    if (is_first) {
        read_v_for(c, copy);
    } else {
        take_attr(copy, ATTR_V_FOR);
        copy->attr_ids &= ~(1ULL << ATTR_V_FOR);
    }
    Attr *added = &attrs[copy->attr_count++];
    *added = make_attr(name, value, NO_RANGE);
    copy->untaken_count++;
    copy->has_repeated_attr |= has_attr(copy, added->id);
    copy->attr_ids |= 1ULL << added->id;
    if (copy->attrs_by_id) copy->attrs_by_id[added->id] = added;
    read_attributes(c, copy);
    return copy;
}

// An input whose type is bound becomes a v-if chain: a checkbox, a radio button, or any other.
Element *expand_dynamic_input(Compiler *c, Element *element) {
    if (!attr_value(element, ATTR_V_MODEL).size) return element;
    Str type = is_bound(element, ATTR_TYPE) ? take_binding(c, element, ATTR_TYPE, true) : NO_STR;
    Str bound = attr_value(element, ATTR_V_BIND);
    if (!type.size && !attr_value(element, ATTR_TYPE).size && bound.size) {
        type = format(c->arena, "(%s).type", bound);
    }
    if (!type.size) return element;

    Str test = take_attr(element, ATTR_V_IF);
    bool is_else = take_attr(element, ATTR_V_ELSE).data;
    Str else_if_test = take_attr(element, ATTR_V_ELSE_IF);
    const char *pattern = test.size ? "(%s)==='%z'&&(%s)" : "(%s)==='%z'";

    Element *head = copy_input(c, element, STR("type"), STR("checkbox"), true);
    Dynamics *dynamics = edit_dynamics(c, head);
    dynamics->if_test = format(c->arena, pattern, type, "checkbox", test);
    add_branch(c, head, dynamics->if_test, head);
    add_branch(c, head, format(c->arena, pattern, type, "radio", test),
               copy_input(c, element, STR("type"), STR("radio"), false));
    add_branch(c, head, test, copy_input(c, element, STR(":type"), type, false));
    head->start_tag = element->start_tag;
    head->is_else = is_else;
    if (!is_else && else_if_test.size) dynamics->else_if_test = else_if_test;
    return head;
}
