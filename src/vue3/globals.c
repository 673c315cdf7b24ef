#include "vue3/globals.h"

#include "base/name_table.h"

#include "vue3/global_table.inc"

bool is_template_global(Str name) {
    return NAME_LOOKUP(vue3_globals, name);
}

bool stays_bare(Str name) {
    return is_template_global(name) || STR_IS(name, "require") || STR_STARTS(name, "_filter_");
}

bool skips_instance(const Context *c, Str name) {
    if (*name.data == '_') return true;
    return is_template_global(name) && !(has_flag(c, VUECC_BEFORE_3_5) && STR_IS(name, "Symbol")) &&
           !(has_flag(c, VUECC_BEFORE_3_4) && STR_IS(name, "Error"));
}
