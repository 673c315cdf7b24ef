#include "settings.h"

#include "files.h"
#include "help.h"

#include <stdlib.h>
#include <unistd.h>

typedef struct {
    Settings *settings;
    Arena *arena;
    char **next;
    Str flag;             // the one being read
    const char *attached; // its value, if given as --flag=value
    Str only_for[4];      // by Vue version: a flag that no other version has
    Str mistake;
    bool has_comments_flag;
} Reader;

// A flag with no value that sets a bit of VueccOptions.flags. Version 0 is both.
static const struct {
    const char *name;
    int vue;
    uint32_t bit;
} switches[] = {
    {"--tuned", 0, VUECC_TUNED_FOR_PAGE},
    {"--ssr", 0, VUECC_SSR},
    {"--no-preserve-whitespace", 2, VUECC_DROP_WHITESPACE},
    {"--no-optimize", 2, VUECC_NO_OPTIMIZE},
    {"--should-decode-newlines", 2, VUECC_DECODE_NEWLINES},
    {"--should-decode-newlines-for-href", 2, VUECC_DECODE_NEWLINES_FOR_HREF},
    {"--dev", 3, VUECC_DEV},
    {"--prefix-identifiers", 3, VUECC_PREFIX_IDENTIFIERS},
    {"--cache-handlers", 3, VUECC_CACHE_HANDLERS},
    {"--no-slotted", 3, VUECC_NOT_SLOTTED},
    {"--is-ts", 3, VUECC_TYPESCRIPT},
    {"--source-map", 3, VUECC_SOURCE_MAP},
};

// In the order of VueccBinding.
#define BINDING_KINDS "none setup-const setup-reactive-const setup-let setup-ref setup-maybe-ref "
#define VUE3_BINDING_KINDS BINDING_KINDS "literal-const props props-aliased:PROP data options "
#define ALIAS_KIND "props-aliased:"

static void complain(Reader *r, Str mistake) {
    if (!r->mistake.data) r->mistake = mistake;
}

static bool flag_is(Reader *r, const char *name, int vue) {
    if (!str_equal(r->flag, str_from_c(name))) return false;
    r->only_for[vue] = r->flag;
    return true;
}

static Str take_value(Reader *r) {
    const char *value = r->attached;
    r->attached = NULL;
    if (!value && *r->next) value = *r->next++;
    if (value && *value) return arena_copy(r->arena, str_from_c(value));
    complain(r, format(r->arena, "%s needs a value", r->flag));
    return STR("");
}

// The position of `value` among `choices`, which each end with a space.
static int choose(Reader *r, Str value, const char *choices) {
    int index = word_index(choices, value);
    if (index >= 0) return index;
    Str list = str_trim(str_from_c(choices));
    complain(r, format(r->arena, "%s takes one of: %s; not %q", r->flag, list, value));
    return 0;
}

static void set_bits(Reader *r, uint32_t group, uint32_t bits) {
    uint32_t *flags = &r->settings->options.flags;
    *flags = (*flags & ~group) | bits;
}

static void take_binding(Reader *r) {
    Str value = take_value(r);
    const char *equals = find_byte(value.data, str_end(value), '=');
    Str *kind = NEW(r->arena, Str);
    *kind = str_between(equals + (equals < str_end(value)), str_end(value));
    map_entry(r->arena, &r->settings->bindings, str_between(value.data, equals))->value = kind;
}

static void take_custom_elements(Reader *r) {
    Str value = take_value(r);
    for (const char *at = value.data, *comma; at < str_end(value); at = comma + 1) {
        comma = find_byte(at, str_end(value), ',');
        Str tag = arena_copy(r->arena, str_trim(str_between(at, comma)));
        if (tag.size) list_push(r->arena, &r->settings->custom_elements, (void *)tag.data);
    }
}

// The name in a selector that is `#` and a name.
static Str take_id(Reader *r) {
    // Without quotes, a shell takes `#app` for a comment and passes nothing.
    if (!r->attached && !*r->next) complain(r, STR("--select needs an id in quotes, as in '#app'"));
    Str selector = take_value(r);
    bool is_id = selector.size > 1 && *selector.data == '#';
    for (uint32_t i = 1; i < selector.size; i++) {
        char c = selector.data[i];
        is_id &= is_word(c) || c == '-' || (uint8_t)c > 0x7F;
    }
    if (is_id) return str_drop(selector, 1, 0);
    complain(r, format(r->arena, "--select takes an id, as in '#app'; not %q", selector));
    return NO_STR;
}

static bool is_custom_element(void *user, Str tag) {
    const List *patterns = &((Settings *)user)->custom_elements;
    for (uint32_t i = 0; i < patterns->count; i++) {
        Str pattern = str_from_c(patterns->items[i]);
        bool is_prefix = str_last(pattern) == '*';
        if (is_prefix ? str_starts(tag, str_drop(pattern, 0, 1)) : str_equal(tag, pattern)) {
            return true;
        }
    }
    return false;
}

static VueccBinding binding_of(void *user, Str name) {
    const Str *kind = map_get(&((Settings *)user)->bindings, name);
    return kind ? (VueccBinding)word_index(BINDING_KINDS, *kind) : VUECC_UNBOUND;
}

// The kinds that there are depend on the version, which a later flag may choose.
static void settle_bindings(Reader *r) {
    Settings *s = r->settings;
    r->flag = STR("--binding");
    Buffer fields = buffer_new(r->arena, 256);
    for (uint32_t i = 0; i < s->bindings.count; i++) {
        Str kind = *(const Str *)s->bindings.entries[i].value;
        Str prop = STR("");
        if (s->vue == 3 && kind.size >= sizeof ALIAS_KIND && STR_STARTS(kind, ALIAS_KIND)) {
            prop = str_drop(kind, sizeof ALIAS_KIND - 1, 0);
            kind.size = sizeof ALIAS_KIND - 2;
        } else {
            choose(r, kind, s->vue == 2 ? BINDING_KINDS : VUE3_BINDING_KINDS);
        }
        Str end = STR("\0");
        emit(&fields, "%s%s%s%s%s%s", s->bindings.entries[i].key, end, kind, end, prop, end);
    }
    if (s->vue == 2) s->options.binding_of = binding_of;
    if (s->vue == 3) s->options.binding_metadata = buffer_finish(&fields);
}

static bool read_command_flag(Reader *r) {
    Settings *s = r->settings;
    const struct {
        const char *name;
        bool *field;
    } toggles[] = {
        {"--json", &s->json},   {"--module", &s->module},
        {"--check", &s->check}, {"--explain", &s->explain},
        {"--raw", &s->raw},     {"--sfc", &s->sfc},
        {"--color", &s->color}, {"--template-only", &s->template_only},
    };
    for (size_t i = 0; i < sizeof toggles / sizeof *toggles; i++) {
        if (!flag_is(r, toggles[i].name, 0)) continue;
        *toggles[i].field = true;
        return true;
    }
    if (flag_is(r, "--no-color", 0)) {
        s->color = false;
    } else if (flag_is(r, "--vue", 0)) {
        s->vue = 2 + choose(r, take_value(r), "2 3 ");
    } else if (flag_is(r, "--out", 0) || flag_is(r, "-o", 0)) {
        s->out = take_value(r).data;
    } else if (flag_is(r, "--select", 0)) {
        s->selected_id = take_id(r);
    } else {
        return false;
    }
    return true;
}

static bool read_plain_option(Reader *r) {
    VueccOptions *options = &r->settings->options;
    for (size_t i = 0; i < sizeof switches / sizeof *switches; i++) {
        if (!flag_is(r, switches[i].name, switches[i].vue)) continue;
        options->flags |= switches[i].bit;
        return true;
    }
    const struct {
        const char *name;
        Str *field;
    } texts[] = {
        {"--filename", &options->filename},
        {"--runtime-global-name", &options->runtime_global_name},
        {"--runtime-module-name", &options->runtime_module_name},
    };
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        if (!flag_is(r, texts[i].name, 3)) continue;
        *texts[i].field = take_value(r);
        return true;
    }
    return false;
}

static bool read_other_option(Reader *r) {
    VueccOptions *options = &r->settings->options;
    if (flag_is(r, "--comments", 0) || flag_is(r, "--no-comments", 0)) {
        set_bits(r, VUECC_COMMENTS, STR_IS(r->flag, "--comments") ? VUECC_COMMENTS : 0);
        r->has_comments_flag = true;
    } else if (flag_is(r, "--whitespace", 0)) {
        static const uint32_t modes[] = {VUECC_WHITESPACE_CONDENSE, VUECC_WHITESPACE_PRESERVE};
        set_bits(r, modes[0] | modes[1], modes[choose(r, take_value(r), "condense preserve ")]);
    } else if (flag_is(r, "--hoist-static", 3)) {
        static const uint32_t modes[] = {VUECC_HOIST_STATIC, 0,
                                         VUECC_HOIST_STATIC | VUECC_HOIST_TO_MODULE};
        set_bits(r, modes[2], modes[choose(r, take_value(r), "on off module ")]);
    } else if (flag_is(r, "--delimiters", 0)) {
        options->open_delimiter = take_value(r);
        if (!*r->next) complain(r, STR("--delimiters needs two values, as in '[[' ']]'"));
        options->close_delimiter = take_value(r);
    } else if (flag_is(r, "--scope-id", 0)) {
        options->scope_id = take_value(r);
    } else if (flag_is(r, "--binding", 0)) {
        take_binding(r);
    } else if (flag_is(r, "--custom-element", 3)) {
        take_custom_elements(r);
        options->is_custom_element = is_custom_element;
    } else {
        return false;
    }
    return true;
}

static void read_flag(Reader *r, Str argument) {
    const char *equals = find_byte(argument.data, str_end(argument), '=');
    r->flag = str_between(argument.data, equals);
    r->attached = equals < str_end(argument) ? equals + 1 : NULL;
    if (!read_command_flag(r) && !read_plain_option(r) && !read_other_option(r)) {
        complain(r, format(r->arena, "there is no option %s", r->flag));
    }
    if (r->attached) complain(r, format(r->arena, "%s takes no value", r->flag));
}

static const char *find_conflict(const Settings *s) {
    uint32_t flags = s->options.flags;
    if (s->check && s->out) return "--check writes nothing, so it cannot be used with --out";
    if (s->sfc && s->selected_id.data)
        return "--select is for HTML, so it cannot be used with --sfc";
    if (s->module && (flags & VUECC_TUNED)) return "--tuned cannot be used with --module";
    if (s->module && s->json && s->vue == 2) return "with --vue 2, choose --json or --module";
    if (flags & VUECC_SSR) {
        if (flags & VUECC_TUNED) return "--tuned is for a page, so it cannot be used with --ssr";
        if (s->explain) return "--ssr hoists nothing, so it cannot be used with --explain";
    } else if (s->options.scope_id.data) {
        if (s->vue == 2) return "--scope-id needs --vue 3 or --ssr";
        if (!s->module) return "--scope-id needs --module";
    }
    if ((flags & VUECC_CACHE_HANDLERS) && !(flags & VUECC_PREFIX_IDENTIFIERS) && !s->module) {
        return "--cache-handlers needs --prefix-identifiers or --module";
    }
    if ((flags & VUECC_SOURCE_MAP) && s->vue == 3 && (flags & VUECC_TUNED || s->selected_id.data))
        return "--source-map cannot be used with --tuned or --select";
    bool is_prefixing = (flags & VUECC_PREFIX_IDENTIFIERS || s->module) && !(flags & VUECC_TUNED);
    if (s->vue == 3 && s->bindings.count && !is_prefixing)
        return "with --vue 3, --binding needs --prefix-identifiers or --module, and not --tuned";
    if (!s->paths.count && isatty(STDIN_FILENO)) return "name a file or folder, or pipe a template";
    return NULL;
}

static void finish(Reader *r) {
    Settings *s = r->settings;
    int other = s->vue == 2 ? 3 : 2;
    if (r->only_for[other].data) {
        complain(r, format(r->arena, "%s needs --vue %d", r->only_for[other], (uint32_t)other));
    }
    if (s->bindings.count) settle_bindings(r);
    const char *conflict = find_conflict(s);
    if (conflict) complain(r, str_from_c(conflict));

    uint32_t *flags = &s->options.flags;
    if (s->vue == 2) *flags &= ~(uint32_t)VUECC_HOIST_STATIC;
    if (s->explain) *flags |= VUECC_EXPLAIN;
    if ((*flags & VUECC_DEV) && !r->has_comments_flag) *flags |= VUECC_COMMENTS;
    // Modules are strict code, which has no `with`.
    if (s->module && s->vue == 3) *flags |= VUECC_MODULE | VUECC_PREFIX_IDENTIFIERS;
    if (s->module && s->vue == 2 && !(*flags & VUECC_SSR)) *flags |= VUECC_TUNED;
    if (!s->paths.count) list_push(r->arena, &s->paths, "-");
}

static bool wants_color(void) {
    const char *refusal = getenv("NO_COLOR");
    return !(refusal && *refusal) && isatty(STDERR_FILENO);
}

// The text that --help or --version asks for.
static Str answer_to(Str argument) {
    if (word_in("--help -h ", argument)) return str_from_c(help_text);
    return word_in("--version -v ", argument) ? STR("vuecc " VUECC_VERSION "\n") : NO_STR;
}

bool settings_read(Settings *settings, Arena *arena, char **arguments, int *status) {
    *settings = (Settings){
        .vue = 3,
        .options = {.flags = VUECC_HOIST_STATIC, .user = settings},
        .color = wants_color(),
    };
    Reader r = {.settings = settings, .arena = arena, .next = arguments};
    for (bool takes_flags = true; *r.next;) {
        Str argument = arena_copy(arena, str_from_c(*r.next++));
        if (!takes_flags || argument.size < 2 || *argument.data != '-') {
            list_push(arena, &settings->paths, (void *)argument.data);
        } else if (STR_IS(argument, "--")) {
            takes_flags = false;
        } else if (answer_to(argument).data) {
            if (print_output(arena, answer_to(argument)) == PRINT_FAILED) *status = EXIT_TROUBLE;
            return false;
        } else {
            read_flag(&r, argument);
        }
    }
    finish(&r);
    if (!r.mistake.data) return true;
    print_trouble(arena, format(arena, "%s. See vuecc --help.", r.mistake));
    *status = EXIT_TROUBLE;
    return false;
}

Str skipped_delimiter(const Settings *settings) {
    if (settings->vue == 2) return NO_STR;
    return settings->options.open_delimiter.data ? settings->options.open_delimiter : STR("{{");
}

Str closing_delimiter(const Settings *settings) {
    return settings->options.close_delimiter.data ? settings->options.close_delimiter : STR("}}");
}
