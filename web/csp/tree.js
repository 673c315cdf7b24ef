// The tree that src/js/code_tree.h describes.
export * from '../boundary.js'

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
