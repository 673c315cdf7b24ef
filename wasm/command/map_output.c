#include "map_output.h"

#include "encoding.h"

void put_map_json(Buffer *out, const Source *source, const VueccBuildResult *build) {
    emit(out, "{\"version\":3,\"sources\":[%q],\"names\":[", source->name);
    const char *end = str_end(build->names);
    for (const char *at = build->names.data, *comma; at < end; at = comma + 1) {
        comma = find_byte(at, end, ',');
        emit(out, comma < end ? "%q," : "%q", str_between(at, comma));
    }
    emit(out, "],\"mappings\":%q,\"sourcesContent\":[%q]}", build->mappings, source->text);
}

static void put_base64(Buffer *out, Str bytes) {
    for (uint32_t i = 0; i < bytes.size; i += 3) {
        uint32_t count = bytes.size - i < 3 ? bytes.size - i : 3;
        uint32_t bits = 0;
        for (uint32_t k = 0; k < count; k++)
            bits |= (uint32_t)(uint8_t)bytes.data[i + k] << (16 - 8 * k);
        for (uint32_t k = 0; k < 4; k++)
            put_char(out, (char)(k <= count ? base64_digit(bits >> (18 - 6 * k) & 63) : '='));
    }
}

void put_map_comment(Buffer *out, const Source *source, const VueccBuildResult *build) {
    Buffer json = buffer_new(out->arena, source->text.size + build->mappings.size + 256);
    put_map_json(&json, source, build);
    PUT(out, "//# sourceMappingURL=data:application/json;charset=utf-8;base64,");
    put_base64(out, well_formed(out->arena, buffer_finish(&json)));
    put_char(out, '\n');
}
