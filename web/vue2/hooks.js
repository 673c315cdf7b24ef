// Runs a user's `modules` and `directives` when src/vue2/hooks.c calls for them.
import * as c from '../boundary.js'
import { demand, isPollution } from '../options.js'
import { Dialogue } from './dialogue.js'
import { ABSENT, directive, flag, honour, identityOf, range, text } from './edits.js'
import { Mirror } from './mirror.js'

/**
 * @typedef {import('./tree.js').Node} Node
 *
 * @typedef {object} Hooks
 * @property {Function[]} preTransformNode
 * @property {Function[]} transformNode
 * @property {Function[]} postTransformNode
 * @property {Function[]} genData
 * @property {Function[]} transformCode
 * @property {Map<string, Function | undefined>} directives
 */

/**
 * @param {any} options
 * @returns {Hooks | undefined}
 */
export function readHooks(options) {
  if (!options?.modules && !options?.directives) return undefined
  /** @param {string} name */
  const given = (name) => (isPollution(options, name) ? undefined : options[name])
  const modules = [given('modules') || []].flat()
  const byName = given('directives') || {}
  demand(
    modules.every((module) => module && typeof module === 'object'),
    'modules',
    'an array of objects',
  )
  demand(typeof byName === 'object', 'directives', 'an object')
  /** @type {(hook: any, name: string) => any} */
  const checked = (hook, name) => {
    demand(!hook || typeof hook === 'function', name, 'a function')
    return hook || undefined
  }
  /** @param {string} name */
  const pluck = (name) =>
    modules.flatMap((module) =>
      isPollution(module, name) ? [] : (checked(module[name], name) ?? []),
    )
  const hooks = {
    preTransformNode: pluck('preTransformNode'),
    transformNode: pluck('transformNode'),
    postTransformNode: pluck('postTransformNode'),
    genData: pluck('genData'),
    transformCode: pluck('transformCode'),
    directives: new Map(),
  }
  for (const name in byName) {
    if (!isPollution(byName, name))
      hooks.directives.set(name, checked(byName[name], `directives.${name}`))
  }
  return stagesOf(hooks) ? hooks : undefined
}

/** Equal for the same functions in the same places. @param {Hooks} hooks */
export const keyOf = ({ directives, ...lists }) =>
  JSON.stringify([Object.values(lists), [...directives]], (_key, value) =>
    typeof value === 'function' ? identityOf(value) : value,
  )

/** A bit for each stage that the compiler must stop at. @param {Hooks} hooks */
function stagesOf(hooks) {
  /** @type {(isUsed: number, ...stages: number[]) => number} */
  const bits = (isUsed, ...stages) => (isUsed ? stages.reduce((all, n) => all | (1 << n), 0) : 0)
  return (
    bits(hooks.preTransformNode.length, c.HOOK_OPENED, c.HOOK_CLOSING, c.HOOK_CLOSED) |
    bits(hooks.transformNode.length, c.HOOK_TRANSFORM, c.HOOK_CLOSING, c.HOOK_CLOSED) |
    bits(hooks.postTransformNode.length, c.HOOK_CLOSING, c.HOOK_CLOSED) |
    bits(hooks.directives.size, c.HOOK_DIRECTIVE, c.HOOK_VISIT) |
    bits(hooks.genData.length, c.HOOK_DATA, c.HOOK_VISIT) |
    bits(hooks.transformCode.length, c.HOOK_CODE, c.HOOK_VISIT)
  )
}

/**
 * @param {Hooks} hooks
 * @param {object} given The user's options, which hooks get to see.
 * @param {Mirror} mirror
 * @returns {import('./dialogue.js').Responder}
 */
function createRunner(hooks, given, mirror) {
  /** @type {(message: any, place?: unknown, isTip?: boolean) => void} */
  const warn = (message, place, isTip) => {
    mirror.reply += `W${flag(isTip)}${text(`${message?.msg ?? message}`)}${range(place)}`
  }
  const options = { ...given, warn }
  /** @type {{ item: any, written: string }[]} Those of the element being generated. */
  let directives = []

  /** @type {(stage: number, element: Node) => string} */
  function parse(stage, element) {
    let current = element
    if (stage === c.HOOK_CLOSED) {
      for (const hook of hooks.postTransformNode) hook(element, options)
    } else if (stage !== c.HOOK_CLOSING) {
      const list = stage === c.HOOK_OPENED ? hooks.preTransformNode : hooks.transformNode
      for (const hook of list) current = hook(current, options) || current
    }
    if (current !== element) mirror.replace(element, current)
    return ''
  }

  /** @type {(element: Node, index: number) => string} */
  function applyDirective(element, index) {
    if (!index) {
      directives = element.directives.map((/** @type {any} */ item) => ({
        item,
        written: directive(item),
      }))
    }
    const { item, written } = directives[index]
    const hook = hooks.directives.get(item.name)
    const verdict = hooks.directives.has(item.name)
      ? `${!hook || hook(element, item, warn) ? 1 : 0}:`
      : ABSENT
    const now = directive(item)
    return (now === written ? ABSENT : flag(true) + now) + verdict
  }

  /** @type {(stage: number, element: Node, detail: string) => string} */
  function generate(stage, element, detail) {
    if (stage === c.HOOK_DIRECTIVE) return applyDirective(element, +detail)
    if (stage === c.HOOK_DATA)
      return text(hooks.genData.map((hook) => hook(element) ?? '').join(''))
    if (stage === c.HOOK_VISIT) return ''
    const wrappers = [element.wrapData, element.wrapListeners].filter(Boolean)
    const code =
      stage === c.HOOK_WRAP
        ? wrappers.reduce((inner, wrap) => wrap.call(element, inner), detail)
        : hooks.transformCode.reduce((inner, hook) => hook(element, inner), detail)
    honour(typeof code === 'string', '`transformCode` and wrappers must return a string')
    return text(code)
  }

  return (stage, id, detail) => {
    if (stage === c.HOOK_START) return `A${stagesOf(hooks) | (1 << c.HOOK_PARSED)}:`
    if (stage === c.HOOK_END) return ''
    const node = mirror.beginTurn(stage, id)
    let answer = ''
    if (stage === c.HOOK_PARSED) {
      mirror.collectAll()
    } else {
      answer = stage < c.HOOK_PARSED ? parse(stage, node) : generate(stage, node, detail)
      mirror.collectTouched()
    }
    return (mirror.reply || answer) && `${mirror.reply}A${answer || ABSENT}`
  }
}

/**
 * Compiles once with hooks. The AST is made of the elements that they saw.
 * @param {import('../engine.js').Engine} engine
 * @param {string} template
 * @param {import('../engine.js').Request} request
 * @param {Hooks} hooks
 * @param {object} options
 */
export function runWithHooks(engine, template, request, hooks, options) {
  const dialogue = new Dialogue(engine, template, request)
  const mirror = new Mirror(dialogue)
  const output = dialogue.run(createRunner(hooks, options, mirror))
  mirror.release()
  return { output, getAst: () => (output.code ? mirror.ast() : undefined) }
}
