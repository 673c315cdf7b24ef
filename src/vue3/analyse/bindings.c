// The attributes that are short for a binding.
#include "base/casing.h"
#include "markup/style.h"
#include "vue3/analyse/analyser.h"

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
        prop->value = *new_script(c, name);
        prop->value.range = prop->key.range;
        prop->has_value = true;
        read_later(c, &prop->value, AS_VALUE);
    }
}

// `style="a: b"` becomes the constant `:style="{a: 'b'}"`.
NEVER_INLINE void bind_static_styles(Compiler *c, const Element *element) {
    for (Prop *prop = element->props; prop; prop = prop->next) {
        if (prop->kind != PLAIN_ATTRIBUTE || !prop->has_value || !STR_IS(prop->key.text, "style"))
            continue;
        prop->kind = V_BIND;
        prop->value.text =
            style_to_json(c->context, strip_css_comments(c->arena, prop->value.text), false);
        prop->value.is_static = false;
        prop->value.is_own = true;
        if (makes_map(c)) prop->key.range = prop->value.range = prop->range;
    }
}
