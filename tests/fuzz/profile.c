// A profile that can change between compiles. The library sees a constant, which is safe without
// link-time optimisation.
#include "profile.h"

#include "../../wasm/module/page_flags.h"

#define profile declared_profile
#include "base/profile.h"
#undef profile

#define COMPLETE {.allowed_flags = ~(uint32_t)VUECC_CODE_TREE, EVERY_CAPABILITY}

Profile profile = COMPLETE;

void choose_profile(ProfileKind kind) {
    static const Profile profiles[] = {
        COMPLETE,
        {.allowed_flags = PAGE_FLAGS, .forced_flags = VUECC_BROWSER},
        {.allowed_flags = PAGE_FLAGS,
         .forced_flags = VUECC_BROWSER | VUECC_CODE_TREE,
         .has_legacy_entities = true},
    };
    profile = profiles[kind];
}
