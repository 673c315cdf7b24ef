// The jobs of a frame that holds Vue: the preview, and the count of vnodes.
import { answer } from './answer.js'
import { componentFrom } from './component.js'
import { countVnodes } from './count.js'

/**
 * @typedef {import('../state.js').State} State
 *
 * @typedef {object} Spy
 * @property {(create: Function) => Function} counting Wraps a function that makes a vnode.
 * @property {(render: Function) => Function} watching Wraps the render function.
 *
 * @typedef {object} Mounted
 * @property {() => Promise<unknown>} renderAgain
 * @property {() => void} unmount
 *
 * @typedef {(component: object, holder: Element, onProblem: (problem: unknown) => void) => Mounted} Mount
 * @typedef {(state: State, spy?: Spy) => Mount} Load Compiles a template and evaluates its code.
 */

const MOST_PROBLEMS = 20

/** @param {Load} load */
export function startStage(load) {
  /** @type {Mounted | undefined} */
  let shown
  /** @type {(problem: unknown) => void} */
  let onProblem = () => {}

  // A link or a form would take the frame away from the preview.
  addEventListener('submit', (event) => event.preventDefault())
  addEventListener('click', (event) => {
    if (event.target instanceof Element && event.target.closest('a[href]')) event.preventDefault()
  })
  addEventListener('error', ({ message }) => onProblem(message))

  answer({
    /** @type {(state: State, report: (event: object) => void) => object} */
    preview(state, report) {
      const component = componentFrom(state.data)
      const mount = load(state)
      const problems = new Set()
      onProblem = (problem) => {
        const [text] = String(problem).split('\n')
        if (problems.has(text) || problems.size >= MOST_PROBLEMS) return
        problems.add(text)
        report({ problem: text })
      }
      shown?.unmount()
      shown = undefined
      const holder = document.createElement('div')
      document.body.replaceChildren(holder)
      shown = mount(component, holder, onProblem)
      return {}
    },
    count: (input, report) => countVnodes(load, input, report),
  })
}
