// Writes nodes as JSON in the shape of Vue's AST. Each has an `id`, which stands for it wherever it
// appears again, and null stands for a field that is present but undefined.
#include "vue2/mirror.h"

#define MEMBER_NAME(name, member) #name,
#define OTHER_NAME(name) #name,
const char *const field_names[] = {
    ELEMENT_FIELDS(MEMBER_NAME, MEMBER_NAME, MEMBER_NAME, OTHER_NAME)};

static const Fields attributes = ONLY(attrsList) | ONLY(attrsMap) | ONLY(rawAttrsMap);
static const Fields links = ONLY(parent) | ONLY(children) | ONLY(ifConditions) | ONLY(scopedSlots);

Mirror *mirror_new(Compiler *c) {
    Mirror *m = NEW(c->arena, Mirror);
    m->compiler = c;
    m->out = buffer_new(c->arena, 1024);
    m->has_ranges = has_flag(c->context, VUECC_SOURCE_RANGES);
    return m;
}

uint32_t units_before(Mirror *m, uint32_t byte) {
    if (!m->locator.milestones) m->locator = locator_new(m->compiler->context);
    return locate(&m->locator, byte).offset;
}

uint32_t trimmed_units(Mirror *m) {
    return units_before(m, offset_of(m->compiler->context, m->compiler->template.data));
}

NEVER_INLINE Shown *find_shown(const Mirror *m, const Node *node) {
    // Keys are read in whole blocks.
    const Node *key[SIMD_WIDTH] = {node};
    return map_get(&m->by_address, (Str){(const char *)key, sizeof(void *)});
}

Shown *show(Mirror *m, Node *node) {
    Shown *shown = find_shown(m, node);
    if (shown) return shown;
    Arena *arena = m->compiler->arena;
    shown = NEW(arena, Shown);
    *shown = (Shown){.node = node, .id = m->by_address.count};
    if (m->compiler->hooks && node->kind == NODE_ELEMENT) {
        shown->sent = arena_zeroed(arena, FIELD_COUNT * sizeof(Str));
    }
    Str key = {(const char *)&shown->node, sizeof(void *)};
    map_entry(arena, &m->by_address, key)->value = shown;
    return shown;
}

// Every item ends with a comma, and the last one's is taken back.
static bool close_json(Mirror *m, char closer) {
    m->out.cursor -= m->out.cursor[-1] == ',';
    put_char(&m->out, closer);
    return true;
}

static bool put_flag(Mirror *m, bool flag) {
    emit(&m->out, flag ? "true" : "false");
    return true;
}

// Returns whether there was text.
static bool put_string(Mirror *m, Str text) {
    emit(&m->out, text.data ? "%q" : "null", text);
    return text.data;
}

static bool put_offset(Mirror *m, uint32_t byte) {
    if (!m->has_ranges || byte == NOWHERE) return false;
    put_number(&m->out, units_before(m, byte) - trimmed_units(m));
    return true;
}

static void close_with_range(Mirror *m, Range range) {
    if (m->has_ranges && range.start != NOWHERE) {
        PUT(&m->out, ",\"start\":");
        put_offset(m, range.start);
        PUT(&m->out, ",\"end\":");
        if (!put_offset(m, range.end)) PUT(&m->out, "null");
    }
    PUT(&m->out, "},");
}

static bool put_attributes(Mirror *m, const Element *element, Field field) {
    bool is_list = field == FIELD_attrsList;
    put_char(&m->out, is_list ? '[' : '{');
    bool is_empty = field == FIELD_rawAttrsMap && (!m->has_ranges || element->is_copy);
    for (uint32_t i = 0; i < element->attr_count && !is_empty; i++) {
        const Attr *attr = &element->attrs[i];
        if (is_list ? attr->is_taken : !has_attr(element, attr->id)) continue;
        if (!is_list) emit(&m->out, "%q:", attr->name);
        if (field == FIELD_attrsMap) {
            emit(&m->out, "%q,", attr->value);
        } else {
            emit(&m->out, "{\"name\":%q,\"value\":%q", attr->name, attr->value);
            close_with_range(m, attr->range);
        }
    }
    return close_json(m, is_list ? ']' : '}');
}

static void put_dynamic(Mirror *m, bool is_dynamic, bool is_known) {
    emit(&m->out, ",\"dynamic\":%z", is_dynamic ? "true" : is_known ? "false" : "null");
}

static Str as_code(const Mirror *m, Str text, bool is_text) {
    return is_text && text.data ? format(m->compiler->arena, "%q", text) : text;
}

static bool put_pair_list(Mirror *m, const Pair *pair) {
    if (!pair) return false;
    put_char(&m->out, '[');
    for (; pair; pair = pair->next) {
        if (!pair->name.data) continue;
        emit(&m->out, "{\"name\":%q,\"value\":%q", pair->name,
             pair->code ? code_text(m->compiler, pair->code) : as_code(m, pair->text, true));
        if (pair->origin != FROM_V_PRE)
            put_dynamic(m, pair->has_dynamic_name, pair->origin == FROM_V_BIND);
        close_with_range(m, pair->range);
    }
    return close_json(m, ']');
}

static void put_modifiers(Mirror *m, const Map *modifiers) {
    emit(&m->out, modifiers ? ",\"modifiers\":{" : ",\"modifiers\":null");
    if (!modifiers) return;
    for (uint32_t i = 0; i < modifiers->count; i++) {
        if (modifiers->entries[i].value) emit(&m->out, "%q:true,", modifiers->entries[i].key);
    }
    close_json(m, '}');
}

static bool put_event_map(Mirror *m, const Map *events) {
    if (!is_given(events)) return false;
    put_char(&m->out, '{');
    for (uint32_t i = 0; i < events->count; i++) {
        const Handlers *handlers = events->entries[i].value;
        bool is_list = handlers->is_list || handlers->first->next;
        emit(&m->out, is_list ? "%q:[" : "%q:", events->entries[i].key);
        for (const Handler *handler = handlers->first; handler; handler = handler->next) {
            emit(&m->out, "{\"value\":%q", code_text(m->compiler, handler->code));
            put_dynamic(m, handler->has_dynamic_name, handler->is_from_v_on);
            if (handler->modifiers) put_modifiers(m, handler->modifiers);
            close_with_range(m, handler->range);
        }
        if (is_list && close_json(m, ']')) put_char(&m->out, ',');
    }
    return close_json(m, '}');
}

static bool put_directive_list(Mirror *m, const List *directives) {
    if (!directives->count) return false;
    put_char(&m->out, '[');
    for (uint32_t i = 0; i < directives->count; i++) {
        const Directive *directive = directives->items[i];
        emit(&m->out, "{\"name\":%q,\"rawName\":%q,\"value\":%q,\"arg\":", directive->name,
             directive->attr->name, directive->attr->value);
        put_string(m, directive->argument);
        PUT(&m->out, ",\"isDynamicArg\":");
        put_flag(m, directive->has_dynamic_argument);
        put_modifiers(m, directive->modifiers);
        close_with_range(m, directive->attr->range);
    }
    return close_json(m, ']');
}

static void put_fields(Mirror *m, Shown *shown, Fields fields);

// Hooks get a node's fields when they ask. The AST has them where the node first appears.
static void put_link(Mirror *m, Node *node) {
    uint32_t count = m->by_address.count;
    Shown *shown = show(m, node);
    if (!m->compiler->hooks && shown->id < count) {
        put_number(&m->out, shown->id);
        return;
    }
    uint32_t type = as_element(node) ? 1 : ((Text *)node)->pieces ? 2 : 3;
    emit(&m->out, "{\"id\":%d,\"type\":%d", shown->id, type);
    if (!m->compiler->hooks) put_fields(m, shown, ALL_FIELDS);
    put_char(&m->out, '}');
}

static void put_children_from(Mirror *m, Node *child) {
    put_char(&m->out, '[');
    for (; child; child = child->next) {
        put_link(m, child);
        find_shown(m, child)->is_listed = true;
        put_char(&m->out, ',');
    }
    close_json(m, ']');
}

static void put_branches(Mirror *m, const List *branches) {
    put_char(&m->out, '[');
    for (uint32_t i = 0; i < branches->count; i++) {
        const Branch *branch = branches->items[i];
        PUT(&m->out, "{\"exp\":");
        put_string(m, code_text(m->compiler, branch->test));
        PUT(&m->out, ",\"block\":");
        put_link(m, &branch->block->node);
        PUT(&m->out, "},");
    }
    close_json(m, ']');
}

static void put_slot_map(Mirror *m, const Map *slots) {
    put_char(&m->out, '{');
    for (uint32_t i = 0; i < slots->count; i++) {
        emit(&m->out, "%q:", slots->entries[i].key);
        put_link(m, slots->entries[i].value);
        put_char(&m->out, ',');
    }
    close_json(m, '}');
}

static bool put_slot_scope(Mirror *m, const Element *element) {
    Str scope = element->dynamics->slot_scope;
    if (scope.data) return put_string(m, scope.size ? scope : STR("_empty_"));
    if (tag_id(element) != TAG_TEMPLATE || !element->is_read) return false;
    put_string(m, attr_value(element, ATTR_SLOT_SCOPE));
    return true;
}

static bool put_model(Mirror *m, const Dynamics *dynamics) {
    Str value = dynamics->model_value;
    if (!value.data) return false;
    Arena *arena = m->compiler->arena;
    emit(&m->out, "{\"value\":%q,\"expression\":%q,\"callback\":%q}", format(arena, "(%s)", value),
         format(arena, "%q", value),
         format(arena, "function ($$v) {%s}", code_text(m->compiler, dynamics->model_callback)));
    return true;
}

// Vue's function becomes the text that it puts before and after its argument.
static bool put_wrapper(Mirror *m, const Element *element, bool is_for_listeners) {
    const Dynamics *dynamics = element->dynamics;
    if (!(is_for_listeners ? dynamics->listener_object : dynamics->bound_object)) return false;
    Aside aside = begin_aside(m->compiler);
    (is_for_listeners ? put_listener_object_end : put_bound_object_end)(m->compiler, element);
    emit(&m->out, "[\"%z(\",%q]", is_for_listeners ? "_g" : "_b", end_aside(m->compiler, &aside));
    return true;
}

// Whether Vue has set a TEXT or a FLAG that holds nothing.
static bool is_set_though_empty(const Element *element, Field field) {
    const Dynamics *dynamics = element->dynamics;
    switch (field) {
    case FIELD_plain: return element->is_read;
    case FIELD_refInFor: return has_code(dynamics->ref);
    case FIELD_slotTargetDynamic: return dynamics->slot_target;
    case FIELD_slotName: return tag_id(element) == TAG_SLOT && element->is_read;
    case FIELD_static: return element->node.is_visited;
    case FIELD_staticRoot: return element->was_root_candidate;
    case FIELD_staticInFor:
        return element->was_root_candidate && (element->node.is_static || element->is_once);
    case FIELD_pre: return element->is_generated && element->parent;
    default: return false;
    }
}

static bool put_text_field(Mirror *m, const Element *element, Field field, Str text) {
    return (text.data || is_set_though_empty(element, field)) && (put_string(m, text), true);
}

static bool put_flag_field(Mirror *m, const Element *element, Field field, bool flag) {
    if (!flag && !is_set_though_empty(element, field)) return false;
    emit(&m->out, flag ? "true" : field == FIELD_pre ? "null" : "false");
    return true;
}

// Returns false, having perhaps written something, if the element has no such field.
static bool put_value(Mirror *m, Element *element, Field field) {
    const Dynamics *dynamics = element->dynamics;
#define TEXT_CASE(name, member)                                                                    \
    case FIELD_##name: return put_text_field(m, element, field, dynamics->member);
#define CODE_CASE(name, member)                                                                    \
    case FIELD_##name:                                                                             \
        return put_text_field(m, element, field, code_text(m->compiler, dynamics->member));
#define FLAG_CASE(name, member)                                                                    \
    case FIELD_##name: return put_flag_field(m, element, field, element->member);
#define NO_CASE(name)
    switch (field) {
        ELEMENT_FIELDS(TEXT_CASE, CODE_CASE, FLAG_CASE, NO_CASE)
    case FIELD_tag: return put_string(m, element->tag);
    case FIELD_attrsList:
    case FIELD_attrsMap:
    case FIELD_rawAttrsMap: return put_attributes(m, element, field);
    case FIELD_ns: return element->namespace && put_string(m, str_from_c(element->namespace));
    case FIELD_start: return put_offset(m, element->node.range.start);
    case FIELD_end: return put_offset(m, element->node.range.end);
    case FIELD_slotScope: return put_slot_scope(m, element);
    case FIELD_staticClass:
        return element->static_class.data &&
               put_string(m, as_code(m, element->static_class, !element->has_class_code));
    case FIELD_staticStyle:
        return element->static_style.data && put_string(m, element->static_style);
    case FIELD_attrs: return put_pair_list(m, element->static_attrs.first);
    case FIELD_dynamicAttrs: return put_pair_list(m, dynamics->dynamic_attrs.first);
    case FIELD_props: return put_pair_list(m, dynamics->props.first);
    case FIELD_directives: return put_directive_list(m, &dynamics->directives);
    case FIELD_events: return put_event_map(m, &dynamics->events);
    case FIELD_nativeEvents: return put_event_map(m, &dynamics->native_events);
    case FIELD_processed: return element->is_copy && dynamics->branches.count && put_flag(m, true);
    case FIELD_model: return put_model(m, dynamics);
    case FIELD_wrapData: return put_wrapper(m, element, false);
    case FIELD_wrapListeners: return put_wrapper(m, element, true);
    default: return false;
    }
}

static void put_link_field(Mirror *m, const Shown *shown, Field field) {
    const Element *element = (Element *)shown->node;
    const Dynamics *dynamics = element->dynamics;
    if (field == FIELD_ifConditions && !dynamics->branches.count) return;
    if (field == FIELD_scopedSlots && !is_given(&dynamics->scoped_slots)) return;
    emit(&m->out, ",\"%z\":", field_names[field]);
    if (field == FIELD_children) {
        put_children_from(m, element->first);
        // Text has a parent only in the slot that v-slot on a component makes.
        if (dynamics->slot_scope.data && !element->is_read && !shown->is_from_hook)
            PUT(&m->out, ",\"adopts\":true");
    } else if (field == FIELD_ifConditions) {
        put_branches(m, &dynamics->branches);
    } else if (field == FIELD_scopedSlots) {
        put_slot_map(m, &dynamics->scoped_slots);
    } else if (element->parent) {
        put_link(m, &element->parent->node);
    } else {
        PUT(&m->out, "null");
    }
}

// Most fields are absent, so the name is put in after the value is known. It is kept out of line so
// that the recursion's frames stay small.
static NEVER_INLINE void put_field(Mirror *m, const Shown *shown, Field field) {
    Buffer *out = &m->out;
    uint32_t start = buffer_size(out);
    Str sent = shown->sent ? shown->sent[field] : STR("");
    if (!put_value(m, (Element *)shown->node, field) || str_equal(buffer_since(out, start), sent)) {
        buffer_truncate(out, start);
        return;
    }
    Str value = buffer_cut(out, start);
    if (shown->sent) shown->sent[field] = value;
    emit(out, ",\"%z\":%s", field_names[field], value);
}

static void put_tokens(Mirror *m, const Text *text) {
    PUT(&m->out, ",\"tokens\":[");
    for (const Code *piece = text->pieces; piece; piece = piece->next) {
        bool is_string = piece->form == CODE_STRING;
        emit(&m->out, is_string ? "%q," : "{\"@binding\":%q},",
             is_string ? piece->text : code_text(m->compiler, piece));
    }
    close_json(m, ']');
}

static NEVER_INLINE void put_text_fields(Mirror *m, const Text *text) {
    if (text->pieces) {
        emit(&m->out, ",\"expression\":%q", interpolations_text(m->compiler, text));
        put_tokens(m, text);
    }
    emit(&m->out, ",\"text\":%q", text->text);
    if (text->node.kind == NODE_COMMENT) PUT(&m->out, ",\"isComment\":true");
    if (!m->has_ranges) return;
    PUT(&m->out, ",\"start\":");
    if (!put_offset(m, text->node.range.start)) PUT(&m->out, "null");
    PUT(&m->out, ",\"end\":");
    if (!put_offset(m, text->node.range.end)) PUT(&m->out, "null");
}

static void put_fields(Mirror *m, Shown *shown, Fields fields) {
    const Node *node = shown->node;
    if (node->kind != NODE_ELEMENT) {
        if (!shown->has_text) put_text_fields(m, (const Text *)node);
        shown->has_text = true;
        if (node->is_visited) emit(&m->out, ",\"static\":%z", node->is_static ? "true" : "false");
        return;
    }
    for (; fields; fields &= fields - 1) {
        Field field = (Field)__builtin_ctzll(fields);
        (links >> field & 1 ? put_link_field : put_field)(m, shown, field);
    }
}

static bool is_listed(const Mirror *m, const Node *node) {
    const Shown *shown = find_shown(m, node);
    return shown && shown->is_listed;
}

// Only the end of an open element's children changes, so this does not grow with their number.
static void put_new_children(Mirror *m, const Element *element) {
    Node *after = element->last;
    while (after && !is_listed(m, after)) after = after->previous;
    if (after) emit(&m->out, ",\"after\":%d", find_shown(m, after)->id);
    PUT(&m->out, ",\"added\":");
    put_children_from(m, after ? after->next : element->first);
}

void put_changes(Mirror *m, Shown *shown, uint32_t what) {
    if (what == READ_NEW_CHILDREN) {
        put_new_children(m, (Element *)shown->node);
    } else if (what == READ_WHETHER_ATTRS) {
        if (((Element *)shown->node)->static_attrs.first) put_char(&m->out, ',');
    } else if (what == READ_ALL_BUT_CHILDREN) {
        put_fields(m, shown, ALL_FIELDS & ~ONLY(children));
    } else {
        put_fields(m, shown, what == FIELD_attrsList ? attributes : (Fields)1 << what);
    }
    if (!buffer_size(&m->out)) return;
    *m->out.start = '{';
    put_char(&m->out, '}');
}

void note_as_sent(Mirror *m, Element *element) {
    // Our own `wrapData` holds the tag, so a new tag needs it to be sent again.
    Fields unsent = links | (element->has_wrapper ? 0 : ONLY(wrapData));
    put_fields(m, find_shown(m, &element->node), ALL_FIELDS & ~unsent);
    buffer_truncate(&m->out, 0);
}

Str ast_json(Compiler *c) {
    if (!c->root || c->mirror) return NO_STR;
    Mirror *m = mirror_new(c);
    put_link(m, &c->root->node);
    return buffer_finish(&m->out);
}
