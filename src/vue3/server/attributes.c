// Writes a plain element's attributes one by one, and finds those that stand for its content.
#include "base/name_table.h"
#include "markup/spellings.h"
#include "markup/style.h"
#include "vue3/server/server.h"

#include "vue3/server/name_tables.inc"

typedef struct {
    Compiler *compiler;
    Element *element;
    Tag *tag;
    // A fixed class or style joins the bound one, in its call.
    Group *class_call, *style_call;
    Prop *fixed_class, *fixed_style;
    uint32_t fixed_style_index;
} Writer;

// The runtime keeps the case of these elements' attributes, and omits a <textarea>'s `value`.
bool names_tag_at_runtime(const Element *element) {
    return tag_id(element) == TAG_TEXTAREA || str_has(element->tag, '-') ||
           NAME_LOOKUP(svg_tags, element->tag) ||
           (tag_id(element) == TAG_TITLE && element->namespace == NAMESPACE_SVG);
}

static void add_part(const Writer *w, void *part) {
    add_to(w->compiler, w->tag->parts, part);
}

static void join_argument(Compiler *c, Group *call, void *value) {
    Group *array = AS(Group, CODE_ARRAY, call->list.items[0]);
    if (!array) {
        array = new_group(c, CODE_ARRAY, 2);
        add_to(c, array, call->list.items[0]);
        call->list.items[0] = array;
    }
    add_to(c, array, value);
}

static Group *quoted_call(Compiler *c, Str opening, Group *call) {
    Group *parts = new_group(c, CODE_ARRAY, 3);
    add_entry(c, parts, new_markup(c, opening), call);
    add_to(c, parts, new_markup(c, STR("\"")));
    return parts;
}

static Expression *style_object(Compiler *c, const Prop *style) {
    Str css = strip_css_comments(c->arena, style->value.text);
    return new_code(c, style_to_json(c->context, css, false));
}

static void add_bound_style(Writer *w, void *value) {
    Compiler *c = w->compiler;
    if (w->style_call) {
        join_argument(c, w->style_call, value);
        return;
    }
    w->style_call =
        server_call(c, SSR_STYLE, w->fixed_style ? style_object(c, w->fixed_style) : value, NULL);
    Group *parts = quoted_call(c, STR(" style=\""), w->style_call);
    if (w->fixed_style) {
        join_argument(c, w->style_call, value);
        w->tag->parts->list.items[w->fixed_style_index] = parts;
    } else {
        add_part(w, parts);
    }
}

static NEVER_INLINE void add_fixed_style(Writer *w, Prop *style) {
    Compiler *c = w->compiler;
    if (w->style_call) {
        join_argument(c, w->style_call, style_object(c, style));
        return;
    }
    Map declarations = {0};
    parse_style(c->arena, &declarations, strip_css_comments(c->arena, style->value.text), false);
    map_order_as_object(c->arena, &declarations);
    Buffer css = buffer_new(c->arena, style->value.text.size + 8);
    for (uint32_t i = 0; i < declarations.count; i++) {
        const MapEntry *entry = &declarations.entries[i];
        if (STR_IS(entry->key, "__proto__")) continue;
        emit(&css, "%s:%s;", css_property_name(c->arena, entry->key), *(Str *)entry->value);
    }
    w->fixed_style = style;
    w->fixed_style_index = w->tag->parts->list.count;
    add_part(w, new_attribute(c, STR("style"), buffer_finish(&css)));
}

static bool is_safe_name(Str name) {
    for (uint32_t i = 0; i < name.size; i++) {
        char byte = name.data[i];
        if (is_html_space(byte) || byte == '>' || byte == '/' || byte == '=' || byte == '"' ||
            byte == '\'')
            return false;
    }
    return true;
}

static void add_named_binding(const Writer *w, Expression *key, void *value) {
    Compiler *c = w->compiler;
    Str name =
        str_has(w->element->tag, '-') ? key->text : attribute_for_property(c->arena, key->text);
    // It is a boolean too, but for the value "until-found".
    if (STR_IS(name, "hidden")) {
        add_part(w, server_call(c, SSR_DYNAMIC_ATTR, key, value));
    } else if (NAME_LOOKUP(boolean_attributes, name)) {
        add_part(w,
                 new_choice(c, server_call(c, SSR_IS_ON, value, NULL),
                            new_string(c, format(c->arena, " %s", name)), new_string(c, STR(""))));
    } else if (is_safe_name(name)) {
        add_part(w, server_call(c, SSR_ATTR, key, value));
    } else {
        report(c, ERROR_UNSAFE_NAME, key->range, "HTML cannot hold an attribute with this name.");
    }
}

static bool is_for_vue_alone(Str name) {
    return STR_IS(name, "key") || STR_IS(name, "ref");
}

static void add_binding(Writer *w, Expression *key, void *value) {
    Compiler *c = w->compiler;
    if (STR_IS(key->text, "class")) {
        w->class_call = server_call(c, SSR_CLASS, value, NULL);
        add_part(w, quoted_call(c, STR(" class=\""), w->class_call));
    } else if (STR_IS(key->text, "style")) {
        add_bound_style(w, value);
    } else if (!is_for_vue_alone(key->text)) {
        add_named_binding(w, key, value);
    }
}

static void add_directive(Writer *w, Prop *prop) {
    void *entry[2];
    Group object = {.list = {entry, 0, 2}};
    VNode vnode = {0};
    PropsBuilder b = {
        .compiler = w->compiler, .element = w->element, .vnode = &vnode, .object = &object};
    if (prop->kind == V_BIND) add_v_bind(&b, prop);
    if (prop->kind == V_SHOW) add_style_of_v_show(&b, prop);
    void *part = prop->kind == V_MODEL ? show_model(&b, prop) : NULL;
    if (part) add_part(w, part);
    if (object.list.count) add_binding(w, entry[0], entry[1]);
}

// A client would set `htmlFor` and the like as a property, on the elements that have it.
static Str name_in_html(const Writer *w, Str name) {
    const Element *element = w->element;
    Str renamed = renamed_attribute(name);
    if (LIKELY(!renamed.data)) return name;
    const char *owners = STR_IS(renamed, "for")          ? "label output script "
                         : STR_IS(renamed, "http-equiv") ? "meta "
                                                         : "form ";
    bool has_property = STR_IS(renamed, "class")
                            ? element->namespace != NAMESPACE_SVG
                            : element->namespace == NAMESPACE_HTML && word_in(owners, element->tag);
    bool is_renamed = has_property && !is_custom_element(w->compiler, element->tag) &&
                      !find_prop(element, renamed, false);
    return is_renamed ? renamed : name;
}

static void add_fixed_attribute(Writer *w, Prop *prop) {
    Str name = prop->key.text;
    if (prop->has_value && STR_IS(name, "style")) {
        add_fixed_style(w, prop);
    } else if (!is_for_vue_alone(name)) {
        if (prop->has_value && STR_IS(name, "class")) w->fixed_class = prop;
        add_part(w, new_attribute(w->compiler, name_in_html(w, name),
                                  prop->has_value ? prop->value.text : NO_STR));
    }
}

static void join_classes(const Writer *w) {
    join_argument(w->compiler, w->class_call,
                  unmapped_if_static(w->compiler, &w->fixed_class->value));
    List *parts = &w->tag->parts->list;
    for (uint32_t i = 0; i < parts->count; i++) {
        const Attribute *attribute = AS(Attribute, CODE_ATTRIBUTE, parts->items[i]);
        if (!attribute || !attribute->value.data || !STR_IS(attribute->name, "class")) continue;
        parts->items[i] = new_markup(w->compiler, STR(""));
        return;
    }
}

// Returns whether the prop stands for the element's content.
static bool take_content(const Writer *w, Prop *prop) {
    Compiler *c = w->compiler;
    if (!prop->has_value) return false;
    bool is_value = tag_id(w->element) == TAG_TEXTAREA && has_static_key(prop, STR("value"));
    if (prop->kind == V_HTML) {
        w->tag->content = new_compound(c, "(%c) ?? ''", &prop->value, NULL);
    } else if (prop->kind == V_TEXT || (is_value && prop->kind == V_BIND)) {
        if (prop->kind == V_TEXT || !w->tag->is_merged)
            set_interpolation(c, w->element, &prop->value);
    } else if (is_value && prop->kind == PLAIN_ATTRIBUTE) {
        Text *text = NEW(c->arena, Text);
        *text = (Text){.item.node.kind = NODE_TEXT, .text = prop->value.text};
        w->tag->content = text->text.size ? text : NULL;
    } else {
        return false;
    }
    return true;
}

static bool is_checkbox_value(const Element *element, const Prop *prop) {
    return tag_id(element) == TAG_INPUT &&
           (prop->kind == V_BIND || prop->kind == PLAIN_ATTRIBUTE) &&
           (has_static_key(prop, STR("true-value")) || has_static_key(prop, STR("false-value")));
}

void add_attributes(Compiler *c, Element *element, Tag *tag) {
    Writer w = {.compiler = c, .element = element, .tag = tag};
    for (Prop *prop = element->props; prop; prop = prop->next) {
        if (prop->kind == V_SLOT) report(c, ERROR_SLOT_MISPLACED, prop->range, misplaced_slot);
        if (is_checkbox_value(element, prop) || take_content(&w, prop) || tag->is_merged) continue;
        (prop->kind == PLAIN_ATTRIBUTE ? add_fixed_attribute : add_directive)(&w, prop);
    }
    if (w.class_call && w.fixed_class) join_classes(&w);
}
