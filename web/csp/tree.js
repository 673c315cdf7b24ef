// The tree that src/js/code_tree.h describes. The numbers are those of js.h and token.h.

/**
 * @typedef {any} Node A constant, or `[kind, op, flags, ...children]`.
 * @typedef {any[]} Scope The scope around it, and then its slots. A hole is a variable that has no
 *   value yet.
 * @typedef {(scope: Scope, name?: PropertyKey) => any} Closure `name` is for an anonymous function.
 */

export const KIND = 0
export const OP = 1
export const FLAGS = 2
export const FIRST = 3

// The children of a variable.
export const NAME = 3
export const HOPS = 4
export const SLOT = 5
export const OTHERWISE = 5

// The children of a function.
export const PARAMETERS = 3
export const BODY = 4
export const OWN_NAME = 5
export const USES_ARGUMENTS = 6

/** Closures nest a call for each step of an access. */
export const LONGEST_ACCESS = 64

/** The place of `bad_pattern` among the texts of VueccOptions. */
export const BAD_PATTERN = 6

export const THIS_SLOT = 1
export const FIRST_VARIABLE_SLOT = 3

export const JS_EMPTY = 0
export const JS_NAME = 1
export const JS_LITERAL = 3
export const TREE_LOCAL = 4
export const TREE_ASKED = 5
export const JS_TEMPLATE = 6
export const JS_CHUNK = 7
export const JS_ARRAY = 8
export const JS_OBJECT = 9
export const JS_SPREAD = 11
export const JS_FUNCTION = 12
export const JS_LIST = 14
export const JS_UNARY = 15
export const JS_UPDATE = 16
export const JS_BINARY = 17
export const JS_ASSIGN = 19
export const JS_CONDITIONAL = 20
export const JS_ACCESS = 21
export const JS_MEMBER = 22
export const JS_INDEX = 23
export const JS_CALL = 24
export const JS_NEW = 25
export const JS_BLOCK = 27
export const JS_DECLARATION = 28
export const JS_IF = 29
export const JS_FOR = 30
export const JS_FOR_EACH = 31
export const JS_JUMP = 32
export const JS_LABELLED = 33
export const JS_SWITCH = 34
export const JS_TRY = 36
export const JS_WITH = 38

export const JS_PARENTHESIZED = 1
export const JS_SHORTHAND = 2
export const JS_DECLARES = 4
export const JS_OPTIONAL = 256
export const JS_COMPUTED = 512
export const JS_ARROW = 1024
export const JS_ASYNC = 2048
export const JS_STRICT = 8192
export const JS_PREFIX = 16384

export const T_BIGINT = 2
export const T_ASSIGN = 20
export const T_NOT = 21
export const T_TILDE = 22
export const T_INCREMENT = 23
export const T_COALESCE = 25
export const T_OR = 26
export const T_AND = 27
export const T_BIT_OR = 28
export const T_PLUS = 34
export const T_MINUS = 35
export const T_SLASH = 37
export const T_IN = 48
export const T_TYPEOF = 50
export const T_DELETE = 52
export const T_THIS = 56
export const T_BREAK = 57
export const T_CONST = 61
export const T_CONTINUE = 62
export const T_DEFAULT = 64
export const T_DO = 65
export const T_FUNCTION = 70
export const T_THROW = 77
export const T_VAR = 79
export const T_AWAIT = 85
export const T_GET = 87
