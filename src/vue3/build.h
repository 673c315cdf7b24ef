// What a build tool adds to a compile: the script's bindings, imports for asset URLs, and the
// places that a source map needs. A page's module has none of it.
#ifndef VUECC_VUE3_BUILD_H
#define VUECC_VUE3_BUILD_H

#include "base/pointer_map.h"
#include "vue3/compiler.h"

// build.c spells them in the same order.
typedef enum {
    NOT_BOUND,
    BOUND_CONST,
    BOUND_REACTIVE_CONST,
    BOUND_LITERAL_CONST,
    BOUND_LET,
    BOUND_REF,
    BOUND_MAYBE_REF,
    BOUND_PROP,
    BOUND_ALIASED_PROP,
    BOUND_DATA,
    BOUND_OPTION,
} BindingKind;

typedef struct {
    BindingKind kind;
    Str prop_name; // of BOUND_ALIASED_PROP
} Binding;

// An assignment or an update of a `let`, which may hold a ref. Its ranges are in the expression.
typedef struct {
    Str sign;    // the operator
    Range value; // empty for an update
    Range whole; // of an update
    bool is_prefix;
} LetWrite;

typedef struct Build {
    Str binding_fields;
    Map bindings; // where in those fields each name's kind is
    bool has_bindings;
    PointerMap let_writes; // a Mention's LetWrite

    Str asset_attributes, asset_base;
    Map imports;     // a path's Expression
    List hoists;     // of asset URLs, which come before the hoister's own
    Map hoist_names; // by their code

    PointerMap places; // the Range of a node of code that has no field for one
} Build;

// Sets `c->build`, if the options ask for any of this.
void start_build(Compiler *c);

ALWAYS_INLINE bool is_building(const Compiler *c) {
    return profile.serves_build_tools && c->build;
}

ALWAYS_INLINE bool has_bindings(const Compiler *c) {
    return is_building(c) && c->build->has_bindings;
}

// Whether the render function stands inside `setup`, and so sees its variables.
ALWAYS_INLINE bool is_inline(const Compiler *c) {
    return is_building(c) && has_flag(c->context, VUECC_INLINE);
}

ALWAYS_INLINE bool makes_map(const Compiler *c) {
    return is_building(c) && has_flag(c->context, VUECC_SOURCE_MAP);
}

Binding binding_of(const Compiler *c, Str name);

ALWAYS_INLINE bool may_be_ref(BindingKind kind) {
    return kind >= BOUND_LET && kind <= BOUND_MAYBE_REF;
}

ALWAYS_INLINE bool is_constant_binding(BindingKind kind) {
    return kind == BOUND_CONST || kind == BOUND_LITERAL_CONST;
}

// Takes the next of the fields that each end with a zero byte.
Str next_field(Str *rest);

// As a string between single quotes.
void put_single_quoted(Buffer *out, Str text);

// The next three say what part of the template a piece of code maps to. `range` must last.
ALWAYS_INLINE void map_node(Compiler *c, const void *node, const Range *range) {
    if (makes_map(c)) pointer_map_set(c->arena, &c->build->places, node, range);
}

ALWAYS_INLINE Expression *mapped(const Compiler *c, Expression *expression, Range range) {
    if (makes_map(c)) expression->range = range;
    return expression;
}

Expression *copy_without_place(Compiler *c, const Expression *expression);

// Vue maps an attribute's value only where it is a prop.
ALWAYS_INLINE Expression *unmapped_if_static(Compiler *c, Expression *value) {
    return makes_map(c) && value->is_static ? copy_without_place(c, value) : value;
}

// An attribute's value with its quotes, or the attribute if it has none.
Range value_place(const Prop *attribute);

#endif
