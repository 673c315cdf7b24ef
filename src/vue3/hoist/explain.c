// Says of each element how constant it is, and why it was or was not hoisted.
#include "vue3/hoist/hoist.h"

static const char *prop_obstacle(const Compiler *c, const Prop *prop) {
    if (prop->kind == V_ON) return "it has a listener";
    if (prop->kind == V_MODEL) return "it has v-model";
    if (prop->kind == V_CUSTOM || prop->kind == V_SHOW) return "it has a directive that runs";
    if (prop->kind == V_MEMO) return "v-memo decides when it renders";
    bool is_named = prop->kind == PLAIN_ATTRIBUTE || prop->kind == V_BIND;
    if (is_named && has_static_key(prop, STR("ref"))) return "it has a ref";
    if (prop->kind == V_BIND && has_static_key(prop, STR("key"))) return "it has a bound key";
    if (!is_named && prop->kind != V_HTML && prop->kind != V_TEXT) return NULL;
    if (prop->value.level && !prop->value.is_compound && (prop->key.is_static || !is_named))
        return NULL;
    return is_prefixing(c) ? "it has a binding that can change" : "it has a binding";
}

static const char *obstacle(Compiler *c, const Element *element) {
    static const char *const roles[] = {NULL, "it is a component", "it is a slot outlet",
                                        "it is a <template>, with no vnode of its own"};
    if (element->role != ROLE_ELEMENT) return roles[element->role];
    if (!element->item.code) return "it is left out of the render function";
    if (element->has_v_for) return "it has v-for";
    if (element->has_v_if) return "it is a branch of v-if";
    if (element->level == CAN_SKIP_PATCH)
        return "it uses a constant of the script, so it is made on each render but never patched";
    for (const Prop *prop = element->props; prop; prop = prop->next) {
        const char *reason = prop_obstacle(c, prop);
        if (reason) return reason;
    }
    for (uint32_t i = 0; i < child_count(&element->item); i++) {
        const Item *child = child_at(&element->item, i);
        if (child->node.kind == NODE_HTML || level_of(c, child)) continue;
        return child->node.kind == NODE_IF || child->node.kind == NODE_FOR
                   ? "a v-if or v-for is inside it"
               : child->node.kind == NODE_ELEMENT ? "an element inside it is not constant"
                                                  : "its text has an interpolation";
    }
    if (element->level && !has_flag(c->context, VUECC_HOIST_STATIC)) return "hoisting is off";
    return "it is the root of a block, which each render opens anew";
}

static bool is_made_once(const Element *element) {
    return element->fate >= CACHED || element->has_met_once;
}

void explain_hoisting(Compiler *c) {
    static const char *const fates[] = {
        [CACHED] = "it is constant, so each instance makes it once",
        [SHARED] = "it is a constant leaf, so all instances share it",
        [STRINGIFIED] = "it is part of a long constant run, which is one HTML string",
    };
    for (uint32_t i = 0; i < c->elements.count; i++) {
        const Element *element = c->elements.items[i];
        uint8_t level = level_of(c, element);
        const Element *kept = is_made_once(element) ? element : element->parent;
        while (kept && !is_made_once(kept)) kept = kept->parent;
        const char *reason = !kept                    ? obstacle(c, element)
                             : kept != element        ? "it is inside a tree that is made once"
                             : element->fate < CACHED ? "v-once renders it once"
                                                      : fates[element->fate];
        diagnose(c->context, VUECC_NOTE, level | (kept ? VUECC_NOTE_HOISTED : 0),
                 element->item.range,
                 element->fate == PROPS_HOISTED ? "%s; its props are constant, and hoisted" : "%s",
                 str_from_c(reason));
    }
}
