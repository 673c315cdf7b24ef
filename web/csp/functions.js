// Makes real functions, whose bodies are built when they are first called.
import { closureOf } from './closures.js'
import { bindElements } from './patterns.js'
import * as t from './tree.js'
import { define } from './values.js'
import { evaluate, finish } from './walk.js'

/**
 * @typedef {import('./tree.js').Node} Node
 * @typedef {import('./tree.js').Scope} Scope
 * @typedef {import('./tree.js').Closure} Closure
 */
/* eslint no-unused-vars: ["error", { "argsIgnorePattern": "^_$" }] */

/** @type {(node: Node) => boolean} */
const isVariable = (node) => node[t.KIND] === t.TREE_LOCAL

/** @type {(node: Node, scope: Scope, values: IArguments) => Generator} */
function* invoke(node, scope, values) {
  /** @type {Node[]} */
  const parameters = node[t.PARAMETERS].slice(t.FIRST)
  yield* bindElements(parameters, values, scope)
  // In sloppy code, `arguments[0]` and the first parameter are one variable.
  if (node[t.USES_ARGUMENTS] && !(node[t.FLAGS] & t.JS_STRICT) && parameters.every(isVariable)) {
    parameters.slice(0, values.length).forEach(({ [t.SLOT]: slot }, i) => {
      define(values, i, { get: () => scope[slot], set: (value) => (scope[slot] = value) })
    })
  }
  const result = yield* evaluate(node[t.BODY], scope)
  return node[t.BODY]?.[t.KIND] === t.JS_BLOCK ? result?.value : result
}

/** @type {(node: Node) => Closure} */
export function functionMaker(node) {
  /** @type {Node[]} */
  const parameters = node[t.PARAMETERS].slice(t.FIRST)
  const ownName = node[t.OWN_NAME][t.NAME]
  const ownSlot = node[t.OWN_NAME][t.OP] === t.T_THIS && node[t.OWN_NAME][t.SLOT]
  const firstOptional = parameters.findIndex(
    (parameter) => parameter[t.KIND] === t.JS_ASSIGN || parameter[t.KIND] === t.JS_SPREAD,
  )
  const length = firstOptional < 0 ? parameters.length : firstOptional
  const isAsync = node[t.FLAGS] & t.JS_ASYNC
  const isConstructor = node[t.OP] === t.T_FUNCTION
  const isPlain =
    !isAsync &&
    !node[t.USES_ARGUMENTS] &&
    node[t.BODY]?.[t.KIND] !== t.JS_BLOCK &&
    parameters.every((name, i) => isVariable(name) && name[t.SLOT] === t.FIRST_VARIABLE_SLOT + i) &&
    length < 4

  /** @type {Closure | undefined} */
  let body
  /** @type {(around: Scope, self: any, values: IArguments, callee: Function) => any} */
  const run = (around, self, values, callee) => {
    if (!(node[t.FLAGS] & t.JS_STRICT)) self = Object(self ?? globalThis)
    const scope = isPlain
      ? [around, self, values, values[0], values[1], values[2]]
      : [around, self, values]
    if (ownSlot) scope[ownSlot] = callee
    if (isPlain) return (body ??= closureOf(node[t.BODY]))(scope)
    const steps = invoke(node, scope, values)
    return isAsync ? steps : finish(steps)
  }

  // A function takes its name from its key. A computed key is ten times slower than a fixed one, and
  // lists often make a click handler for each row. Changing `length` is slow too, and most have 1.
  return (around, inferredName = '') => {
    const name = ownName ?? inferredName
    /** @type {Function} */
    const made = /** @type {any} */ (
      isAsync
        ? {
            async [name](/** @type {unknown} */ _) {
              // Each `await` in the steps yields its operand.
              const steps = run(around, this, arguments, made)
              let step = steps.next()
              while (!step.done) {
                let value
                try {
                  value = await step.value
                } catch (error) {
                  step = steps.throw(error)
                  continue
                }
                step = steps.next(value)
              }
              return step.value
            },
          }
        : isConstructor
          ? name === 'click'
            ? {
                click: function (/** @type {unknown} */ _) {
                  return run(around, this, arguments, made)
                },
              }
            : {
                [name]: function (/** @type {unknown} */ _) {
                  return run(around, this, arguments, made)
                },
              }
          : name === 'onClick'
            ? {
                onClick(/** @type {unknown} */ _) {
                  return run(around, this, arguments, made)
                },
              }
            : {
                [name](/** @type {unknown} */ _) {
                  return run(around, this, arguments, made)
                },
              }
    )[name]
    return length === 1 ? made : Object.defineProperty(made, 'length', { value: length })
  }
}
