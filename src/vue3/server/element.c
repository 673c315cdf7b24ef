// A plain element's start tag and content. If its attributes cannot all be named in advance, they
// are merged into one object for the runtime to write.
#include "vue3/server/server.h"

void add_style_of_v_show(PropsBuilder *b, Prop *prop) {
    Compiler *c = b->compiler;
    if (!prop->has_value) {
        report(c, ERROR_SHOW_WITHOUT_VALUE, NO_RANGE, "v-show needs a value.");
        return;
    }
    add_bound_prop(b, new_string(c, STR("style")),
                   new_choice(c, &prop->value, new_code(c, STR("null")),
                              new_code(c, STR("{ display: \"none\" }"))));
}

bool add_server_directive(PropsBuilder *b, Prop *prop) {
    switch (prop->kind) {
    case V_ON: return b->skips_listeners;
    case V_SHOW: add_style_of_v_show(b, prop); return true;
    case V_MODEL:
        if (b->element->role == ROLE_ELEMENT) show_model(b, prop);
        return b->element->role == ROLE_ELEMENT;
    default: return prop->kind == V_HTML || prop->kind == V_TEXT;
    }
}

void *merged_props(PropsBuilder *b) {
    Compiler *c = b->compiler;
    build_props(b);
    Node *props = b->vnode->props;
    // Vue unwraps any call here, so a lone `v-on="object"` is passed as it is.
    const Group *call = AS(Group, CODE_CALL, props);
    if (!call && !b->runtime_directives.count) return props;
    Group *merge = new_group(c, CODE_CALL, 4);
    for (uint32_t i = 0; call && i < call->list.count; i++) add_to(c, merge, call->list.items[i]);
    if (props && !call) add_to(c, merge, props);
    for (uint32_t i = 0; i < b->runtime_directives.count; i++) {
        Group *more = server_call(c, SSR_DIRECTIVE_PROPS, new_code(c, STR("_ctx")), NULL);
        const List *parts = &directive_code(c, b->runtime_directives.items[i])->list;
        for (uint32_t k = 0; k < parts->count; k++) add_to(c, more, parts->items[k]);
        add_to(c, merge, more);
    }
    if (merge->list.count == 1) return merge->list.items[0];
    merge->helper = use_helper(c, MERGE_PROPS);
    return merge;
}

// Makes `*props` an assignment to a new variable, which it returns.
static Expression *keep_in_variable(Compiler *c, void **props) {
    uint32_t number = c->program->server->temporary_count++;
    Expression *variable = new_code(c, format(c->arena, "_temp%d", number));
    *props = new_compound(c, "%c = %c", variable, *props);
    return variable;
}

static bool has_content_directive(const Element *element) {
    return find_directive(element, V_TEXT, true) || find_directive(element, V_HTML, true);
}

static void take_value_as_content(Compiler *c, const Element *textarea, Tag *tag, void **props) {
    const Item *first = child_count(&textarea->item) ? child_at(&textarea->item, 0) : NULL;
    if (has_content_directive(textarea) || AS(Item, NODE_INTERPOLATION, first)) return;
    const Text *text = AS(Text, NODE_TEXT, first);
    Expression *kept = keep_in_variable(c, props);
    Expression *value = new_wrapper(c, "(\"value\" in %c) ? %c.value : %c", kept, kept,
                                    new_string(c, text ? text->text : STR("")));
    tag->content = server_call(c, SSR_INTERPOLATE, value, NULL);
}

// v-model depends on the merged `type`, and a directive may give the element its content.
static void consult_merged_props(const PropsBuilder *b, Tag *tag, void **props) {
    Compiler *c = b->compiler;
    const Element *element = b->element;
    bool is_input = tag_id(element) == TAG_INPUT;
    Prop *model = find_directive(element, V_MODEL, true);
    Expression *kept = NULL;
    if (model && (is_input || is_custom_element(c, element->tag))) {
        kept = keep_in_variable(c, props);
        Group *merge = new_call(c, MERGE_PROPS, kept, NULL);
        add_to(c, merge, server_call(c, SSR_MODEL_PROPS, kept, &model->value));
        *props = new_compound(c, "(%c, %c)", *props, merge);
    }
    if (is_input || !b->runtime_directives.count || child_count(&element->item) ||
        has_content_directive(element))
        return;
    if (!kept) kept = keep_in_variable(c, props);
    Group *text =
        server_call(c, SSR_INTERPOLATE, new_compound(c, "%c.textContent", kept, NULL), NULL);
    tag->content =
        new_wrapper(c, "(\"textContent\" in %c) ? %c : %c.innerHTML ?? ''", kept, text, kept);
}

static NEVER_INLINE void add_merged_attributes(Compiler *c, Element *element, Tag *tag) {
    bind_static_styles(c, element);
    VNode vnode = {0};
    PropsBuilder b = {.compiler = c, .element = element, .vnode = &vnode, .skips_listeners = true};
    void *props = merged_props(&b);
    if (!props) return;
    Group *call = server_call(c, SSR_ATTRS, props, NULL);
    if (tag_id(element) == TAG_TEXTAREA) {
        take_value_as_content(c, element, tag, call->list.items);
    } else {
        consult_merged_props(&b, tag, call->list.items);
    }
    if (names_tag_at_runtime(element)) add_to(c, call, new_string(c, element->tag));
    add_to(c, tag->parts, call);
}

// Its `display` must win over any other style's.
static void move_v_show_last(Element *element) {
    Prop **link = &element->props;
    while ((*link)->kind != V_SHOW) link = &(*link)->next;
    Prop *show = *link;
    *link = show->next;
    while (*link) link = &(*link)->next;
    *link = show;
    show->next = NULL;
}

Tag *tag_of(Compiler *c, Element *element) {
    if (element->item.code) return (Tag *)element->item.code;
    Tag *tag = NEW(c->arena, Tag);
    tag->parts = new_group(c, CODE_ARRAY, element->prop_count + 2U);
    element->item.code = &tag->node;
    return tag;
}

NEVER_INLINE void make_tag(Compiler *c, Element *element) {
    if (!element->props) return;
    Tag *tag = tag_of(c, element);
    if (has_prop(element, V_SHOW)) move_v_show_last(element);
    tag->is_merged = has_prop(element, V_CUSTOM) || has_prop(element, V_IS) ||
                     (has_prop(element, V_BIND) && has_dynamic_binding(element));
    if (tag->is_merged) add_merged_attributes(c, element, tag);
    add_attributes(c, element, tag);
}
