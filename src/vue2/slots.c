// Slot content in both syntaxes, and <slot> outlets.
#include "base/unicode.h"
#include "vue2/vue2.h"

static const char mixed_syntaxes[] = "v-slot cannot be mixed with slot or slot-scope.";

static const Code default_slot = {.form = CODE_STRING, .text = {"default", 7}};

static const Code *or_default(const Code *name) {
    return has_code(name) ? name : &default_slot;
}

static void set_slot_scope(Compiler *c, Element *element, const Attr *attr) {
    edit_dynamics(c, element)->slot_scope = attr->value;
    if (profile.knows_all_javascript && attr->value.size && !attr->kind) {
        check_code(c, "function(%s){}", attr->value, attr->range);
    }
}

static void read_old_syntax(Compiler *c, Element *element) {
    bool is_template = tag_id(element) == TAG_TEMPLATE;
    if (is_template && take_attr(element, ATTR_SCOPE).size) {
        suggest(c, attr_range(element, ATTR_SCOPE), "scope is deprecated: use v-slot.", NO_STR);
        set_slot_scope(c, element, find_present_attr(element, ATTR_SCOPE));
    } else if (take_attr(element, ATTR_SLOT_SCOPE).size) {
        if (!is_template && attr_value(element, ATTR_V_FOR).size) {
            suggest(c, attr_range(element, ATTR_SLOT_SCOPE),
                    "On <%s>, v-for applies before slot-scope: a <template> would make that clear.",
                    element->tag);
        }
        set_slot_scope(c, element, find_present_attr(element, ATTR_SLOT_SCOPE));
    }

    const Code *target = take_binding(c, element, ATTR_SLOT, true);
    if (!has_code(target)) return;
    edit_dynamics(c, element)->slot_target =
        STR_IS(code_text(c, target), "\"\"") ? &default_slot : target;
    element->has_dynamic_slot_target = is_bound(element, ATTR_SLOT);
    // The attribute stays, for native shadow DOM.
    if (!is_template && !element->dynamics->slot_scope.data) {
        add_pair(c, &element->static_attrs, STR("slot"), target, binding_range(element, ATTR_SLOT));
    }
}

static const Attr *take_v_slot(Element *element) {
    for (uint32_t i = 0; element->attr_kinds >> V_SLOT & 1 && i < element->attr_count; i++) {
        Attr *attr = &element->attrs[i];
        if (attr->kind != V_SLOT || attr->is_taken) continue;
        take(element, attr);
        return attr;
    }
    return NULL;
}

static void read_v_slot(Compiler *c, Element *slot, const Attr *attr) {
    uint32_t prefix = *attr->name.data == '#' ? 1 : attr->name.size > 6 ? 7 : 6;
    Str name = str_drop(attr->name, prefix, 0);
    if (!name.size && prefix == 1) report(c, attr->range, "# needs the name of a slot.", NO_STR);
    if (!name.size && prefix > 1) name = STR("default");
    slot->has_dynamic_slot_target = strip_brackets(&name);
    if (profile.knows_all_javascript && slot->has_dynamic_slot_target)
        check_code(c, "%s", name, attr->range);
    edit_dynamics(c, slot)->slot_target =
        slot->has_dynamic_slot_target ? make_script(c, name)
                                      : make_code(c, CODE_OWN, format(c->arena, "%n", name));
    set_slot_scope(c, slot, attr);
}

// While parsing, an `is` that is yet to be read counts too.
static bool may_take_slots(const Element *element) {
    Str is = attr_value(element, ATTR_IS);
    uint32_t facts = is.size ? vue2_tag_facts(is) : element->facts;
    return has_code(element->dynamics->component) || is_bound(element, ATTR_IS) ||
           !(facts & TAG_RESERVED);
}

// v-slot on the component itself: its children become the one slot.
static void wrap_children_in_slot(Compiler *c, Element *element, const Attr *attr) {
    Element *slot = new_element(c, STR("template"), TAG_TEMPLATE | TAG_HTML, NULL, 0);
    read_v_slot(c, slot, attr);
    if (wants(c, HOOK_TRANSFORM)) drop_scoped_slots(element);
    slot->parent = element;
    slot->first = element->first;
    slot->last = element->last;
    slot->holds_outlet = element->holds_outlet;
    for (Node *child = slot->first; child; child = child->next) {
        if (as_element(child)) as_element(child)->parent = slot;
    }
    element->first = element->last = NULL;
    element->holds_outlet = element->is_plain = false;
    map_entry(c->arena, &edit_dynamics(c, element)->scoped_slots,
              code_text(c, slot->dynamics->slot_target))
        ->value = slot;
}

void read_slot_content(Compiler *c, Element *element) {
    read_old_syntax(c, element);
    const Attr *attr = take_v_slot(element);
    if (!attr) return;
    const Dynamics *dynamics = element->dynamics;
    bool is_mixed = has_code(dynamics->slot_target) || dynamics->slot_scope.data;
    if (tag_id(element) == TAG_TEMPLATE) {
        if (is_mixed) report(c, element->node.range, mixed_syntaxes, NO_STR);
        if (profile.reports_mistakes && element->parent && !may_take_slots(element->parent)) {
            report(c, element->node.range,
                   "<template v-slot> must be a direct child of a component.", NO_STR);
        }
        read_v_slot(c, element, attr);
        return;
    }
    if (profile.reports_mistakes && !may_take_slots(element)) {
        report(c, attr->range, "v-slot belongs on a component or a <template>.", NO_STR);
    }
    if (is_mixed) report(c, element->node.range, mixed_syntaxes, NO_STR);
    if (dynamics->scoped_slots.count) {
        report(c, attr->range, "Beside named slots, the default slot needs its own <template>.",
               NO_STR);
    }
    wrap_children_in_slot(c, element, attr);
}

static void put_scoped_slot(Compiler *c, Element *slot) {
    const Dynamics *dynamics = slot->dynamics;
    // With slot-scope, a v-if is inside the slot and sees its variables.
    bool tests_inside = has_code(dynamics->if_test) && attr_value(slot, ATTR_SLOT_SCOPE).size;
    if (has_code(dynamics->if_test) && !slot->is_if_done && !tests_inside) {
        put_if_chain(c, slot, put_scoped_slot, "null");
        return;
    }
    if (dynamics->for_source.size && !slot->is_for_done) {
        put_loop(c, slot, put_scoped_slot);
        return;
    }
    // A v-else with no scope of its own gets the parameter that Vue gives it.
    bool has_empty_scope = tag_id(slot) == TAG_TEMPLATE && has_attr(slot, ATTR_SLOT_SCOPE);
    Str scope =
        dynamics->slot_scope.data || has_empty_scope ? dynamics->slot_scope : STR("undefined");
    const Local *outer = c->printer.newest;
    print_code(c, "{key:%c,fn:function(%p){return ", or_default(dynamics->slot_target), scope);
    if (tag_id(slot) == TAG_TEMPLATE) {
        if (tests_inside) print_code(c, "(%c)?", dynamics->if_test);
        if (!put_children(c, slot, false)) PUT(&c->printer.out, "undefined");
        if (tests_inside) PUT(&c->printer.out, ":undefined");
    } else {
        put_element(c, slot);
    }
    emit(&c->printer.out, scope.size ? "}}" : "},proxy:true}");
    leave_scope(&c->printer, outer);
}

// The key that tells the slots of two v-if branches apart: djb2, backwards over UTF-16 units.
static uint32_t hash_slots(Str code) {
    uint32_t hash = 5381;
    for (const char *at = str_end(code); at > code.data;) {
        uint32_t unit = (uint8_t)*--at;
        // In a page any hash will do.
        if (profile.writes_files && UNLIKELY(unit >= 0x80)) {
            while (at > code.data && is_utf8_tail(*at)) at--;
            const char *character = at;
            unit = utf8_next(&character);
            if (unit > 0xFFFF) {
                hash = hash * 33 ^ trail_surrogate(unit);
                unit = lead_surrogate(unit);
            }
        }
        hash = hash * 33 ^ unit;
    }
    return hash;
}

void put_scoped_slots(Compiler *c, const Element *element) {
    Map *slots = (Map *)&element->dynamics->scoped_slots;
    map_order_as_object(c->arena, slots);
    // Stable slots let the child skip its update when only the parent renders.
    bool is_stable = !element->dynamics->for_source.size;
    bool is_conditional = has_code(element->dynamics->if_test);
    for (const Element *outer = element->parent; outer && is_stable; outer = outer->parent) {
        is_stable = !outer->dynamics->slot_scope.size && !outer->dynamics->for_source.size;
        is_conditional |= has_code(outer->dynamics->if_test);
    }
    print_code(c, "scopedSlots:%h_u([");
    uint32_t start = buffer_size(&c->printer.out);
    for (uint32_t i = 0; i < slots->count; i++) {
        Element *slot = slots->entries[i].value;
        is_stable &= !slot->has_dynamic_slot_target && !has_code(slot->dynamics->if_test) &&
                     !slot->dynamics->for_source.size && !slot->holds_outlet;
        if (i) put_char(&c->printer.out, ',');
        put_scoped_slot(c, slot);
    }
    if (is_stable && is_conditional) {
        emit(&c->printer.out, "],null,false,%d),",
             hash_slots(buffer_since(&c->printer.out, start)));
    } else {
        emit(&c->printer.out, is_stable ? "])," : "],null,true),");
    }
}

void put_slot_outlet(Compiler *c, Element *element) {
    const Dynamics *dynamics = element->dynamics;
    print_code(c, "%h_t(%c", or_default(dynamics->slot_name));
    bool has_props = element->static_attrs.first || dynamics->dynamic_attrs.first;
    Str bound = attr_value(element, ATTR_V_BIND);
    if (element->first) {
        PUT(&c->printer.out, ",function(){return ");
        put_children(c, element, false);
        put_char(&c->printer.out, '}');
    } else if (has_props || bound.size) {
        PUT(&c->printer.out, ",null");
    }
    if (has_props) {
        put_char(&c->printer.out, ',');
        put_pairs(c, element->static_attrs.first, dynamics->dynamic_attrs.first, true);
    }
    if (bound.size) print_code(c, has_props ? ",%j" : ",null,%j", bound);
    put_char(&c->printer.out, ')');
}
