// Mounting in place. The plain, unconditional elements and text of the root's own markup are kept:
// the page goes on using the server's nodes. All else is an island, and only islands get code.
//
// The compiler's plan for the page goes in VueccResult.ast, as JSON that web/in-place.js follows. A
// kept element is [its offset, ...children], kept text is its final string, and an island is the
// number of the markup's elements that it replaces. A <script> or <style> is not mentioned.
#ifndef VUECC_MARKUP_IN_PLACE_H
#define VUECC_MARKUP_IN_PLACE_H

#include "base/context.h"

ALWAYS_INLINE bool is_in_place(const Context *c) {
    return c->options.in_place.data;
}

// Whether the page found that its DOM is not what the compiler read at this offset.
ALWAYS_INLINE bool must_rebuild(const Context *c, uint32_t offset) {
    return offset < c->options.in_place.size && c->options.in_place.data[offset] != ' ';
}

#endif
