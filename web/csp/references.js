// Places that can be read, assigned and deleted.
import * as t from './tree.js'
import { toObject } from './values.js'

/**
 * @typedef {import('./tree.js').Node} Node
 * @typedef {import('./tree.js').Scope} Scope
 * @typedef {[holder: any, key: any, origin?: Node]} Reference A property has no `origin`. Anything
 *   else has its node there: a variable, or an expression that is only a value.
 */

/** @type {(scope: Scope, hops: number) => Scope} */
export function outer(scope, hops) {
  while (hops--) scope = scope[0]
  return scope
}

/** @type {(variable: Node, scope: Scope) => Reference} */
export function findVariable(variable, scope) {
  const name = variable[t.NAME]
  if (variable[t.KIND] === t.JS_NAME) return [globalThis, name, variable]
  const found = outer(scope, variable[t.HOPS])
  if (variable[t.KIND] === t.TREE_LOCAL) return [found, variable[t.SLOT], variable]
  return !variable[t.OTHERWISE] || name in found[t.THIS_SLOT]
    ? [found[t.THIS_SLOT], name]
    : findVariable(variable[t.OTHERWISE], scope)
}

/** @type {(reference: Reference) => any} */
export function read([holder, key, origin]) {
  if (origin && !(key in holder) && origin[t.OP] !== t.T_VAR) {
    throw ReferenceError(`${origin[t.NAME]} is not defined`)
  }
  return holder[key]
}

/** @type {(reference: Reference) => any} The `this` of a call. */
export const receiverOf = (reference) => (reference[2] ? undefined : reference[0])

/** @param {any} key */
const cannotChange = (key) => TypeError(`Cannot change ${String(key)}`)

/** @type {(reference: Reference, value: any, target: Node) => void} */
export function write(reference, value, target) {
  const [holder, key, origin] = reference
  const isLocal = origin?.[t.KIND] === t.TREE_LOCAL
  const isStrict = target[t.FLAGS] & t.JS_STRICT
  if (isLocal ? !(origin[t.FLAGS] & t.JS_DECLARES) : origin && isStrict) {
    read(reference)
    // T_THIS is a function expression's own name.
    if (origin[t.OP] === t.T_THIS && !isStrict) return
    if (origin[t.OP] === t.T_THIS || origin[t.OP] === t.T_CONST) {
      throw cannotChange(origin[t.NAME])
    }
  }
  // Not `=`, which is strict or sloppy as the bundle around it happens to be.
  if (!Reflect.set(toObject(holder), key, value, holder) && isStrict) {
    throw cannotChange(key)
  }
}

/** @type {(reference: Reference, target: Node) => boolean} */
export function remove([holder, key, origin], target) {
  const isGone = origin?.[t.KIND] !== t.TREE_LOCAL && Reflect.deleteProperty(toObject(holder), key)
  if (!isGone && target[t.FLAGS] & t.JS_STRICT) throw cannotChange(key)
  return isGone
}
