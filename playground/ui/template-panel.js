// The template with its legend, the verdict at the cursor, and the list of problems.
import { createTemplateEditor } from '../editor/template.js'
import { byId, element } from './dom.js'
import { copy, download } from './export.js'
import { formatCount, plural } from './format.js'
import { problemRow } from './problem-row.js'
import { describeNote, levelChip } from './verdict.js'

/** @typedef {import('../compiler/analyse.js').Analysis} Analysis */

/** Vue 2 knows only whether an element is static. */
const LEVELS = { 2: [0, 2], 3: [0, 1, 2, 3] }

/** @param {Analysis} analysis */
function summaryOf({ errorCount, notes }) {
  if (errorCount) return plural(errorCount, 'error')
  return `${formatCount(notes.hoistedCount)} of ${plural(notes.elementCount, 'element')} hoisted`
}

/** @param {import('../store.js').Store} store */
export function startTemplatePanel(store) {
  const editor = createTemplateEditor(byId('template'), store, (note) =>
    byId('inspector').replaceChildren(
      note ? describeNote(note) : 'Put the cursor in an element to see why it is hoisted, or not.',
    ),
  )
  byId('copy-template').onclick = () => copy(store.state.template, 'Template copied.')
  byId('download-template').onclick = () => download(store.state.template, 'template.html')

  return {
    pointAt: editor.pointAt,
    watchCursor: editor.watchCursor,
    focus: editor.focus,
    /** @param {Analysis} analysis */
    show(analysis) {
      const { problems, problemCount, errorCount } = analysis
      const unlisted = problemCount - problems.length
      editor.show(analysis)
      byId('legend').replaceChildren(...LEVELS[store.state.vue].map(levelChip))
      byId('summary').textContent = summaryOf(analysis)
      byId('summary').classList.toggle('failed', errorCount > 0)
      byId('problems').replaceChildren(
        ...problems.map(({ severity, message, range }) =>
          problemRow(editor, severity, message, range?.[0]),
        ),
        ...(unlisted
          ? [element('li', { className: 'plain' }, `and ${formatCount(unlisted)} more`)]
          : []),
      )
    },
  }
}
