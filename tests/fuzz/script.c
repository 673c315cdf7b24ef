// The JavaScript parser, and all that reads its trees. The low four flags are the parser's mode.
#include "input.h"
#include "js/code_tree.h"
#include "js/constant.h"
#include "js/plain.h"

enum { GOAL_BITS = 3, MODE_BITS = 15, WITH_VUE3_RULE = 16 };

static bool skips_instance(const Context *c, Str name) {
    (void)c;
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

// Of JavaScript that is valid, the scanner and the parser find the same names in the same roles.
static void require_agreement(Context *c, Goal goal) {
    JsPlain plain = {.mentions = mentions_new(&c->arena, most_mentions_in(c->source))};
    if (!js_scan_plain(c->source, goal, &plain)) return;
    const Mentions *parsed = js_parse_for_variables(c, c->source, goal);
    if (!parsed) return;
    REQUIRE(parsed->count == plain.mentions->count);
    for (uint32_t i = 0; i < parsed->count; i++) {
        const Mention *expected = &parsed->items[i], *actual = &plain.mentions->items[i];
        uint32_t roles =
            NAME_WRITTEN | NAME_CALLED | NAME_AFTER_TYPEOF | NAME_SHORTHAND | NAME_STARTS_LINE;
        // In a default value, the printer finds the other parameters by their names.
        uint32_t place = goal == GOAL_PARAMETERS ? NAME_PARAMETER : NAME_LOCAL;
        uint32_t compared = place | (expected->flags & NAME_LOCAL ? 0 : roles);
        REQUIRE(expected->start == actual->start && expected->size == actual->size);
        REQUIRE(!((expected->flags ^ actual->flags) & compared));
    }
}

static void parse(Context *c) {
    uint32_t flags = c->options.flags;
    REQUIRE(js_simple_path(c->source) <= c->source.size);
    if (profile.knows_all_javascript) parse_piece(c, flags & MODE_BITS);

    Goal goal = (Goal)((flags >> 5 & 7) % (GOAL_PARAMETERS + 1));
    const Mentions *mentions = js_find_variables(c, c->source, goal);
    for (uint32_t i = 0, done = 0; mentions && i < mentions->count; i++) {
        REQUIRE(mentions->items[i].start >= done);
        done = mentions->items[i].start + mentions->items[i].size;
        REQUIRE(done <= c->source.size);
    }
    for (Goal each = GOAL_VALUE; profile.knows_all_javascript && each <= GOAL_PARAMETERS; each++) {
        require_agreement(c, each);
    }
    // What the scanner proves, the parser accepts.
    JsTree tree;
    if (profile.knows_all_javascript && js_is_plain(c, c->source)) {
        REQUIRE(js_parse(c, &tree, "%s", c->source, JS_AS_EXPRESSION));
        REQUIRE(js_parse(c, &tree, "%s", c->source, JS_WITH_TYPES));
    }
    Str body = format(&c->arena, "with(this){%s\n}", c->source);
    bool is_tree = has_flag(c, VUECC_CODE_TREE);
    c->result.code =
        is_tree ? code_tree(c, body, flags & WITH_VUE3_RULE ? skips_instance : NULL) : body;
}

static VueccResult *compile(VueccText source, const VueccOptions *options) {
    return compile_in_context(source, options, parse);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    fuzz_compiler(compile, bytes, size);
    return 0;
}
