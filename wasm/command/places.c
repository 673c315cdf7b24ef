#include "places.h"

#include "base/context.h"
#include "base/platform.h"

typedef struct {
    VueccDiagnostic *items;
    uint32_t count;
} Diagnostics;

static void move_to_file(const Source *source, VueccDiagnostic *item) {
    if (!item->at.line) item->at = item->end.line ? item->end : (VueccPosition){.line = 1};
    item->start.byte = origin_of(&source->origins, item->start.byte);
    item->end.byte = origin_of(&source->origins, item->end.byte);
    item->at.byte = origin_of(&source->origins, item->at.byte);
}

static void complete_positions(Context *c) {
    const Diagnostics *all = c->options.user;
    Locator locator = locator_new(c);
    for (VueccDiagnostic *item = all->items; item < all->items + all->count; item++) {
        if (item->start.line) item->start = locate(&locator, item->start.byte);
        if (item->end.line) item->end = locate(&locator, item->end.byte);
        item->at = locate(&locator, item->at.byte);
    }
}

VueccResult placed_in_file(const Source *source, VueccResult result) {
    uint32_t compiled = result.diagnostic_count;
    Diagnostics all = {.count = compiled + source->findings.count};
    if (!all.count) return result;
    all.items =
        arena_grow_array(source->arena, result.diagnostics, compiled, all.count, sizeof *all.items);
    for (uint32_t i = 0; i < compiled; i++) move_to_file(source, &all.items[i]);
    for (uint32_t i = compiled; i < all.count; i++) {
        all.items[i] = *(VueccDiagnostic *)source->findings.items[i - compiled];
    }
    VueccResult *done =
        compile_in_context(source->text, &(VueccOptions){.user = &all}, complete_positions);
    if (!done) platform_escape(*source->arena->escape);
    vuecc_release(done);
    result.diagnostics = all.items;
    result.diagnostic_count = all.count;
    return result;
}
