#include "base/profile.h"
#include "vuecc.h"

// A development page wants every check, but its code is neither prefixed nor saved.
enum {
    FILE_FLAGS = VUECC_PREFIX_IDENTIFIERS | VUECC_CACHE_HANDLERS | VUECC_MODULE | VUECC_TYPESCRIPT
};

const Profile profile = {.allowed_flags = ~(uint32_t)(VUECC_CODE_TREE | VUECC_SSR | FILE_FLAGS),
                         ALL_BUT_BUILD_TOOLS};
