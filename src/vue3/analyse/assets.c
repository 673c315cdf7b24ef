// Turns the URLs of images and other assets into imports, so that a bundler can see them; or, with
// a base, into URLs under it.
#include "base/unicode.h"
#include "markup/url.h"
#include "vue3/analyse/analyser.h"

typedef struct {
    Compiler *compiler;
    Prop *attribute;
} Site;

static bool is_data_url(Str url) {
    url = str_between(skip_js_space(url.data, str_end(url)), str_end(url));
    return url.size >= 5 && str_equal_ignoring_case((Str){url.data, 5}, STR("data:"));
}

static bool is_local(const Compiler *c, Str url) {
    if (STR_STARTS(url, "//") || STR_STARTS(url, "http://") || STR_STARTS(url, "https://"))
        return false;
    if (url.size && str_has(STR(".~@#"), *url.data)) return true;
    return has_flag(c->context, VUECC_ABSOLUTE_ASSETS) && !is_data_url(url);
}

// A first `~` marks a package's file.
static Url read_url(const Site *site, Str text) {
    uint32_t mark = STR_STARTS(text, "~/") ? 2 : STR_STARTS(text, "~");
    Url url;
    if (url_parse(site->compiler->arena, str_drop(text, mark, 0), &url)) return url;
    diagnose(site->compiler->context, VUECC_ERROR, VUECC_UNUSUAL_URL, site->attribute->range,
             "The URL %s is too unusual to be resolved as an asset's.", text);
    return (Url){STR(""), STR(""), STR("")};
}

static Str folder_of(Url base) {
    Str folder = url_without_query(base.path);
    return folder.size ? folder : STR("/");
}

static Expression *new_constant(const Site *site, Str code) {
    Expression *constant = new_code(site->compiler, code);
    constant->level = CAN_STRINGIFY;
    constant->range = site->attribute->range;
    return constant;
}

// The name that the file is imported by. A URL that is only a hash names one of a package's own.
static const Expression *import_of(const Site *site, Url url) {
    Compiler *c = site->compiler;
    Map *imports = &c->build->imports;
    MapEntry *entry =
        map_entry(c->arena, imports, url_decode(c->arena, url.path.size ? url.path : url.hash));
    if (!entry->value)
        entry->value = new_constant(site, format(c->arena, "_imports_%d", imports->count - 1));
    return entry->value;
}

// Parsing has escaped any quote in the hash.
static Str imported_url(const Site *site, Url url) {
    if (!url.path.size && !url.hash.size) return STR("''");
    Str name = import_of(site, url)->text;
    if (!url.path.size || !url.hash.size) return name;
    return format(site->compiler->arena, "%s + '%s'", name, url.hash);
}

static Expression *hoisted(const Site *site, Expression *code) {
    Compiler *c = site->compiler;
    list_push(c->arena, &c->build->hoists, code);
    return new_constant(site, format(c->arena, "_hoisted_%d", c->build->hoists.count));
}

static void bind_to(const Site *site, const Expression *value) {
    Prop *prop = site->attribute;
    prop->kind = V_BIND;
    prop->key.range = prop->range;
    prop->value = *value;
}

static const Expression *url_code(const Site *site, Url url) {
    Compiler *c = site->compiler;
    if (!url.path.size != !url.hash.size) return import_of(site, url);
    Expression *code = new_constant(site, imported_url(site, url));
    if (!url.hash.size || !has_flag(c->context, VUECC_HOIST_STATIC)) return code;
    MapEntry *entry = map_entry(c->arena, &c->build->hoist_names, code->text);
    if (entry->value) return new_constant(site, ((const Expression *)entry->value)->text);
    // Vue lets only the later uses into an HTML string.
    Expression *name = entry->value = hoisted(site, code);
    name->level = CAN_HOIST;
    return name;
}

// Elsewhere, as in `<use href="#icon">`, a hash points into the page.
static bool loads_a_file(Str tag, Str name) {
    return STR_IS(name, "src") ? word_in("img source video ", tag)
                               : STR_IS(name, "poster") && STR_IS(tag, "video");
}

static void resolve_url(const Site *site, Str tag) {
    Compiler *c = site->compiler;
    Prop *prop = site->attribute;
    Str text = prop->value.text;
    if (STR_STARTS(text, "#") && (text.size == 1 || !loads_a_file(tag, prop->key.text))) return;
    Url url = read_url(site, text);
    if (c->build->asset_base.size && STR_STARTS(text, ".")) {
        Url base = read_url(site, c->build->asset_base);
        prop->value.text = url_join(c->arena, base.origin, folder_of(base),
                                    format(c->arena, "%s%s", url.path, url.hash));
    } else {
        bind_to(site, url_code(site, url));
    }
}

typedef struct {
    Str url, descriptor;
} Candidate;

// Vue splits at spaces, and at the two characters of a `\t`, `\n`, `\f` or `\r`.
static Candidate *read_candidate(Arena *arena, Str text) {
    Buffer out = buffer_new(arena, text.size);
    for (const char *at = text.data; at < str_end(text); at++) {
        bool is_escape = *at == '\\' && at + 1 < str_end(text) && str_has(STR("tnfr"), at[1]);
        char byte = (char)(is_escape ? ' ' : *at);
        if (byte != ' ' || !buffer_size(&out) || out.cursor[-1] != ' ') put_char(&out, byte);
        at += is_escape;
    }
    text = str_trim(buffer_finish(&out));
    const char *end = str_end(text);
    Candidate *candidate = NEW(arena, Candidate);
    candidate->url = str_between(text.data, find_byte(text.data, end, ' '));
    const char *next = str_end(candidate->url) + (str_end(candidate->url) < end);
    candidate->descriptor = str_between(next, find_byte(next, end, ' '));
    return candidate;
}

static List read_candidates(Arena *arena, Str text) {
    List candidates = {0};
    bool awaits_data = false;
    for (const char *at = text.data, *comma; at <= str_end(text); at = comma + 1) {
        comma = find_byte(at, str_end(text), ',');
        Candidate *candidate = read_candidate(arena, str_between(at, comma));
        // A data URL has a comma of its own.
        if (awaits_data) {
            const Candidate *head = candidates.items[--candidates.count];
            candidate->url = format(arena, "%s,%s", head->url, candidate->url);
        }
        awaits_data = !awaits_data && is_data_url(candidate->url);
        list_push(arena, &candidates, candidate);
    }
    return candidates;
}

static bool is_importable(const Compiler *c, const Candidate *candidate) {
    return candidate->url.size && is_local(c, candidate->url);
}

// Returns whether that settled all of them.
static bool move_under_base(const Site *site, const List *candidates) {
    Compiler *c = site->compiler;
    Url base = read_url(site, c->build->asset_base);
    Str folder = base.origin.size ? folder_of(base) : url_without_query(c->build->asset_base);
    bool is_settled = true;
    for (uint32_t i = 0; i < candidates->count; i++) {
        Candidate *candidate = candidates->items[i];
        if (STR_STARTS(candidate->url, ".")) {
            candidate->url = url_join(c->arena, base.origin, folder, candidate->url);
        } else if (is_importable(c, candidate)) {
            is_settled = false;
        }
    }
    return is_settled;
}

// What follows a candidate's URL.
static Str tail_of(Arena *arena, const List *candidates, uint32_t index) {
    Str descriptor = ((const Candidate *)candidates->items[index])->descriptor;
    return format(arena, "%z%s%z", descriptor.size ? " " : "", descriptor,
                  index + 1 < candidates->count ? ", " : "");
}

static Str srcset_text(Arena *arena, const List *candidates) {
    Str *tails = arena_allocate(arena, candidates->count * sizeof *tails);
    for (uint32_t i = 0; i < candidates->count; i++) tails[i] = tail_of(arena, candidates, i);
    Buffer out = buffer_new(arena, 64);
    for (uint32_t i = 0; i < candidates->count; i++)
        emit(&out, "%s%s", ((const Candidate *)candidates->items[i])->url, tails[i]);
    return buffer_finish(&out);
}

// The sum of the pieces, which is how a run of text is printed.
static Expression *srcset_code(const Site *site, const List *candidates) {
    Compiler *c = site->compiler;
    Item *sum = NEW(c->arena, Item);
    sum->node.kind = NODE_TEXT_RUN;
    sum->children = new_group(c, CODE_ARRAY, candidates->count * 2);
    for (uint32_t i = 0; i < candidates->count; i++) {
        const Candidate *candidate = candidates->items[i];
        Str url = is_importable(c, candidate) ? imported_url(site, read_url(site, candidate->url))
                                              : format(c->arena, "%q", candidate->url);
        add_to(c, sum->children, new_constant(site, url));
        Str tail = tail_of(c->arena, candidates, i);
        if (!tail.size) continue;
        Buffer quoted = buffer_new(c->arena, tail.size + 2);
        put_single_quoted(&quoted, tail);
        add_to(c, sum->children, new_code(c, buffer_finish(&quoted)));
    }
    Expression *code = new_constant(site, STR("%c"));
    code->is_wrapper = code->is_compound = true;
    code->parts = (void **)arena_zeroed(c->arena, MOST_PARTS * sizeof(void *));
    code->parts[0] = sum;
    return code;
}

static void resolve_srcset(const Site *site) {
    Compiler *c = site->compiler;
    List candidates = read_candidates(c->arena, site->attribute->value.text);
    bool has_local = false;
    for (uint32_t i = 0; i < candidates.count; i++)
        has_local |= is_importable(c, candidates.items[i]);
    if (!has_local) return;
    if (c->build->asset_base.size && move_under_base(site, &candidates)) {
        site->attribute->value.text = srcset_text(c->arena, &candidates);
        return;
    }
    Expression *code = srcset_code(site, &candidates);
    bind_to(site, has_flag(c->context, VUECC_HOIST_STATIC) ? hoisted(site, code) : code);
}

static bool holds_asset(const Compiler *c, Str tag, Str name) {
    for (Str rest = c->build->asset_attributes; rest.size;) {
        Str owner = next_field(&rest);
        if (str_equal(next_field(&rest), name) && (str_equal(owner, tag) || STR_IS(owner, "*")))
            return true;
    }
    return false;
}

static bool is_valued_attribute(const Prop *prop) {
    return prop->kind == PLAIN_ATTRIBUTE && prop->has_value;
}

NEVER_INLINE void resolve_assets(Compiler *c, const Element *element) {
    for (Prop *prop = element->props; prop; prop = prop->next) {
        if (!is_valued_attribute(prop) || !is_local(c, prop->value.text) ||
            !holds_asset(c, element->tag, prop->key.text))
            continue;
        // Vue has made an outlet's code by now, so only the import shows.
        Prop spare = *prop;
        resolve_url(&(Site){c, element->role == ROLE_OUTLET ? &spare : prop}, element->tag);
    }
    if (!STR_IS(element->tag, "img") && !STR_IS(element->tag, "source")) return;
    for (Prop *prop = element->props; prop; prop = prop->next) {
        if (is_valued_attribute(prop) && STR_IS(prop->key.text, "srcset"))
            resolve_srcset(&(Site){c, prop});
    }
}
