// The template's editor, with its problems underlined.
import { html } from '@codemirror/lang-html'
import { vue } from '@codemirror/lang-vue'
import { EditorView, lineNumbers, placeholder } from '@codemirror/view'
import { baseExtensions, createEditor } from './base.js'
import { goTo, placeOf, underline } from './places.js'
import { shine, spotlight } from './spotlight.js'
import { noteAt, notesField, setNotes, tinting } from './tint.js'

/** @typedef {ReturnType<typeof createTemplateEditor>} TemplateEditor */

/**
 * @param {HTMLElement} parent
 * @param {import('../store.js').Store} store
 * @param {(note: ReturnType<typeof noteAt>) => void} onNote Given the note at the cursor.
 */
export function createTemplateEditor(parent, store, onNote) {
  /** @type {(offset: number, wasMoved: boolean) => void} Typing does not count as moving it. */
  let onCursor = () => {}
  const view = createEditor(parent, store, 'template', [
    baseExtensions('Template'),
    lineNumbers(),
    placeholder('Type or paste a Vue template'),
    vue({ base: html({ autoCloseTags: false, selfClosingTags: true }) }),
    tinting,
    spotlight,
    EditorView.updateListener.of(({ state, selectionSet, docChanged, view }) => {
      if (selectionSet && view.hasFocus) onCursor(state.selection.main.head, !docChanged)
    }),
    EditorView.updateListener.of(({ state, startState, selectionSet }) => {
      const notes = state.field(notesField)
      if (!notes || (!selectionSet && notes === startState.field(notesField))) return
      const { from } = state.selection.main
      const isAtLineEnd = from > 0 && from === state.doc.lineAt(from).to
      onNote(noteAt(state, isAtLineEnd ? from - 1 : from))
    }),
  ])

  // The list of problems takes its room from the editor, and must not cover the cursor.
  new ResizeObserver(() => view.hasFocus && view.dispatch({ scrollIntoView: true })).observe(parent)

  return {
    focus: () => view.focus(),
    /** @param {import('../compiler/analyse.js').Analysis} analysis */
    show({ problems, notes }) {
      view.dispatch(underline(view, problems), { effects: setNotes.of(notes) })
    },
    /** @param {number} offset */
    placeOf: (offset) => placeOf(view, offset),
    /** @param {number} offset */
    goTo: (offset) => goTo(view, offset),
    /** @param {number[]} range */
    pointAt: (range) => shine(view, [range], true),
    /** @param {typeof onCursor} listener */
    watchCursor: (listener) => void (onCursor = listener),
  }
}
