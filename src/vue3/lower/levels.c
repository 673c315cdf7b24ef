// How constant each node is. A parent takes the lowest level among its props and its children.
#include "vue3/lower/lowering.h"

static uint8_t least(uint8_t a, uint8_t b) {
    return a < b ? a : b;
}

// Normalising a constant gives a constant.
static uint8_t value_level(const Node *value) {
    const Group *call = AS(Group, CODE_CALL, value);
    if (call && call->helper >= NORMALIZE_CLASS && call->helper <= GUARD_REACTIVE_PROPS) {
        const Expression *argument = AS(Expression, CODE_EXPRESSION, call->list.items[0]);
        return argument ? value_level(&argument->node) : NOT_CONSTANT;
    }
    const Expression *expression = AS(Expression, CODE_EXPRESSION, value);
    return expression && !expression->is_compound ? expression->level : NOT_CONSTANT;
}

uint8_t props_level(const VNode *vnode) {
    const Group *object = AS(Group, CODE_OBJECT, vnode->props);
    uint8_t level = CAN_STRINGIFY;
    for (uint32_t i = 0; object && level && i < object->list.count; i += 2) {
        level = least(level, least(((const Expression *)object->list.items[i])->level,
                                   value_level(object->list.items[i + 1])));
    }
    return level;
}

static uint8_t children_level(Compiler *c, const Item *parent, uint8_t level) {
    for (uint32_t i = 0; level && i < child_count(parent); i++)
        level = least(level, level_of(c, child_at(parent, i)));
    return level;
}

static uint8_t element_level(Compiler *c, const Element *element) {
    VNode *vnode = AS(VNode, CODE_VNODE, element->item.code);
    if (element->role != ROLE_ELEMENT || !vnode || vnode->patch_flag) return NOT_CONSTANT;
    // These three are blocks only for their namespace, which static content does not need.
    TagId id = tag_id(element);
    if (vnode->is_block && (id < TAG_SVG || id > TAG_FOREIGN_OBJECT)) return NOT_CONSTANT;

    uint8_t level = children_level(c, &element->item, props_level(vnode));
    for (const Prop *prop = element->props; level && prop; prop = prop->next) {
        if (prop->kind == V_BIND && prop->has_value) level = least(level, prop->value.level);
        if (prop->kind != PLAIN_ATTRIBUTE && vnode->is_block) level = NOT_CONSTANT;
    }
    if (level) set_block(c, vnode, false);
    return level;
}

uint8_t level_of(Compiler *c, const void *node) {
    switch (((const Node *)node)->kind) {
    case NODE_TEXT:
    case NODE_COMMENT: return CAN_STRINGIFY;
    case CODE_EXPRESSION: return ((const Expression *)node)->level;
    case NODE_INTERPOLATION: return ((const Interpolation *)node)->expression.level;
    case NODE_TEXT_CALL: return level_of(c, ((const TextCall *)node)->content);
    case NODE_TEXT_RUN: return children_level(c, node, CAN_STRINGIFY);
    case NODE_ELEMENT: {
        Element *element = (Element *)node;
        if (!element->has_level) element->level = element_level(c, element);
        element->has_level = true;
        return element->level;
    }
    default: return NOT_CONSTANT;
    }
}
