// Warns of nesting that a browser's parser would not keep, which breaks hydration.
#include "base/name_table.h"
#include "vue3/analyse/analyser.h"

// A tag's facts: which entry of `only_children` and of `only_parents` is its own, and these.
#define CHILDREN(entry) (entry)
#define PARENTS(entry) ((entry) << 4)
#define FAMILY(number) ((number) << 8) // none may be directly inside another of its family
enum { NOT_IN_P = 1 << 11, NOT_IN_SVG = 1 << 12 };

#include "vue3/analyse/nesting_table.inc"

static const char *const only_children[] = {
    NULL,
    "",
    "base basefront bgsound link meta noframes noscript script style template title ",
    "option ",
    "hr optgroup option ",
    "caption colgroup tbody tfoot thead ",
    "td th ",
    "col ",
    "tr ",
};

static const char *const only_parents[] = {
    NULL,      "",        "html ",    "tr ",  "table ", "colgroup ", "tbody tfoot thead ",
    "div dl ", "figure ", "details ", "map ",
};

static bool may_nest(const Element *parent, const Element *child) {
    if (tag_id(parent) == TAG_TEMPLATE) return true;
    uint32_t outer = NAME_LOOKUP(nesting_rules, parent->tag);
    if (outer & 15) return word_in(only_children[outer & 15], child->tag);
    uint32_t inner = NAME_LOOKUP(nesting_rules, child->tag);
    if (inner >> 4 & 15) return word_in(only_parents[inner >> 4 & 15], parent->tag);
    if (inner & NOT_IN_P && STR_IS(parent->tag, "p")) return false;
    if (inner & NOT_IN_SVG && tag_id(parent) == TAG_SVG) return false;
    return !(inner & FAMILY(7)) || (inner & FAMILY(7)) != (outer & FAMILY(7));
}

NEVER_INLINE void check_nesting(Compiler *c, const Element *parent, const Element *child) {
    if (may_nest(parent, child)) return;
    diagnose(c->context, VUECC_TIP, VUECC_INVALID_NESTING, child->item.range,
             "HTML does not allow %s, so a browser would rearrange it and hydration would fail.",
             format(c->arena, "<%s> in <%s>", child->tag, parent->tag));
}
