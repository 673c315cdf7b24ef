// The state of one compile that every stage shares: memory, input, options and diagnostics.
#ifndef VUECC_BASE_CONTEXT_H
#define VUECC_BASE_CONTEXT_H

#include "base/buffer.h"
#include "base/map.h"
#include "base/pointer_map.h"
#include "base/profile.h"

// Byte offsets into the source.
typedef struct {
    uint32_t start, end;
} Range;

#define NOWHERE UINT32_MAX
#define NO_RANGE ((Range){NOWHERE, NOWHERE})

// Something that may keep the generated code from parsing. Parsing all of that code is only worth
// its time once there is one.
typedef struct {
    const char *problem; // null if there is no doubt
    Range range;
    uint32_t at;
    bool is_certain; // it does not parse even on its own
} Doubt;

typedef struct Context Context;
struct Context {
    VueccResult result; // first, so that a result leads back to its context
    Arena arena;
    Arena scratch; // holds one JavaScript tree at a time
    Str source;    // followed by zeros
    Str open_delimiter, close_delimiter;
    VueccDiagnostic *diagnostics;
    uint32_t diagnostic_capacity, error_count;
    bool is_refused; // past a limit: there will be no code

    // A compile that meets a rare obstacle sets one of these, and is run again.
    bool must_restart;
    bool keeps_with;   // tuned code, whose names could not all be placed
    bool keeps_blanks; // Vue 3's parser, which had skipped white space that is needed after all
    bool seeks_fault;  // each piece of JavaScript is tried alone, since the whole did not run
    bool was_checked;  // the run before this one doubted no JavaScript

    VueccOptions options; // large, so it follows the fields that short offsets should reach
    Doubt doubt;
    uint32_t lone_quote; // where a value opens that seems to lack its closing quote, or 0
    List copies; // of the source's pieces that were decoded, so that each can tell its place
    PointerMap copies_by_region; // of the first `indexed_copies`
    uint32_t indexed_copies;
    Map custom_tags;       // the answers of `is_custom_element`
    struct Proof **proofs; // see js_prove_plain
    void (*compile)(Context *c);
    void *escape;
};

// Runs one version's compiler in a fresh context.
VueccResult *compile_in_context(Str source, const VueccOptions *options,
                                void (*compile)(Context *c));

// Tests a VUECC_* flag so that a profile which fixes it leaves no trace of the other case.
ALWAYS_INLINE bool has_flag(const Context *c, uint32_t flag) {
    return (profile.forced_flags & flag) || (c->options.flags & profile.allowed_flags & flag);
}

ALWAYS_INLINE bool is_tuned(const Context *c) {
    return has_flag(c, VUECC_TUNED) && !c->keeps_with;
}

ALWAYS_INLINE bool is_for_server(const Context *c) {
    return has_flag(c, VUECC_SSR);
}

// For text that becomes part of the code.
Buffer code_buffer_new(Context *c, uint32_t capacity);

ALWAYS_INLINE uint32_t offset_of(const Context *c, const char *in_source) {
    return (uint32_t)(in_source - c->source.data);
}

ALWAYS_INLINE Range range_of(const Context *c, Str in_source) {
    return (Range){offset_of(c, in_source.data), offset_of(c, str_end(in_source))};
}

ALWAYS_INLINE Str source_in(const Context *c, Range range) {
    return (Str){c->source.data + range.start, range.end - range.start};
}

// Records a diagnostic. A %s in `message` stands for an excerpt of `subject`.
VueccDiagnostic *diagnose(Context *c, VueccSeverity severity, uint32_t code, Range range,
                          const char *message, Str subject);

// Makes room for one more, which the caller fills in.
VueccDiagnostic *add_diagnostic(Context *c);

// Looks at the value that opens at `quote` and closes at `close`, which may be the source's end. If
// `close` seems to be another value's quote, the next error is shown at `quote`.
void weigh_quotes(Context *c, const char *quote, const char *close);

// Reports that the template is past a limit, in place of all that was reported so far.
void refuse(Context *c, uint32_t code, uint32_t offset);

// Keeps the first doubt, unless a later one is certain and it was not.
void raise_doubt(Context *c, Doubt doubt);

// Turns the byte offsets of all diagnostics into full positions.
void locate_diagnostics(Context *c);

// Finds the position of any byte in constant time.
typedef struct {
    Str source;
    const VueccPosition *milestones;
} Locator;

Locator locator_new(Context *c);
VueccPosition locate(const Locator *locator, uint32_t byte);

#endif
