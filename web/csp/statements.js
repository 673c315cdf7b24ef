// Runs statements. Each gives the jump that ended it, if one did.
import { bind } from './patterns.js'
import * as t from './tree.js'
import { toObject } from './values.js'
import { evaluate } from './walk.js'

/**
 * @typedef {import('./tree.js').Node} Node
 * @typedef {import('./tree.js').Scope} Scope
 * @typedef {{ op: number, value: any } | undefined} Jump `value` is a result, or a label.
 * @typedef {Generator<any, Jump>} Steps
 */

/** @type {(node: Node, scope: Scope, labels?: string[]) => Steps} */
function* execute(node, scope, labels) {
  const result = yield* evaluate(node, scope, labels)
  // A constant has no kind that large: a string's first character is at most a digit.
  if (node?.[t.KIND] >= t.JS_BLOCK) return result
}

/** @type {(statements: Node[], scope: Scope) => Steps} */
function* executeAll(statements, scope) {
  for (const statement of statements) {
    const jump = yield* execute(statement, scope)
    if (jump) return jump
  }
}

/** @type {(jump: Jump, label?: string) => Jump} What is left of a jump outside its target. */
const afterBreak = (jump, label) =>
  jump?.op === t.T_BREAK && jump.value === label ? undefined : jump

/** @type {(jump: Jump, labels: string[]) => boolean} */
const endsLoop = (jump, labels) =>
  !!jump && (jump.op !== t.T_CONTINUE || (jump.value && !labels.includes(jump.value)))

/** @param {any} object */
function* keysOf(object) {
  for (const key in object) yield key
}

/** @type {(op: number, children: Node[], scope: Scope, labels: string[]) => Steps} */
function* loop(op, [start, test, update, body], scope, labels) {
  yield* evaluate(start, scope)
  let skipsTest = op === t.T_DO
  // Each turn has a copy of the variables, for its closures to keep.
  scope = scope.slice()
  while (skipsTest || test?.[t.KIND] === t.JS_EMPTY || (yield* evaluate(test, scope))) {
    const jump = yield* execute(body, scope)
    if (endsLoop(jump, labels)) return afterBreak(jump)
    scope = scope.slice()
    yield* evaluate(update, scope)
    skipsTest = false
  }
}

/** @type {(op: number, children: Node[], around: Scope, labels: string[]) => Steps} */
function* loopOver(op, [head, source, body], around, labels) {
  const values = yield* evaluate(source, [around])
  for (const value of op === t.T_IN ? keysOf(values) : values) {
    const scope = [around]
    yield* bind(head[t.KIND] === t.JS_DECLARATION ? head[t.FIRST] : head, () => value, scope)
    const jump = yield* execute(body, scope)
    if (endsLoop(jump, labels)) return afterBreak(jump)
  }
}

/** @type {(children: Node[], scope: Scope) => Steps} */
function* choose([discriminant, ...cases], scope) {
  const value = yield* evaluate(discriminant, scope)
  let chosen = cases.length
  for (let i = 0; i < cases.length; i++) {
    if (cases[i][t.OP] === t.T_DEFAULT) {
      chosen = i
    } else if ((yield* evaluate(cases[i][t.FIRST], scope)) === value) {
      chosen = i
      break
    }
  }
  const statements = cases.slice(chosen).flatMap((clause) => clause.slice(t.FIRST + 1))
  return afterBreak(yield* executeAll(statements, scope))
}

/** @type {(children: Node[], around: Scope) => Steps} */
function* attempt([block, handler, finalizer], around) {
  try {
    return yield* execute(block, around)
  } catch (error) {
    const [kind, , , parameter, body] = handler
    if (kind === t.JS_EMPTY) throw error
    const scope = [around]
    if (parameter[t.KIND] !== t.JS_EMPTY) yield* bind(parameter, () => error, scope)
    return yield* execute(body, scope)
  } finally {
    const jump = yield* execute(finalizer, around)
    if (jump) return jump // eslint-disable-line no-unsafe-finally
  }
}

/** @type {(kind: number, op: number, children: Node[], around: Scope, labels?: string[]) => Steps} */
export function* walkStatement(kind, op, children, around, labels = []) {
  const [first, second, third] = children
  const scope = [around]
  switch (kind) {
    case t.JS_BLOCK:
      for (const node of children) {
        if (node?.[t.KIND] !== t.JS_FUNCTION || !(node[t.FLAGS] & t.JS_DECLARES)) continue
        const made = yield* evaluate(node, scope)
        // The name is written as seen from inside the function.
        yield* bind(node[t.OWN_NAME], () => made, [scope])
      }
      return yield* executeAll(children, scope)
    case t.JS_DECLARATION:
      for (const item of children) {
        if (item[t.KIND] === t.JS_ASSIGN) yield* evaluate(item, around)
        else if (op !== t.T_VAR) yield* bind(item, () => {}, around)
      }
      return
    case t.JS_IF:
      return yield* execute((yield* evaluate(first, around)) ? second : third, around)
    case t.JS_FOR:
      return yield* loop(op, children, scope, labels)
    case t.JS_FOR_EACH:
      return yield* loopOver(op, children, around, labels)
    case t.JS_JUMP: {
      const value = yield* evaluate(first, around)
      if (op === t.T_THROW) throw value
      return { op, value }
    }
    case t.JS_LABELLED:
      return afterBreak(yield* execute(second, around, [first, ...labels]), first)
    case t.JS_SWITCH:
      return yield* choose(children, scope)
    case t.JS_TRY:
      return yield* attempt(children, around)
    case t.JS_WITH:
      scope[t.THIS_SLOT] = toObject(yield* evaluate(first, scope))
      return yield* execute(second, scope)
  }
}
