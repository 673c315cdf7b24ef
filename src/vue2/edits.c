// Applies what hooks have changed. web/vue2/edits.js writes these replies, and has checked them.
#include "base/unicode.h"
#include "vue2/mirror.h"

static Arena *arena_of(const Reply *reply) {
    return reply->mirror->compiler->arena;
}

uint32_t read_number(Reply *reply) {
    uint32_t number = *reply->at == '-' ? NOWHERE : 0;
    while (is_digit(*reply->at)) number = number * 10 + (uint32_t)(*reply->at++ - '0');
    reply->at++;
    return number;
}

static bool read_flag(Reply *reply) {
    return read_number(reply) != NOWHERE;
}

Str read_text(Reply *reply) {
    uint32_t length = read_number(reply);
    if (length == NOWHERE) return NO_STR;
    const char *start = reply->at;
    for (uint32_t units = 0; units < length;) units += 1 + (utf8_next(&reply->at) > 0xFFFF);
    return str_between(start, reply->at);
}

static const Code *read_code(Reply *reply) {
    return make_script(reply->mirror->compiler, read_text(reply));
}

static Node *read_node(Reply *reply) {
    uint32_t id = read_number(reply);
    return id == NOWHERE ? NULL : ((Shown *)reply->mirror->by_address.entries[id].value)->node;
}

// From UTF-16 units into the trimmed template to the last byte that is no further.
static uint32_t read_offset(Reply *reply) {
    Mirror *m = reply->mirror;
    uint32_t offset = read_number(reply);
    if (offset == NOWHERE) return NOWHERE;
    offset += trimmed_units(m);
    uint32_t byte = 0;
    for (uint32_t step = VUECC_MAX_TEMPLATE_BYTES; step; step /= 2) {
        if (byte + step > m->locator.source.size) continue;
        if (units_before(m, byte + step) <= offset) byte += step;
    }
    return byte;
}

static Range read_range(Reply *reply) {
    uint32_t start = read_offset(reply);
    return (Range){start, read_offset(reply)};
}

// Each list is a flag for whether it is there, then a flag before each item, then an absent one.

static Map *read_modifiers(Reply *reply) {
    if (!read_flag(reply)) return NULL;
    Map *modifiers = NEW(arena_of(reply), Map);
    while (read_flag(reply)) set_add(arena_of(reply), modifiers, read_text(reply));
    return modifiers;
}

static Pairs read_pairs(Reply *reply) {
    Compiler *c = reply->mirror->compiler;
    Pairs pairs = {0};
    if (!read_flag(reply)) return pairs;
    while (read_flag(reply)) {
        Pair *pair = add_pair(c, &pairs, read_text(reply), NULL, NO_RANGE);
        pair->code = read_code(reply);
        pair->has_dynamic_name = read_flag(reply);
        pair->range = read_range(reply);
    }
    if (!pairs.first) add_pair(c, &pairs, NO_STR, NULL, NO_RANGE);
    return pairs;
}

static Handlers *read_handlers(Reply *reply, Str name) {
    Handlers *handlers = NEW(arena_of(reply), Handlers);
    handlers->name = make_script(reply->mirror->compiler, name);
    handlers->is_list = read_flag(reply);
    while (read_flag(reply)) {
        Handler *handler = NEW(arena_of(reply), Handler);
        handler->code = read_code(reply);
        handler->has_dynamic_name = read_flag(reply);
        handler->modifiers = read_modifiers(reply);
        handler->range = read_range(reply);
        *(handlers->last ? &handlers->last->next : &handlers->first) = handler;
        handlers->last = handler;
    }
    return handlers;
}

static Map read_map(Reply *reply, Field field) {
    Map map = {0};
    if (!read_flag(reply)) return map;
    map.entries = NEW(arena_of(reply), MapEntry); // see is_given
    while (read_flag(reply)) {
        MapEntry *entry = map_entry(arena_of(reply), &map, read_text(reply));
        entry->value = field == FIELD_scopedSlots ? (void *)read_node(reply)
                                                  : (void *)read_handlers(reply, entry->key);
    }
    return map;
}

static Attr *read_attr(Reply *reply) {
    Attr *attr = NEW(arena_of(reply), Attr);
    Str name = read_text(reply);
    Str value = read_text(reply);
    set_attr(attr, name, value, read_range(reply));
    return attr;
}

Directive *read_edited_directive(Reply *reply) {
    Directive *directive = NEW(arena_of(reply), Directive);
    directive->name = read_text(reply);
    directive->attr = read_attr(reply);
    directive->argument = read_text(reply);
    directive->has_dynamic_argument = read_flag(reply);
    directive->modifiers = read_modifiers(reply);
    return directive;
}

static List read_list(Reply *reply, Field field) {
    List list = {0};
    if (!read_flag(reply)) return list;
    while (read_flag(reply)) {
        if (field == FIELD_ifConditions) {
            Branch *branch = NEW(arena_of(reply), Branch);
            branch->test = read_code(reply);
            branch->block = (Element *)read_node(reply);
            list_push(arena_of(reply), &list, branch);
        } else {
            list_push(arena_of(reply), &list,
                      field == FIELD_directives ? (void *)read_edited_directive(reply)
                                                : (void *)read_attr(reply));
        }
    }
    return list;
}

static Map attrs_by_name(Arena *arena, Attr *attrs, uint32_t count) {
    Map map = {0};
    for (uint32_t i = 0; i < count; i++) map_entry(arena, &map, attrs[i].name)->value = &attrs[i];
    return map;
}

// An attribute that was there before keeps its place in the source, and its review.
static void recall_attr(Compiler *c, Attr *attr, const Attr *old) {
    if (old && (attr->is_taken || !c->mirror->has_ranges)) attr->range = old->range;
    if (old && old->id != ATTR_UNMAPPED && str_equal(old->value, attr->value)) {
        attr->value = old->value;
        attr->needs_review = old->needs_review;
    } else if (attr->kind) {
        check_attr(c, attr);
    }
}

// Vue looks a name up in `attrsMap`, then takes it from `attrsList`. So the map's entries follow
// the list's, as attributes that are already taken: the last of a name gives the value.
static void read_attrs(Reply *reply, Element *element) {
    Compiler *c = reply->mirror->compiler;
    List listed = read_list(reply, FIELD_attrsList);
    List mapped = read_list(reply, FIELD_attrsMap);
    uint32_t count = listed.count + mapped.count;
    Attr *attrs = arena_grow_array(c->arena, NULL, 0, count, sizeof *attrs);
    for (uint32_t i = 0; i < count; i++) {
        attrs[i] = *(Attr *)(i < listed.count ? listed.items[i] : mapped.items[i - listed.count]);
    }
    Map old = attrs_by_name(c->arena, element->attrs, element->attr_count);
    Map map = attrs_by_name(c->arena, attrs + listed.count, mapped.count);
    element->attrs_by_id = (Attr **)arena_zeroed(c->arena, ATTR_ID_COUNT * sizeof(Attr *));
    element->attr_ids = 0;
    for (uint32_t i = 0; i < count; i++) {
        Attr *attr = &attrs[i];
        attr->is_taken = i >= listed.count;
        if (map_get(&map, attr->name)) {
            recall_attr(c, attr, map_get(&old, attr->name));
        } else {
            attr->id = ATTR_UNMAPPED;
        }
        element->attrs_by_id[attr->id] = attr;
        element->attr_ids |= 1ULL << attr->id;
        element->attr_kinds |= 1U << attr->kind;
    }
    element->attrs = attrs;
    element->attr_count = count;
    element->untaken_count = listed.count;
    element->has_repeated_attr = true;
}

static void read_children(Reply *reply, Element *element) {
    element->first = element->last = NULL;
    for (Node *child; (child = read_node(reply));) {
        child->next = NULL;
        append_child(element, child);
        find_shown(reply->mirror, child)->is_listed = true;
    }
}

static void rename_element(Reply *reply, Element *element) {
    if (!element->is_renamed) {
        Element *original = NEW(arena_of(reply), Element);
        *original = *element;
        find_shown(reply->mirror, &element->node)->original = original;
    }
    element->is_renamed = true;
    element->tag = read_text(reply);
    // The scanner still goes by the tag that was written.
    element->facts = (vue2_tag_facts(element->tag) & ~(TAG_RAW_TEXT | TAG_SKIPS_NEWLINE)) |
                     (element->facts & (TAG_RAW_TEXT | TAG_SKIPS_NEWLINE));
}

static void read_field(Reply *reply, Element *element, Field field, Hook hook) {
    Compiler *c = reply->mirror->compiler;
    // Whether this leaves the element static is settled once the template has been parsed.
    Dynamics *dynamics = edit_dynamics(c, element);
    Str text;
#define TEXT_CASE(name, member)                                                                    \
    case FIELD_##name: dynamics->member = read_text(reply); break;
#define CODE_CASE(name, member)                                                                    \
    case FIELD_##name: dynamics->member = read_code(reply); break;
#define FLAG_CASE(name, member)                                                                    \
    case FIELD_##name: element->member = read_flag(reply); break;
#define NO_CASE(name)
    switch (field) {
        ELEMENT_FIELDS(TEXT_CASE, CODE_CASE, FLAG_CASE, NO_CASE)
    case FIELD_tag: rename_element(reply, element); break;
    case FIELD_attrsList: read_attrs(reply, element); break;
    case FIELD_parent: element->parent = (Element *)read_node(reply); break;
    case FIELD_children: read_children(reply, element); break;
    case FIELD_ns:
        text = read_text(reply);
        element->namespace = text.data ? arena_copy(c->arena, text).data : NULL;
        break;
    case FIELD_ifConditions: dynamics->branches = read_list(reply, field); break;
    case FIELD_scopedSlots: dynamics->scoped_slots = read_map(reply, field); break;
    case FIELD_slotScope:
        text = read_text(reply);
        dynamics->slot_scope = STR_IS(text, "_empty_") ? STR("") : text;
        break;
    case FIELD_staticClass:
        element->static_class = read_text(reply);
        element->has_class_code = true;
        break;
    case FIELD_staticStyle: element->static_style = read_text(reply); break;
    case FIELD_attrs: element->static_attrs = read_pairs(reply); break;
    case FIELD_dynamicAttrs: dynamics->dynamic_attrs = read_pairs(reply); break;
    case FIELD_props: dynamics->props = read_pairs(reply); break;
    case FIELD_directives: {
        // Once Vue has begun to apply an element's directives, it keeps to that list.
        List directives = read_list(reply, field);
        if (hook != HOOK_DIRECTIVE) dynamics->directives = directives;
        break;
    }
    case FIELD_events: dynamics->events = read_map(reply, field); break;
    case FIELD_nativeEvents: dynamics->native_events = read_map(reply, field); break;
    case FIELD_processed: element->is_read = read_flag(reply); break;
    case FIELD_model:
        dynamics->model_value = NO_STR;
        dynamics->model_callback = read_code(reply);
        break;
    case FIELD_wrapData:
    case FIELD_wrapListeners:
        read_number(reply);
        element->has_wrapper = true;
        break;
    default: break;
    }
}

static void read_element(Reply *reply, Hook hook) {
    Element *element = (Element *)read_node(reply);
    for (Str name; (name = read_text(reply)).data;) {
        Field field = 0;
        while (field < FIELD_COUNT && !str_equal(name, str_from_c(field_names[field]))) field++;
        read_field(reply, element, field, hook);
    }
    note_as_sent(reply->mirror, element);
    reply->mirror->was_edited = true;
}

static void read_text_node(Reply *reply) {
    Text *text = (Text *)read_node(reply);
    text->node.kind = read_flag(reply) ? NODE_COMMENT : NODE_TEXT;
    text->text = read_text(reply);
    text->pieces = read_code(reply);
    text->is_from_hook = true;
    text->node.range = NO_RANGE;
    text->needs_review = text->pieces;
    reply->mirror->compiler->needs_review |= text->needs_review;
}

uint32_t add_new_node(Mirror *m, bool is_element) {
    Compiler *c = m->compiler;
    Node *node = is_element ? &NEW(c->arena, Element)->node : &NEW(c->arena, Text)->node;
    *node = (Node){.kind = is_element ? NODE_ELEMENT : NODE_TEXT, .range = NO_RANGE};
    if (is_element) {
        ((Element *)node)->dynamics = &no_dynamics;
        ((Element *)node)->start_tag = NO_RANGE;
    }
    Shown *shown = show(m, node);
    shown->is_from_hook = shown->has_text = true;
    return shown->id;
}

// In Vue, an element is static if it has no properties but a few. JavaScript looks at them.
static void read_staticness(Reply *reply) {
    Element *element = (Element *)read_node(reply);
    if (read_flag(reply)) {
        edit_dynamics(reply->mirror->compiler, element);
    } else {
        element->dynamics = &no_dynamics;
        element->is_read &= tag_id(element) != TAG_TEMPLATE;
    }
}

static void read_warning(Reply *reply) {
    Context *context = reply->mirror->compiler->context;
    VueccSeverity severity = read_flag(reply) ? VUECC_TIP : VUECC_ERROR;
    Str message = read_text(reply);
    diagnose(context, severity, 0, read_range(reply), "", NO_STR)->message = message;
}

void apply_edits(Reply *reply, Hook hook) {
    for (;;) {
        switch (*reply->at++) {
        case 'E': read_element(reply, hook); break;
        case 'T': read_text_node(reply); break;
        case 'S': read_staticness(reply); break;
        case 'W': read_warning(reply); break;
        default: return;
        }
    }
}
