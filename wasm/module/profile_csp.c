#include "base/profile.h"
#include "host.h"
#include "page_flags.h"

const Profile profile = {.allowed_flags = PAGE_FLAGS,
                         .forced_flags = VUECC_BROWSER | VUECC_CODE_TREE,
                         .has_legacy_entities = true,
                         .change_case = ask_to_change_case};
