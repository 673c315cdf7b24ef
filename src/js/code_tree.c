#include "js/code_tree.h"

Str code_tree(Context *c, Str code, bool (*skips_instance)(Str name)) {
    (void)skips_instance;
    refuse(c, VUECC_NEEDS_EVAL, 0);
    return code;
}
