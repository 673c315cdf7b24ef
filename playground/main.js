import { compileOnChange } from './compiler/client.js'
import { lastDraft, unedited } from './drafts.js'
import { createDataEditor } from './editor/data.js'
import { EXAMPLES, stateFor } from './examples.js'
import { BLANK } from './state.js'
import { createStore } from './store.js'
import { startCounterPanel } from './ui/counter-panel.js'
import { startDividers } from './ui/dividers.js'
import { byId } from './ui/dom.js'
import { startLesson } from './ui/lesson.js'
import { startLibrary } from './ui/library.js'
import { startOptionControls } from './ui/option-controls.js'
import { startOutputPanel } from './ui/output-panel.js'
import { startPanes } from './ui/panes.js'
import { startPreviewPanel } from './ui/preview-panel.js'
import { startRacePanel } from './ui/race-panel.js'
import { startSharing } from './ui/sharing.js'
import { startTemplatePanel } from './ui/template-panel.js'
import { startTheme } from './ui/theme.js'

async function start() {
  const draft = lastDraft() ?? unedited(stateFor(EXAMPLES[0], BLANK))
  const store = createStore(draft.state)
  startTheme()
  const panes = startPanes()
  startDividers()
  startLesson(store)
  startOptionControls(store)
  const library = startLibrary(store, draft, () => {
    panes.showGroup('template')
    template.focus()
  })
  await startSharing(store, library)

  const template = startTemplatePanel(store)
  const output = startOutputPanel(store, template.pointAt)
  template.watchCursor(output.follow)
  const preview = startPreviewPanel(store, {
    counter: startCounterPanel(store),
    dataEditor: createDataEditor(byId('data'), store),
    save: library.save,
  })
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
