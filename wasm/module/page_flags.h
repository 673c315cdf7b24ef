#ifndef VUECC_WASM_PAGE_FLAGS_H
#define VUECC_WASM_PAGE_FLAGS_H

#include "vuecc.h"

// What a production page can ask for.
#define PAGE_FLAGS                                                                                 \
    (VUECC_TUNED | VUECC_COMMENTS | VUECC_WHITESPACE_PRESERVE | VUECC_WHITESPACE_CONDENSE |        \
     VUECC_DROP_WHITESPACE | VUECC_NO_OPTIMIZE | VUECC_DECODE_NEWLINES |                           \
     VUECC_DECODE_NEWLINES_FOR_HREF | VUECC_HOIST_STATIC | VUECC_REUSE_ROWS | VUECC_BEFORE_2_7 |   \
     VUECC_BEFORE_3_4 | VUECC_BEFORE_3_5 | VUECC_BEFORE_BRANCH_KEYS)

#endif
