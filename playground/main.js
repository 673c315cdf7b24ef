import { compileOnChange } from './compiler/client.js'
import { lastDraft, unedited } from './drafts.js'
import { createDataEditor } from './editor/data.js'
import { EXAMPLES, stateFor } from './examples.js'
import { BLANK } from './state.js'
import { createStore } from './store.js'
import { startCounterPanel } from './ui/counter-panel.js'
import { byId } from './ui/dom.js'
import { startLibrary } from './ui/library.js'
import { startOptionControls } from './ui/option-controls.js'
import { startOutputPanel } from './ui/output-panel.js'
import { startPreviewPanel } from './ui/preview-panel.js'
import { startRacePanel } from './ui/race-panel.js'
import { segments } from './ui/segments.js'
import { startSharing } from './ui/sharing.js'
import { startTemplatePanel } from './ui/template-panel.js'
import { startTheme } from './ui/theme.js'

/** A phone shows one pane at a time. */
function startPanes() {
  const panes = ['Template', 'Output', 'Preview', 'Measure']
  const showPane = segments(
    byId('panes'),
    panes.map((label) => [label.toLowerCase(), label]),
    (pane) => (document.body.dataset.pane = pane),
  )
  showPane('template')
}

async function start() {
  const draft = lastDraft() ?? unedited(stateFor(EXAMPLES[0], BLANK))
  const store = createStore(draft.state)
  startTheme()
  startPanes()
  startOptionControls(store)
  const library = startLibrary(store, draft)
  await startSharing(store, library)

  const template = startTemplatePanel(store)
  const output = startOutputPanel(store, template.pointAt)
  const preview = startPreviewPanel(store, startCounterPanel(store), library.save)
  createDataEditor(byId('data'), store)
  startRacePanel(store)
  compileOnChange(
    store,
    (analysis) => {
      template.show(analysis)
      preview.show(analysis)
    },
    output.show,
  )
}

start()
