// Listeners and their modifiers.
#include "vue2/vue2.h"

static bool use_modifier(Compiler *c, Map *modifiers, const char *name) {
    if (!has_modifier(modifiers, name)) return false;
    map_entry(c->arena, modifiers, str_from_c(name))->value = NULL;
    return true;
}

// Browsers fire no `click` for the other buttons. Listener options become a mark before the name.
static Str modified_name(Compiler *c, Str name, Map *modifiers, bool is_dynamic) {
    bool is_right = has_modifier(modifiers, "right");
    if (is_right || has_modifier(modifiers, "middle")) {
        Str event = is_right ? STR("contextmenu") : STR("mouseup");
        if (is_dynamic) {
            name = format(c->arena, "(%s)==='click'?'%s':(%s)", name, event, name);
        } else if (STR_IS(name, "click")) {
            name = event;
            use_modifier(c, modifiers, "right");
        }
    }
    static const char *const options[] = {"!capture", "~once", "&passive"};
    for (int i = 0; i < 3; i++) {
        if (!use_modifier(c, modifiers, options[i] + 1)) continue;
        Str mark = {options[i], 1};
        name = is_dynamic ? format(c->arena, "_p(%s,%q)", name, mark)
                          : format(c->arena, "%s%s", mark, name);
    }
    return name;
}

Handler *add_handler(Compiler *c, Element *element, Str name, Str code, Map *modifiers,
                     EventKind kind) {
    Dynamics *dynamics = edit_dynamics(c, element);
    if (modifiers) name = modified_name(c, name, modifiers, kind == DYNAMIC_EVENT);
    Map *events =
        use_modifier(c, modifiers, "native") ? &dynamics->native_events : &dynamics->events;
    MapEntry *entry = map_entry(c->arena, events, name);
    if (!entry->value) entry->value = NEW(c->arena, Handlers);

    Handlers *handlers = entry->value;
    Handler *handler = NEW(c->arena, Handler);
    *handler = (Handler){str_trim(code), modifiers, NULL, NO_RANGE, kind == DYNAMIC_EVENT, false};
    if (kind == LEADING_EVENT && handlers->first) {
        handler->next = handlers->first;
        handlers->first = handler;
    } else {
        *(handlers->last ? &handlers->last->next : &handlers->first) = handler;
        handlers->last = handler;
    }
    return handler;
}

// Handlers are told apart by their look, as in Vue: a parser would give other answers.

static const char *skip_identifier(const char *at, const char *end) {
    return simd_find(at, end, lanes_end_js_name);
}

// Path: Name (`.` Name | `[` (String | Digits | Name) `]`)*
static bool looks_like_path(Str code) {
    const char *end = str_end(code);
    const char *at = skip_identifier(code.data, end);
    if (at == code.data || is_digit(*code.data)) return false;
    while (at + 1 < end) {
        char opener = *at++;
        const char *inside = at;
        if (opener == '[' && (*at == '"' || *at == '\'')) {
            at = find_byte(at + 1, end, *at) + 1;
        } else if (opener == '[' && is_digit(*at)) {
            while (at < end && is_digit(*at)) at++;
        } else if (!is_digit(*at)) {
            at = skip_identifier(at, end);
        }
        if (at == inside) return false;
        if (opener == '.') continue;
        if (opener != '[' || at >= end || *at != ']') return false;
        at++;
    }
    return at == end;
}

// Call: Path `(` anything but `)` `)` `;`*
static bool looks_like_call(Str code) {
    const char *close = str_end(code);
    while (close > code.data && close[-1] == ';') close--;
    if (close == code.data || close[-1] != ')') return false;
    const char *open = --close;
    while (open > code.data && open[-1] != ')') open--;
    open = find_byte(open, close, '(');
    return open < close && looks_like_path(str_between(code.data, open));
}

// Function: (Word | `(` anything but `)` `)`) `=>` | `function` Word? `(`
bool looks_like_function(Str code) {
    if (!code.size) return false;
    const char *end = str_end(code);
    const char *at = *code.data == '(' ? find_byte(code.data, end - 1, ')') + 1
                                       : skip_identifier(code.data, end);
    if (at == code.data) return false;
    bool is_keyword = STR_IS(str_between(code.data, at), "function");
    at = skip_js_space(at, end);
    if (STR_STARTS(str_between(at, end), "=>")) return true;
    if (is_keyword) at = skip_js_space(skip_identifier(at, end), end);
    return is_keyword && at < end && *at == '(';
}

// The modifiers from `left` on are keys. `left` and `right` are mouse buttons too.
static const char known_modifiers[] =
    "stop prevent self ctrl shift alt meta exact middle left right "
    "esc tab enter space up down delete ";
enum { STOP, PREVENT, SELF, CTRL, META = CTRL + 3, EXACT, MIDDLE, LEFT, RIGHT };

static void put_key_test(Buffer *out, Str key, int known) {
    static const char *const codes_and_names[] = {
        "37,$event.key,[\"Left\",\"ArrowLeft\"]",
        "39,$event.key,[\"Right\",\"ArrowRight\"]",
        "27,$event.key,[\"Esc\",\"Escape\"]",
        "9,$event.key,\"Tab\"",
        "13,$event.key,\"Enter\"",
        "32,$event.key,[\" \",\"Spacebar\"]",
        "38,$event.key,[\"Up\",\"ArrowUp\"]",
        "40,$event.key,[\"Down\",\"ArrowDown\"]",
        "[8,46],$event.key,[\"Backspace\",\"Delete\",\"Del\"]",
    };
    // A modifier that parseInt reads as a number other than 0 is a key code.
    const char *digits = key.data + (*key.data == '-' || *key.data == '+');
    while (digits < str_end(key) && *digits == '0') digits++;
    const char *end = digits;
    while (end < str_end(key) && is_digit(*end)) end++;
    if (end > digits) {
        emit(out, "&&$event.keyCode!==%z%s", *key.data == '-' ? "-" : "", str_between(digits, end));
    } else {
        emit(out, "&&_k($event.keyCode,%q,%z)", key,
             known < 0 ? "undefined,$event.key,undefined" : codes_and_names[known - LEFT]);
    }
}

static void put_guard(Buffer *out, const Map *modifiers, Str name, int known) {
    if (known <= PREVENT) {
        emit(out, known == STOP ? "$event.stopPropagation();" : "$event.preventDefault();");
        return;
    }
    PUT(out, "if(");
    if (known == SELF) {
        PUT(out, "$event.target !== $event.currentTarget");
    } else if (known <= META) {
        emit(out, "!$event.%sKey", name);
    } else if (known > EXACT) {
        emit(out, "'button' in $event && $event.button !== %d",
             known == MIDDLE ? 1U
             : known == LEFT ? 0U
                             : 2U);
    } else {
        uint32_t start = buffer_size(out);
        for (uint32_t i = CTRL; i <= META; i++) {
            Str key = word_at(known_modifiers, i);
            if (map_get(modifiers, key)) continue;
            emit(out, buffer_size(out) > start ? "||$event.%sKey" : "$event.%sKey", key);
        }
        // With all four keys there is nothing to test, and Vue's `if()` would not parse.
        if (buffer_size(out) == start) PUT(out, "false");
    }
    PUT(out, ")return null;");
}

static void put_guards(Buffer *out, const Map *modifiers) {
    bool has_keys = false;
    for (uint32_t i = 0; i < modifiers->count; i++) {
        const MapEntry *entry = &modifiers->entries[i];
        int known = word_index(known_modifiers, entry->key);
        if (!entry->value || (known >= 0 && known < LEFT)) continue;
        if (!has_keys) PUT(out, "if(!$event.type.indexOf('key')");
        has_keys = true;
        put_key_test(out, entry->key, known);
    }
    if (has_keys) PUT(out, ")return null;");
    for (uint32_t i = 0; i < modifiers->count; i++) {
        const MapEntry *entry = &modifiers->entries[i];
        int known = word_index(known_modifiers, entry->key);
        if (entry->value && known >= 0 && known <= RIGHT)
            put_guard(out, modifiers, entry->key, known);
    }
}

static void put_handler(Buffer *out, const Handler *handler) {
    Str code = handler->code;
    bool is_path = looks_like_path(code);
    bool is_function = !is_path && looks_like_function(code);
    if (!handler->modifiers && (is_path || is_function)) {
        put(out, code);
        return;
    }
    PUT(out, "function($event){");
    if (handler->modifiers) put_guards(out, handler->modifiers);
    emit(out,
         is_path                 ? "return %s.apply(null, arguments)}"
         : is_function           ? "return (%s).apply(null, arguments)}"
         : looks_like_call(code) ? "return %s}"
                                 : "%s}",
         code);
}

static bool is_list(const Handlers *handlers) {
    return (profile.complete && handlers->is_list) || handlers->first->next;
}

// Vue looks for a dynamic name on the handler, so two that share one make it a fixed name.
static bool has_dynamic_name(const Handlers *handlers) {
    return !is_list(handlers) && handlers->first->has_dynamic_name;
}

static void put_events(Compiler *c, const Map *events, bool dynamic_ones) {
    Buffer *out = &c->out;
    uint32_t start = buffer_size(out);
    for (uint32_t i = 0; i < events->count; i++) {
        const Handlers *handlers = events->entries[i].value;
        if (has_dynamic_name(handlers) != dynamic_ones) continue;
        if (buffer_size(out) > start) put_char(out, ',');
        put_key(out, events->entries[i].key, dynamic_ones);
        if (is_list(handlers)) put_char(out, '[');
        if (profile.complete && !handlers->first) put_char(out, ']');
        for (const Handler *handler = handlers->first; handler; handler = handler->next) {
            put_handler(out, handler);
            if (is_list(handlers)) put_char(out, handler->next ? ',' : ']');
        }
    }
}

NEVER_INLINE void put_listeners(Compiler *c, const char *field, const Map *events) {
    map_order_as_object(c->arena, (Map *)events);
    bool has_dynamic = false;
    for (uint32_t i = 0; i < events->count; i++)
        has_dynamic |= has_dynamic_name(events->entries[i].value);
    emit(&c->out, has_dynamic ? "%z:_d({" : "%z:{", field);
    put_events(c, events, false);
    if (has_dynamic) {
        PUT(&c->out, "},[");
        put_events(c, events, true);
    }
    emit(&c->out, has_dynamic ? "])," : "},");
}
