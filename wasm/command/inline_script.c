#include "inline_script.h"

#include "base/buffer.h"
#include "base/unicode.h"

Str find_script_hazard(Str text) {
    const char *end = str_end(text);
    Str end_tag = STR("</script");
    for (const char *at = text.data; (at = find_byte(at, end, '<')) < end; at++) {
        Str rest = str_between(at, end);
        if (STR_STARTS(rest, "<!--")) return rest;
        if (rest.size < end_tag.size) continue;
        if (str_equal_ignoring_case((Str){at, end_tag.size}, end_tag)) return rest;
    }
    return NO_STR;
}

bool keeps_official_bytes(const Settings *settings) {
    return settings->vue == 3 && !settings->json && !(settings->options.flags & VUECC_TUNED);
}

// The `<` stays, since a backslash may come before it. So does the first dash, for `[<!--]`.
Str escape_script_hazards(Arena *arena, Str text) {
    if (!find_script_hazard(text).data) return text;
    Buffer out = buffer_new(arena, text.size);
    for (Str hazard; (hazard = find_script_hazard(text)).data;) {
        bool is_comment = hazard.data[1] == '!';
        put(&out, str_between(text.data, hazard.data));
        put(&out, is_comment ? STR("<!-\\u002d") : STR("<\\/"));
        text = str_drop(hazard, is_comment ? STR("<!--").size : STR("</").size, 0);
    }
    put(&out, text);
    return buffer_finish(&out);
}
