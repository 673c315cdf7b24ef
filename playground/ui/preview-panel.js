// The live preview. The count of vnodes follows each preview that ran.
import { createSandbox, patienceFor } from '../sandbox/frame.js'
import { browserStorage } from '../storage.js'
import { button, byId, element } from './dom.js'

const DELAY = 150
/** Mounting more than this would stall typing in a browser that runs frames on the page's thread. */
const LARGEST_UNASKED = 200_000

/**
 * @param {import('../store.js').Store} store
 * @param {import('./counter-panel.js').Counter} counter
 * @param {() => void} save
 */
export function startPreviewPanel(store, counter, save) {
  const sandbox = createSandbox(byId('preview'), 'Preview')
  let timer = 0
  let hasErrors = false
  let latestRun = 0
  let running = 0

  // In some browsers an endless loop takes the page with it. It must not do so again on a reload.
  let hungBefore = Boolean(browserStorage.read('running'))
  const markIdle = () => browserStorage.remove('running')
  addEventListener('pagehide', () => hungBefore || markIdle())

  /** @type {(reason: string, offersRun: boolean) => void} */
  function pause(reason, offersRun) {
    const offer = offersRun ? [button('Run the preview', run)] : []
    byId('preview-status').replaceChildren(element('p', {}, reason), ...offer)
    byId('preview-problems').replaceChildren()
    counter.pause(offersRun)
  }

  async function run() {
    const { state } = store
    const thisRun = ++latestRun
    hungBefore = false
    save()
    running++
    browserStorage.write('running', true)
    byId('preview-problems').replaceChildren()
    try {
      const hasRun = await sandbox.run({
        page: `stage-vue${state.vue}`,
        name: 'preview',
        input: state,
        patience: patienceFor(state),
        onEvent: ({ problem }) => byId('preview-problems').append(element('li', {}, `${problem}`)),
      })
      if (thisRun !== latestRun) return
      if (!hasRun) return pause('The preview was stopped.', true)
      byId('preview-status').replaceChildren()
      counter.refresh()
    } catch (error) {
      if (thisRun === latestRun) pause(/** @type {Error} */ (error).message, true)
    } finally {
      if (--running === 0) markIdle()
    }
  }

  function schedule() {
    clearTimeout(timer)
    latestRun++
    if (hasErrors) pause('The template has errors.', false)
    else if (hungBefore) pause('The last preview did not finish, so this one has not begun.', true)
    else if (store.state.template.length > LARGEST_UNASKED)
      pause('A template this large is previewed on request.', true)
    else timer = window.setTimeout(run, DELAY)
  }

  byId('restart-preview').onclick = () => {
    sandbox.close()
    if (!hasErrors) run()
  }
  store.onChange((state, before) => {
    if (state.template !== before.template || state.vue !== before.vue) clearTimeout(timer)
    else if (state.data !== before.data) schedule()
  })

  return {
    /** @param {import('../compiler/analyse.js').Analysis} analysis */
    show({ errorCount }) {
      hasErrors = errorCount > 0
      schedule()
    },
  }
}
