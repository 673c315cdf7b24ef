// Renders a template a thousand times under each way of hoisting, and counts the vnodes that its
// code creates below the root.
import { componentFrom } from '../data/component.js'
import { loadData } from '../data/evaluate.js'
import { nextTask } from './next-task.js'

/**
 * @typedef {object} CountSettings
 * @property {Partial<import('../state.js').Options>[]} variants
 * @property {number} renders
 * @property {boolean} newInstances Whether each render is the first of a new instance.
 * @property {number} mostPerRender Gives up on a template that makes more vnodes than this.
 */

const SLICE_MS = 30

/**
 * A slot's code runs in the child's render, which Vue skips when only the parent renders. So all
 * of the template's code reads `round`, and runs again when it changes, wherever it is called from.
 * @param {{ value: number }} round A ref.
 */
function createTally(round) {
  const tally = { vnodes: 0, renders: 0, hasThrown: false }
  /** @type {unknown} */
  let newest
  /** @type {import('./stage.js').Spy} */
  const spy = {
    counting: (create) =>
      new Proxy(create, {
        apply(target, self, args) {
          void round.value
          tally.vnodes++
          return (newest = Reflect.apply(target, self, args))
        },
      }),
    watching: (render) =>
      new Proxy(render, {
        apply(target, self, args) {
          void round.value
          newest = undefined
          const root = Reflect.apply(target, self, args)
          if (root && root === newest) tally.vnodes--
          tally.renders++
          return root
        },
      }),
  }
  /** @type {import('./stage.js').Handlers} */
  const handlers = {
    warnHandler() {},
    errorHandler: (error, instance, during) => (tally.hasThrown ||= during.startsWith('render')),
  }
  return { tally, spy, handlers }
}

/**
 * @param {import('./stage.js').Stage} stage
 * @param {import('../state.js').State & CountSettings} input
 * @param {import('./stage.js').Report} report
 */
export async function countVnodes({ Vue, load }, input, report) {
  const { variants, renders, newInstances, mostPerRender } = input
  const { evaluate } = loadData(input.data)
  const counts = []
  let sliceEnd = performance.now() + SLICE_MS
  for (const variant of variants) {
    const round = Vue.ref(0)
    const { tally, spy, handlers } = createTally(round)
    const mount = load({ ...input, options: { ...input.options, ...variant } }, spy)
    function mountNew() {
      const component = componentFrom(evaluate(), Vue, handlers.warnHandler)
      return mount(component, document.createElement('div'), handlers)
    }
    let unmount = mountNew()
    if (tally.vnodes > mostPerRender) return { isTooLarge: true }
    for (let done = 0; tally.renders < renders;) {
      if (tally.hasThrown) throw new Error('The template throws when it is rendered.')
      if (tally.renders === done) throw new Error('Vue stopped rendering. See the preview.')
      done = tally.renders
      if (newInstances) {
        unmount()
        unmount = mountNew()
      } else {
        round.value++
        await Vue.nextTick()
      }
      if (performance.now() < sliceEnd) continue
      report({ progress: (counts.length + done / renders) / variants.length })
      await nextTask()
      sliceEnd = performance.now() + SLICE_MS
    }
    counts.push(tally.vnodes)
    unmount()
  }
  return { counts }
}
