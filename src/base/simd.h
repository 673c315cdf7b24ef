// Sixteen bytes at a time. Loads may run up to OVERRUN bytes past a slice: every arena block
// and the source are padded for that.
#ifndef VUECC_BASE_SIMD_H
#define VUECC_BASE_SIMD_H

#include <stdint.h>

enum { SIMD_WIDTH = 16, OVERRUN = 2 * SIMD_WIDTH };

#define ALWAYS_INLINE static inline __attribute__((always_inline))

// FAVOURS_SPEED is for short cuts that only save time, which a build for size goes without. Such a
// build inlines no HOT_INLINE function. It links one copy of a header's SHARED_INLINE function,
// where each file would otherwise get its own.
#ifdef __OPTIMIZE_SIZE__
enum { FAVOURS_SPEED = 0 };
#define HOT_INLINE static inline
#define SHARED_INLINE __attribute__((weak))
#else
enum { FAVOURS_SPEED = 1 };
#define HOT_INLINE ALWAYS_INLINE
#define SHARED_INLINE ALWAYS_INLINE
#endif

// For a function that the server's code shares, and that has one caller in a page's module.
#define INLINE_WHEN_LINKED inline __attribute__((always_inline))
#define NEVER_INLINE __attribute__((noinline))
#define LIKELY(condition) __builtin_expect(!!(condition), 1)
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)

typedef unsigned char Bytes __attribute__((vector_size(SIMD_WIDTH)));
typedef signed char Lanes __attribute__((vector_size(SIMD_WIDTH))); // a comparison's result
typedef Bytes UnalignedBytes __attribute__((aligned(1), may_alias));

__attribute__((no_sanitize("address", "object-size"))) static inline Bytes
simd_load(const char *from) {
    return *(const UnalignedBytes *)from;
}

typedef uint64_t UnalignedWord __attribute__((aligned(1), may_alias));

__attribute__((no_sanitize("address", "object-size"))) static inline uint64_t
word_load(const char *from) {
    return *(const UnalignedWord *)from;
}

ALWAYS_INLINE void simd_store(char *to, Bytes bytes) {
    *(UnalignedBytes *)to = bytes;
}

// Bit i is set if lane i is true.
ALWAYS_INLINE uint32_t simd_mask(Lanes lanes) {
#if defined(__wasm_simd128__)
    return __builtin_wasm_bitmask_i8x16(lanes);
#elif defined(__SSE2__)
    typedef char Chars __attribute__((vector_size(SIMD_WIDTH)));
    return (uint32_t)__builtin_ia32_pmovmskb128((Chars)lanes);
#else
    uint32_t mask = 0;
    for (int i = 0; i < SIMD_WIDTH; i++) mask |= (uint32_t)(lanes[i] & 1) << i;
    return mask;
#endif
}

ALWAYS_INLINE uint32_t first_bit(uint32_t mask) {
    return (uint32_t)__builtin_ctz(mask);
}

// The mask of the first `count` lanes.
ALWAYS_INLINE uint32_t lanes_before(uint32_t count) {
    return (1U << (count < SIMD_WIDTH ? count : SIMD_WIDTH)) - 1;
}

// The range is moved to the bottom of the signed bytes, where one comparison finds it.
ALWAYS_INLINE Lanes lanes_between(Bytes bytes, int low, int high) {
    return (Lanes)(bytes + (uint8_t)(0x80 - low)) < (int8_t)(high - low - 0x7F);
}

ALWAYS_INLINE Lanes lanes_control(Bytes bytes) {
    return lanes_between(bytes, 0, ' ' - 1);
}

// Copies whole blocks, so `to` needs OVERRUN bytes of slack. Far cheaper than memcpy in WASM
// engines for the short pieces that a compiler moves.
SHARED_INLINE void simd_copy(char *to, const char *from, uint32_t size) {
    if (!size) return;
    // Two blocks cover most pieces, with no loop to enter.
    uint32_t done = 0;
    if (FAVOURS_SPEED) {
        simd_store(to, simd_load(from));
        if (__builtin_constant_p(size) && size <= SIMD_WIDTH) return;
        simd_store(to + SIMD_WIDTH, simd_load(from + SIMD_WIDTH));
        done = OVERRUN;
    }
    for (; UNLIKELY(done < size); done += SIMD_WIDTH) simd_store(to + done, simd_load(from + done));
}

// For a small constant size of at least one block. An engine leaves WebAssembly to run memset, and
// the optimiser would turn stores that are not volatile back into that.
ALWAYS_INLINE void simd_fill(char *to, char byte, uint32_t size) {
#pragma GCC unroll 16
    for (uint32_t done = 0; done < size; done += SIMD_WIDTH) {
        char *block = to + (done + SIMD_WIDTH < size ? done : size - SIMD_WIDTH);
        *(volatile UnalignedBytes *)block = (Bytes){0} + (uint8_t)byte;
    }
}

// The first byte in [from, end) for which `test` holds, with the lanes in `inverted` turned round.
// An engine inverts a mask more cheaply than a comparison.
SHARED_INLINE const char *simd_search(const char *from, const char *end, Lanes (*test)(Bytes),
                                      uint32_t inverted) {
    for (; from < end; from += SIMD_WIDTH) {
        uint32_t mask = simd_mask(test(simd_load(from))) ^ inverted;
        if (!mask) continue;
        from += first_bit(mask);
        return from < end ? from : end;
    }
    return end;
}

// The first byte in [from, end) for which `test` holds, or `end`.
ALWAYS_INLINE const char *simd_find(const char *from, const char *end, Lanes (*test)(Bytes)) {
    return simd_search(from, end, test, 0);
}

// The first for which it does not.
ALWAYS_INLINE const char *simd_skip(const char *from, const char *end, Lanes (*test)(Bytes)) {
    return simd_search(from, end, test, lanes_before(SIMD_WIDTH));
}

// The same in text that is sure to have such a byte, as the source has its closing zeros.
ALWAYS_INLINE const char *simd_skip_all(const char *from, Lanes (*test)(Bytes)) {
    uint32_t count = first_bit(~simd_mask(test(simd_load(from))));
    while (UNLIKELY(count == SIMD_WIDTH))
        count = first_bit(~simd_mask(test(simd_load(from += SIMD_WIDTH))));
    return from + count;
}

// The first `a`, `b` or `c` in [from, end), or `end`.
SHARED_INLINE const char *find_any(const char *from, const char *end, char a, char b, char c) {
    for (; from < end; from += SIMD_WIDTH) {
        Bytes bytes = simd_load(from);
        uint32_t mask =
            simd_mask((bytes == (uint8_t)a) | (bytes == (uint8_t)b) | (bytes == (uint8_t)c));
        if (!mask) continue;
        from += first_bit(mask);
        return from < end ? from : end;
    }
    return end;
}

SHARED_INLINE const char *find_byte(const char *from, const char *end, char byte) {
    return find_any(from, end, byte, byte, byte);
}

ALWAYS_INLINE Lanes lanes_html_space(Bytes bytes) {
    return (bytes == ' ') | lanes_between(bytes, '\t', '\n') | lanes_between(bytes, '\f', '\r');
}

ALWAYS_INLINE Lanes lanes_word(Bytes bytes) {
    return lanes_between(bytes | 0x20, 'a', 'z') | lanes_between(bytes, '0', '9') | (bytes == '_');
}

ALWAYS_INLINE Lanes lanes_js_name(Bytes bytes) {
    return lanes_word(bytes) | (bytes == '$');
}

#endif
