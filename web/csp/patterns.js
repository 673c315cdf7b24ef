// Assignment, with destructuring.
import { write } from './references.js'
import * as t from './tree.js'
import { copyProperties, toKey, toObject } from './values.js'
import { evaluate, locate } from './walk.js'

/**
 * @typedef {import('./tree.js').Node} Node
 * @typedef {import('./tree.js').Scope} Scope
 */

/** @type {(node: Node) => boolean} */
export const isPattern = (node) => node[t.KIND] === t.JS_ARRAY || node[t.KIND] === t.JS_OBJECT

/** @type {(target: Node) => string | undefined} What a function assigned to it is called. */
export const nameOf = (target) =>
  target[t.KIND] <= t.TREE_ASKED && !(target[t.FLAGS] & t.JS_PARENTHESIZED)
    ? target[t.NAME]
    : undefined

/**
 * The target is evaluated before its value is taken.
 * @type {(element: Node, take: () => any, scope: Scope) => Generator}
 */
export function* bind(element, take, scope) {
  const hasDefault = element[t.KIND] === t.JS_ASSIGN
  const target = hasDefault ? element[t.FIRST] : element
  const reference = isPattern(target) ? null : yield* locate(target, scope, true)
  let value = take()
  if (hasDefault && value === undefined) {
    value = yield* evaluate(element[t.FIRST + 1], scope, nameOf(target))
  }
  if (reference) write(reference, value, target)
  else if (target[t.KIND] === t.JS_ARRAY) yield* bindElements(target.slice(t.FIRST), value, scope)
  else yield* bindProperties(target.slice(t.FIRST), value, scope)
}

/** @type {(properties: Node[], value: any, scope: Scope) => Generator} */
function* bindProperties(properties, value, scope) {
  const object = toObject(value)
  /** @type {PropertyKey[]} */
  const taken = []
  for (const property of properties) {
    if (property[t.KIND] === t.JS_SPREAD) {
      yield* bind(property[t.FIRST], () => copyProperties({}, object, taken), scope)
    } else {
      const key = toKey(yield* evaluate(property[t.FIRST], scope))
      taken.push(key)
      yield* bind(property[t.FIRST + 1], () => value[key], scope)
    }
  }
}

/** @type {(elements: Node[], iterable: Iterable<any>, scope: Scope) => Generator} */
export function* bindElements(elements, iterable, scope) {
  const iterator = iterable[Symbol.iterator]()
  let isDone = false
  const next = () => {
    if (isDone) return
    // An iterator that throws is not closed.
    isDone = true
    const step = iterator.next()
    if (step.done) return
    const { value } = step
    isDone = false
    return value
  }
  const rest = () => {
    const values = []
    for (let value; (value = next()), !isDone;) values.push(value)
    return values
  }
  try {
    for (const element of elements) {
      if (element[t.KIND] === t.JS_EMPTY) next()
      else if (element[t.KIND] === t.JS_SPREAD) yield* bind(element[t.FIRST], rest, scope)
      else yield* bind(element, next, scope)
    }
  } catch (error) {
    try {
      if (!isDone) iterator.return?.()
    } catch {
      // The first error wins.
    }
    throw error
  }
  if (!isDone) iterator.return?.()
}
