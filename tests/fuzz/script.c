// The JavaScript parser, and all that reads its trees. The low four flags are the parser's mode.
#include "input.h"
#include "js/code_tree.h"
#include "js/constant.h"
#include "js/without_with.h"

enum { GOAL_BITS = 3, MODE_BITS = 15, WITH_VUE3_RULE = 16 };

static bool skips_instance(Str name) {
    return *name.data == '_';
}

static void parse_piece(Context *c, uint32_t mode) {
    if ((mode & GOAL_BITS) == GOAL_BITS) mode -= GOAL_BITS;
    JsTree tree;
    JsValue value;
    const char *wrapper = mode & GOAL_BITS ? "%s" : "(%s)";
    if (!js_parse(c, &tree, wrapper, c->source, mode)) {
        REQUIRE(js_problem_offset(&tree, wrapper, c->source) <= c->source.size);
    } else if (!(mode & GOAL_BITS) && js_evaluate(&c->arena, &tree, tree.root, &value)) {
        if (js_is_truthy(&value)) js_to_string(&c->arena, &value, &c->result.ast);
    }
}

static void parse(Context *c) {
    uint32_t flags = c->options.flags;
    REQUIRE(js_simple_path(c->source) <= c->source.size);
    if (profile.complete) parse_piece(c, flags & MODE_BITS);

    Str body = format(&c->arena, "with(this){%s\n}", c->source);
    bool (*rule)(Str) = flags & WITH_VUE3_RULE ? skips_instance : NULL;
    c->result.code =
        has_flag(c, VUECC_CODE_TREE) ? code_tree(c, body, rule) : without_with(c, body, rule, NULL);
}

static VueccResult *compile(VueccText source, const VueccOptions *options) {
    return compile_in_context(source, options, parse);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    fuzz_compiler(compile, bytes, size);
    return 0;
}
