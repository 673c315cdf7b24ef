// Compiles with either version, and gives the problems and the hoister's notes in one shape.
import * as vue2 from '../../web/entries/vue2.js'
import * as vue3 from '../../web/entries/vue3.js'
import { compilerOptions, obstacleTo } from '../compiler-options.js'
import { packNotes } from './notes.js'

/**
 * @typedef {Pick<import('../state.js').State, 'vue' | 'template' | 'options'>} Input
 *
 * @typedef {object} Problem
 * @property {'error' | 'warning'} severity
 * @property {string} message
 * @property {[number, number] | undefined} range
 *
 * @typedef {object} Analysis
 * @property {Problem[]} problems The first few hundred.
 * @property {number} errorCount
 * @property {number} problemCount
 * @property {import('./notes.js').Notes} notes
 *
 * @typedef {Input & { result: any }} Compiled
 * @typedef {(template: string, options: object, problems: Problem[], isForServer: boolean) => any} Compile
 */

const MOST_PROBLEMS = 200

/** @type {(severity: Problem['severity'], message: string, from?: number, to?: number) => Problem} */
const problem = (severity, message, from, to) => ({
  severity,
  message,
  range: from === undefined ? undefined : [from, Math.max(from, to ?? from)],
})

/** @type {Compile} */
function compileVue2(template, options, problems, isForServer) {
  const compile = isForServer ? vue2.ssrCompile : vue2.compile
  /** @type {any} */
  const result = compile(template, { ...options, outputSourceRange: true })
  /** @type {(severity: Problem['severity']) => (found: any) => void} */
  const add = (severity) => (found) =>
    problems.push(problem(severity, found.msg, found.at?.offset ?? found.start, found.end))
  result.errors.forEach(add('error'))
  result.tips.forEach(add('warning'))
  return result
}

/** @type {Compile} */
function compileVue3(template, options, problems, isForServer) {
  const compile = isForServer ? vue3.compileForServer : vue3.compile
  /** @type {(severity: Problem['severity']) => (found: any) => void} */
  const add =
    (severity) =>
    ({ message, at, loc }) =>
      problems.push(problem(severity, message, (at ?? loc?.start)?.offset, loc?.end.offset))
  const sourceMap = !('tuned' in options)
  return compile(template, {
    ...options,
    sourceMap,
    onError: add('error'),
    onWarn: add('warning'),
  })
}

/**
 * @param {Input} input
 * @returns {{ analysis: Analysis, compiled: Compiled | undefined }}
 */
export function analyse(input) {
  /** @type {Problem[]} */
  const problems = []
  const compile = input.vue === 2 ? compileVue2 : compileVue3
  const isForServer = input.options.ssr && !obstacleTo('ssr', input.options)
  let result
  try {
    result = compile(
      input.template,
      { ...compilerOptions(input), explain: true },
      problems,
      isForServer,
    )
  } catch (error) {
    const { message, at } = /** @type {any} */ (error)
    problems.push(problem('error', message, at?.offset))
  }
  problems.sort((a, b) => (a.range?.[0] ?? -1) - (b.range?.[0] ?? -1))
  return {
    compiled: (result?.code || result?.render) && { ...input, result },
    analysis: {
      problems: problems.slice(0, MOST_PROBLEMS),
      problemCount: problems.length,
      errorCount: problems.filter(({ severity }) => severity === 'error').length,
      notes: packNotes(result?.explanation ?? []),
    },
  }
}
