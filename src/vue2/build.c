// Builds the tree from what the scanner finds: roots, nesting and white space.
#include "markup/entities.h"
#include "markup/in_place.h"
#include "markup/text.h"
#include "vue2/vue2.h"

// Of all that can be wrong at the top level, only the first is reported.
static void report_root(Compiler *c, Range range, const char *message, Str subject) {
    if (!c->has_root_error) report(c, range, message, subject);
    c->has_root_error = true;
}

static void check_root(Compiler *c, const Element *root) {
    if (!profile.reports_mistakes) return;
    if (tag_id(root) == TAG_SLOT || tag_id(root) == TAG_TEMPLATE) {
        // @vue/test-utils 1 hides this error by matching the words before the colon.
        report_root(c, start_of(root),
                    "Cannot use <%s> as component root element: it may render several nodes.",
                    root->tag);
    }
    if (has_attr(root, ATTR_V_FOR)) {
        report_root(c, attr_range(root, ATTR_V_FOR),
                    "The root cannot have v-for: it would render several elements.", NO_STR);
    }
}

static void check_attr_names(Compiler *c, const Element *element) {
    for (uint32_t i = 0; i < element->attr_count; i++) {
        Attr *attr = &element->attrs[i];
        if (!attr->kind) continue;
        check_attr(c, attr);
        if (has_plain_name(attr)) continue;
        // Only a dynamic argument can hold such characters.
        const char *end = str_end(attr->name);
        const char *bracket = find_byte(attr->name.data, end, '[');
        for (const char *at = bracket; at < end; at++) {
            if (!js_space_size(at) && !str_has(STR("\"'<>/"), *at)) continue;
            Range range = {attr->range.start + (uint32_t)(bracket - attr->name.data),
                           attr->range.start + attr->name.size};
            report(c, range, "A dynamic argument cannot hold spaces, quotes, <, >, / or =.",
                   NO_STR);
            break;
        }
    }
}

static bool is_forbidden(const Element *element) {
    if (tag_id(element) != TAG_SCRIPT) return tag_id(element) == TAG_STYLE;
    Str type = attr_value(element, ATTR_TYPE);
    return !type.size || STR_IS(type, "text/javascript");
}

static void trim_trailing_space(const Compiler *c, Element *element) {
    while (!c->is_in_pre_tag && is_one_space(element->last)) remove_child(element, element->last);
}

static void add_further_root(Compiler *c, Element *element) {
    const Code *test = element->dynamics->else_if_test;
    if (has_code(c->root->dynamics->if_test) && (has_code(test) || element->is_else)) {
        check_root(c, element);
        add_branch(c, c->root, test, element);
    } else {
        report_root(c, start_of(element),
                    "A template has one root element, or one v-if chain of them.", NO_STR);
    }
}

static void add_to_parent(Compiler *c, Element *element) {
    const Dynamics *dynamics = element->dynamics;
    if (has_code(dynamics->else_if_test) || element->is_else) {
        attach_else(c, element);
        return;
    }
    if (dynamics->slot_scope.data) {
        Str name = has_code(dynamics->slot_target) ? code_text(c, dynamics->slot_target)
                                                   : STR("\"default\"");
        map_entry(c->arena, &edit_dynamics(c, c->parent)->scoped_slots, name)->value = element;
    } else if (element->holds_outlet) {
        c->parent->holds_outlet = true;
    }
    // A scoped slot stays a child for now, so that a v-else can find it.
    append_child(c->parent, &element->node);
}

static void finish_element(Compiler *c, Element *element) {
    parse_hook(c, HOOK_CLOSING, element);
    trim_trailing_space(c, element);
    // `transformNode` still sees scoped slots among the children.
    bool drops_late = wants(c, HOOK_TRANSFORM);
    if (element->dynamics->scoped_slots.count && !drops_late) drop_scoped_slots(element);
    if (!c->is_in_v_pre && !element->is_read) read_attributes(c, element);
    if (drops_late) drop_scoped_slots(element);
    element->holds_outlet |= tag_id(element) == TAG_SLOT;
    if (!c->parent) {
        if (element != c->root) add_further_root(c, element);
    } else if (!element->is_forbidden) {
        add_to_parent(c, element);
    }
    trim_trailing_space(c, element);
    if (element->is_pre) c->is_in_v_pre = false;
    // Even inside another <pre>, as in Vue.
    if (tag_id(element) == TAG_PRE) c->is_in_pre_tag = false;
    parse_hook(c, HOOK_CLOSED, element);
}

void open_element(Compiler *c, Element *element, bool is_empty) {
    if (c->depth == VUECC_MAX_ELEMENT_DEPTH) {
        refuse(c->context, VUECC_ELEMENTS_TOO_DEEP, element->node.range.start);
        return;
    }
    element->namespace = c->parent && c->parent->namespace ? c->parent->namespace
                         : element->facts & TAG_SVG        ? "svg"
                         : tag_id(element) == TAG_MATH     ? "math"
                                                           : NULL;
    if (profile.reports_mistakes && element->attr_kinds > 1U << NO_DIRECTIVE)
        check_attr_names(c, element);
    if (is_forbidden(element)) {
        element->is_forbidden = true;
        if (!is_in_place(c->context))
            report(c, start_of(element), "<%s> has side effects, so a template leaves it out.",
                   element->tag);
    }
    if (tag_id(element) == TAG_INPUT) element = expand_dynamic_input(c, element);
    parse_hook(c, HOOK_OPENED, element);

    if (!c->is_in_v_pre && take_attr(element, ATTR_V_PRE).data)
        element->is_pre = c->is_in_v_pre = true;
    if (tag_id(element) == TAG_PRE) c->is_in_pre_tag = true;
    if (c->is_in_v_pre) {
        keep_raw_attributes(c, element);
    } else if (!element->is_read && element->attr_ids >> ATTR_V_FOR) {
        read_v_for(c, element);
        read_v_if(c, element);
        element->is_once = take_attr(element, ATTR_V_ONCE).data ||
                           (profile.serves_build_tools && element->is_once);
        if (FAVOURS_SPEED) c->has_v_once |= element->is_once;
    }

    if (!c->root) check_root(c, c->root = element);
    if (is_empty) {
        finish_element(c, element);
    } else {
        c->parent = element;
        c->depth++;
    }
}

void close_open_element(Compiler *c, uint32_t end) {
    Element *element = c->parent;
    c->parent = element->parent;
    c->depth--;
    element->node.range.end = end;
    finish_element(c, element);
}

static Text *append_text(Compiler *c, NodeKind kind, Str text, Range range) {
    Text *node = arena_allocate(c->arena, sizeof *node);
    *node = (Text){.node = {.kind = kind, .range = range}, .text = text};
    append_child(c->parent, &node->node);
    return node;
}

void add_comment(Compiler *c, Str text, Range range) {
    if (c->parent && has_flag(c->context, VUECC_COMMENTS))
        append_text(c, NODE_COMMENT, text, range);
}

static bool keeps_blank(const Compiler *c, Str blank) {
    if (!c->parent->first) return false;
    if (has_flag(c->context, VUECC_WHITESPACE_CONDENSE)) {
        return find_any(blank.data, str_end(blank), '\n', '\r', '\r') == str_end(blank);
    }
    return has_flag(c->context, VUECC_WHITESPACE_PRESERVE) ||
           !has_flag(c->context, VUECC_DROP_WHITESPACE);
}

void add_blank(Compiler *c, Str blank, Range range) {
    if (keeps_blank(c, blank) && !is_one_space(c->parent->last))
        append_text(c, NODE_TEXT, STR(" "), range);
}

static Str decode_text(Compiler *c, Str raw) {
    if (tag_id(c->parent) == TAG_SCRIPT || tag_id(c->parent) == TAG_STYLE) return raw;
    Str text = has_flag(c->context, VUECC_BROWSER)
                   ? decode_as_browser(c->context, raw, false, false)
                   : decode_entities(c->context, raw, false);
    c->may_have_separators |= text.data != raw.data;
    return text;
}

void add_text(Compiler *c, Str text, Range range) {
    if (lists_blocks(c)) return;
    bool is_blank = skip_js_space(text.data, str_end(text)) == str_end(text);
    if (!c->parent) {
        if (is_blank || !profile.reports_mistakes) return;
        report_root(c, (Range){range.start, NOWHERE},
                    text.size == c->template.size
                        ? "A template needs a root element, not just text."
                        : "Text outside the root element is ignored: %s",
                    str_trim(text));
        return;
    }
    if (is_blank && !c->is_in_pre_tag) {
        add_blank(c, text, range);
        return;
    }
    Str raw = text;
    text = decode_text(c, raw);
    if (!c->is_in_pre_tag && has_flag(c->context, VUECC_WHITESPACE_CONDENSE)) {
        text = condense_spaces(c->arena, text);
    }
    if (!text.size || (STR_IS(text, " ") && is_one_space(c->parent->last))) return;
    Text *node = append_text(c, NODE_TEXT, text, range);
    if (!c->is_in_v_pre) read_interpolations(c, node, raw);
}
