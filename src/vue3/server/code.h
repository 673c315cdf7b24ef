// The nodes of code that only a server's render function has.
#ifndef VUECC_VUE3_SERVER_CODE_H
#define VUECC_VUE3_SERVER_CODE_H

#include "vue3/lower/code.h"

// clang-format off
#define EACH_SERVER_HELPER(X) \
    X(SSR_INTERPOLATE, Interpolate) X(SSR_VNODE, RenderVNode) X(SSR_COMPONENT, RenderComponent) \
    X(SSR_SLOT, RenderSlot) X(SSR_SLOT_INNER, RenderSlotInner) X(SSR_CLASS, RenderClass) \
    X(SSR_STYLE, RenderStyle) X(SSR_ATTRS, RenderAttrs) X(SSR_ATTR, RenderAttr) \
    X(SSR_DYNAMIC_ATTR, RenderDynamicAttr) X(SSR_LIST, RenderList) \
    X(SSR_IS_ON, IncludeBooleanAttr) X(SSR_EQUAL, LooseEqual) X(SSR_CONTAINS, LooseContain) \
    X(SSR_MODEL, RenderDynamicModel) X(SSR_MODEL_PROPS, GetDynamicModelProps) \
    X(SSR_TELEPORT, RenderTeleport) X(SSR_SUSPENSE, RenderSuspense) \
    X(SSR_DIRECTIVE_PROPS, GetDirectiveProps)
// clang-format on

// What `vue/server-renderer` exports for the code.
#define AS_ENUMERATOR(id, name) id,
typedef enum { EACH_SERVER_HELPER(AS_ENUMERATOR) SERVER_HELPER_COUNT } ServerHelper;

typedef struct {
    Node node;
    Str text;
} Markup;

// Printed with the space before it. The value is null if it has none, and not yet escaped.
typedef struct {
    Node node;
    Str name, value;
} Attribute;

typedef struct Server {
    HelperList helpers; // in the order of their first use
    uint32_t used_bits;
    uint32_t temporary_count;
} Server;

#endif
