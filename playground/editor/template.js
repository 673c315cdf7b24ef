// The template's editor, with its problems underlined.
import { html } from '@codemirror/lang-html'
import { vue } from '@codemirror/lang-vue'
import { setDiagnostics } from '@codemirror/lint'
import { StateEffect, StateField } from '@codemirror/state'
import { Decoration, EditorView, lineNumbers, placeholder, tooltips } from '@codemirror/view'
import { baseExtensions, createEditor } from './base.js'
import { noteAt, notesField, setNotes, tinting } from './tint.js'

/** @typedef {ReturnType<typeof createTemplateEditor>} TemplateEditor */

/** @type {import('@codemirror/state').StateEffectType<[number, number]>} */
const setSpotlight = StateEffect.define()

/** The source of the node chosen in the tree. */
const spotlight = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, selection }) {
    const range = effects.find((effect) => effect.is(setSpotlight))?.value
    if (!range) return docChanged || selection ? Decoration.none : marks
    const [from, to] = range
    return Decoration.set(to > from ? Decoration.mark({ class: 'spotlight' }).range(from, to) : [])
  },
  provide: (field) => EditorView.decorations.from(field),
})

/**
 * @param {HTMLElement} parent
 * @param {import('../store.js').Store} store
 * @param {(note: ReturnType<typeof noteAt>) => void} onNote Given the note at the cursor.
 */
export function createTemplateEditor(parent, store, onNote) {
  const view = createEditor(parent, store, 'template', [
    baseExtensions('Template'),
    lineNumbers(),
    placeholder('Type or paste a Vue template'),
    vue({ base: html({ autoCloseTags: false, selfClosingTags: true }) }),
    tooltips({ position: 'fixed' }),
    tinting,
    spotlight,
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

  /** @param {number[]} range */
  const clamp = (range) => range.map((offset) => Math.min(offset, view.state.doc.length))

  return {
    /** @param {import('../compiler/analyse.js').Analysis} analysis */
    show({ problems, notes }) {
      const diagnostics = problems.flatMap(({ range, severity, message }) => {
        if (!range) return []
        const [from, to] = clamp(range)
        // A bare position would be a speck, so the word that starts there is underlined.
        const word = /^\S?[\w-]*/.exec(view.state.sliceDoc(from, from + 60))?.[0] ?? ''
        return { from, to: to > from ? to : from + word.length, severity, message }
      })
      view.dispatch(setDiagnostics(view.state, diagnostics), { effects: setNotes.of(notes) })
    },
    /** @param {number} offset */
    placeOf(offset) {
      const [at] = clamp([offset])
      const line = view.state.doc.lineAt(at)
      return `${line.number}:${at - line.from + 1}`
    },
    /** @param {number} offset */
    goTo(offset) {
      const [anchor] = clamp([offset])
      view.dispatch({
        selection: { anchor },
        effects: EditorView.scrollIntoView(anchor, { y: 'center' }),
      })
      view.focus()
    },
    /** @param {number[]} range */
    pointAt(range) {
      const [from, to] = clamp(range)
      const scroll = to > from ? [EditorView.scrollIntoView(from, { yMargin: 40 })] : []
      view.dispatch({ effects: [setSpotlight.of([from, to]), ...scroll] })
    },
  }
}
