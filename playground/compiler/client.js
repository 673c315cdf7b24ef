// Compiles off the main thread. Keystrokes that come while the worker is busy share one compile.
import source from 'worker:./worker.js'
import { startWorker } from '../start-worker.js'
import { sameCompile } from '../state.js'

/**
 * @typedef {import('../state.js').State} State
 * @typedef {import('./analyse.js').Analysis} Analysis
 * @typedef {import('./listings.js').Listing} Listing
 */

// Listing a large template's code takes longer than compiling it. That waits for a pause in the
// typing, so that errors and tints keep up.
const LARGE_TEMPLATE = 200_000
const PAUSE_MS = 300

/**
 * Neither callback is given a result for an older state than the store's.
 * @param {import('../store.js').Store} store
 * @param {(analysis: Analysis) => void} onAnalysis
 * @param {(listing: Listing) => void} onListing
 */
export function compileOnChange(store, onAnalysis, onListing) {
  const worker = startWorker(source)
  /** @type {(message: object) => Promise<any>} */
  const ask = (message) =>
    new Promise((resolve) => {
      worker.onmessage = ({ data }) => resolve(data)
      worker.postMessage(message)
    })

  let needsAnalysis = true
  let needsListing = true
  let isBusy = false
  let editedAt = -Infinity

  async function catchUp() {
    if (isBusy) return
    isBusy = true
    try {
      while (needsAnalysis || needsListing) {
        const { vue, template, options, view, raw } = store.state
        if (needsAnalysis) {
          needsAnalysis = false
          const analysis = await ask({ input: { vue, template, options } })
          if (!needsAnalysis) onAnalysis(analysis)
        } else if (template.length > LARGE_TEMPLATE && performance.now() - editedAt < PAUSE_MS) {
          await new Promise((resolve) => setTimeout(resolve, PAUSE_MS / 10))
        } else {
          needsListing = false
          const listing = await ask({ view, raw })
          if (!needsListing) onListing(listing)
        }
      }
    } finally {
      isBusy = false
    }
  }

  store.onChange((state, before) => {
    if (state.template !== before.template) editedAt = performance.now()
    needsAnalysis ||= !sameCompile(state, before)
    needsListing ||= needsAnalysis || state.view !== before.view || state.raw !== before.raw
    catchUp()
  })
  catchUp()
}
