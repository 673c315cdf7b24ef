// Which features a build holds. Each build links one definition of `profile`; link-time
// optimisation then drops the code and tables that it rules out.
#ifndef VUECC_BASE_PROFILE_H
#define VUECC_BASE_PROFILE_H

#include <stdbool.h>
#include <stdint.h>

// A production page's build has none of the capabilities.
typedef struct {
    uint32_t allowed_flags, forced_flags; // applied to VueccOptions.flags
    // Without it, only what stops a compile is reported.
    bool reports_mistakes;
    // Parses a template's JavaScript, with classes, generators and types. Without it, the engine
    // finds the errors.
    bool knows_all_javascript;
    // Unicode's letters and HTML's named references. Without it, the page is asked.
    bool has_character_tables;
    // Without those tables: HTML's Latin-1 references, for which a strict page has no parser.
    bool has_legacy_entities;
    // If not null, it stands in for the tables of upper and lower case.
    uint32_t (*change_case)(uint32_t code_point, bool to_upper);
    // Vue 2's AST, `modules`, `directives` and `bindings`, and the blocks of a .vue file; Vue 3's
    // bindings, asset URLs and source maps.
    bool serves_build_tools;
    // Code to be saved: Vue 3's layout, prefixing and HTML strings, and text safe in a <script>.
    bool writes_files;
} Profile;

#define ALL_BUT_BUILD_TOOLS                                                                        \
    .reports_mistakes = true, .knows_all_javascript = true, .has_character_tables = true,          \
    .writes_files = true
#define EVERY_CAPABILITY ALL_BUT_BUILD_TOOLS, .serves_build_tools = true

extern const Profile profile;

#endif
