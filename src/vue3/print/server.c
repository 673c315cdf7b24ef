// Prints the nodes that only a server's code has.
#include "markup/text.h"
#include "vue3/parse/parse.h"
#include "vue3/print/printer.h"
#include "vue3/server/code.h"

#define AS_STR(id, name) {"_ssr" #name, sizeof #name + 3},

static const Str helper_names[] = {EACH_SERVER_HELPER(AS_STR)};

static void indent_by(Printer *p, int step) {
    p->indent += step;
    print_newline(p);
}

// Inside a template literal.
static void put_literal(Buffer *out, Str text, bool escapes_html) {
    for (const char *at = text.data, *end = str_end(text); at < end; at++) {
        const char *plain = at;
        at = find_any(at, end, '`', '$', '\\');
        if (escapes_html) put_html_escaped(out, str_between(plain, at));
        if (!escapes_html) put(out, str_between(plain, at));
        if (at == end) return;
        put_char(out, '\\');
        put_char(out, *at);
    }
}

static bool is_markup(const Node *part) {
    return part->kind == CODE_MARKUP || part->kind == CODE_ATTRIBUTE || part->kind == NODE_TEXT ||
           part->kind == NODE_COMMENT;
}

static NEVER_INLINE void put_markup(Buffer *out, const Node *part) {
    if (part->kind == CODE_MARKUP) {
        put_literal(out, ((const Markup *)part)->text, false);
    } else if (part->kind == CODE_ATTRIBUTE) {
        const Attribute *attribute = (const Attribute *)part;
        put_char(out, ' ');
        put_literal(out, attribute->name, false);
        if (!attribute->value.data) return;
        PUT(out, "=\"");
        put_literal(out, attribute->value, true);
        put_char(out, '"');
    } else {
        if (part->kind == NODE_COMMENT) PUT(out, "<!--");
        put_literal(out, ((const Text *)part)->text, part->kind == NODE_TEXT);
        if (part->kind == NODE_COMMENT) PUT(out, "-->");
    }
}

// Its code gets lines of its own if it has more than three pieces, counting a run of markup as one.
static void print_push(Printer *p, const Group *literal) {
    Buffer *out = &p->scripts.out;
    const List *parts = &literal->list;
    uint32_t pieces = 0;
    for (uint32_t i = 0; i < parts->count && pieces <= 3; i++)
        pieces += !i || !is_markup(parts->items[i]) || !is_markup(parts->items[i - 1]);
    PUT(out, "_push(`");
    for (uint32_t i = 0; i < parts->count; i++) {
        if (is_markup(parts->items[i])) {
            put_markup(out, parts->items[i]);
            continue;
        }
        PUT(out, "${");
        if (pieces > 3) indent_by(p, 1);
        print_node(p, parts->items[i]);
        if (pieces > 3) indent_by(p, -1);
        put_char(out, '}');
    }
    PUT(out, "`)");
}

static void print_statements(Printer *p, const Group *block) {
    for (uint32_t i = 0; i < block->list.count; i++) {
        if (i) print_newline(p);
        print_node(p, block->list.items[i]);
    }
}

static void print_if(Printer *p, const Group *statement) {
    const List *parts = &statement->list;
    for (uint32_t i = 0; i < parts->count; i++) {
        if (i) PUT(&p->scripts.out, " else ");
        if (i + 1 < parts->count) print(p, "if (%c) ", parts->items[i++]);
        put_char(&p->scripts.out, '{');
        indent_by(p, 1);
        print_node(p, parts->items[i]);
        indent_by(p, -1);
        put_char(&p->scripts.out, '}');
    }
}

static void print_choice(Printer *p, const Group *choice) {
    void *const *parts = choice->list.items;
    const Expression *test = AS(Expression, CODE_EXPRESSION, parts[0]);
    bool is_bare = test && is_plain_text(test) && is_vue_identifier(test->text);
    print(p, is_bare ? "%c ? %c : %c" : "(%c) ? %c : %c", parts[0], parts[1], parts[2]);
}

static void print_server_call(Printer *p, const Group *call) {
    put(&p->scripts.out, helper_names[call->helper]);
    for (uint32_t i = 0; i < call->list.count; i++) {
        put_bytes(&p->scripts.out, i ? ", " : "(", i ? 2 : 1);
        print_node(p, call->list.items[i]);
    }
    put_char(&p->scripts.out, ')');
}

void print_server_node(Printer *p, const Node *node) {
    static void (*const printers[])(Printer *, const Group *) = {
        print_push, print_statements, print_if, print_choice, print_server_call};
    printers[node->kind - CODE_PUSH](p, (const Group *)node);
}

void print_server_imports(Printer *p) {
    const Context *context = p->compiler->context;
    const HelperList *helpers = &p->compiler->program->server->helpers;
    if (!helpers->count) return;
    Buffer *out = &p->scripts.out;
    bool is_module = has_flag(context, VUECC_MODULE);
    emit(out, is_module ? "import { " : "const { ");
    for (uint32_t i = 0; i < helpers->count; i++) {
        Str name = helper_names[helpers->ids[i]];
        if (i) PUT(out, ", ");
        emit(out, is_module ? "%s as %s" : "%s: %s", str_drop(name, 1, 0), name);
    }
    Str source = context->options.ssr_runtime_module_name;
    emit(out, is_module ? " } from %q\n" : " } = require(%q)\n",
         source.data ? source : STR("vue/server-renderer"));
}

void print_temporaries(Printer *p) {
    uint32_t count = p->compiler->program->server->temporary_count;
    if (!count) return;
    for (uint32_t i = 0; i < count; i++) emit(&p->scripts.out, i ? ", _temp%d" : "let _temp%d", i);
    put_char(&p->scripts.out, '\n');
    print_newline(p);
}
