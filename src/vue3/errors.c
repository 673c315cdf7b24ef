// The errors that more than one stage reports, and the order in which they all come.
#include "vue3/compiler.h"

const char *const else_without_if =
    "v-else and v-else-if must come right after a v-if or a v-else-if.";
const char *const malformed_for = "v-for needs a value such as \"item in items\".";
const char *const misplaced_slot =
    "v-slot belongs on a component, or on a <template> right inside one.";
const char *const model_on_element = "v-model needs a form control or a component.";
const char *const model_on_file = "A file input is read-only: listen to its change event.";
const char *const model_with_value = "v-model already binds this element's value.";

void hold_diagnostics(Compiler *c, uint32_t first) {
    Context *context = c->context;
    c->held_count = context->result.diagnostic_count - first;
    if (!c->held_count) return;
    c->held = arena_grow_array(c->arena, context->diagnostics + first, c->held_count, c->held_count,
                               sizeof *c->held);
    context->result.diagnostic_count = first;
}

void release_held_diagnostics(Compiler *c, uint32_t before) {
    for (; c->held_count && c->held->start.byte < before; c->held_count--) {
        *add_diagnostic(c->context) = *c->held++;
    }
}
