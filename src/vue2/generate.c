// Prints the render function. One element may be wrapped, from the outside in, in a static
// function, v-once, v-for and v-if; each layer marks itself done and prints the element again.
#include "base/casing.h"
#include "vue2/vue2.h"

bool escape_separators(Compiler *c, uint32_t since) {
    // Engines have taken them in strings since before they ran WebAssembly with SIMD.
    if (!profile.writes_files || LIKELY(!c->may_have_separators) ||
        !str_has(buffer_since(&c->printer.out, since), '\xE2'))
        return false;
    Str code = buffer_cut(&c->printer.out, since);
    for (const char *at = code.data; at < str_end(code); at++) {
        if (line_end_size(at) == 3) {
            emit(&c->printer.out, "\\u202%d", at[2] & 15U);
            at += 2;
        } else {
            put_char(&c->printer.out, *at);
        }
    }
    return true;
}

void put_text(Compiler *c, const Text *text) {
    Buffer *out = &c->printer.out;
    if (text->node.kind == NODE_COMMENT) {
        print_code(c, "%h_e(%q)", text->text);
        return;
    }
    PUT(out, "_v(");
    if (text->pieces) {
        put_interpolations(c, text);
    } else {
        uint32_t start = buffer_size(out);
        put_quoted(out, text->text);
        escape_separators(c, start);
    }
    put_char(out, ')');
}

// How much the runtime must flatten a list of children: 2 for nested lists, 1 for a functional
// component's, 0 for none.
static uint32_t flattening_for(const Element *element) {
    if (element->dynamics->for_source.data || tag_id(element) == TAG_TEMPLATE ||
        tag_id(element) == TAG_SLOT) {
        return 2;
    }
    return may_be_component(element);
}

INLINE_WHEN_LINKED uint32_t flattening_for_chain(const Element *head) {
    uint32_t flattening = flattening_for(head);
    for (uint32_t i = 1; i < head->dynamics->branches.count; i++)
        flattening |= flattening_for(branch_block(head, i));
    return flattening;
}

bool put_children(Compiler *c, const Element *element, bool is_argument) {
    if (!element->first) return false;
    Element *only = element->first->next ? NULL : as_element(element->first);
    if (only && only->dynamics->for_source.size && tag_id(only) != TAG_TEMPLATE &&
        tag_id(only) != TAG_SLOT) {
        // As it was before any directive could rename it.
        uint32_t flattening = may_be_component(only);
        put_element(c, only);
        if (is_argument) emit(&c->printer.out, ",%d", flattening);
        return true;
    }
    uint32_t flattening = 0;
    put_char(&c->printer.out, '[');
    for (Node *node = element->first; node; node = node->next) {
        Element *child = as_element(node);
        if (child) {
            flattening |= flattening_for_chain(child);
            put_element(c, child);
        } else {
            code_hook(c, HOOK_VISIT, node);
            put_text(c, (const Text *)node);
        }
        put_char(&c->printer.out, node->next ? ',' : ']');
    }
    if (is_argument && flattening) put_bytes(&c->printer.out, flattening == 1 ? ",1" : ",2", 2);
    return true;
}

// The static functions inside are finished first, so they get the lower numbers.
static void put_static(Compiler *c, Element *element) {
    ScriptPrinter *p = &c->printer;
    element->is_static_done = true;
    bool was_in_pre = c->unit.is_in_pre;
    c->unit.is_in_pre |= element->is_pre;
    // The function will stand apart from this place, and so from its variables. That of an inline
    // template would still see some of them.
    Map locals = p->locals;
    p->locals = (Map){0};
    if (p->instance_depth > 1 && p->newest && p->naming && !element->is_static_root) keep_with(p);
    uint32_t start = buffer_size(&p->out);
    put_function_body(c, element, put_element);
    p->locals = locals;
    c->unit.is_in_pre = was_in_pre;

    Str *code = NEW(c->arena, Str);
    *code = buffer_cut(&c->printer.out, start);
    print_code(c, element->is_static_in_for ? "%h_m(%d,true)" : "%h_m(%d)",
               c->unit.static_fns.count);
    list_push(c->arena, &c->unit.static_fns, code);
}

static void put_branch(Compiler *c, Element *element);

static void put_once(Compiler *c, Element *element) {
    element->is_once_done = true;
    if (has_code(element->dynamics->if_test) && !element->is_if_done) {
        put_if_chain(c, element, put_branch, "%h_e()");
        return;
    }
    if (!element->is_static_in_for) {
        put_static(c, element);
        return;
    }
    const Element *loop = element->parent;
    while (loop && !loop->dynamics->for_source.size) loop = loop->parent;
    if (!loop || !has_code(loop->dynamics->key)) {
        report(c, attr_range(element, ATTR_V_ONCE),
               "Inside v-for, v-once needs the loop to have a key.", NO_STR);
        put_element(c, element);
        return;
    }
    print_code(c, "%h_o(");
    put_element(c, element);
    print_code(c, ",%d,%c)", c->unit.once_count++, loop->dynamics->key);
}

static void put_branch(Compiler *c, Element *element) {
    (element->is_once ? put_once : put_element)(c, element);
}

void put_if_chain(Compiler *c, Element *element, PutBlock put_block, const char *otherwise) {
    element->is_if_done = true;
    const List *branches = &element->dynamics->branches;
    for (uint32_t i = 0; i < branches->count; i++) {
        const Branch *branch = branches->items[i];
        if (has_code(branch->test)) print_code(c, "(%c)?", branch->test);
        put_block(c, branch->block);
        if (!has_code(branch->test)) return;
        put_char(&c->printer.out, ':');
    }
    print_code(c, otherwise);
}

void put_loop(Compiler *c, Element *element, PutBlock put_body) {
    const Dynamics *dynamics = element->dynamics;
    if (may_be_component(element) && tag_id(element) != TAG_SLOT &&
        tag_id(element) != TAG_TEMPLATE && !has_code(dynamics->key)) {
        suggest(c, attr_range(element, ATTR_V_FOR), "A list of <%s> components should have keys.",
                element->tag);
    }
    element->is_for_done = true;
    const Local *outer = c->printer.newest;
    bool is_joined = is_for_server(c->context) && element->is_joined;
    if (may_keep_rows(c) && element->is_loop_moved) {
        print_code(c, "%h_l(_$v[_$i+=2],function(_$v,_$i){return _$i=-1,");
    } else {
        print_code(c, is_joined ? "_ssrList((%j),function(%p" : "%h_l((%j),function(%p",
                   dynamics->for_source, dynamics->alias);
        if (dynamics->iterator1.size) print_code(c, ",%p", dynamics->iterator1);
        if (dynamics->iterator2.size) print_code(c, ",%p", dynamics->iterator2);
        PUT(&c->printer.out, "){return ");
    }
    put_body(c, element);
    PUT(&c->printer.out, "})");
    leave_scope(&c->printer, outer);
}

// The spelling of the tag that `<script setup>` binds, if any.
static NEVER_INLINE Str bound_name(Compiler *c, const Element *element) {
    const VueccOptions *options = &c->context->options;
    Str spellings[] = {element->tag, camelize(c->arena, element->tag),
                       pascalize(c->arena, element->tag)};
    Str best = NO_STR;
    uint32_t best_rank = UINT32_MAX;
    for (int i = 0; i < 3; i++) {
        uint32_t rank = options->binding_of(options->user, spellings[i]) - 1U;
        if (rank >= best_rank) continue;
        best = spellings[i];
        best_rank = rank;
    }
    if (best.size) check_code(c, "%s", best, element->start_tag);
    return best;
}

static void put_child_argument(Compiler *c, const Element *element) {
    if (!element->first || element->is_inline_template) return;
    put_char(&c->printer.out, ',');
    put_children(c, element, true);
}

// Swaps what was written from `start` with what was written from `middle`. Only the smaller part is
// copied, or nested elements would each keep a copy of all that they hold.
static void swap_parts(Compiler *c, uint32_t start, uint32_t middle) {
    char *at = c->printer.out.start + start;
    Str first = {at, middle - start}, second = buffer_since(&c->printer.out, middle);
    if (first.size < second.size) {
        first = arena_copy(c->arena, first);
        memmove(at, second.data, second.size);
        memcpy(at + second.size, first.data, first.size);
    } else {
        second = arena_copy(c->arena, second);
        memmove(at + second.size, at, first.size);
        memcpy(at, second.data, second.size);
    }
}

// Vue generates these children before the data, which shows in the numbers of static functions.
static NEVER_INLINE void put_dynamic_component(Compiler *c, Element *element) {
    uint32_t start = buffer_size(&c->printer.out);
    put_child_argument(c, element);
    uint32_t middle = buffer_size(&c->printer.out);
    code_hook(c, HOOK_VISIT, &element->node);
    print_code(c, "_c(%c,", element->dynamics->component);
    put_data(c, element);
    swap_parts(c, start, middle);
    put_char(&c->printer.out, ')');
}

ALWAYS_INLINE void put_call_start(Compiler *c, const Element *element, bool is_component) {
    Buffer *out = &c->printer.out;
    Str name = profile.serves_build_tools && is_component && c->context->options.binding_of
                   ? bound_name(c, element)
                   : NO_STR;
    if (!profile.writes_files && has_code(element->dynamics->component)) {
        print_code(c, "_c(%c", element->dynamics->component);
    } else if (name.size) {
        print_code(c, "_c(%j", name);
    } else {
        PUT(out, "_c('");
        put(out, element->tag);
        put_char(out, '\'');
    }
}

ALWAYS_INLINE void put_data_argument(Compiler *c, Element *element, bool is_component) {
    if (element->is_plain && !(element->is_pre && is_component) &&
        !has_code(element->dynamics->component))
        return;
    put_char(&c->printer.out, ',');
    put_data(c, element);
}

// A directive may change the tag, so the data is generated first.
static NEVER_INLINE void put_hooked_vnode(Compiler *c, Element *element) {
    uint32_t start = buffer_size(&c->printer.out);
    bool is_component = may_be_component(element);
    if (has_code(element->dynamics->component)) {
        put_dynamic_component(c, element);
    } else {
        put_data_argument(c, element, is_component);
        Str data = buffer_cut(&c->printer.out, start);
        put_call_start(c, element, is_component);
        put(&c->printer.out, data);
        put_child_argument(c, element);
        put_char(&c->printer.out, ')');
    }
    if (wants(c, HOOK_CODE)) run_code_hook(c, HOOK_CODE, &element->node, start);
}

static void put_vnode(Compiler *c, Element *element) {
    bool is_component = may_be_component(element);
    bool keeps_children = can_keep_children(c, element);
    if (keeps_children) PUT(&c->printer.out, "_$r(");
    put_call_start(c, element, is_component);
    put_data_argument(c, element, is_component);
    if (keeps_children) put_children_values(c, element);
    put_child_argument(c, element);
    put_bytes(&c->printer.out, "))", 1 + keeps_children);
}

void put_element(Compiler *c, Element *element) {
    if (profile.serves_build_tools) element->is_generated = true;
    code_hook(c, HOOK_VISIT, &element->node);
    const Dynamics *dynamics = element->dynamics;
    if (element->parent && element->parent->is_pre) element->is_pre = true;
    if (element->is_static_root && !element->is_static_done) {
        put_static(c, element);
    } else if (element->is_once && !element->is_once_done) {
        put_once(c, element);
    } else if (dynamics->for_source.size && !element->is_for_done) {
        put_loop(c, element, put_element);
    } else if (has_code(dynamics->if_test) && !element->is_if_done) {
        put_if_chain(c, element, put_branch, "%h_e()");
    } else if (tag_id(element) == TAG_TEMPLATE && !has_code(dynamics->slot_target) &&
               !c->unit.is_in_pre) {
        if (!put_children(c, element, false)) PUT(&c->printer.out, "void 0");
    } else if (tag_id(element) == TAG_SLOT) {
        put_slot_outlet(c, element);
    } else if (wants(c, HOOK_VISIT)) {
        put_hooked_vnode(c, element);
    } else if (profile.writes_files && has_code(dynamics->component)) {
        put_dynamic_component(c, element);
    } else {
        put_vnode(c, element);
    }
}

static void put_root(Compiler *c, Element *root) {
    if (!root) {
        PUT(&c->printer.out, "_c(\"div\")");
    } else if (tag_id(root) == TAG_SCRIPT) {
        PUT(&c->printer.out, "null");
    } else {
        put_element(c, root);
    }
}

void put_render_body(Compiler *c, Element *root) {
    c->printer.instance_depth++;
    put_function_body(c, root, put_root);
    c->printer.instance_depth--;
}
