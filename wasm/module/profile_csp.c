#include "base/profile.h"
#include "page_flags.h"

const Profile profile = {.allowed_flags = PAGE_FLAGS | VUECC_TUNED,
                         .forced_flags = VUECC_BROWSER | VUECC_CODE_TREE};
