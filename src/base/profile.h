// Which features a build holds. Each build links one definition of `profile`; link-time
// optimisation then drops the code and tables that it rules out.
#ifndef VUECC_BASE_PROFILE_H
#define VUECC_BASE_PROFILE_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint32_t allowed_flags, forced_flags; // applied to VueccOptions.flags
    // Without it, the build serves a production page: it leaves JavaScript errors to the engine and
    // rare entities to the page, and reports only what stops a compile.
    bool complete;
} Profile;

extern const Profile profile;

#endif
