// A module of its own, which turns the ASCII that a script holds back into one of the others. In
// JavaScript this loop would take a tenth of a first mount.
#include "base/simd.h"
#include "host.h"

// scripts/embedding.js says what these stand for.
enum { LOW = 28, ZERO = 29, HIGH = 30 };

// Needs SIMD_WIDTH spare bytes after both the input and the output. Returns where the output ends.
EXPORT("unpack") char *unpack(const char *from, const char *end, char *to) {
    while (from < end) {
        Bytes bytes = simd_load(from);
        simd_store(to, bytes & (Bytes)(bytes != ZERO));
        uint32_t plain = first_bit(simd_mask((bytes == LOW) | (bytes == HIGH)) | 1U << SIMD_WIDTH);
        from += plain;
        to += plain;
        if (plain == SIMD_WIDTH) continue;
        *to++ = (char)(from[1] + (*from == HIGH ? 128 : -64));
        from += 2;
    }
    return to - (from - end);
}
