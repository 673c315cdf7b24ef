// Writes an element's start tag into a sum.
#include "base/casing.h"
#include "base/name_table.h"
#include "markup/spellings.h"
#include "vue2/server/server.h"

enum { IS_BOOLEAN = 1, IS_ENUMERATED = 2, REFLECTS_PROPERTY = 4 };

#include "vue2/server/attribute_table.inc"

static bool is_one_string(Str code) {
    if (code.size < 2 || (*code.data != '"' && *code.data != '\'')) return false;
    const char *at = code.data + 1;
    const char *last = str_end(code) - 1;
    for (; at < last && *at != *code.data; at++) {
        if (*at != '\\') continue;
        at++;
        if (line_end_size(at)) return false;
    }
    return at == last && *last == *code.data;
}

// What stands between a string's quotes, read by JSON's rules. Null if it breaks them.
static Str read_as_json(Arena *arena, Str inside) {
    Buffer out = buffer_new(arena, inside.size);
    for (const char *at = inside.data, *end = str_end(inside); at < end; at++) {
        if ((uint8_t)*at < ' ' || *at == '"') return NO_STR;
        if (*at != '\\') {
            put_char(&out, *at);
        } else if (*++at == 'u') {
            uint32_t unit = 0;
            for (int i = 0; i < 4; i++) {
                at++;
                if (at == end || hex_value(*at) > 15) return NO_STR;
                unit = unit * 16 + hex_value(*at);
            }
            put_code_point(&out, unit);
        } else {
            int known = word_index("\" \\ / b f n r t ", (Str){at, 1});
            if (known < 0) return NO_STR;
            put_char(&out, "\"\\/\b\f\n\r\t"[known]);
        }
    }
    return buffer_finish(&out);
}

// The value, if it is known now.
static Str fixed_value(Compiler *c, const Pair *pair, uint32_t facts) {
    const Code *code = pair->code;
    if (!code) return pair->text;
    if (code->form == CODE_STRING) return code->text;
    if (code->form > CODE_OWN || !is_one_string(code->text)) return NO_STR;
    Str inside = str_drop(code->text, 1, 1);
    return facts & (IS_BOOLEAN | IS_ENUMERATED) ? inside : read_as_json(c->arena, inside);
}

static void add_pair_as(Sum *sum, const Pair *pair, Str name) {
    uint32_t facts = NAME_LOOKUP(vue2_server_attributes, name);
    Str value = fixed_value(sum->compiler, pair, facts);
    if (!value.data) {
        begin_term(sum);
        print_code(sum->compiler, "(_ssrAttr(%q,%c))", name, pair->code);
        return;
    }
    if (facts & IS_BOOLEAN) value = name;
    if (facts & IS_ENUMERATED && !STR_IS(value, "false")) value = STR("true");
    add_literal(sum, STR(" "));
    add_verbatim(sum, name);
    if (value.size) add_attribute_value(sum, value);
}

static NEVER_INLINE void add_properties(Sum *sum, const Element *element, bool skips_value) {
    Arena *arena = sum->compiler->arena;
    Map attributes = {0};
    for (const Pair *pair = element->static_attrs.first; pair; pair = pair->next) {
        if (pair->name.data) set_add(arena, &attributes, pair->name);
    }
    for (const Pair *pair = element->dynamics->props.first; pair; pair = pair->next) {
        if (!pair->name.data || (skips_value && STR_IS(pair->name, "value"))) continue;
        Str name = attribute_for_property(arena, pair->name);
        bool is_attribute = NAME_LOOKUP(vue2_server_attributes, name) & REFLECTS_PROPERTY ||
                            STR_STARTS(name, "data-") || STR_STARTS(name, "aria-");
        if (is_attribute && !map_get(&attributes, name)) add_pair_as(sum, pair, name);
    }
}

static void add_object(Sum *sum, const char *pattern, Str object) {
    if (!object.size) return;
    begin_term(sum);
    print_code(sum->compiler, pattern, object);
}

static void put_code_or_null(Compiler *c, const Code *code) {
    print_code(c, has_code(code) ? "%c" : "null", code);
}

static void add_class(Sum *sum, const Element *element) {
    Compiler *c = sum->compiler;
    Str fixed = element->static_class;
    const Code *bound = element->dynamics->class_binding;
    if (!fixed.data && !has_code(bound)) return;
    // A hook gives the class as code.
    bool is_code = fixed.data && element->has_class_code;
    Str text = !is_code               ? fixed
               : is_one_string(fixed) ? read_as_json(c->arena, str_drop(fixed, 1, 1))
                                      : NO_STR;
    if (text.data && !has_code(bound)) {
        add_literal(sum, STR(" class"));
        add_attribute_value(sum, text);
        return;
    }
    begin_term(sum);
    print_code(c,
               is_code      ? "(_ssrClass(%s,"
               : fixed.data ? "(_ssrClass(%q,"
                            : "(_ssrClass(null,",
               fixed);
    put_code_or_null(c, bound);
    PUT(&c->printer.out, "))");
}

static void add_style(Sum *sum, const Element *element) {
    Compiler *c = sum->compiler;
    const Code *bound = element->dynamics->style_binding;
    Str shown = directive_value(element, STR("v-show"));
    bool is_fixed = !has_code(bound) && !shown.size;
    if (is_fixed && !element->static_style.size) return;
    if (is_fixed && attr_value(element, ATTR_STYLE).size) {
        add_literal(sum, STR(" style"));
        add_attribute_value(sum, attr_value(element, ATTR_STYLE));
        return;
    }
    begin_term(sum);
    print_code(c, "(_ssrStyle(%s,",
               element->static_style.size ? element->static_style : STR("null"));
    put_code_or_null(c, bound);
    print_code(c, shown.size ? ", { display: (%j) ? '' : 'none' }))" : ", null))", shown);
}

// Returns whether there is one. It adds the property that shows the value.
static bool apply_first_v_model(Compiler *c, Element *element) {
    const List *directives = &element->dynamics->directives;
    for (uint32_t i = 0; i < directives->count; i++) {
        const Directive *directive = directives->items[i];
        if (!STR_IS(directive->name, "model")) continue;
        apply_v_model(c, element, directive);
        return true;
    }
    return false;
}

void add_start_tag(Sum *sum, Element *element) {
    Compiler *c = sum->compiler;
    bool has_model = apply_first_v_model(c, element);
    add_literal(sum, STR("<"));
    add_verbatim(sum, element->tag);
    for (const Pair *pair = element->static_attrs.first; pair; pair = pair->next) {
        if (pair->name.data) add_pair_as(sum, pair, pair->name);
    }
    // A <textarea> shows its value as its content.
    if (element->dynamics->props.first)
        add_properties(sum, element, has_model && tag_id(element) == TAG_TEXTAREA);
    add_object(sum, "(_ssrAttrs(%j))", directive_value(element, STR("v-bind")));
    add_object(sum, "(_ssrDOMProps(%j))", directive_value(element, STR("v-bind.prop")));
    add_class(sum, element);
    add_style(sum, element);
    Str scope_id = c->context->options.scope_id;
    if (scope_id.size) add_literal(sum, STR(" "));
    add_verbatim(sum, scope_id);
    add_literal(sum, STR(">"));
}
