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
const Code *assignment_code(Compiler *c, const Attr *attr, Str target, const Code *value) {
    Str path = str_trim(target);
    const char *dot = str_end(path);
    while (dot > path.data && dot[-1] != '.') dot--;
    const Code *code;
    if (path.size && str_last(path) == ']' && str_has(path, '[')) {
        const char *open;
        const char *close;
        find_last_index(path, &open, &close);
        code = wrap(c, "%h$set(%c, %c, %c)", make_script(c, str_between(path.data, open)),
                    make_script(c, str_between(open + 1, close)), value);
    } else if (dot > path.data) {
        code = wrap(c, "%h$set(%c, \"%c\", %c)", make_script(c, str_between(path.data, dot - 1)),
                    make_code(c, CODE_OWN, str_between(dot, str_end(path))), value);
    } else {
        Code *variable = make_script(c, target);
        variable->goal = GOAL_TARGET;
        code = wrap(c, "%c=%c", variable, value);
    }
    if (profile.knows_all_javascript && !js_simple_path(path))
        check_code(c, "function(){%s}", code_text(c, code), attr->range);
    return code;
}

typedef struct {
    Compiler *compiler;
    Element *element;
    const Attr *attr;
    const Map *modifiers;
    const Code *target;
} Model;

static const Code *assign(const Model *m, const Code *value) {
    return assignment_code(m->compiler, m->attr, m->attr->value, value);
}

static const Code *assign_own(const Model *m, const char *value) {
    return assign(m, wrap(m->compiler, value));
}

// For an assignment that starts a handler, whose leading space Vue trims.
static const Code *assign_first(const Model *m, const Code *value) {
    Str target = m->attr->value;
    target = str_between(skip_js_space(target.data, str_end(target)), str_end(target));
    return assignment_code(m->compiler, m->attr, target, value);
}

static const Code *as_number(const Model *m, const Code *value) {
    return has_modifier(m->modifiers, "number") ? wrap(m->compiler, "%h_n(%c)", value) : value;
}

static const Code *binding_or(const Model *m, AttrId id, const char *otherwise) {
    const Code *code = take_binding(m->compiler, m->element, id, true);
    return has_code(code) ? code : wrap(m->compiler, otherwise);
}

// v-model's own listener runs before the user's.
static void listen(const Model *m, const char *event, const Code *code) {
    add_handler(m->compiler, m->element, str_from_c(event), code, NULL, LEADING_EVENT);
}

static void model_checkbox(const Model *m) {
    Compiler *c = m->compiler;
    const Code *target = m->target;
    const Code *value = binding_or(m, ATTR_VALUE, "null");
    const Code *if_true = binding_or(m, ATTR_TRUE_VALUE, "true");
    const Code *if_false = binding_or(m, ATTR_FALSE_VALUE, "false");
    bool is_boolean = if_true->form != CODE_STRING && STR_IS(if_true->text, "true");
    const Code *single = wrap(c, is_boolean ? "(%c)" : "%h_q(%c,%c)", target, if_true);
    add_prop(c, m->element, STR("checked"),
             wrap(c, "Array.isArray(%c)?%h_i(%c,%c)>-1:%c", target, target, value, single),
             NO_RANGE);
    const Code *adding = assign_own(m, "$$a.concat([$$v])");
    const Code *removing = assign_own(m, "$$a.slice(0,$$i).concat($$a.slice($$i+1))");
    listen(m, "change",
           wrap(c,
                "var $$a=%c,$$el=$event.target,$$c=$$el.checked?(%c):(%c);"
                "if(Array.isArray($$a)){var $$v=%c,$$i=%h_i($$a,$$v);"
                "if($$el.checked){$$i<0&&(%c)}else{$$i>-1&&(%c)}}else{%c}",
                target, if_true, if_false, as_number(m, value), adding, removing,
                assign_own(m, "$$c")));
}

static void model_radio(const Model *m) {
    const Code *value = as_number(m, binding_or(m, ATTR_VALUE, "null"));
    add_prop(m->compiler, m->element, STR("checked"),
             wrap(m->compiler, "%h_q(%c,%c)", m->target, value), NO_RANGE);
    listen(m, "change", assign_first(m, value));
}

static void model_select(const Model *m) {
    listen(m, "change",
           wrap(m->compiler,
                "var $$selectedVal = Array.prototype.filter.call($event.target.options,"
                "function(o){return o.selected}).map(function(o){"
                "var val = \"_value\" in o ? o._value : o.value;return %c}); %c",
                as_number(m, wrap(m->compiler, "val")),
                assign_own(m, "$event.target.multiple ? $$selectedVal : $$selectedVal[0]")));
}

static void model_text(const Model *m, bool is_range) {
    Compiler *c = m->compiler;
    Element *element = m->element;
    if (profile.reports_mistakes && is_bound(element, ATTR_VALUE) &&
        !is_bound(element, ATTR_TYPE)) {
        bool is_long = attr_value(element, ATTR_VALUE + LONG_BINDING).size;
        report(c, attr_range(element, ATTR_VALUE + (is_long ? LONG_BINDING : SHORT_BINDING)),
               "v-model already binds this element's value.", NO_STR);
    }
    bool is_lazy = has_modifier(m->modifiers, "lazy");
    bool trims = has_modifier(m->modifiers, "trim");
    const Code *value =
        as_number(m, wrap(c, trims ? "$event.target.value.trim()" : "$event.target.value"));
    const Code *code = is_lazy || is_range
                           ? assign_first(m, value)
                           : wrap(c, "if($event.target.composing)return;%c", assign(m, value));
    add_prop(c, element, STR("value"), wrap(c, "(%c)", m->target), NO_RANGE);
    // The runtime picks a range's event.
    listen(m, is_lazy ? "change" : is_range ? "__r" : "input", code);
    if (trims || has_modifier(m->modifiers, "number")) {
        add_handler(c, element, STR("blur"), wrap(c, "%h$forceUpdate()"), NULL, STATIC_EVENT);
    }
}

static void model_component(const Model *m) {
    bool trims = has_modifier(m->modifiers, "trim");
    const Code *value =
        wrap(m->compiler, trims ? "(typeof $$v === 'string'? $$v.trim(): $$v)" : "$$v");
    Dynamics *dynamics = edit_dynamics(m->compiler, m->element);
    dynamics->model_value = m->attr->value;
    dynamics->model_callback = assign(m, as_number(m, value));
}

// Returns whether the runtime's directive is needed too.
bool apply_v_model(Compiler *c, Element *element, const Directive *directive) {
    Model m = {c, element, directive->attr, directive->modifiers,
               make_script(c, directive->attr->value)};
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
    if (has_code(element->dynamics->component) || !is_known_element) {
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
    set_attr(added, name, value, NO_RANGE);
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
    const Code *type =
        is_bound(element, ATTR_TYPE) ? take_binding(c, element, ATTR_TYPE, true) : NULL;
    Str bound = attr_value(element, ATTR_V_BIND);
    if (!has_code(type) && !attr_value(element, ATTR_TYPE).size && bound.size) {
        type = wrap(c, "(%c).type", make_script(c, bound));
    }
    if (!has_code(type)) return element;

    const Code *test = make_script(c, take_attr(element, ATTR_V_IF));
    bool is_else = take_attr(element, ATTR_V_ELSE).data;
    const Code *else_if_test = make_script(c, take_attr(element, ATTR_V_ELSE_IF));
    const char *pattern = has_code(test) ? "(%c)==='%c'&&(%c)" : "(%c)==='%c'";

    Element *head = copy_input(c, element, STR("type"), STR("checkbox"), true);
    Dynamics *dynamics = edit_dynamics(c, head);
    dynamics->if_test = wrap(c, pattern, type, wrap(c, "checkbox"), test);
    add_branch(c, head, dynamics->if_test, head);
    add_branch(c, head, wrap(c, pattern, type, wrap(c, "radio"), test),
               copy_input(c, element, STR("type"), STR("radio"), false));
    add_branch(c, head, test, copy_input(c, element, STR(":type"), code_text(c, type), false));
    head->start_tag = element->start_tag;
    head->is_else = is_else;
    if (!is_else && has_code(else_if_test)) dynamics->else_if_test = else_if_test;
    return head;
}
