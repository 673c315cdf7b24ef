#include "vue3/build.h"

#define STR_ITEM(literal) {literal, sizeof(literal) - 1}

Str next_field(Str *rest) {
    Str field = str_between(rest->data, find_byte(rest->data, str_end(*rest), 0));
    *rest = str_drop(*rest, field.size + (field.size < rest->size), 0);
    return field;
}

// Most bindings are never looked up, so each keeps only where its other fields start.
static void read_bindings(Compiler *c, Str fields) {
    Build *build = c->build;
    build->has_bindings = true;
    for (Str rest = build->binding_fields = arena_copy(c->arena, fields); rest.size;) {
        MapEntry *entry = map_entry(c->arena, &build->bindings, next_field(&rest));
        entry->value = (void *)next_field(&rest).data;
        next_field(&rest);
    }
}

void start_build(Compiler *c) {
    const VueccOptions *options = &c->context->options;
    bool is_asked_for = options->binding_metadata.data || options->asset_attributes.data ||
                        has_flag(c->context, VUECC_INLINE | VUECC_SOURCE_MAP);
    if (!is_asked_for || !writes_official_bytes(c)) return;
    c->build = NEW(c->arena, Build);
    if (options->binding_metadata.data) read_bindings(c, options->binding_metadata);
    if (options->asset_attributes.data)
        c->build->asset_attributes = arena_copy(c->arena, options->asset_attributes);
    if (options->asset_base.size) c->build->asset_base = arena_copy(c->arena, options->asset_base);
}

Binding binding_of(const Compiler *c, Str name) {
    static const Str kinds[] = {
        STR_ITEM("setup-const"),   STR_ITEM("setup-reactive-const"),
        STR_ITEM("literal-const"), STR_ITEM("setup-let"),
        STR_ITEM("setup-ref"),     STR_ITEM("setup-maybe-ref"),
        STR_ITEM("props"),         STR_ITEM("props-aliased"),
        STR_ITEM("data"),          STR_ITEM("options"),
    };
    const char *fields = map_get(&c->build->bindings, name);
    if (!fields) return (Binding){0};
    Str rest = str_between(fields, str_end(c->build->binding_fields));
    Str kind = next_field(&rest);
    for (uint32_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        if (str_equal(kind, kinds[i])) return (Binding){BOUND_CONST + i, next_field(&rest)};
    }
    return (Binding){0};
}

void put_single_quoted(Buffer *out, Str text) {
    put_char(out, '\'');
    for (const char *at = text.data; at < str_end(text); at++) {
        if (*at == '\'' || *at == '\\' || *at == '\n' || *at == '\r') put_char(out, '\\');
        put_char(out, (char)(*at == '\n' ? 'n' : *at == '\r' ? 'r' : *at));
    }
    put_char(out, '\'');
}

Expression *copy_without_place(Compiler *c, const Expression *expression) {
    Expression *copy = new_script(c, NO_STR);
    *copy = *expression;
    copy->range = (Range){0};
    return copy;
}

Range value_place(const Prop *attribute) {
    if (!attribute->has_value) return attribute->range;
    Range range = attribute->value.range;
    uint32_t quote = range.end < attribute->range.end;
    return (Range){range.start - quote, range.end + quote};
}
