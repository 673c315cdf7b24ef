// Turns the shapes that render code is made of into closures. walk.js knows every shape, and is
// much slower.
import { functionMaker } from './functions.js'
import { findVariable, outer, read, receiverOf } from './references.js'
import * as t from './tree.js'
import { binary, call, isSettled, toRegExp, unary } from './values.js'
import { finish, walk } from './walk.js'

/**
 * @typedef {import('./tree.js').Node} Node
 * @typedef {import('./tree.js').Scope} Scope
 * @typedef {import('./tree.js').Closure} Closure
 */

/** @type {(node: Node) => Closure} */
export const closureOf = (node) => shortcutOf(node) || ((scope) => finish(walk(node, scope)))

/** @type {(node: Node) => Closure | false} */
export function shortcutOf(node) {
  if (!node || typeof node !== 'object') return () => node
  return build(node, node[t.FIRST]) ?? false
}

/**
 * Most arguments are constants, which need no closure.
 * @typedef {Closure | string | number | boolean | null} Operand
 * @type {(node: Node) => Operand}
 */
const operandOf = (node) => (node && typeof node === 'object' ? closureOf(node) : node)

/** @type {(operand: Operand, scope: Scope) => any} */
const valueOf = (operand, scope) => (typeof operand === 'function' ? operand(scope) : operand)

/** @type {(operands: Operand[], scope: Scope) => any[]} */
function valuesOf(operands, scope) {
  if (operands.length === 1) return [valueOf(operands[0], scope)]
  const values = operands.slice()
  for (let i = 0; i < operands.length; i++) values[i] = valueOf(operands[i], scope)
  return values
}

/**
 * The engine makes no array for these literals.
 * @type {(callee: any, self: any, operands: Operand[], scope: Scope, name: any) => any}
 */
function callWith(callee, self, operands, scope, name) {
  switch (typeof callee === 'function' && operands.length) {
    case 1:
      return Reflect.apply(callee, self, [valueOf(operands[0], scope)])
    case 2:
      return Reflect.apply(callee, self, [valueOf(operands[0], scope), valueOf(operands[1], scope)])
    case 3:
      return Reflect.apply(callee, self, [
        valueOf(operands[0], scope),
        valueOf(operands[1], scope),
        valueOf(operands[2], scope),
      ])
    case 4:
      return Reflect.apply(callee, self, [
        valueOf(operands[0], scope),
        valueOf(operands[1], scope),
        valueOf(operands[2], scope),
        valueOf(operands[3], scope),
      ])
  }
  return call(callee, self, valuesOf(operands, scope), name)
}

/** @type {(node: Node) => boolean} */
const isIrregular = (node) => node?.[t.KIND] === t.JS_SPREAD || node?.[t.KIND] === t.JS_EMPTY

/** @type {(node: Node) => boolean} Whether assigning it to a new object does the same. */
const isPlainProperty = (node) =>
  !node[t.OP] &&
  node[t.KIND] !== t.JS_SPREAD &&
  typeof node[t.FIRST] === 'string' &&
  !(node[t.FIRST] in {})

/** @type {(step: Node) => boolean} */
const isPlainStep = (step) =>
  step[t.KIND] === t.JS_CALL
    ? !step.slice(t.FIRST).some(isIrregular)
    : step[t.KIND] !== t.JS_TEMPLATE

/** @type {(variable: Node, values: Operand[]) => Closure} */
function variableCall(variable, values) {
  const name = variable[t.NAME]
  const hops = variable[t.HOPS]
  if (variable[t.OTHERWISE]) {
    return (scope) => {
      const reference = findVariable(variable, scope)
      return callWith(read(reference), receiverOf(reference), values, scope, name)
    }
  }
  return (scope) => {
    const self = outer(scope, hops)[t.THIS_SLOT]
    return callWith(self[name], self, values, scope, name)
  }
}

/** @type {(node: Node, last: number) => Closure} An access, up to its child at `last`. */
function accessUpTo(node, last) {
  const step = node[last]
  if (last === t.FIRST) return closureOf(step)
  if (step[t.KIND] !== t.JS_CALL) {
    const object = accessUpTo(node, last - 1)
    const name = step[t.FIRST]
    if (step[t.KIND] === t.JS_MEMBER) return (scope) => object(scope)[name]
    const key = closureOf(name)
    return (scope) => object(scope)[key(scope)]
  }
  const values = step.slice(t.FIRST).map(operandOf)
  const before = node[last - 1]
  const kind = before?.[t.KIND]
  if (kind === t.TREE_ASKED) return variableCall(before, values)
  if (kind === t.JS_MEMBER || kind === t.JS_INDEX) {
    const object = accessUpTo(node, last - 2)
    const key = closureOf(before[t.FIRST])
    return (scope) => {
      const self = object(scope)
      const name = key(scope)
      return callWith(self[name], self, values, scope, name)
    }
  }
  const callee = accessUpTo(node, last - 1)
  const name = kind <= t.TREE_LOCAL ? before[t.NAME] : 'value'
  if (kind === t.TREE_LOCAL) {
    const hops = before[t.HOPS]
    const slot = before[t.SLOT]
    return (scope) =>
      callWith(outer(scope, hops)[slot] ?? callee(scope), undefined, values, scope, name)
  }
  return (scope) => callWith(callee(scope), undefined, values, scope, name)
}

/** @type {(node: Node, first: Node) => Closure | undefined} */
function build(node, first) {
  const kind = node[t.KIND]
  const op = node[t.OP]
  const hops = node[t.HOPS]
  const slot = node[t.SLOT]
  switch (kind) {
    case t.JS_EMPTY:
      return () => {}
    case t.JS_NAME:
      return (scope) => read(findVariable(node, scope))
    case t.TREE_LOCAL:
      return (scope) => outer(scope, hops)[slot] ?? read(findVariable(node, scope))
    case t.TREE_ASKED: {
      const otherwise = node[t.OTHERWISE] && closureOf(node[t.OTHERWISE])
      return (scope) => {
        const object = outer(scope, hops)[t.THIS_SLOT]
        return !otherwise || first in object ? object[first] : otherwise(scope)
      }
    }
    case t.JS_LITERAL: {
      if (op === t.T_SLASH) return () => toRegExp(first)
      const digits = first.replace(/_|n/g, '').replace(/^0(?=[0-7]+$)/, '0o')
      return closureOf(op === t.T_BIGINT ? BigInt(digits) : +digits)
    }
    case t.JS_FUNCTION:
      return functionMaker(node)
  }
  // A closure cannot pause at an `await`.
  if (node[t.FLAGS] & t.JS_ASYNC) return

  /** @type {Node[]} */
  const children = node.slice(t.FIRST)
  switch (kind) {
    case t.JS_ARRAY:
    case t.JS_LIST: {
      if (children.some(isIrregular)) return
      const operands = children.map(operandOf)
      if (kind === t.JS_ARRAY) return (scope) => valuesOf(operands, scope)
      return (scope) => {
        let value
        for (let i = 0; i < operands.length; i++) value = valueOf(operands[i], scope)
        return value
      }
    }
    case t.JS_OBJECT: {
      if (!children.every(isPlainProperty)) return
      const keys = children.map((property) => property[t.FIRST])
      const values = children.map((property) => closureOf(property[t.FIRST + 1]))
      return (scope) => {
        /** @type {any} */
        const object = {}
        for (let i = 0; i < keys.length; i++) object[keys[i]] = values[i](scope, keys[i])
        return object
      }
    }
    case t.JS_UNARY: {
      if (op === t.T_TYPEOF || op === t.T_DELETE) return
      const operand = closureOf(first)
      return (scope) => unary(op, operand(scope))
    }
    case t.JS_BINARY: {
      const operands = children.map((child, i) => closureOf(i ? child[t.FIRST] : child))
      return (scope) => {
        let value = operands[0](scope)
        for (let i = 1; i < operands.length; i++) {
          const op = children[i][t.OP]
          if (!isSettled(op, value)) value = binary(op, value, operands[i](scope))
        }
        return value
      }
    }
    case t.JS_CONDITIONAL: {
      const operands = children.map(operandOf)
      return (scope) => {
        let i = 0
        while (i + 1 < operands.length && !valueOf(operands[i++], scope)) i++
        return valueOf(operands[i], scope)
      }
    }
    case t.JS_WITH: {
      if (!(node[t.FLAGS] & t.JS_ARROW)) return
      const object = closureOf(first)
      const body = closureOf(children[1])
      return (scope) => body([scope, object([scope])])
    }
    case t.JS_ACCESS:
      // `(a.b)()` keeps its `this`.
      if (node[t.FLAGS] & t.JS_OPTIONAL || first?.[t.KIND] === t.JS_ACCESS) return
      if (children.length > t.LONGEST_ACCESS || !children.slice(1).every(isPlainStep)) return
      return accessUpTo(node, node.length - 1)
  }
}
