// Keeps count of the runtime helpers that the code uses, and names them and the template's assets.
#include "base/casing.h"
#include "base/unicode.h"
#include "vue3/lower/lowering.h"

// clang-format off
#define EACH_HELPER(X) \
    X(createVNode) X(createElementVNode) X(createCommentVNode) X(createTextVNode) \
    X(createStaticVNode) X(createBlock) X(createElementBlock) X(openBlock) \
    X(Fragment) X(Teleport) X(Suspense) X(KeepAlive) \
    X(BaseTransition) X(Transition) X(TransitionGroup) X(resolveComponent) \
    X(resolveDynamicComponent) X(resolveDirective) X(withDirectives) X(renderList) \
    X(renderSlot) X(createSlots) X(toDisplayString) X(mergeProps) \
    X(normalizeClass) X(normalizeStyle) X(normalizeProps) X(guardReactiveProps) \
    X(toHandlers) X(camelize) X(toHandlerKey) X(setBlockTracking) \
    X(withCtx) X(withMemo) X(isMemoSame) X(vModelRadio) \
    X(vModelCheckbox) X(vModelText) X(vModelSelect) X(vModelDynamic) \
    X(withModifiers) X(withKeys) X(vShow)
// clang-format on

#define AS_WORD(name) "_" #name " "
#define AS_STR(name) {"_" #name, sizeof #name},

// A table is quicker, and a list of words smaller.
Str official_helper_name(Helper helper) {
    static const Str names[] = {EACH_HELPER(AS_STR)};
    if (profile.serves_build_tools && helper == UNREF) return STR("_unref");
    if (profile.serves_build_tools && helper == IS_REF) return STR("_isRef");
    return FAVOURS_SPEED ? names[helper - 1] : word_at(EACH_HELPER(AS_WORD), helper - 1);
}

// Vue lists helpers in the order of their first use, and forgets one whose uses are all undone.
Helper use_helper(Compiler *c, Helper helper) {
    HelperUse *use = &c->program->helpers[helper];
    if (profile.writes_files) use->real_count++;
    if (use->count++) return helper;
    c->program->used_helpers.ids[c->program->used_helpers.count++] = helper;
    char letter = (char)(helper <= 26 ? 'a' + helper - 1 : 'A' + helper - 27);
    use->name = c->has_short_names ? format(c->arena, "_%s", (Str){&letter, 1})
                                   : official_helper_name(helper);
    return helper;
}

// A helper too many does no harm, except to the official bytes.
void drop_helper(Compiler *c, Helper helper) {
    if (!profile.writes_files) return;
    HelperUse *use = &c->program->helpers[helper];
    use->real_count--;
    if (!use->count) return;
    if (--use->count) return;
    HelperList *used = &c->program->used_helpers;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < used->count; i++) {
        if (used->ids[i] != helper) used->ids[kept++] = used->ids[i];
    }
    used->count = kept;
}

Expression *helper_code(Compiler *c, Helper helper) {
    return new_code(c, helper_name(c, use_helper(c, helper)));
}

const HelperList *list_helpers(Compiler *c) {
    const HelperUse *use = &c->program->helpers[CREATE_ELEMENT_VNODE];
    if (profile.writes_files && !use->count && use->real_count > 0)
        use_helper(c, CREATE_ELEMENT_VNODE);
    return &c->program->used_helpers;
}

// Anything but a word character becomes the numbers of its UTF-16 units.
static Str asset_identifier(Compiler *c, const char *prefix, Str name) {
    Buffer out = buffer_new(c->arena, name.size + 16);
    emit(&out, prefix);
    for (const char *at = name.data; at < str_end(name);) {
        if (is_word(*at) || *at == '-') {
            put_char(&out, (char)(*at == '-' ? '_' : *at));
            at++;
            continue;
        }
        uint32_t point = utf8_next(&at);
        if (point > 0xFFFF) put_number(&out, lead_surrogate(point));
        put_number(&out, point > 0xFFFF ? trail_surrogate(point) : point);
    }
    return buffer_finish(&out);
}

Node *use_asset(Compiler *c, Helper resolver, Str name) {
    use_helper(c, resolver);
    bool is_component = resolver == RESOLVE_COMPONENT;
    MapEntry *entry =
        map_entry(c->arena, is_component ? &c->program->components : &c->program->directives, name);
    if (entry->value) return entry->value;

    uint32_t number = c->program->components.count + c->program->directives.count;
    Str identifier = c->has_short_names || !profile.writes_files
                         ? format(c->arena, c->has_short_names ? "_c%d" : "_asset_%d", number)
                         : asset_identifier(c, is_component ? "_component_" : "_directive_", name);
    // `a-b` and `a_b` would be declared twice.
    if (profile.writes_files && !set_add(c->arena, &c->program->asset_identifiers, identifier)) {
        identifier = format(c->arena, "%s$%d", identifier, number);
    }
    return entry->value = &new_code(c, identifier)->node;
}

bool is_own_name(Compiler *c, Str tag) {
    Str path = c->context->options.filename;
    if (!path.size) return false;
    const char *end = find_byte(path.data, str_end(path), '?');
    const char *dot = end;
    while (dot > path.data && is_word(dot[-1])) dot--;
    if (dot == end || dot == path.data || dot[-1] != '.') return false;
    const char *start = --dot;
    while (start > path.data && start[-1] != '/' && start[-1] != '\\') start--;
    return str_equal(pascalize(c->arena, str_between(start, dot)), pascalize(c->arena, tag));
}
