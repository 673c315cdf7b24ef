#include "base/profile.h"
#include "vuecc.h"

// Only web/csp/ can run a code tree, and it has modules of its own.
const Profile profile = {.allowed_flags = ~(uint32_t)VUECC_CODE_TREE, EVERY_CAPABILITY};
