// The VUECC_* flags of src/vuecc.h, and the HOST_* flags of wasm/module/host.h.
export const COMMENTS = 1 << 0
export const WHITESPACE_PRESERVE = 1 << 1
export const WHITESPACE_CONDENSE = 1 << 2
export const BROWSER = 1 << 3
export const TUNED = 1 << 4
export const EXPLAIN = 1 << 6
export const AST = 1 << 7

export const DROP_WHITESPACE = 1 << 9
export const NO_OPTIMIZE = 1 << 10
export const DECODE_NEWLINES = 1 << 11
export const DECODE_NEWLINES_FOR_HREF = 1 << 12
export const SOURCE_RANGES = 1 << 13

export const DEV = 1 << 14
export const HOIST_STATIC = 1 << 15
export const HOIST_TO_MODULE = 1 << 16
export const PREFIX_IDENTIFIERS = 1 << 17
export const CACHE_HANDLERS = 1 << 18
export const MODULE = 1 << 19
export const NOT_SLOTTED = 1 << 20
export const TYPESCRIPT = 1 << 21
export const REUSE_ROWS = 1 << 22

export const BEFORE_2_7 = 1 << 23
export const BEFORE_3_4 = 1 << 24
export const BEFORE_3_5 = 1 << 25
export const BEFORE_BRANCH_KEYS = 1 << 26

export const BLOCKS = 1 << 28

export const HOST_RUNS_HOOKS = 1 << 27
export const HOST_ANSWERS_NAMES = 1 << 29
export const HOST_DECODES_HTML = 1 << 30
