// Runs a user's `modules` and `directives` when src/vue2/hooks.c calls for them.
import * as c from '../boundary.js'
import { demand, isPollution } from '../options.js'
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
  const parsing = [c.HOOK_CLOSING, c.HOOK_CLOSED, c.HOOK_PARSED]
  return (
    bits(hooks.preTransformNode.length, c.HOOK_OPENED, ...parsing) |
    bits(hooks.transformNode.length, c.HOOK_TRANSFORM, ...parsing) |
    bits(hooks.postTransformNode.length, ...parsing) |
    bits(hooks.directives.size, c.HOOK_DIRECTIVE, c.HOOK_OPTIMIZED, c.HOOK_VISIT) |
    bits(hooks.genData.length, c.HOOK_DATA, c.HOOK_OPTIMIZED, c.HOOK_VISIT) |
    bits(hooks.transformCode.length, c.HOOK_CODE, c.HOOK_OPTIMIZED, c.HOOK_VISIT)
  )
}

/**
 * @param {Hooks} hooks
 * @param {object} given The user's options, which hooks get to see.
 * @param {Mirror} mirror
 * @returns {(stage: number, node: Node, detail: string) => string} Gives the answer.
 */
function createRunner(hooks, given, mirror) {
  /** @type {(message: any, place?: unknown, isTip?: boolean) => void} */
  const warn = (message, place, isTip) => {
    mirror.reply += `W${flag(isTip)}${text(`${message?.msg ?? message}`)}${range(place)}`
  }
  const options = { ...given, warn }
  /** @type {{ item: any, written: string }[]} Those of the element being generated. */
  let directives = []

  /** @type {(stage: number, element: Node) => void} */
  function parse(stage, element) {
    const known = mirror.of(element)
    const parent = mirror.nodes[parseInt(known.fields.get('parent') ?? '')]
    known.isOpen = stage !== c.HOOK_CLOSED
    let current = element
    if (stage === c.HOOK_CLOSED) {
      for (const hook of hooks.postTransformNode) hook(element, options)
    } else if (stage !== c.HOOK_CLOSING) {
      const list = stage === c.HOOK_OPENED ? hooks.preTransformNode : hooks.transformNode
      for (const hook of list) current = hook(current, options) || current
    }
    if (current !== element) mirror.replace(element, current)
    mirror.collect(current)
    if (parent && !mirror.hasSameEnd(parent)) mirror.collectChildren(parent)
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
    if (stage === c.HOOK_VISIT) return ABSENT
    const wrappers = [element.wrapData, element.wrapListeners].filter(Boolean)
    const code =
      stage === c.HOOK_WRAP
        ? wrappers.reduce((inner, wrap) => wrap.call(element, inner), detail)
        : hooks.transformCode.reduce((inner, hook) => hook(element, inner), detail)
    honour(typeof code === 'string', '`transformCode` and wrappers must return a string')
    return text(code)
  }

  return (stage, node, detail) => {
    if (stage === c.HOOK_START) return `${stagesOf(hooks)}:`
    if (stage < c.HOOK_PARSED) parse(stage, node)
    if (stage === c.HOOK_PARSED) mirror.collectAll(node)
    if (stage < c.HOOK_VISIT) return ''
    mirror.isParsed = true
    const { owner } = mirror.of(node)
    const answer = generate(stage, node, detail)
    if (node.type === 1) mirror.collectNearby(node)
    else mirror.collect(node)
    honour(
      !owner || mirror.hasSameEnd(mirror.nodes[owner.id]),
      'children were added or removed while their code was being generated',
    )
    return answer
  }
}

/**
 * Compiles once with hooks. The mirror holds the elements as they saw them.
 * @param {import('../engine.js').Engine} engine
 * @param {string} template
 * @param {import('../engine.js').Request} request
 * @param {Hooks} hooks
 * @param {object} options
 */
export function runWithHooks(engine, template, request, hooks, options) {
  const mirror = new Mirror()
  const run = createRunner(hooks, options, mirror)

  /** @type {(message: string) => number | string} */
  function runHooks(message) {
    if (!message) return mirror.reply
    mirror.reply = ''
    const [stage, updates, id, detail] = JSON.parse(message)
    for (const update of updates) mirror.apply(update)
    const answer = run(stage, mirror.nodes[id], detail)
    mirror.reply += `A${answer}`
    return mirror.reply.length * 3
  }
  return { output: engine(template, { ...request, runHooks }), mirror }
}
