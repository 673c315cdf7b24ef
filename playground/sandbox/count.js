// Renders a template a thousand times under each way of hoisting, and counts the vnodes that its
// code creates below the root.
import { componentFrom } from './component.js'

/**
 * @typedef {object} CountInput
 * @property {import('../state.js').State} state
 * @property {Partial<import('../state.js').Options>[]} variants
 * @property {number} renders
 * @property {boolean} newInstances Whether each render is the first of a new instance.
 * @property {number} mostPerRender Gives up on a template that makes more vnodes than this.
 */

const SLICE_MS = 30

/** Timers are slowed down in a hidden frame, and messages are not. */
const nextTask = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel()
    port1.onmessage = resolve
    port2.postMessage(0)
  })

function createTally() {
  const tally = { vnodes: 0, renders: 0 }
  /** @type {unknown} */
  let newest
  /** @type {import('./stage.js').Spy} */
  const spy = {
    counting: (create) =>
      new Proxy(create, {
        apply(target, self, args) {
          tally.vnodes++
          return (newest = Reflect.apply(target, self, args))
        },
      }),
    watching: (render) =>
      new Proxy(render, {
        apply(target, self, args) {
          newest = undefined
          const root = Reflect.apply(target, self, args)
          if (root && root === newest) tally.vnodes--
          tally.renders++
          return root
        },
      }),
  }
  return { tally, spy }
}

let latestJob = 0

/**
 * @param {import('./stage.js').Load} load
 * @param {CountInput} input
 * @param {(event: object) => void} report
 */
export async function countVnodes(load, input, report) {
  const { state, variants, renders, newInstances, mostPerRender } = input
  const job = ++latestJob
  const counts = []
  let sliceEnd = performance.now() + SLICE_MS
  for (const variant of variants) {
    const { tally, spy } = createTally()
    const mount = load({ ...state, options: { ...state.options, ...variant } }, spy)
    const mountNew = () => mount(componentFrom(state.data), document.createElement('div'), () => {})
    let mounted = mountNew()
    try {
      if (tally.vnodes > mostPerRender) return { isTooLarge: true }
      for (let done = 0; tally.renders < renders;) {
        if (tally.renders === done) throw new Error('The template throws when it is rendered.')
        done = tally.renders
        if (newInstances) {
          mounted.unmount()
          mounted = mountNew()
        } else {
          await mounted.renderAgain()
        }
        if (performance.now() < sliceEnd) continue
        report({ progress: (counts.length + done / renders) / variants.length })
        await nextTask()
        if (job !== latestJob) return {}
        sliceEnd = performance.now() + SLICE_MS
      }
      counts.push(tally.vnodes)
    } finally {
      mounted.unmount()
    }
  }
  return { counts }
}
