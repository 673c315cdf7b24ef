// Joins adjacent text and interpolations, and gives text its own vnode where it needs one.
#include "vue3/lower/lowering.h"

// The runtime can set an element's only text directly, unless a directive might add to it.
static bool takes_bare_text(const Compiler *c, const Item *parent) {
    enum { BECOME_PROPS = (1U << (V_CLOAK + 1)) - (1U << V_BIND) };
    if (parent->node.kind == NODE_ROOT) return true;
    const Element *element = element_with_role(parent, ROLE_ELEMENT);
    return element && (tag_id(element) != TAG_TEMPLATE || is_browser(c)) &&
           !(element->prop_kinds & ~(BECOME_PROPS | 1U << PLAIN_ATTRIBUTE));
}

static Item *new_text_call(Compiler *c, Item *content) {
    const Text *text = AS(Text, NODE_TEXT, content);
    bool is_default = text && STR_IS(text->text, " ");
    Expression *flag =
        level_of(c, content) ? NULL : new_code(c, names_flags(c) ? STR("1 /* TEXT */") : STR("1"));
    TextCall *call = arena_allocate(c->arena, sizeof *call);
    *call = (TextCall){{.node.kind = NODE_TEXT_CALL, .range = content->range}, content};
    call->item.code = &new_call(c, CREATE_TEXT, is_default ? NULL : content, flag)->node;
    return &call->item;
}

NEVER_INLINE void join_text(Compiler *c, Item *parent) {
    List *list = &parent->children->list;
    uint32_t kept = 0;
    for (uint32_t start = 0, end; start < list->count; start = end) {
        Item *child = list->items[start];
        end = start + 1;
        if (is_text(child)) {
            while (end < list->count && is_text(list->items[end])) end++;
            if (end - start > 1) {
                Item *run = NEW(c->arena, Item);
                *run = (Item){.node.kind = NODE_TEXT_RUN, .range = child->range};
                run->children = new_group(c, CODE_ARRAY, end - start);
                for (uint32_t i = start; i < end; i++) add_to(c, run->children, list->items[i]);
                child = run;
            }
            if (end - start < list->count || !takes_bare_text(c, parent))
                child = new_text_call(c, child);
        }
        list->items[kept++] = child;
    }
    list->count = kept;
}
