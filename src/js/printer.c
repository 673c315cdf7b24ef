#include "js/printer.h"

#include "js/check.h"
#include "js/code_tree.h"

void keep_with(ScriptPrinter *p) {
    p->context->keeps_with = p->context->must_restart = true;
    p->naming = NULL;
}

void declare_local(ScriptPrinter *p, Str name) {
    if (!p->naming) return;
    MapEntry *entry = map_entry(p->out.arena, &p->locals, name);
    Local *local = arena_allocate(p->out.arena, sizeof *local);
    *local = (Local){name, entry->value, p->newest, p->instance_depth};
    entry->value = p->newest = local;
}

void leave_scope(ScriptPrinter *p, const Local *outer) {
    for (; p->newest != outer; p->newest = p->newest->older) {
        map_entry(p->out.arena, &p->locals, p->newest->name)->value = p->newest->shadowed;
    }
}

static void put_variable(ScriptPrinter *p, Str name, uint32_t flags) {
    const Local *local = flags & NAME_LOCAL ? NULL : map_get(&p->locals, name);
    // Our own names start with `_$`. `eval` would look for the `with`, and any `arguments` that is
    // not a function's own is the render function's.
    bool is_free = !local && !(flags & NAME_LOCAL);
    if (UNLIKELY(STR_STARTS(name, "_$") || STR_IS(name, "eval") ||
                 (is_free && STR_IS(name, "arguments")))) {
        keep_with(p);
    } else if (flags & NAME_LOCAL || (local && local->instance_depth == p->instance_depth)) {
        put(&p->out, name);
    } else {
        p->naming(p, name, flags, local);
    }
}

static NEVER_INLINE void put_renamed(ScriptPrinter *p, Str text, Goal goal) {
    const Mentions *mentions = FAVOURS_SPEED ? js_proven_variables(p->context, text, goal) : NULL;
    uint32_t head = FAVOURS_SPEED && !mentions && goal <= GOAL_LIST ? js_simple_path(text) : 0;
    if (head) {
        put_variable(p, (Str){text.data, head}, NAME_VARIABLE);
        put(&p->out, str_drop(text, head, 0));
        return;
    }
    if (!mentions) mentions = js_find_variables(p->context, text, goal);
    if (!mentions) {
        keep_with(p);
        return;
    }
    // A default may read a parameter that comes later.
    for (uint32_t i = 0; goal == GOAL_PARAMETERS && i < mentions->count; i++) {
        const Mention *mention = &mentions->items[i];
        if (mention->flags & NAME_PARAMETER) declare_local(p, mentioned_name(text, mention));
    }
    uint32_t done = 0;
    for (uint32_t i = 0; i < mentions->count && p->naming; i++) {
        const Mention *mention = &mentions->items[i];
        put(&p->out, (Str){text.data + done, mention->start - done});
        put_variable(p, mentioned_name(text, mention), mention->flags);
        done = mention->start + mention->size;
    }
    put(&p->out, str_drop(text, done, 0));
}

void put_script(ScriptPrinter *p, Str text, Goal goal) {
    if (!text.size) return;
    if (UNLIKELY(p->context->seeks_fault)) {
        (has_flag(p->context, VUECC_CODE_TREE) ? try_as_code_tree : js_try_in_engine)(p->context,
                                                                                      text, goal);
    }
    if (p->naming) {
        put_renamed(p, text, goal);
    } else {
        put(&p->out, text);
    }
}
