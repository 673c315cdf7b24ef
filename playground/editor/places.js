// Shows a place in an editor's text: as an underline, as a line and column, or with the cursor.
import { setDiagnostics } from '@codemirror/lint'
import { EditorView } from '@codemirror/view'

/** @typedef {import('../compiler/analyse.js').Problem} Problem */

/** @type {(view: EditorView, offset: number) => number} */
export const clamp = (view, offset) => Math.max(0, Math.min(offset, view.state.doc.length))

/** @type {(view: EditorView, range: number[]) => { from: number, to: number }} */
function visibleRange(view, range) {
  const [from, to] = range.map((offset) => clamp(view, offset))
  if (to > from) return { from, to }
  // A bare position would be a speck, so the word that starts there is underlined.
  const [word] = /^\S?[\w-]*/.exec(view.state.sliceDoc(from, from + 60)) ?? ['']
  if (word) return { from, to: from + word.length }
  // Where something is missing, that is the last character before it.
  const end = view.state.sliceDoc(0, from).trimEnd().length
  return { from: Math.max(end - 1, 0), to: end }
}

/** @type {(view: EditorView, problems: Problem[]) => import('@codemirror/state').TransactionSpec} */
export const underline = (view, problems) =>
  setDiagnostics(
    view.state,
    problems.flatMap(({ range, severity, message }) =>
      range ? { ...visibleRange(view, range), severity, message } : [],
    ),
  )

/** @type {(view: EditorView, offset: number) => string} */
export function placeOf(view, offset) {
  const at = clamp(view, offset)
  const line = view.state.doc.lineAt(at)
  return `${line.number}:${at - line.from + 1}`
}

/** @type {(view: EditorView, offset: number) => void} */
export function goTo(view, offset) {
  const anchor = clamp(view, offset)
  view.dispatch({
    selection: { anchor },
    effects: EditorView.scrollIntoView(anchor, { y: 'center' }),
  })
  view.focus()
}
