// The page's side of a sandboxed frame, which is the only place where template code runs. Each job
// gets a new frame, so nothing that earlier code did or started can reach it. What a frame sends
// back is shown as text and trusted with nothing.
import { element } from '../ui/dom.js'

/**
 * @typedef {{ message: string, offset?: number }} Failure The offset is in the data's text.
 *
 * @typedef {object} Job
 * @property {string} page The frame's document, without `.html`.
 * @property {string} title
 * @property {string} name
 * @property {{ template: string }} input
 * @property {() => void} [onBegin] Called just before the code runs.
 * @property {(event: any) => void} onEvent
 * @property {(result: any) => void} onResult The frame lives on until it is closed.
 * @property {(failure: Failure) => void} onFailure The frame has been closed. May follow a result.
 *
 * @typedef {{ element: HTMLIFrameElement, close: () => void }} Frame
 */

// Patience is counted in roll calls, so that time which the page itself loses is not held against
// a frame.
const ROLL_CALL_MS = 250
const LOAD_PATIENCE = 30_000
/** A frame that takes this long to load may be queued behind one that hangs. */
const SLOW_LOAD = 3000
/** Time for the browser to end a process whose frames have gone. */
const RECOVERY_MS = 500

const TOO_LONG = 'The code ran for too long, and was stopped.'
const HUNG_ELSEWHERE = 'This was stopped with code that ran for too long in another tab.'

/** @param {Job['input']} input */
const patienceFor = ({ template }) => 4000 + template.length / 20

/**
 * The frames of all tabs may share one process, which a browser ends only when they have all gone.
 * @type {Set<(reason: string) => void>}
 */
const evictions = new Set()
const otherTabs = new BroadcastChannel('vuecc.playground.hang')
/** @param {string} reason */
const evictAll = (reason) => [...evictions].forEach((evict) => evict(reason))
otherTabs.onmessage = () => evictAll(HUNG_ELSEWHERE)

let begunCount = 0

const currentTheme = () => document.documentElement.dataset.theme

export function shareTheme() {
  for (const { contentWindow } of document.querySelectorAll('iframe'))
    contentWindow?.postMessage({ theme: currentTheme() }, '*')
}

/**
 * Once the frame is closed, none of the job's callbacks is called.
 * @param {HTMLElement} holder
 * @param {Job} job
 * @returns {Frame}
 */
export function runInFrame(holder, job) {
  const { page, title, name, input } = job
  const frame = element('iframe', { title, src: `${page}.html`, onload: begin })
  frame.sandbox.value = 'allow-scripts allow-forms'
  const { port1: port, port2: farPort } = new MessageChannel()
  const patience = patienceFor(input)
  const rollCalls = setInterval(callRoll, ROLL_CALL_MS)
  let hasBegun = false
  let silence = 0
  let retry = 0

  function close() {
    if (!evictions.delete(evict)) return
    if (hasBegun) begunCount--
    clearInterval(rollCalls)
    clearTimeout(retry)
    port.close()
    port.onmessage = frame.onload = null
    frame.remove()
  }

  /** @param {Failure} failure */
  function fail(failure) {
    close()
    job.onFailure(failure)
  }

  /** A job that has not begun is blameless, and only waits. @param {string} reason */
  function evict(reason) {
    if (hasBegun) return fail({ message: reason })
    frame.remove()
    clearTimeout(retry)
    retry = window.setTimeout(() => holder.append(frame), RECOVERY_MS)
  }

  function begin() {
    if (hasBegun) return fail({ message: 'The code left the page, and was stopped.' })
    hasBegun = true
    begunCount++
    silence = 0
    job.onBegin?.()
    const message = { name, input, patience, theme: currentTheme() }
    frame.contentWindow?.postMessage(message, '*', [farPort])
  }

  function callRoll() {
    silence += ROLL_CALL_MS
    if (hasBegun && silence <= patience) {
      port.postMessage({})
    } else if (hasBegun) {
      otherTabs.postMessage({})
      evictAll(TOO_LONG)
    } else if (silence > LOAD_PATIENCE) {
      fail({ message: `${page}.html did not load.` })
    } else if (silence === SLOW_LOAD && begunCount === 0) {
      // The frame that hangs was closed before it was found out, and only this one holds on.
      evictAll(TOO_LONG)
    }
  }

  port.onmessage = ({ data }) => {
    silence = 0
    if (data.event) job.onEvent(data.event)
    if (data.result) job.onResult(data.result)
    if (data.failure) fail({ message: String(data.failure.message), offset: data.failure.offset })
  }
  evictions.add(evict)
  holder.append(frame)
  return { element: frame, close }
}
