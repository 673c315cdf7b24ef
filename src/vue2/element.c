// Making elements, and finding and taking their attributes.
#include "base/name_table.h"
#include "vue2/vue2.h"

#include "vue2/name_tables.inc"

enum { MOST_SCANNED_ATTRS = 16 };

const Dynamics no_dynamics = {0};

uint16_t vue2_tag_facts(Str tag) {
    uint32_t facts = NAME_LOOKUP(vue2_tags, tag);
    if (facts || tag.size > SIMD_WIDTH) return (uint16_t)facts;
    Bytes letters = simd_load(tag.data);
    char lowered[SIMD_WIDTH];
    simd_store(lowered, letters | ((Bytes)lanes_between(letters, 'A', 'Z') & 0x20));
    facts = NAME_LOOKUP(vue2_tags, (Str){lowered, tag.size});
    return facts & (TAG_SVG | TAG_RAW_TEXT | TAG_SKIPS_NEWLINE);
}

static AttrKind kind_of(Str name) {
    char first = *name.data;
    if (first == ':') return V_BIND;
    if (first == '@') return V_ON;
    if (first == '#') return V_SLOT;
    if (!STR_STARTS(name, "v-")) return NO_DIRECTIVE;
    if (STR_STARTS(name, "v-bind:")) return V_BIND;
    if (STR_STARTS(name, "v-on:")) return V_ON;
    return STR_STARTS(name, "v-slot") && (name.size == 6 || name.data[6] == ':') ? V_SLOT : V_OTHER;
}

// The only place that compares an attribute's name: all later stages use its kind and its id.
INLINE_WHEN_LINKED void set_attr(Attr *attr, Str name, Str value, Range range) {
    AttrKind kind = kind_of(name);
    uint32_t form = kind != V_BIND ? 0 : *name.data == ':' ? SHORT_BINDING : LONG_BINDING;
    uint32_t id = NAME_LOOKUP(vue2_attributes, str_drop(name, form == LONG_BINDING ? 7 : form, 0));
    id = id && (!form || id < ATTR_V_PRE) ? id + form : ATTR_OTHER;
    *attr = (Attr){.name = name, .value = value, .range = range, .id = (uint8_t)id, .kind = kind};
}

static void note_repeat(Compiler *c, Element *element, const Attr *earlier, const Attr *later) {
    element->has_repeated_attr = true;
    raise_doubt(c->context,
                (Doubt){"a repeated attribute", later->range, later->range.start, false});
    if (earlier->value.size && !lists_blocks(c))
        report(c, later->range, "The attribute %s is repeated.", later->name);
}

static NEVER_INLINE void find_repeats(Compiler *c, Element *element, uint64_t suspect_bits) {
    Map seen = {0};
    for (Attr *attr = element->attrs; attr < element->attrs + element->attr_count; attr++) {
        if (!(name_bit(attr->name) & suspect_bits)) continue;
        MapEntry *entry = map_entry(c->arena, &seen, attr->name);
        if (entry->value) note_repeat(c, element, entry->value, attr);
        entry->value = attr;
    }
}

Element *new_element(Compiler *c, Str tag, uint16_t facts, Attr *attrs, uint32_t attr_count) {
    Element *element = NEW(c->arena, Element);
    element->node.range = element->start_tag = NO_RANGE;
    element->tag = tag;
    element->facts = facts;
    element->parent = c->parent;
    element->dynamics = &no_dynamics;
    element->attrs = attrs;
    element->attr_count = element->untaken_count = attr_count;
    bool has_many = attr_count > MOST_SCANNED_ATTRS;
    if (UNLIKELY(has_many))
        element->attrs_by_id = (Attr **)arena_zeroed(c->arena, ATTR_ID_COUNT * sizeof(Attr *));
    uint64_t ids = 0, name_bits = 0, repeated_bits = 0;
    uint32_t kinds = 0;
    for (uint32_t i = 0; i < attr_count; i++) {
        ids |= 1ULL << attrs[i].id;
        kinds |= 1U << attrs[i].kind;
        uint64_t bit = name_bit(attrs[i].name);
        repeated_bits |= name_bits & bit;
        name_bits |= bit;
        if (UNLIKELY(has_many)) element->attrs_by_id[attrs[i].id] = &attrs[i];
    }
    element->attr_ids = ids;
    element->attr_kinds = (uint8_t)kinds;
    if (profile.reports_mistakes && repeated_bits) find_repeats(c, element, repeated_bits);
    return element;
}

Dynamics *edit_dynamics(Compiler *c, Element *element) {
    if (element->dynamics == &no_dynamics) element->dynamics = NEW(c->arena, Dynamics);
    return (Dynamics *)element->dynamics;
}

void append_child(Element *parent, Node *child) {
    child->previous = parent->last;
    *(parent->last ? &parent->last->next : &parent->first) = child;
    parent->last = child;
}

void remove_child(Element *parent, Node *child) {
    *(child->previous ? &child->previous->next : &parent->first) = child->next;
    *(child->next ? &child->next->previous : &parent->last) = child->previous;
}

void drop_scoped_slots(Element *element) {
    for (Node *child = element->first; child; child = child->next) {
        const Element *slot = as_element(child);
        if (slot && slot->dynamics->slot_scope.data) remove_child(element, child);
    }
}

void add_branch(Compiler *c, Element *head, const Code *test, Element *block) {
    List *branches = &edit_dynamics(c, head)->branches;
    if (branches->count == VUECC_MAX_IF_BRANCHES) {
        refuse(c->context, VUECC_TOO_MANY_BRANCHES, block->start_tag.start);
    }
    Branch *branch = NEW(c->arena, Branch);
    *branch = (Branch){test, block};
    list_push(c->arena, branches, branch);
}

Pair *add_pair(Compiler *c, Pairs *pairs, Str name, const Code *code, Range range) {
    Pair *pair = arena_allocate(c->arena, sizeof *pair);
    *pair = (Pair){.name = name, .code = code, .range = range};
    *(pairs->last ? &pairs->last->next : &pairs->first) = pair;
    pairs->last = pair;
    return pair;
}

Pair *add_attr_pair(Compiler *c, Element *element, const Attr *attr) {
    Pair *pair = add_pair(c, &element->static_attrs, attr->name, NULL, attr->range);
    pair->text = attr->value;
    if (FAVOURS_SPEED) pair->has_plain_name = attr->has_plain_name;
    return pair;
}

Pair *add_prop(Compiler *c, Element *element, Str name, const Code *code, Range range) {
    element->is_plain = false;
    return add_pair(c, &edit_dynamics(c, element)->props, name, code, range);
}

const Attr *find_present_attr(const Element *element, uint32_t id) {
    if (element->attrs_by_id) return element->attrs_by_id[id];
    const Attr *attr = element->attrs + element->attr_count - 1;
    while (attr->id != id) attr--;
    return attr;
}

void take(Element *element, Attr *attr) {
    attr->is_taken = true;
    element->untaken_count--;
}

Str take_present_attr(Element *element, uint32_t id) {
    const Attr *last = find_present_attr(element, id);
    Attr *first =
        !profile.reports_mistakes || element->has_repeated_attr ? element->attrs : (Attr *)last;
    while (first < last && (first->id != id || first->is_taken)) first++;
    if (!first->is_taken) take(element, first);
    return last->value;
}

const Code *take_present_binding(Compiler *c, Element *element, AttrId id, bool accepts_static) {
    uint32_t form = id + SHORT_BINDING;
    Str code = take_attr(element, form);
    if (!code.size) code = take_attr(element, form = id + LONG_BINDING);
    if (code.data) return apply_filters(c, code, find_present_attr(element, form));
    return accepts_static ? make_code(c, CODE_STRING, take_attr(element, id)) : NULL;
}

bool is_bound(const Element *element, AttrId id) {
    return attr_value(element, id + SHORT_BINDING).size ||
           attr_value(element, id + LONG_BINDING).size;
}

Range attr_range(const Element *element, uint32_t id) {
    return has_attr(element, id) && !element->is_copy ? find_present_attr(element, id)->range
                                                      : NO_RANGE;
}

Range binding_range(const Element *element, AttrId id) {
    if (has_attr(element, id + SHORT_BINDING)) return attr_range(element, id + SHORT_BINDING);
    return attr_range(element, has_attr(element, id + LONG_BINDING) ? id + LONG_BINDING : id);
}
