#include "vue3/parse/parse.h"

Helper built_in_helper(const Element *component) {
    TagId id = tag_id(component);
    const Prop *is = find_prop(component, STR("is"), false);
    if (is && id != TAG_COMPONENT && is->kind == PLAIN_ATTRIBUTE &&
        STR_STARTS(is->value.text, "vue:"))
        id = (TagId)(vue3_tag_facts(str_drop(is->value.text, 4, 0)) & TAG_ID_BITS);
    return id < TAG_TELEPORT ? NO_HELPER : TELEPORT + (id - TAG_TELEPORT);
}
