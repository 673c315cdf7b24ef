// Runs any expression by walking its tree. Each rule is a generator, so that `await` can pause it.
import { shortcutOf } from './closures.js'
import { bind, isPattern, nameOf } from './patterns.js'
import { findVariable, read, receiverOf, remove, write } from './references.js'
import { walkStatement } from './statements.js'
import * as t from './tree.js'
import { binary, call, copyProperties, define, isSettled, toKey, unary } from './values.js'

/**
 * @typedef {import('./tree.js').Node} Node
 * @typedef {import('./tree.js').Scope} Scope
 * @typedef {import('./references.js').Reference} Reference
 */

/** @type {(steps: Generator) => any} Outside an async function, nothing pauses. */
export const finish = (steps) => steps.next().value

/**
 * `hint` is the name for an anonymous function, or the labels of a statement.
 * @type {(node: Node, scope: Scope, hint?: any) => Generator<any, any>}
 */
export function* evaluate(node, scope, hint) {
  if (!node || typeof node !== 'object') return node
  const shortcut = (node.shortcut ??= shortcutOf(node))
  return shortcut ? shortcut(scope, hint) : yield* walk(node, scope, hint)
}

/** @type {(items: Node[], scope: Scope) => Generator<any, any[]>} */
function* evaluateList(items, scope) {
  const values = []
  for (const item of items) {
    if (item?.[t.KIND] === t.JS_EMPTY) values.length++
    else if (item?.[t.KIND] !== t.JS_SPREAD) values.push(yield* evaluate(item, scope))
    else for (const value of yield* evaluate(item[t.FIRST], scope)) values.push(value)
  }
  return values
}

/** @type {(template: Node, scope: Scope) => Generator<any, any[]>} What a tag is called with. */
function* tagArguments(template, scope) {
  const cooked = []
  const raw = []
  const values = []
  for (const part of template.slice(t.FIRST)) {
    if (part?.[t.KIND] === t.JS_CHUNK) {
      cooked.push(part[t.FIRST])
      raw.push(part[t.FIRST + 1].replace(/\r\n?/g, '\n'))
    } else values.push(yield* evaluate(part, scope))
  }
  Object.defineProperty(cooked, 'raw', { value: Object.freeze(raw) })
  return [(template.strings ??= Object.freeze(cooked)), ...values]
}

/** @type {(node: Node, scope: Scope, isTarget?: boolean) => Generator<any, Reference>} */
export function* locate(node, scope, isTarget) {
  const kind = node?.[t.KIND]
  if (kind === t.JS_NAME || kind === t.TREE_LOCAL || kind === t.TREE_ASKED) {
    return findVariable(node, scope)
  }
  /** @type {(value: any) => Reference} */
  const onlyValue = (value) => [{ value }, 'value', []]
  if (kind !== t.JS_ACCESS) return onlyValue(yield* evaluate(node, scope))

  let reference = yield* locate(node[t.FIRST], scope)
  for (const step of node.slice(t.FIRST + 1)) {
    const value = read(reference)
    if (step[t.FLAGS] & t.JS_OPTIONAL && value == null) return onlyValue(undefined)
    if (step[t.KIND] === t.JS_MEMBER || step[t.KIND] === t.JS_INDEX) {
      reference = [value, yield* evaluate(step[t.FIRST], scope)]
    } else {
      const values = yield* step[t.KIND] === t.JS_CALL
        ? evaluateList(step.slice(t.FIRST), scope)
        : tagArguments(step, scope)
      const name = reference[2]?.[t.NAME] ?? reference[1]
      reference = onlyValue(call(value, receiverOf(reference), values, name))
    }
  }
  if (isTarget && reference[2]) throw ReferenceError('Cannot change a call')
  return reference
}

/** @type {(items: Node[], scope: Scope) => Generator<any, object>} */
function* evaluateObject(items, scope) {
  const object = {}
  for (const [kind, op, flags, first, second] of items) {
    const operand = yield* evaluate(first, scope)
    if (kind === t.JS_SPREAD) {
      copyProperties(object, Object(operand), [])
      continue
    }
    const key = toKey(operand)
    if (key === '__proto__' && !op && !(flags & (t.JS_COMPUTED | t.JS_SHORTHAND))) {
      Reflect.set({}, key, yield* evaluate(second, scope), object)
      continue
    }
    const value = yield* evaluate(second, scope, key)
    const isAccessor = op > t.T_FUNCTION
    define(
      object,
      key,
      isAccessor ? { [op === t.T_GET ? 'get' : 'set']: value } : { value, writable: true },
    )
  }
  return object
}

/** @type {(op: number, target: Node, source: Node, scope: Scope) => Generator<any, any>} */
function* assign(op, target, source, scope) {
  if (isPattern(target)) {
    const value = yield* evaluate(source, scope)
    yield* bind(target, () => value, scope)
    return value
  }
  const reference = yield* locate(target, scope, true)
  let value = op === t.T_ASSIGN || read(reference)
  if (!isSettled(op, value)) {
    const name = op < t.T_BIT_OR ? nameOf(target) : undefined
    write(reference, (value = binary(op, value, yield* evaluate(source, scope, name))), target)
  }
  return value
}

/** @type {(node: Node, scope: Scope, labels?: string[]) => Generator<any, any>} */
export function* walk(node, scope, labels) {
  const [kind, op, flags, ...children] = node
  const [first, ...others] = children
  let value
  switch (kind) {
    case t.JS_TEMPLATE:
      value = ''
      for (const part of children) {
        value += part?.[t.KIND] === t.JS_CHUNK ? part[t.FIRST] : `${yield* evaluate(part, scope)}`
      }
      return value
    case t.JS_ARRAY:
      return yield* evaluateList(children, scope)
    case t.JS_OBJECT:
      return yield* evaluateObject(children, scope)
    case t.JS_LIST:
      return (yield* evaluateList(children, scope)).pop()
    case t.JS_UNARY: {
      const reference = yield* locate(first, scope)
      if (op === t.T_DELETE) return remove(reference, node)
      if (op === t.T_TYPEOF && reference[2]?.[t.KIND] === t.JS_NAME) reference.pop()
      value = read(reference)
      return op === t.T_TYPEOF ? typeof value : op === t.T_AWAIT ? yield value : unary(op, value)
    }
    case t.JS_UPDATE: {
      const reference = yield* locate(first, scope, true)
      value = read(reference)
      const old = op === t.T_INCREMENT ? value++ : value--
      write(reference, value, first)
      return flags & t.JS_PREFIX ? value : old
    }
    case t.JS_BINARY:
      value = yield* evaluate(first, scope)
      for (const [, op, , right] of others) {
        if (!isSettled(op, value)) value = binary(op, value, yield* evaluate(right, scope))
      }
      return value
    case t.JS_ASSIGN:
      return yield* assign(op, first, others[0], scope)
    case t.JS_CONDITIONAL: {
      let i = 0
      while (i + 1 < children.length && !(yield* evaluate(children[i++], scope))) i++
      return yield* evaluate(children[i], scope)
    }
    case t.JS_ACCESS:
      return read(yield* locate(node, scope))
    case t.JS_NEW:
      return new (yield* evaluate(first, scope))(...(yield* evaluateList(others, scope)))
  }
  return yield* walkStatement(kind, op, children, scope, labels)
}
