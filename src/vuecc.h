// vuecc: compiles Vue 2.7 and Vue 3.5 templates to render functions.
//
// Text is UTF-8; a lone surrogate may be given as three bytes (WTF-8). The library keeps no state
// between calls, so threads and callbacks may compile at the same time.
#ifndef VUECC_H
#define VUECC_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define VUECC_VERSION "0.1.0"

enum {
    VUECC_MAX_TEMPLATE_BYTES = 32 << 20,
    VUECC_MAX_ELEMENT_DEPTH = 512,
    VUECC_MAX_EXPRESSION_DEPTH = 256,
    VUECC_MAX_IF_BRANCHES = 1000,
    VUECC_MAX_SERVER_SLOT_DEPTH = 64, // Vue 3's components inside each other, with VUECC_SSR
};

// Bytes with no terminator. A null `data` means "not given".
typedef struct {
    const char *data;
    uint32_t size;
} VueccText;

// Bits of VueccOptions.flags. Most are named after the official option that they stand for.
enum {
    // Both versions.
    VUECC_COMMENTS = 1 << 0,
    VUECC_WHITESPACE_PRESERVE = 1 << 1,
    VUECC_WHITESPACE_CONDENSE = 1 << 2,
    VUECC_BROWSER = 1 << 3,     // read the template as Vue's browser builds do, not as Node's
    VUECC_TUNED = 1 << 4,       // compact code without `with`
    VUECC_REUSE_ROWS = 1 << 22, // in tuned code, which then needs the npm package's help
    VUECC_EXPLAIN = 1 << 6,     // add a VUECC_NOTE for each element
    VUECC_AST = 1 << 7,         // fill VueccResult.ast
    VUECC_CODE_TREE = 1 << 8,   // code as a tree to run without `eval`; only in the CSP modules
    VUECC_SSR = 1 << 30,        // code for Vue's server renderer, which is never tuned

    // Vue 2.
    VUECC_DROP_WHITESPACE = 1 << 9, // preserveWhitespace: false
    VUECC_NO_OPTIMIZE = 1 << 10,
    VUECC_DECODE_NEWLINES = 1 << 11,
    VUECC_DECODE_NEWLINES_FOR_HREF = 1 << 12,
    VUECC_SOURCE_RANGES = 1 << 13, // outputSourceRange, for the AST: diagnostics always have them

    // Vue 3.
    VUECC_DEV = 1 << 14,
    VUECC_HOIST_STATIC = 1 << 15,
    VUECC_HOIST_TO_MODULE = 1 << 16, // with VUECC_HOIST_STATIC: hoistStatic: 'module'
    VUECC_PREFIX_IDENTIFIERS = 1 << 17,
    VUECC_CACHE_HANDLERS = 1 << 18,
    VUECC_MODULE = 1 << 19,
    VUECC_NOT_SLOTTED = 1 << 20,
    VUECC_TYPESCRIPT = 1 << 21,

    // Vue 3, for build tools; not with VUECC_BROWSER or VUECC_TUNED.
    VUECC_INLINE = 1 << 5,
    VUECC_SOURCE_MAP = 1 << 27,
    VUECC_ABSOLUTE_ASSETS = 1 << 29,   // includeAbsolute
    VUECC_NO_SCRIPT_SETUP = INT32_MIN, // __isScriptSetup: false; the last bit

    // With VUECC_BROWSER: the runtime is older than the compiler, and its own build is the model.
    VUECC_BEFORE_2_7 = 1 << 23,
    VUECC_BEFORE_3_4 = 1 << 24,
    VUECC_BEFORE_3_5 = 1 << 25,
    VUECC_BEFORE_BRANCH_KEYS = 1 << 26, // up to the 3.5 whose renderSlot got a sixth parameter

    // Vue 2: compile nothing, and list the blocks of a .vue file in VueccResult.ast.
    VUECC_BLOCKS = 1 << 28,
};

#define VUECC_TUNED_FOR_PAGE (VUECC_BROWSER | VUECC_TUNED)

// What `<script setup>` binds a name to, in Vue 2's order of preference.
typedef enum {
    VUECC_UNBOUND,
    VUECC_SETUP_CONST,
    VUECC_SETUP_REACTIVE_CONST,
    VUECC_SETUP_LET,
    VUECC_SETUP_REF,
    VUECC_SETUP_MAYBE_REF,
} VueccBinding;

// Zero it for the defaults. Every callback is optional and is given `user`.
typedef struct {
    uint32_t flags;
    VueccText open_delimiter, close_delimiter; // both or neither, and not empty
    VueccText scope_id, filename, runtime_global_name, runtime_module_name; // Vue 3
    VueccText ssr_css_vars, ssr_runtime_module_name;                        // Vue 3, with VUECC_SSR
    // Given, it asks for code that mounts in place, which needs the npm package's help. Each byte
    // but a space marks the offset of an element that is not to be kept (src/markup/in_place.h).
    VueccText in_place;

    void *user;
    // Vue 3. Asked at most once for each distinct tag.
    bool (*is_custom_element)(void *user, VueccText tag);
    // Vue 2's `bindings`.
    VueccBinding (*binding_of)(void *user, VueccText name);
    // With VUECC_BROWSER: lets a page's own HTML parser decode text that is more than plain
    // entities. Writes at most `3 * html.size` bytes to `out` and returns how many.
    uint32_t (*decode_html)(void *user, VueccText html, bool in_attribute, char *out);
    // Whether the engine that will run the code can parse `script`. With VUECC_CODE_TREE it is
    // asked about each regular expression. Otherwise it is asked about each piece of the template's
    // JavaScript until it rejects one, which gives the engine's error a place.
    bool (*engine_accepts)(void *user, VueccText script);
    // Vue 2's `modules` and `directives`, in the npm package's own protocol (src/vue2/hooks.h).
    void (*run_hooks)(void *user, void *call);

    // Vue 3, for build tools. The first two are lists of fields that each end with a zero byte.
    // For each binding: its name, its type as Vue spells it, and the prop's name if it is an alias.
    VueccText binding_metadata;
    // Turns asset URLs and `srcset` into imports. For each attribute: its tag or `*`, and its name.
    VueccText asset_attributes;
    VueccText asset_base;  // where relative URLs point instead of being imported
    VueccText text_before; // the file up to the template, so that the map counts from its start
} VueccOptions;

typedef struct {
    uint32_t byte;         // into the template
    uint32_t offset;       // the same place in UTF-16 units, as JavaScript counts
    uint32_t line, column; // from 1; the column is in UTF-16 units. Line 0 means "no position"
} VueccPosition;

typedef enum {
    VUECC_ERROR,
    VUECC_TIP,  // a Vue 2 tip or a Vue 3 warning
    VUECC_NOTE, // the hoister's account of one element
} VueccSeverity;

// A note's code is one VUECC_LEVEL_* value, plus VUECC_NOTE_HOISTED if it is not made anew on
// each render.
enum {
    VUECC_LEVEL_NOT_CONSTANT,
    VUECC_LEVEL_CAN_SKIP_PATCH,
    VUECC_LEVEL_CAN_HOIST,
    VUECC_LEVEL_CAN_STRINGIFY,
    VUECC_NOTE_HOISTED = 4,
};

// Codes of our own. Below them are Vue 3's numeric codes; Vue 2 has none, and reports 0.
enum {
    VUECC_TEMPLATE_TOO_LARGE = 100,
    VUECC_ELEMENTS_TOO_DEEP,
    VUECC_EXPRESSION_TOO_DEEP,
    VUECC_TOO_MANY_BRANCHES,
    VUECC_NEEDS_EVAL,
    VUECC_INVALID_NESTING,
    VUECC_REJECTED_BY_ENGINE, // has no message: the engine's own says more
    VUECC_UNUSUAL_URL,
};

typedef struct {
    VueccSeverity severity;
    uint32_t code;
    VueccText message;
    VueccPosition start, end; // the range that the official compiler gives; either may be absent
    VueccPosition at;         // the best place to show: for bad JavaScript, the token at fault
} VueccDiagnostic;

typedef struct {
    VueccText preamble;        // with VUECC_INLINE: the imports and hoists that `code` needs
    VueccText mappings, names; // with VUECC_SOURCE_MAP; the names have commas between them
} VueccBuildResult;

typedef struct {
    // Vue 2's `render`, or Vue 3's `code`. Null if the template is past a limit.
    VueccText code;
    const VueccText *static_render_fns; // Vue 2
    uint32_t static_render_fn_count;
    const VueccDiagnostic *diagnostics;
    uint32_t diagnostic_count;
    VueccText ast; // JSON
    bool has_reusable_rows;
    const VueccBuildResult *build; // null without those two flags
} VueccResult;

// Each returns null if memory ran out. A result does not point into its arguments.
VueccResult *vuecc_compile_vue2(VueccText source, const VueccOptions *options);
VueccResult *vuecc_compile_vue3(VueccText source, const VueccOptions *options);

// Frees a result and all that it points to. Accepts null.
void vuecc_release(VueccResult *result);

#endif
