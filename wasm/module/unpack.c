// A module of its own, which turns the ASCII that a script holds back into one of the others. In
// JavaScript these loops would take a tenth of a first mount. scripts/embedding.js has the format.
#include "host.h"

enum { LOW = 28, ZERO = 29, HIGH = 30 };

// Opcodes whose one operand stays among them: block, loop, if, br, br_if and call.
enum { WITH_ONE_NUMBER = 7 << 0x02 | 3 << 0x0C | 1 << 0x10 };

typedef const uint8_t *Stream;

__attribute__((always_inline)) static inline uint8_t next_byte(Stream *from) {
    uint32_t byte = *(*from)++;
    if (byte - LOW > HIGH - LOW) return (uint8_t)byte;
    return byte == ZERO ? 0 : *(*from)++ + (byte == HIGH ? 128 : -64);
}

// Copies one LEB128 number, and gives its value.
__attribute__((noinline)) static uint32_t copy_number(uint8_t **to, Stream *from) {
    uint8_t byte = *(*to)++ = next_byte(from);
    return byte < 128 ? byte : byte - 128 + (copy_number(to, from) << 7);
}

// The streams come before `to`. The module is written from `to` up to `end`, and its function
// bodies from `bodies` to `rest`.
EXPORT("unpack")
void unpack(uint8_t *to, const uint8_t *bodies, const uint8_t *rest, const uint8_t *end,
            Stream sizes, Stream locals, Stream constants, Stream offsets, Stream main) {
    for (uint8_t *text = (uint8_t *)sizes; text < to; text++) {
        uint32_t byte = *text;
        *text = (uint8_t)(byte + (byte - 7 < 9 ? '1' - 7 : byte - '1' < 9 ? 7 - '1' : 0));
    }
    for (const uint8_t *body_end = bodies; to < end;) {
        if (to >= body_end && to < rest) {
            uint32_t size = copy_number(&to, &sizes);
            body_end = to + size;
        }
        uint8_t opcode = *to++ = next_byte(&main);
        if (to <= bodies || to >= rest) continue;
        bool is_access = opcode >= 0x28 && opcode <= 0x3E;
        if (is_access || opcode == 0xFD || (opcode < 32 && WITH_ONE_NUMBER >> opcode & 1))
            copy_number(&to, &main);
        if (is_access) copy_number(&to, &offsets);
        if (opcode >= 0x20 && opcode <= 0x22) copy_number(&to, &locals);
        if (opcode == 0x41) copy_number(&to, &constants);
    }
}
