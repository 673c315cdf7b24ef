#include "markup/spellings.h"

#include "base/casing.h"

Str renamed_attribute(Str property) {
    if (STR_IS(property, "className")) return STR("class");
    if (STR_IS(property, "htmlFor")) return STR("for");
    if (STR_IS(property, "httpEquiv")) return STR("http-equiv");
    return STR_IS(property, "acceptCharset") ? STR("accept-charset") : NO_STR;
}

Str attribute_for_property(Arena *arena, Str property) {
    Str renamed = renamed_attribute(property);
    return renamed.data ? renamed : lower_case(arena, property);
}

Str css_property_name(Arena *arena, Str key) {
    Str name = STR_STARTS(key, "--") ? key : hyphenate(arena, key);
    bool has_vendor =
        STR_STARTS(name, "webkit-") || STR_STARTS(name, "moz-") || STR_STARTS(name, "ms-");
    return has_vendor ? format(arena, "-%s", name) : name;
}
