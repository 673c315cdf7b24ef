// Decimal conversions in the range where one multiplication or division is exact (Clinger, 1990).
#include "js/constant.h"

enum { LARGEST_EXACT_POWER = 22 };
static const double largest_exact_integer = 9007199254740992.0;
static const double too_many_digits = 1e15;

static double scaled(double number, int exponent) {
    double power = 1;
    for (int left = exponent < 0 ? -exponent : exponent; left; left--) power *= 10;
    return exponent < 0 ? number / power : number * power;
}

bool js_read_number(Str literal, double *number) {
    const char *at = literal.data;
    const char *end = str_end(literal);
    int prefix = literal.size > 1 && *at == '0' ? at[1] | 0x20 : 0;
    bool is_old_octal = is_digit(prefix) && find_any(at, end, '8', '9', '9') == end;
    uint32_t base = prefix == 'x' ? 16 : prefix == 'o' || is_old_octal ? 8 : prefix == 'b' ? 2 : 10;
    double digits = 0;
    int exponent = 0;
    bool is_fraction = false;
    for (at += is_letter(prefix) && base != 10 ? 2 : 0;
         at < end && (base == 16 || (*at | 0x20) != 'e'); at++) {
        is_fraction |= *at == '.';
        if (*at == '.' || *at == '_') continue;
        digits = digits * base + hex_value(*at);
        exponent -= is_fraction;
    }
    int written = 0;
    for (const char *digit = at; digit < end && written < 1000; digit++) {
        if (is_digit(*digit)) written = written * 10 + (*digit - '0');
    }
    exponent += at + 1 < end && at[1] == '-' ? -written : written;
    if (digits >= largest_exact_integer || exponent > LARGEST_EXACT_POWER ||
        exponent < -LARGEST_EXACT_POWER)
        return false;
    *number = scaled(digits, exponent);
    return true;
}

static void put_digits(Buffer *out, uint64_t digits) {
    if (digits >= 10) put_digits(out, digits / 10);
    put_char(out, (char)('0' + digits % 10));
}

// `digits` times ten to the `exponent`, laid out as Number.prototype.toString does.
static Str layout(Arena *arena, const char *sign, uint64_t digits, int exponent) {
    for (; digits % 10 == 0; digits /= 10) exponent++;
    Buffer out = buffer_new(arena, 20);
    put_digits(&out, digits);
    Str text = buffer_finish(&out);
    int point = (int)text.size + exponent;
    const char *zeros = "00000000000000000000";
    if (point > 21 || point < -5) {
        return format(arena, "%z%s%z%se%z%d", sign, (Str){text.data, 1}, text.size > 1 ? "." : "",
                      str_drop(text, 1, 0), point > 0 ? "+" : "-",
                      (uint32_t)(point > 0 ? point - 1 : 1 - point));
    }
    if (exponent >= 0) return format(arena, "%z%s%s", sign, text, (Str){zeros, (uint32_t)exponent});
    if (point <= 0) return format(arena, "%z0.%s%s", sign, (Str){zeros, (uint32_t)-point}, text);
    return format(arena, "%z%s.%s", sign, (Str){text.data, (uint32_t)point},
                  str_drop(text, (uint32_t)point, 0));
}

bool js_write_number(Arena *arena, double number, Str *text) {
    const char *sign = number < 0 ? "-" : "";
    double size = number < 0 ? -number : number;
    if (size == 0 || __builtin_isnan(size) || __builtin_isinf(size)) {
        *text = size == 0               ? STR("0")
                : __builtin_isnan(size) ? STR("NaN")
                                        : format(arena, "%zInfinity", sign);
        return true;
    }
    // The fewest digits that read back as the same number.
    for (int exponent = LARGEST_EXACT_POWER; exponent >= -LARGEST_EXACT_POWER; exponent--) {
        double estimate = scaled(size, -exponent);
        if (estimate >= (exponent ? too_many_digits : largest_exact_integer)) continue;
        uint64_t digits = (uint64_t)estimate;
        digits += estimate - (double)digits >= 0.5;
        if (scaled((double)digits, exponent) != size) continue;
        *text = layout(arena, sign, digits, exponent);
        return true;
    }
    return false;
}
