// The live preview. The count of vnodes follows each preview that ran.
import { runInFrame } from '../sandbox/frame.js'
import { createRunMark } from '../sandbox/run-mark.js'
import { sameCompile } from '../state.js'
import { button, byId, element } from './dom.js'
import { problemRow } from './problem-row.js'

/**
 * @typedef {import('../sandbox/frame.js').Failure} Failure
 * @typedef {import('../sandbox/frame.js').Frame} Frame
 */

const DELAY = 150
/** Mounting more than this would stall typing in a browser that runs frames on the page's thread. */
const LARGEST_UNASKED = 200_000

/**
 * @param {import('../store.js').Store} store
 * @param {object} neighbours
 * @param {import('./counter-panel.js').Counter} neighbours.counter
 * @param {import('../editor/data.js').DataEditor} neighbours.dataEditor
 * @param {() => void} neighbours.save
 */
export function startPreviewPanel(store, { counter, dataEditor, save }) {
  /** @type {Frame | undefined} It stays on screen until the next has run, so nothing flickers. */
  let shown
  /** @type {Frame | undefined} */
  let coming
  /** @type {Frame | undefined} The one whose code is still the editors' text. */
  let current
  let timer = 0
  /** @type {boolean | undefined} Unknown from an edit until its compile is back. */
  let hasErrors

  const mark = createRunMark(() => hasErrors === undefined || schedule())

  function cancel() {
    clearTimeout(timer)
    if (coming) mark.clear()
    coming?.close()
    coming = current = undefined
  }

  /** @type {(...content: HTMLElement[]) => void} */
  function pause(...content) {
    cancel()
    shown?.close()
    byId('preview-status').replaceChildren(...content)
  }

  /** @param {string} reason */
  function pauseWithOffer(reason) {
    pause(element('p', {}, reason), button('Run the preview', run))
    counter.offer()
  }

  /** @type {(problem: Failure) => number | undefined} Underlines it, if it has a place. */
  function markInData({ message, offset }) {
    if (typeof offset !== 'number') return undefined
    dataEditor.mark(String(message), offset)
    return offset
  }

  /** @param {Failure} problem */
  function list(problem) {
    const offset = markInData(problem)
    const row =
      offset === undefined
        ? element('li', { className: 'plain' }, String(problem.message))
        : problemRow(dataEditor, 'warning', String(problem.message), offset)
    byId('preview-problems').append(row)
  }

  /** @param {Failure} failure */
  function showFailure(failure) {
    const offset = markInData(failure)
    if (offset === undefined) return pauseWithOffer(failure.message)
    const goThere = button(`Go to ${dataEditor.placeOf(offset)}`, () => dataEditor.goTo(offset))
    pause(element('p', {}, failure.message), goThere)
    counter.refuse('data')
  }

  function run() {
    cancel()
    mark.forgive()
    save()
    byId('preview-problems').replaceChildren()
    dataEditor.check()
    counter.wait()
    const frame = runInFrame(byId('preview'), {
      page: `stage-vue${store.state.vue}`,
      title: 'Preview',
      name: 'preview',
      input: store.state,
      onBegin: mark.set,
      onEvent: (problem) => frame === current && list(problem),
      onResult() {
        mark.clear()
        shown?.close()
        shown = frame
        coming = undefined
        frame.element.classList.remove('coming')
        byId('preview-status').replaceChildren()
        counter.refresh()
      },
      onFailure: (failure) => frame === current && showFailure(failure),
    })
    frame.element.classList.add('coming')
    coming = current = frame
  }

  function schedule() {
    if (hasErrors) {
      pause(element('p', {}, 'The template has errors.'))
      counter.refuse('template')
    } else if (mark.isLeftOver) {
      pauseWithOffer('The last preview did not finish, so this one has not begun.')
    } else if (store.state.template.length > LARGEST_UNASKED) {
      pauseWithOffer('A template this large is previewed on request.')
    } else {
      timer = window.setTimeout(run, DELAY)
    }
  }

  byId('restart-preview').onclick = () => {
    if (hasErrors !== false) return
    // The old frame goes first, in case it hangs.
    pause()
    run()
  }
  store.onChange((state, before) => {
    if (sameCompile(state, before) && state.data === before.data) return
    if (!sameCompile(state, before)) hasErrors = undefined
    cancel()
    byId('preview-problems').replaceChildren()
    counter.wait()
    if (hasErrors !== undefined) schedule()
  })

  return {
    /** @param {import('../compiler/analyse.js').Analysis} analysis */
    show({ errorCount }) {
      hasErrors = errorCount > 0
      schedule()
    },
  }
}
