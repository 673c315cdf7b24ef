#include "base/casing.h"
#include "vue3/vue3.h"

// `:id` means `:id="id"`. A page's own HTML turns the first into `:id=""`.
NEVER_INLINE void expand_shorthands(Compiler *c, const Element *element) {
    for (Prop *prop = element->props; prop; prop = prop->next) {
        if (prop->kind != V_BIND || !prop->has_key) continue;
        if (prop->has_value &&
            !(is_browser(c) && !prop->value.is_static && !str_trim(prop->value.text).size))
            continue;
        if (!prop->key.is_static) {
            report(c, ERROR_DYNAMIC_SHORTHAND, prop->key.range,
                   "With a dynamic argument, v-bind needs a value.");
            prop->value = *new_string(c, STR(""));
            prop->has_value = true;
            continue;
        }
        Str name = camelize(c->arena, prop->key.text);
        char first = *name.data;
        if (is_digit(first) ||
            !(is_word_or_dollar(first) || first == '-' || (uint8_t)first >= 0x80))
            continue;
        prop->value = *new_code(c, name);
        prop->value.range = prop->key.range;
        prop->has_value = true;
        read_later(c, &prop->value, AS_VALUE);
    }
}

static void rewrite(Compiler *c, Expression *key, const char *pattern, Str mark) {
    key->text = format(c->arena, pattern, mark, key->text);
}

// The runtime reads a first `.` as "set the property" and `^` as "set the attribute".
static void force_setter(Compiler *c, Expression *key, Str mark) {
    rewrite(c, key, key->is_static ? "%s%s" : key->is_compound ? "'%s' + (%s)" : "`%s${%s}`", mark);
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
        key->text = format(c->arena,
                           key->is_compound ? "(%s) || \"\""
                           : key->text.size ? "%s || \"\""
                                            : "\"\"",
                           key->text);
        // Vue no longer sees the name in it.
        if (!key->is_compound) key->scope = 0;
    }
    if (UNLIKELY(prop->modifiers.size)) {
        if (has_modifier(prop, "camel") && key->is_static)
            key->text = camelize(c->arena, key->text);
        if (has_modifier(prop, "camel") && !key->is_static)
            rewrite(c, key, "%s(%s)", use_helper_name(c, CAMELIZE));
        if (sets_property) force_setter(c, key, STR("."));
        if (has_modifier(prop, "attr")) force_setter(c, key, STR("^"));
    }
    add_bound_prop(b, key, &prop->value);
}
