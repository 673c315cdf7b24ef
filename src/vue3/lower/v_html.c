// v-html and v-text, which both replace an element's content.
#include "vue3/lower/lowering.h"

void add_content(PropsBuilder *b, Prop *prop) {
    Compiler *c = b->compiler;
    bool is_html = prop->kind == V_HTML;
    if (!prop->has_value) {
        report(c, is_html ? ERROR_HTML_WITHOUT_VALUE : ERROR_TEXT_WITHOUT_VALUE, prop->range,
               "This directive needs a value.");
    }
    if (child_count(&b->element->item)) {
        report(c, is_html ? ERROR_HTML_WITH_CHILDREN : ERROR_TEXT_WITH_CHILDREN, prop->range,
               "This directive would replace the element's children.");
        b->element->item.children->list.count = 0;
    }
    void *value = prop->has_value ? &prop->value : new_string(c, STR(""));
    if (!is_html && !level_of(c, value)) {
        value = new_call(c, TO_DISPLAY_STRING, value, NULL);
        map_node(c, value, &prop->range);
    }
    Expression *key = new_string(c, is_html ? STR("innerHTML") : STR("textContent"));
    add_bound_prop(b, is_html ? mapped(c, key, prop->range) : key, value);
}
