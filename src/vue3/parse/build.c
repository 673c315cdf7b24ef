// Builds the tree from what the scanner finds: namespaces, roles and white space.
#include "base/name_table.h"
#include "base/unicode.h"
#include "markup/entities.h"
#include "markup/places.h"
#include "markup/text.h"
#include "vue3/parse/parser.h"

#include "vue3/parse/name_tables.inc"

uint8_t vue3_tag_facts(Str tag) {
    return (uint8_t)NAME_LOOKUP(vue3_tags, tag);
}

PropKind directive_kind(Str name) {
    return (PropKind)NAME_LOOKUP(vue3_directives, name);
}

static bool holds_html(const Element *annotation) {
    for (const Prop *prop = annotation->props; prop; prop = prop->next) {
        if (prop->kind == PLAIN_ATTRIBUTE && has_static_key(prop, STR("encoding")) &&
            word_in("text/html application/xhtml+xml ", prop->value.text)) {
            return true;
        }
    }
    return false;
}

// HTML's rules for where foreign content begins and ends.
static Namespace namespace_for(const Element *parent, TagId tag) {
    if (parent && parent->namespace != NAMESPACE_HTML) {
        TagId outer = tag_id(parent);
        bool returns_to_html =
            parent->namespace == NAMESPACE_SVG
                ? outer == TAG_FOREIGN_OBJECT || outer == TAG_DESC || outer == TAG_TITLE
            : outer == TAG_ANNOTATION_XML ? tag == TAG_SVG || holds_html(parent)
                                          : outer == TAG_MATH_TEXT && tag != TAG_MATH_MARK;
        if (!returns_to_html) return parent->namespace;
    }
    return tag == TAG_SVG ? NAMESPACE_SVG : tag == TAG_MATH ? NAMESPACE_MATH : NAMESPACE_HTML;
}

Element *start_element(Parser *p, Str tag) {
    Element *element = NEW(p->compiler->arena, Element);
    element->item.node.kind = NODE_ELEMENT;
    element->item.range.start = here(p, tag.data - 1);
    element->item.children = &element->own_children;
    element->own_children.node.kind = CODE_ARRAY;
    element->tag = tag;
    element->facts = vue3_tag_facts(tag);
    element->parent = p->open;
    element->namespace = namespace_for(p->open, tag_id(element));
    return element;
}

static bool is_html_pre(const Element *element) {
    return tag_id(element) == TAG_PRE && element->namespace == NAMESPACE_HTML;
}

void enter_element(Parser *p, Element *element, const char *end) {
    Compiler *c = p->compiler;
    if (p->depth == VUECC_MAX_ELEMENT_DEPTH)
        refuse(c->context, VUECC_ELEMENTS_TOO_DEEP, element->item.range.start);
    if (has_flag(c->context, VUECC_EXPLAIN)) list_push(c->arena, &c->elements, element);
    list_push(c->arena, &p->pending, element);
    element->own_children.list.count = p->pending.count;
    if (profile.reports_mistakes) element->content_start = here(p, end);
    p->open = element;
    p->depth++;
    p->pre_depth += is_html_pre(element);
    if (element->namespace != NAMESPACE_HTML && !(element->facts & TAG_VOID)) p->is_in_xml = true;
    if (element->facts & TAG_VOID || element->is_self_closing)
        leave_element(p, here(p, *end == '>' ? end : find_byte(end, p->end - 1, '>')) + 1);
}

bool is_custom_element(Compiler *c, Str tag) {
    const VueccOptions *options = &c->context->options;
    if (!options->is_custom_element) return false;
    static const bool answers[] = {false, true};
    MapEntry *entry = map_entry(c->arena, &c->context->custom_tags, tag);
    if (!entry->value)
        entry->value = (void *)&answers[options->is_custom_element(options->user, tag)];
    return *(const bool *)entry->value;
}

static bool names_component(const Compiler *c, const Element *element) {
    if (has_flag(c->context, VUECC_BEFORE_3_4) && has_prop(element, V_IS)) return true;
    for (const Prop *prop = element->props; prop; prop = prop->next) {
        if (prop->kind == PLAIN_ATTRIBUTE && has_static_key(prop, STR("is")) &&
            STR_STARTS(prop->value.text, "vue:")) {
            return true;
        }
    }
    return false;
}

static Role role_of(Compiler *c, const Element *element) {
    enum { STRUCTURAL = 1 << V_IF | 1 << V_ELSE_IF | 1 << V_ELSE | 1 << V_FOR | 1 << V_SLOT };
    if (tag_id(element) == TAG_SLOT) return ROLE_OUTLET;
    if (tag_id(element) == TAG_TEMPLATE && element->prop_kinds & STRUCTURAL) return ROLE_TEMPLATE;
    bool may_be_component = !(element->facts & TAG_NATIVE) || names_component(c, element);
    // Vue asks about every tag, but a page is spared the questions that can change nothing.
    bool is_custom =
        (may_be_component || writes_official_bytes(c)) && is_custom_element(c, element->tag);
    return may_be_component && !is_custom ? ROLE_COMPONENT : ROLE_ELEMENT;
}

static NEVER_INLINE Str without_carriage_returns(Arena *arena, Str text) {
    Buffer out = buffer_new(arena, text.size);
    for (const char *at = text.data; at < str_end(text); at++) {
        if (*at != '\r' || at + 1 == str_end(text) || at[1] != '\n') put_char(&out, *at);
    }
    return buffer_finish(&out);
}

// Blank text goes at either end. Unless it is preserved, it also goes between two elements on
// different lines, and wherever a comment is next to an element or another comment.
static bool keeps_blank(const Text *blank, const Item *before, const Item *after, bool condenses) {
    if (!before || !after) return false;
    uint32_t kinds = 1U << before->node.kind | 1U << after->node.kind;
    if (!condenses || kinds & ~(1U << NODE_ELEMENT | 1U << NODE_COMMENT)) return true;
    const char *end = str_end(blank->text);
    return kinds == 1U << NODE_ELEMENT && find_any(blank->text.data, end, '\n', '\r', '\r') == end;
}

// Returns whether the text stays.
static bool settle_white_space(const Parser *p, Text *text, const Item *before, const Item *after) {
    Compiler *c = p->compiler;
    bool condenses = !has_flag(c->context, VUECC_WHITESPACE_PRESERVE);
    if (p->pre_depth) {
        if (str_has(text->text, '\r')) text->text = without_carriage_returns(c->arena, text->text);
    } else if (text->is_blank) {
        if (!keeps_blank(text, before, after, condenses)) return false;
        text->text = STR(" ");
    } else if (condenses) {
        text->text = condense_spaces(c->arena, text->text);
    }
    return true;
}

// Moves the pending nodes from `first` on into `children`, settling their white space.
static void take_children(Parser *p, uint32_t first, Group *children, bool is_raw) {
    Compiler *c = p->compiler;
    uint32_t count = p->pending.count - first;
    children->list = (List){0};
    if (!count) return;
    Item **nodes = (Item **)p->pending.items + first;
    children->list = (List){(void **)arena_allocate(c->arena, count * sizeof(void *)), 0, count};
    for (uint32_t i = 0; i < count; i++) {
        // Before 3.4 a comment is dropped only now, so the white space around it counts it.
        if (nodes[i]->node.kind == NODE_COMMENT && !has_flag(c->context, VUECC_COMMENTS)) {
            nodes[i] = NULL;
            continue;
        }
        Text *text = is_raw ? NULL : AS(Text, NODE_TEXT, nodes[i]);
        if (!text || settle_white_space(p, text, i ? nodes[i - 1] : NULL,
                                        i + 1 < count ? nodes[i + 1] : NULL))
            children->list.items[children->list.count++] = nodes[i];
    }
    p->pending.count = first;
}

static void drop_first_newline(const Element *element) {
    Text *text =
        child_count(&element->item) ? AS(Text, NODE_TEXT, child_at(&element->item, 0)) : NULL;
    if (!text) return;
    if (STR_STARTS(text->text, "\r\n")) text->text = str_drop(text->text, 1, 0);
    if (STR_STARTS(text->text, "\n")) text->text = str_drop(text->text, 1, 0);
}

// Only broken markup does: a tag that turns out to be text, or raw text that is never closed.
void need_skipped_blanks(Parser *p) {
    Context *context = p->compiler->context;
    if (FAVOURS_SPEED && p->open && p->open->has_skipped_blank)
        context->keeps_blanks = context->must_restart = true;
}

void leave_element(Parser *p, uint32_t end) {
    if (UNLIKELY(p->raw_tag.data)) need_skipped_blanks(p);
    Element *element = p->open;
    p->open = element->parent;
    p->depth--;
    element->item.range.end = end;
    if (!p->v_pre) element->role = role_of(p->compiler, element);
    take_children(p, element->own_children.list.count, &element->own_children, p->raw_tag.data);
    bool skips_newline =
        tag_id(element) == TAG_PRE ||
        (tag_id(element) == TAG_TEXTAREA && !has_flag(p->compiler->context, VUECC_BEFORE_3_5));
    if (element->namespace == NAMESPACE_HTML && skips_newline) {
        drop_first_newline(element);
    }
    p->pre_depth -= is_html_pre(element);
    if (p->v_pre == element) p->v_pre = NULL;
    if (!p->open || p->open->namespace == NAMESPACE_HTML) p->is_in_xml = false;
}

void finish_root(Parser *p) {
    Item *root = &p->compiler->root;
    root->range.end = here(p, p->end);
    root->children = new_group(p->compiler, CODE_ARRAY, 0);
    take_children(p, 0, root->children, false);
}

static Text *add_text_node(Parser *p, NodeKind kind, Str text, Range range) {
    Text *node = arena_allocate(p->compiler->arena, sizeof *node);
    *node = (Text){.item = {.node.kind = kind, .range = range}, .text = text};
    list_push(p->compiler->arena, &p->pending, node);
    return node;
}

static Str decode(const Compiler *c, Str raw, bool keeps_markup) {
    if (!str_has(raw, '&')) return raw;
    return is_browser(c) ? decode_as_browser(c->context, raw, false, keeps_markup)
                         : decode_entities(c->context, raw, false);
}

static NEVER_INLINE void extend_text(Parser *p, Text *node, Str more) {
    if (p->growing_text != node) {
        p->growing_text = node;
        p->text_buffer = buffer_new(p->compiler->arena, node->text.size + more.size);
        put(&p->text_buffer, node->text);
    }
    put(&p->text_buffer, more);
    node->text = buffer_since(&p->text_buffer, 0);
}

void append_text(Parser *p, Str raw, bool has_entities) {
    Str text = raw;
    bool is_blank = skip_html_space(raw.data, str_end(raw)) == str_end(raw);
    if (!is_blank && has_entities) {
        text = decode(p->compiler, raw, false);
        if (text.data != raw.data)
            is_blank = skip_html_space(text.data, str_end(text)) == str_end(text);
    }
    Range range = range_of(p->compiler->context, raw);
    uint32_t first = p->open ? p->open->own_children.list.count : 0;
    Text *last = p->pending.count > first ? AS(Text, NODE_TEXT, list_last(&p->pending)) : NULL;
    if (!last) {
        add_text_node(p, NODE_TEXT, text, range)->is_blank = is_blank;
        return;
    }
    extend_text(p, last, text);
    last->is_blank &= is_blank;
    last->item.range.end = range.end;
}

// Half of all nodes would be indentation that `keeps_blank` then drops.
INLINE_WHEN_LINKED bool skips_blank(Parser *p, Str blank) {
    const Context *context = p->compiler->context;
    if (!p->open || *blank.data != '\n' || p->pre_depth || context->keeps_blanks ||
        has_flag(context, VUECC_WHITESPACE_PRESERVE | VUECC_BEFORE_3_4)) {
        return false;
    }
    bool is_first = p->pending.count == p->open->own_children.list.count;
    bool precedes_tag =
        is_letter(p->at[1]) ||
        (p->at[1] == '/' && is_end_tag_of(str_between(p->at, p->end), p->open->tag));
    if (!precedes_tag || !(is_first || AS(Element, NODE_ELEMENT, list_last(&p->pending))))
        return false;
    return p->open->has_skipped_blank = true;
}

void append_comment(Parser *p, const char *content, const char *close) {
    if (!has_flag(p->compiler->context, VUECC_COMMENTS | VUECC_BEFORE_3_4)) return;
    // Vue allows for `<!--` and `-->` even around a bogus comment, such as `</1>`.
    const char *source = p->compiler->context->source.data;
    uint32_t start = here(p, content);
    for (uint32_t units = 0; profile.reports_mistakes && units < 4 && start;)
        units += units_begun_by(source[--start]);
    Str text = str_between(content, close > content ? close : content);
    add_text_node(p, NODE_COMMENT, text, (Range){start, here(p, close) + 3});
}

void append_interpolation(Parser *p, Str whole) {
    Compiler *c = p->compiler;
    Str raw = str_drop(whole, c->context->open_delimiter.size, c->context->close_delimiter.size);
    raw = str_between(skip_html_space(raw.data, str_end(raw)), str_end(raw));
    while (raw.size && is_html_space(str_last(raw))) raw.size--;

    Interpolation *node = NEW(c->arena, Interpolation);
    node->item.node.kind = NODE_INTERPOLATION;
    node->item.range = range_of(c->context, whole);
    node->expression.node.kind = CODE_EXPRESSION;
    node->expression.text = noting_origin(c->context, decode(c, raw, true), raw);
    node->expression.range = range_of(c->context, raw);
    read_expression(c, &node->expression, AS_VALUE);
    list_push(c->arena, &p->pending, node);
}
