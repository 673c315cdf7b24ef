#include "base/profile.h"

const Profile profile = {.allowed_flags = UINT32_MAX, .complete = true};
