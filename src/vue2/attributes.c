// Sorts an element's attributes into keys, refs, classes, bindings, listeners and directives.
#include "base/casing.h"
#include "markup/in_place.h"
#include "markup/style.h"
#include "markup/text.h"
#include "vue2/vue2.h"

void keep_raw_attributes(Compiler *c, Element *element) {
    if (element->untaken_count) element->static_attrs = (Pairs){0};
    for (uint32_t i = 0; i < element->attr_count; i++) {
        const Attr *attr = &element->attrs[i];
        if (attr->is_taken) continue;
        Pair *pair = add_attr_pair(c, element, attr);
        if (profile.serves_build_tools) pair->origin = FROM_V_PRE;
    }
    if (!element->untaken_count && !element->is_pre) element->is_plain = true;
}

static void read_key(Compiler *c, Element *element) {
    const Code *key = take_binding(c, element, ATTR_KEY, true);
    if (!has_code(key)) return;
    Dynamics *dynamics = edit_dynamics(c, element);
    dynamics->key = key;
    if (!profile.reports_mistakes) return;
    Range range = binding_range(element, ATTR_KEY);
    if (tag_id(element) == TAG_TEMPLATE) {
        report(c, range, "A key has no effect on <template>: put it on the elements inside.",
               NO_STR);
    }
    Str index = dynamics->iterator2.size ? dynamics->iterator2 : dynamics->iterator1;
    if (dynamics->for_source.size && element->parent &&
        STR_IS(element->parent->tag, "transition-group") && str_equal(index, code_text(c, key))) {
        suggest(c, range, "In <transition-group>, the loop's index as a key is like no key.",
                NO_STR);
    }
}

static void read_ref(Compiler *c, Element *element) {
    const Code *ref = take_binding(c, element, ATTR_REF, true);
    if (!has_code(ref)) return;
    edit_dynamics(c, element)->ref = ref;
    const Element *loop = element;
    while (loop && !loop->dynamics->for_source.data) loop = loop->parent;
    element->is_ref_in_for = loop;
}

static void check_no_interpolation(Compiler *c, Str name, Str value, Range range) {
    Interpolation match = {0};
    if (profile.reports_mistakes && str_has(value, *c->context->open_delimiter.data) &&
        next_interpolation(c, value, &match)) {
        report(c, range, "Attributes do not interpolate: bind this one, as in :%s=\"value\".",
               name);
    }
}

static void read_class_and_style(Compiler *c, Element *element) {
    Str text = take_attr(element, ATTR_CLASS);
    if (text.size) {
        check_no_interpolation(c, STR("class"), text, attr_range(element, ATTR_CLASS));
        element->static_class =
            has_flag(c->context, VUECC_BEFORE_2_7) ? text : condense_js_spaces(c->arena, text);
        if (profile.serves_build_tools) element->has_class_code = false;
    }
    const Code *code = take_binding(c, element, ATTR_CLASS, false);
    if (has_code(code)) edit_dynamics(c, element)->class_binding = code;

    text = take_attr(element, ATTR_STYLE);
    if (text.size) {
        check_no_interpolation(c, STR("style"), text, attr_range(element, ATTR_STYLE));
        element->static_style = style_to_json(c->context, text, true);
    }
    code = take_binding(c, element, ATTR_STYLE, false);
    if (has_code(code)) edit_dynamics(c, element)->style_binding = code;
}

// Whether the attribute only gives a first state, so that the DOM property must be set instead.
static bool needs_property(const Element *element, Str name) {
    TagId tag = tag_id(element);
    if (tag < TAG_VIDEO || has_code(element->dynamics->component)) return false;
    if (tag == TAG_VIDEO) return STR_IS(name, "muted");
    if (STR_IS(name, "value")) return !STR_IS(attr_value(element, ATTR_TYPE), "button");
    return tag == TAG_OPTION ? STR_IS(name, "selected")
                             : tag == TAG_INPUT && STR_IS(name, "checked");
}

// Modifiers are the `.words` after the last `]`. They are removed from `name`.
static NEVER_INLINE Map *split_modifiers(Compiler *c, Str *name) {
    const char *end = str_end(*name);
    const char *at = end;
    while (at > name->data && at[-1] != ']') at--;
    at = find_byte(at, end, '.');
    Str bare = str_between(name->data, at);
    Map *modifiers = NULL;
    Buffer dots = {.arena = c->arena};
    while (at < end) {
        Str word = str_between(at + 1, find_byte(at + 1, end, '.'));
        at = str_end(word);
        if (!word.size) {
            put_char(&dots, '.');
            continue;
        }
        if (!modifiers) modifiers = NEW(c->arena, Map);
        set_add(c->arena, modifiers, word);
    }
    if (!modifiers) return NULL;
    map_order_as_object(c->arena, modifiers);
    *name = dots.start ? format(c->arena, "%s%s", bare, buffer_since(&dots, 0)) : bare;
    return modifiers;
}

bool strip_brackets(Str *name) {
    if (name->size < 2 || *name->data != '[' || str_last(*name) != ']' ||
        find_line_end(name->data, str_end(*name)) < str_end(*name)) {
        return false;
    }
    *name = str_drop(*name, 1, 1);
    return true;
}

static bool read_argument(Compiler *c, Str *name, const Attr *attr) {
    bool is_dynamic = strip_brackets(name);
    if (profile.knows_all_javascript && is_dynamic) check_code(c, "%s", *name, attr->range);
    return is_dynamic;
}

static NEVER_INLINE void add_sync_handlers(Compiler *c, Element *element, const Attr *attr,
                                           Str name, const Code *code, bool is_dynamic) {
    const Code *assignment = assignment_code(c, attr, code_text(c, code), wrap(c, "$event"));
    Str camel = is_dynamic ? name : camelize(c->arena, name);
    Str event = is_dynamic ? name : format(c->arena, "update:%s", camel);
    add_handler(c, element, event, assignment, NULL,
                is_dynamic ? DYNAMIC_UPDATE_EVENT : STATIC_EVENT)
        ->range = attr->range;
    Str hyphenated = hyphenate(c->arena, name);
    if (is_dynamic || str_equal(hyphenated, camel)) return;
    event = format(c->arena, "update:%s", hyphenated);
    add_handler(c, element, event, assignment, NULL, STATIC_EVENT)->range = attr->range;
}

static void read_v_bind(Compiler *c, Element *element, const Attr *attr, Str name,
                        const Map *modifiers) {
    const Code *code = apply_filters(c, attr->value, attr);
    bool is_dynamic = read_argument(c, &name, attr);
    if (!has_code(code)) report(c, NO_RANGE, "v-bind:%s has no expression.", name);
    bool is_property = has_modifier(modifiers, "prop");
    if (!is_dynamic && (is_property || has_modifier(modifiers, "camel"))) {
        name = camelize(c->arena, name);
        if (is_property && STR_IS(name, "innerHtml")) name = STR("innerHTML");
        // Each of the two modifiers camelizes, which shows in `a--b`.
        if (is_property && has_modifier(modifiers, "camel")) name = camelize(c->arena, name);
    }
    if (has_modifier(modifiers, "sync"))
        add_sync_handlers(c, element, attr, name, code, is_dynamic);

    Pairs *pairs = is_property || needs_property(element, name) ? &edit_dynamics(c, element)->props
                   : is_dynamic ? &edit_dynamics(c, element)->dynamic_attrs
                                : &element->static_attrs;
    Pair *pair = add_pair(c, pairs, name, code, attr->range);
    pair->has_dynamic_name = is_dynamic;
    if (FAVOURS_SPEED) pair->has_plain_name = attr->has_plain_name;
    if (profile.serves_build_tools) pair->origin = FROM_V_BIND;
}

static void read_v_on(Compiler *c, Element *element, const Attr *attr, Str name, Map *modifiers) {
    bool is_dynamic = read_argument(c, &name, attr);
    if (profile.reports_mistakes && has_modifier(modifiers, "prevent") &&
        has_modifier(modifiers, "passive")) {
        report(c, attr->range, "A passive listener cannot prevent the default action.", NO_STR);
    }
    EventKind kind = is_dynamic ? DYNAMIC_EVENT : STATIC_EVENT;
    Handler *handler =
        add_handler(c, element, name, make_script(c, str_trim(attr->value)), modifiers, kind);
    handler->range = attr->range;
    if (profile.serves_build_tools) handler->is_from_v_on = true;
}

static void check_model_target(Compiler *c, const Element *element, Str target) {
    for (const Element *loop = element; loop; loop = loop->parent) {
        if (!loop->dynamics->for_source.size || !str_equal(loop->dynamics->alias, target)) continue;
        report(c, attr_range(element, ATTR_V_MODEL),
               "v-model cannot write to the loop variable %s: bind a property of it instead.",
               target);
    }
}

static void read_other_directive(Compiler *c, Element *element, const Attr *attr, Str name,
                                 Map *modifiers) {
    Directive *directive = NEW(c->arena, Directive);
    *directive = (Directive){.name = name, .attr = attr, .modifiers = modifiers};
    const char *end = str_end(name);
    const char *line = name.data;
    for (const char *at; (at = find_line_end(line, end)) < end;) line = at + 1;
    const char *colon = find_byte(line, end, ':');
    if (colon < end) directive->argument = str_between(colon + 1, end);
    if (directive->argument.size) {
        directive->name = str_between(name.data, colon);
        directive->has_dynamic_argument = read_argument(c, &directive->argument, attr);
    }
    list_push(c->arena, &edit_dynamics(c, element)->directives, directive);
    if (profile.reports_mistakes && STR_IS(directive->name, "model"))
        check_model_target(c, element, attr->value);
}

static void read_directive(Compiler *c, Element *element, const Attr *attr) {
    element->has_bindings = true;
    Str name = attr->name;
    Map *modifiers = !has_plain_name(attr) && str_has(name, '.') ? split_modifiers(c, &name) : NULL;
    char first = *name.data;
    if (attr->kind == V_BIND) {
        read_v_bind(c, element, attr, str_drop(name, first == ':' ? 1 : 7, 0), modifiers);
    } else if (attr->kind == V_ON) {
        read_v_on(c, element, attr, str_drop(name, first == '@' ? 1 : 5, 0), modifiers);
    } else {
        read_other_directive(c, element, attr, str_drop(name, first == '#' ? 1 : 2, 0), modifiers);
    }
}

static void read_remaining(Compiler *c, Element *element) {
    element->is_plain = false;
    for (uint32_t i = 0; i < element->attr_count; i++) {
        const Attr *attr = &element->attrs[i];
        if (attr->is_taken) continue;
        // It has no code, and the page takes it off a kept element.
        if (is_in_place(c->context) && STR_IS(attr->name, "v-cloak")) continue;
        if (attr->kind) {
            read_directive(c, element, attr);
            continue;
        }
        check_no_interpolation(c, attr->name, attr->value, attr->range);
        add_attr_pair(c, element, attr);
        // Firefox ignores a `muted` attribute that is set after the element is made.
        if (tag_id(element) == TAG_VIDEO && needs_property(element, attr->name)) {
            add_prop(c, element, attr->name, wrap(c, "true"), attr->range);
        }
    }
}

void read_attributes(Compiler *c, Element *element) {
    element->is_read = true;
    read_key(c, element);
    const Dynamics *dynamics = element->dynamics;
    element->is_plain =
        !has_code(dynamics->key) && !dynamics->scoped_slots.count && !element->untaken_count;
    if (!element->attr_count && !wants(c, HOOK_TRANSFORM)) return;
    read_ref(c, element);
    read_slot_content(c, element);
    if (tag_id(element) == TAG_SLOT) {
        edit_dynamics(c, element)->slot_name = take_binding(c, element, ATTR_NAME, true);
        if (has_code(element->dynamics->key)) {
            report(c, binding_range(element, ATTR_KEY),
                   "A key has no effect on <slot>: put it on an element around it.", NO_STR);
        }
    }
    const Code *component = take_binding(c, element, ATTR_IS, true);
    if (has_code(component)) edit_dynamics(c, element)->component = component;
    element->is_inline_template = take_attr(element, ATTR_INLINE_TEMPLATE).data ||
                                  (profile.serves_build_tools && element->is_inline_template);
    read_class_and_style(c, element);
    parse_hook(c, HOOK_TRANSFORM, element);
    if (element->untaken_count) read_remaining(c, element);
}
