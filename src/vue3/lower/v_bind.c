#include "base/casing.h"
#include "vue3/lower/lowering.h"

// The runtime reads a first `.` as "set the property" and `^` as "set the attribute".
static void force_setter(Compiler *c, Expression *key, Str mark) {
    if (key->is_static) {
        key->text = format(c->arena, "%s%s", mark, key->text);
    } else {
        wrap_in_place(c, key, key->is_compound ? "'%c' + (%c)" : "`%c${%c}`", new_code(c, mark),
                      copy_of(c, key), NULL);
    }
}

void add_v_bind(PropsBuilder *b, Prop *prop) {
    Compiler *c = b->compiler;
    Expression *key = &prop->key;
    bool sets_property = prop->modifiers.size && has_modifier(prop, "prop");
    if (sets_property) b->vnode->patch_flag |= PATCH_HYDRATION;
    if (!prop->has_value || !str_trim(prop->value.text).size) {
        report(c, ERROR_BIND_WITHOUT_VALUE, prop->range, "This directive needs a value.");
        add_bound_prop(b, key, new_string(c, STR("")));
        return;
    }
    if (!key->is_static) {
        const char *pattern = key->is_compound ? "(%c) || \"\""
                              : key->text.size ? "%c || \"\""
                                               : "\"\"";
        wrap_in_place(c, key, pattern, copy_of(c, key), NULL, NULL);
        // Vue no longer sees the name in it.
        if (!key->is_compound) key->scope = 0;
    }
    if (UNLIKELY(prop->modifiers.size)) {
        if (has_modifier(prop, "camel") && key->is_static)
            key->text = camelize(c->arena, key->text);
        if (has_modifier(prop, "camel") && !key->is_static)
            wrap_in_place(c, key, "%c(%c)", helper_code(c, CAMELIZE), copy_of(c, key), NULL);
        // HTML has only attributes.
        bool has_setters = !is_for_server(c->context);
        if (has_setters && sets_property) force_setter(c, key, STR("."));
        if (has_setters && has_modifier(prop, "attr")) force_setter(c, key, STR("^"));
    }
    add_bound_prop(b, key, &prop->value);
}
