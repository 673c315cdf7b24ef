// The jobs of a frame that holds Vue: the preview, and the count of vnodes.
import { componentFrom } from '../data/component.js'
import { loadData } from '../data/evaluate.js'
import { DataError } from '../data/parse.js'
import { answer } from './answer.js'
import { countVnodes } from './count.js'
import { startLoopGuard } from './loop-guard.js'
import { describe, watchSurroundings } from './surroundings.js'

/**
 * @typedef {import('../state.js').State} State
 *
 * @typedef {object} Spy
 * @property {(create: Function) => Function} counting Wraps a function that makes a vnode.
 * @property {(render: Function) => Function} watching Wraps the render function.
 *
 * @typedef {object} Handlers
 * @property {(warning: string) => void} warnHandler
 * @property {(error: unknown, instance: unknown, during: string) => void} errorHandler
 *
 * @typedef {(component: object, holder: Element, handlers: Handlers) => () => void} Mount
 *   Gives the function that unmounts.
 * @typedef {(state: State, spy?: Spy) => Mount} Load Compiles a template and evaluates its code.
 *
 * @typedef {{ Vue: any, load: Load }} Stage
 * @typedef {(event: object) => void} Report
 */

const MOST_PROBLEMS = 20
/** The browser's console gets each problem whole, with its stack. */
const log = console.warn

/** @type {(stage: Stage, state: State, report: Report) => object} */
function preview({ Vue, load }, state, report) {
  const problems = new Set()
  /** @type {ReturnType<typeof loadData> | undefined} */
  let data
  /** @type {(problem: unknown, cause?: unknown) => void} */
  function onProblem(problem, cause = problem) {
    const [message] = describe(problem).trim().split('\n')
    if (problems.has(message) || problems.size >= MOST_PROBLEMS) return
    problems.add(message)
    log(cause)
    report({ message, offset: data?.offsetOf(cause) })
  }
  watchSurroundings(onProblem)

  let component
  try {
    data = loadData(state.data)
    component = componentFrom(data.evaluate(), Vue, onProblem)
  } catch (error) {
    const { message, offset } =
      error instanceof DataError
        ? error
        : { message: describe(error), offset: data?.offsetOf(error) }
    throw new DataError(`The data has an error. ${message}`, offset)
  }
  try {
    load(state)(component, document.body.appendChild(document.createElement('div')), {
      warnHandler: (warning) => onProblem(warning),
      errorHandler: (error) => onProblem(error),
    })
  } catch (error) {
    onProblem(error)
  }
  return {}
}

/** @param {Stage} stage */
export function startStage(stage) {
  Object.assign(self, { Vue: stage.Vue })
  /** @type {(job: (stage: Stage, input: any, report: Report) => object) => import('./answer.js').Run} */
  const staged = (job) => (input, report, patience) => {
    // A loop is stopped well before the page would give up on the whole frame.
    startLoopGuard(patience / 2)
    return job(stage, input, report)
  }
  answer({ preview: staged(preview), count: staged(countVnodes) })
}
