// The template's editor, with its problems underlined.
import { html } from '@codemirror/lang-html'
import { vue } from '@codemirror/lang-vue'
import { StateEffect, StateField } from '@codemirror/state'
import { Decoration, EditorView, lineNumbers, placeholder } from '@codemirror/view'
import { baseExtensions, createEditor } from './base.js'
import { clamp, goTo, placeOf, underline } from './places.js'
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
    pointAt(range) {
      const [from, to] = range.map((offset) => clamp(view, offset))
      const scroll = to > from ? [EditorView.scrollIntoView(from, { yMargin: 40 })] : []
      view.dispatch({ effects: [setSpotlight.of([from, to]), ...scroll] })
    },
  }
}
