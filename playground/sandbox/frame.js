// The page's side of a sandboxed frame, which is the only place where template code runs. What a
// frame sends back is shown as text and trusted with nothing.

/**
 * @typedef {object} Job
 * @property {string} page The frame's document, without `.html`.
 * @property {string} name
 * @property {unknown} input
 * @property {(event: any) => void} [onEvent]
 * @property {number} [patience] How many milliseconds of silence mean that the frame hangs.
 */

const LOAD_PATIENCE = 30_000
/** A frame that has been this long about a job is replaced, and not given the next one. */
const SUSPECT_AFTER = 1500

/** @param {import('../state.js').State} state */
export const patienceFor = ({ template }) => 5000 + template.length / 20

/** Frames share a process, which a browser ends only when all of them have gone. */
const closers = new Set()
const closeAll = () => closers.forEach((close) => close())

const currentTheme = () => document.documentElement.dataset.theme

export function shareTheme() {
  for (const { contentWindow } of document.querySelectorAll('iframe'))
    contentWindow?.postMessage({ theme: currentTheme() }, '*')
}

/**
 * @param {HTMLElement} holder
 * @param {string} title
 */
export function createSandbox(holder, title) {
  /** @type {{ page: string, element: HTMLIFrameElement, loaded: Promise<void> } | undefined} */
  let frame
  /** @type {(() => void) | undefined} */
  let abandon
  let silentSince = Infinity

  function close() {
    abandon?.()
    frame?.element.remove()
    frame = undefined
  }
  closers.add(close)

  /** @param {string} page */
  function open(page) {
    close()
    const element = document.createElement('iframe')
    element.title = title
    element.sandbox.value = 'allow-scripts allow-forms'
    element.src = `${page}.html`
    /** @type {Promise<void>} */
    const loaded = new Promise((resolve) => {
      element.onload = () => {
        // A second load means that a template has sent the frame elsewhere.
        element.onload = close
        resolve()
      }
    })
    holder.append(element)
    return (frame = { page, element, loaded })
  }

  /**
   * @param {Job} job
   * @returns {Promise<any>} Its result, or nothing if it was abandoned for another.
   */
  function run({ page, name, input, onEvent, patience }) {
    if (patience && performance.now() - silentSince > SUSPECT_AFTER) closeAll()
    abandon?.()
    const { element, loaded } = frame?.page === page ? frame : open(page)
    const { port1, port2 } = new MessageChannel()
    return new Promise((resolve, reject) => {
      let timer = 0
      const stopWaiting = () => {
        clearTimeout(timer)
        silentSince = Infinity
      }
      /** @type {(milliseconds: number, message: string) => void} */
      const failAfter = (milliseconds, message) => {
        stopWaiting()
        timer = window.setTimeout(() => {
          reject(new Error(message))
          closeAll()
        }, milliseconds)
      }
      const expectMore = () => {
        if (!patience) return stopWaiting()
        failAfter(patience, 'The template ran for too long, and was stopped.')
        silentSince = performance.now()
      }

      let isOver = false
      let isAbandoned = false
      abandon = () => {
        isAbandoned = true
        stopWaiting()
        port1.close()
        resolve(undefined)
      }
      port1.onmessage = ({ data }) => {
        if (data.event) onEvent?.(data.event)
        if (data.error) reject(new Error(data.error))
        if (data.result) resolve(data.result)
        isOver ||= Boolean(data.error || data.result)
        if (isOver) stopWaiting()
        else expectMore()
      }
      failAfter(LOAD_PATIENCE, `${page}.html did not load.`)
      loaded.then(() => {
        if (isAbandoned) return
        if (patience) expectMore()
        element.contentWindow?.postMessage({ name, input, theme: currentTheme() }, '*', [port2])
      })
    })
  }

  return { run, close }
}
