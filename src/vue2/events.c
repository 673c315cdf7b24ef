// Listeners and their modifiers.
#include "vue2/vue2.h"

static bool use_modifier(Compiler *c, Map *modifiers, const char *name) {
    if (!has_modifier(modifiers, name)) return false;
    map_entry(c->arena, modifiers, str_from_c(name))->value = NULL;
    return true;
}

// Browsers fire no `click` for the other buttons. Listener options become a mark before the name.
static const Code *modified_name(Compiler *c, const Code *name, Map *modifiers) {
    bool is_dynamic = name->form != CODE_OWN;
    bool is_right = has_modifier(modifiers, "right");
    if (is_right || has_modifier(modifiers, "middle")) {
        const Code *event = make_code(c, CODE_OWN, is_right ? STR("contextmenu") : STR("mouseup"));
        if (is_dynamic) {
            name = wrap(c, "(%c)==='click'?'%c':(%c)", name, event, name);
        } else if (STR_IS(name->text, "click")) {
            name = event;
            use_modifier(c, modifiers, "right");
        }
    }
    static const char *const options[] = {"!capture", "~once", "&passive"};
    for (int i = 0; i < 3; i++) {
        if (!use_modifier(c, modifiers, options[i] + 1)) continue;
        Str mark = {options[i], 1};
        name = is_dynamic ? wrap(c, "%h_p(%c,%c)", name, make_code(c, CODE_STRING, mark))
                          : make_code(c, CODE_OWN, format(c->arena, "%s%s", mark, name->text));
    }
    return name;
}

Handler *add_handler(Compiler *c, Element *element, Str text, const Code *code, Map *modifiers,
                     EventKind kind) {
    Dynamics *dynamics = edit_dynamics(c, element);
    bool is_dynamic = kind == DYNAMIC_EVENT || kind == DYNAMIC_UPDATE_EVENT;
    const Code *name = make_code(c, is_dynamic ? CODE_SCRIPT : CODE_OWN, text);
    if (kind == DYNAMIC_UPDATE_EVENT) name = wrap(c, "\"update:\"+(%c)", name);
    if (modifiers) name = modified_name(c, name, modifiers);
    Map *events =
        use_modifier(c, modifiers, "native") ? &dynamics->native_events : &dynamics->events;
    MapEntry *entry = map_entry(c->arena, events, code_text(c, name));
    if (!entry->value) entry->value = NEW(c->arena, Handlers);

    Handlers *handlers = entry->value;
    handlers->name = name;
    Handler *handler = NEW(c->arena, Handler);
    *handler = (Handler){code, modifiers, NULL, NO_RANGE, is_dynamic, false};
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
    return simd_skip(at, end, lanes_js_name);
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

static void put_key_test(Compiler *c, Str key, int known) {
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
        print_code(c, "&&$event.keyCode!==%z%s", *key.data == '-' ? "-" : "",
                   str_between(digits, end));
    } else {
        print_code(c, "&&%h_k($event.keyCode,%q,%z)", key,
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

static void put_guards(Compiler *c, const Map *modifiers) {
    Buffer *out = &c->printer.out;
    bool has_keys = false;
    for (uint32_t i = 0; i < modifiers->count; i++) {
        const MapEntry *entry = &modifiers->entries[i];
        int known = word_index(known_modifiers, entry->key);
        if (!entry->value || (known >= 0 && known < LEFT)) continue;
        if (!has_keys) PUT(out, "if(!$event.type.indexOf('key')");
        has_keys = true;
        put_key_test(c, entry->key, known);
    }
    if (has_keys) PUT(out, ")return null;");
    for (uint32_t i = 0; i < modifiers->count; i++) {
        const MapEntry *entry = &modifiers->entries[i];
        int known = word_index(known_modifiers, entry->key);
        if (entry->value && known >= 0 && known <= RIGHT)
            put_guard(out, modifiers, entry->key, known);
    }
}

bool put_handler(Compiler *c, const Handler *handler, Str before_own_function) {
    ScriptPrinter *p = &c->printer;
    const Code *code = handler->code;
    Str text = code_text(c, code);
    bool is_path = looks_like_path(text);
    bool is_function = !is_path && looks_like_function(text);
    if (code->form == CODE_OWN || (!handler->modifiers && (is_path || is_function))) {
        put_code_node(c, code);
        return false;
    }
    put(&p->out, before_own_function);
    const Local *outer = p->newest;
    declare_local(p, STR("$event"));
    declare_local(p, STR("arguments"));
    PUT(&p->out, "function($event){");
    if (handler->modifiers) put_guards(c, handler->modifiers);
    if (is_path || is_function) {
        print_code(
            c, is_path ? "return %c.apply(null, arguments)" : "return (%c).apply(null, arguments)",
            code);
    } else {
        if (looks_like_call(text)) PUT(&p->out, "return ");
        if (code->form == CODE_SCRIPT) put_script(p, text, GOAL_STATEMENTS);
        if (code->form != CODE_SCRIPT) put_code_node(c, code);
    }
    put_char(&p->out, '}');
    leave_scope(p, outer);
    return true;
}

static bool is_list(const Handlers *handlers) {
    return (profile.serves_build_tools && handlers->is_list) || handlers->first->next;
}

// Vue looks for a dynamic name on the handler, so two that share one make it a fixed name.
static bool has_dynamic_name(const Handlers *handlers) {
    return !is_list(handlers) && handlers->first->has_dynamic_name;
}

static void put_events(Compiler *c, const Map *events, bool dynamic_ones) {
    Buffer *out = &c->printer.out;
    uint32_t start = buffer_size(out);
    for (uint32_t i = 0; i < events->count; i++) {
        const Handlers *handlers = events->entries[i].value;
        if (has_dynamic_name(handlers) != dynamic_ones) continue;
        if (buffer_size(out) > start) put_char(out, ',');
        if (dynamic_ones) print_code(c, "%c,", handlers->name);
        if (!dynamic_ones) put_key(out, events->entries[i].key);
        if (is_list(handlers)) put_char(out, '[');
        if (profile.serves_build_tools && !handlers->first) put_char(out, ']');
        for (const Handler *handler = handlers->first; handler; handler = handler->next) {
            put_handler(c, handler, NO_STR);
            if (is_list(handlers)) put_char(out, handler->next ? ',' : ']');
        }
    }
}

NEVER_INLINE void put_listeners(Compiler *c, const char *field, const Map *events) {
    map_order_as_object(c->arena, (Map *)events);
    bool has_dynamic = false;
    for (uint32_t i = 0; i < events->count; i++)
        has_dynamic |= has_dynamic_name(events->entries[i].value);
    print_code(c, has_dynamic ? "%z:%h_d({" : "%z:{", field);
    put_events(c, events, false);
    if (has_dynamic) {
        PUT(&c->printer.out, "},[");
        put_events(c, events, true);
    }
    emit(&c->printer.out, has_dynamic ? "])," : "},");
}
