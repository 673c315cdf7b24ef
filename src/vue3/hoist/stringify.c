// The HTML strings of Vue's build-time compiler, byte for byte. A run with a constant that
// js/constant.h cannot evaluate stays as cached vnodes.
#include "base/name_table.h"
#include "js/constant.h"
#include "markup/spellings.h"
#include "markup/style.h"
#include "markup/text.h"
#include "vue3/hoist/hoist.h"
#include "vue3/parse/parse.h"

// The first three are in the order of the namespaces.
enum { KNOWN_IN_HTML = 1, KNOWN_IN_SVG = 2, KNOWN_IN_MATH = 4, IS_BOOLEAN = 8 };

#include "vue3/hoist/attribute_table.inc"

enum { FEWEST_NODES = 20, FEWEST_ELEMENTS_WITH_PROPS = 5 };

typedef struct {
    uint32_t nodes, elements_with_props;
} Weight;

static bool is_fit_prop(Compiler *c, const Element *element, const Prop *prop) {
    if (prop->kind != PLAIN_ATTRIBUTE && prop->kind != V_BIND) return true;
    Str name = prop->key.text;
    uint32_t facts = NAME_LOOKUP(known_attributes, name);
    if (!(facts >> element->namespace & 1) && !STR_STARTS(name, "data-") &&
        !STR_STARTS(name, "aria-"))
        return false;
    if (prop->kind == PLAIN_ATTRIBUTE) return true;
    // These two would lose a value that is no string.
    bool is_option_value = tag_id(element) == TAG_OPTION && element->namespace == NAMESPACE_HTML &&
                           STR_IS(name, "value");
    return !prop->value.is_compound && prop->value.level == CAN_STRINGIFY && !is_option_value &&
           !(facts & IS_BOOLEAN && is_custom_element(c, element->tag));
}

static bool weigh(Compiler *c, const Item *item, Weight *weight) {
    weight->nodes++;
    const Element *element = AS(Element, NODE_ELEMENT, item);
    if (!element) return true;
    weight->elements_with_props += element->props != NULL;
    for (const Prop *prop = element->props; prop; prop = prop->next) {
        if (!is_fit_prop(c, element, prop)) return false;
    }
    for (uint32_t i = 0; i < child_count(item); i++) {
        if (!weigh(c, child_at(item, i), weight)) return false;
    }
    return true;
}

typedef struct {
    Compiler *compiler;
    Buffer *out;
    JsTree tree;
    Buffer sum; // once there is an asset: the code for all before `out`
} Writer;

static bool evaluate(Writer *w, const Expression *expression, JsValue *value) {
    return js_parse(w->compiler->context, &w->tree, "(%s)", expression->text, JS_AS_EXPRESSION) &&
           js_evaluate(w->compiler->arena, &w->tree, w->tree.root, value);
}

static bool put_string(Writer *w, const JsValue *value, bool is_escaped) {
    Str text;
    if (!js_to_string(w->compiler->arena, value, &text)) return false;
    if (is_escaped) put_html_escaped(w->out, text);
    if (!is_escaped) put(w->out, text);
    return true;
}

// As {{ }} and v-text show it, or as v-html does.
static bool put_displayed(Writer *w, const Expression *expression, bool is_escaped) {
    JsValue value;
    if (!evaluate(w, expression, &value) || (is_escaped && value.type >= JS_VALUE_ARRAY))
        return false;
    return value.type <= JS_VALUE_NULL || put_string(w, &value, is_escaped);
}

static Str class_text(Arena *arena, const JsValue *value) {
    if (value->type == JS_VALUE_STRING) return str_trim(value->string);
    Buffer out = buffer_new(arena, 32);
    for (uint32_t i = 0; value->type >= JS_VALUE_ARRAY && i < value->members.count; i++) {
        const MapEntry *member = &value->members.entries[i];
        bool is_array = value->type == JS_VALUE_ARRAY;
        Str name = is_array ? class_text(arena, member->value) : member->key;
        if (is_array ? name.size : js_is_truthy(member->value)) emit(&out, "%s ", name);
    }
    return str_trim(buffer_finish(&out));
}

static void collect_styles(Arena *arena, Map *styles, const JsValue *value) {
    Map parsed = {0};
    if (value->type == JS_VALUE_STRING)
        parse_style(arena, &parsed, strip_css_comments(arena, value->string), false);
    map_order_as_object(arena, &parsed);
    for (uint32_t i = 0; i < parsed.count; i++) {
        JsValue *text = map_entry(arena, styles, parsed.entries[i].key)->value =
            NEW(arena, JsValue);
        *text = (JsValue){.type = JS_VALUE_STRING, .string = *(Str *)parsed.entries[i].value};
    }
    for (uint32_t i = 0; value->type >= JS_VALUE_ARRAY && i < value->members.count; i++) {
        const MapEntry *member = &value->members.entries[i];
        if (value->type == JS_VALUE_ARRAY) collect_styles(arena, styles, member->value);
        if (value->type == JS_VALUE_OBJECT)
            map_entry(arena, styles, member->key)->value = member->value;
    }
}

static bool put_style(Writer *w, const JsValue *value) {
    if (value->type == JS_VALUE_STRING) return put_string(w, value, true);
    Arena *arena = w->compiler->arena;
    Map styles = {0};
    collect_styles(arena, &styles, value);
    map_order_as_object(arena, &styles);
    for (uint32_t i = 0; i < styles.count; i++) {
        const JsValue *style = styles.entries[i].value;
        if (style->type != JS_VALUE_STRING && style->type != JS_VALUE_NUMBER) continue;
        put_html_escaped(w->out, css_property_name(arena, styles.entries[i].key));
        put_char(w->out, ':');
        if (!put_string(w, style, true)) return false;
        put_char(w->out, ';');
    }
    return true;
}

// Its URL is only known to the bundler, so the string is cut around it.
static void put_asset(Writer *w, const Prop *prop) {
    emit(w->out, " %s=\"", prop->key.text);
    if (!w->sum.start) w->sum = buffer_new(w->compiler->arena, 256);
    emit(&w->sum, "%q + %s + ", buffer_since(w->out, 0), prop->value.text);
    buffer_truncate(w->out, 0);
    put_char(w->out, '"');
}

static bool put_binding(Writer *w, const Prop *prop) {
    if (prop->value.is_own && STR_STARTS(prop->value.text, "_")) return put_asset(w, prop), true;
    JsValue value;
    if (!evaluate(w, &prop->value, &value)) return false;
    Str name = prop->key.text;
    bool is_off = NAME_LOOKUP(known_attributes, name) & IS_BOOLEAN && !js_is_truthy(&value) &&
                  value.type != JS_VALUE_STRING;
    if (value.type <= JS_VALUE_NULL || is_off) return true;
    emit(w->out, " %s=\"", name);
    bool is_known = true;
    if (STR_IS(name, "class")) {
        put_html_escaped(w->out, class_text(w->compiler->arena, &value));
    } else {
        is_known = STR_IS(name, "style") ? put_style(w, &value) : put_string(w, &value, true);
    }
    put_char(w->out, '"');
    return is_known;
}

static bool put_item(Writer *w, const Item *item);

static bool put_children(Writer *w, const Item *parent) {
    for (uint32_t i = 0; i < child_count(parent); i++) {
        if (!put_item(w, child_at(parent, i))) return false;
    }
    return true;
}

static bool put_element(Writer *w, const Element *element) {
    emit(w->out, "<%s", element->tag);
    const Prop *content = NULL;
    for (const Prop *prop = element->props; prop; prop = prop->next) {
        if (prop->kind == V_HTML || prop->kind == V_TEXT) content = prop;
        if (prop->kind == V_BIND && !put_binding(w, prop)) return false;
        if (prop->kind != PLAIN_ATTRIBUTE) continue;
        emit(w->out, prop->has_value ? " %s=\"" : " %s", prop->key.text);
        put_html_escaped(w->out, prop->value.text);
        if (prop->has_value) put_char(w->out, '"');
    }
    Str scope_id = w->compiler->context->options.scope_id;
    emit(w->out, scope_id.size ? " %s>" : ">", scope_id);
    if (content ? !put_displayed(w, &content->value, content->kind == V_TEXT)
                : !put_children(w, &element->item))
        return false;
    if (!(element->facts & TAG_VOID)) emit(w->out, "</%s>", element->tag);
    return true;
}

static bool put_item(Writer *w, const Item *item) {
    switch (item->node.kind) {
    case NODE_ELEMENT: return put_element(w, (const Element *)item);
    case NODE_TEXT_CALL: return put_item(w, ((const TextCall *)item)->content);
    case NODE_TEXT_RUN: return put_children(w, item);
    case NODE_INTERPOLATION:
        return put_displayed(w, &((const Interpolation *)item)->expression, true);
    default:
        if (item->node.kind == NODE_COMMENT) PUT(w->out, "<!--");
        put_html_escaped(w->out, ((const Text *)item)->text);
        if (item->node.kind == NODE_COMMENT) PUT(w->out, "-->");
        return true;
    }
}

uint32_t stringify_run(Compiler *c, const Item *parent, uint32_t first, Expression **html) {
    Weight weight = {0};
    uint32_t end = first;
    for (; end < child_count(parent) && child_at(parent, end)->is_constant; end++) {
        // On its own, a part of a table would lose its tags in the parser.
        const Element *element = AS(Element, NODE_ELEMENT, child_at(parent, end));
        if (element && (element->facts & TAG_TABLE_PART || has_prop(element, V_ONCE))) break;
        Weight with_it = weight;
        if (!weigh(c, child_at(parent, end), &with_it)) break;
        weight = with_it;
    }
    if (weight.nodes < FEWEST_NODES && weight.elements_with_props < FEWEST_ELEMENTS_WITH_PROPS)
        return end - first;

    Buffer out = buffer_new(c->arena, child_at(parent, end - 1)->range.end -
                                          child_at(parent, first)->range.start);
    Writer w = {.compiler = c, .out = &out};
    for (uint32_t i = first; i < end; i++) {
        if (!put_item(&w, child_at(parent, i))) return end - first;
    }
    Str rest = buffer_finish(&out);
    if (w.sum.start) put_quoted(&w.sum, rest);
    *html = w.sum.start ? new_code(c, buffer_finish(&w.sum)) : new_string(c, rest);
    return end - first;
}
