// Tints the template by constant level, and says why on hover.
import { RangeSetBuilder, StateEffect, StateField } from '@codemirror/state'
import { Decoration, hoverTooltip, ViewPlugin } from '@codemirror/view'
import { runsBetween } from '../compiler/notes.js'
import { describeNote } from '../ui/verdict.js'

/**
 * @typedef {import('../compiler/notes.js').Notes} Notes
 * @typedef {import('@codemirror/view').EditorView} EditorView
 */

/** @type {import('@codemirror/state').StateEffectType<Notes>} */
export const setNotes = StateEffect.define()

/** Null from an edit until its compile is back. */
export const notesField = StateField.define({
  create: () => /** @type {Notes | null} */ (null),
  update: (notes, { effects, docChanged }) =>
    effects.find((effect) => effect.is(setNotes))?.value ?? (docChanged ? null : notes),
})

const MARKS = [0, 1, 2, 3].map((level) => Decoration.mark({ class: `tint level-${level}` }))

/**
 * Only what is on screen is marked, and indentation is left clear.
 * @type {(view: EditorView, notes: Notes) => import('@codemirror/view').DecorationSet}
 */
function marksFor(view, notes) {
  /** @type {RangeSetBuilder<Decoration>} */
  const marks = new RangeSetBuilder()
  for (const visible of view.visibleRanges) {
    for (const run of runsBetween(notes, visible.from, visible.to)) {
      const from = Math.max(run.from, visible.from)
      const text = view.state.sliceDoc(from, Math.min(run.to, visible.to))
      for (const { 0: piece, index } of text.matchAll(/\S.*| +(?=\S)/g)) {
        const isIndent = piece[0] === ' ' && index > 0
        if (!isIndent) marks.add(from + index, from + index + piece.length, MARKS[run.level])
      }
    }
  }
  return marks.finish()
}

const tints = ViewPlugin.define(
  () => ({
    marks: Decoration.none,
    /** @param {import('@codemirror/view').ViewUpdate} update */
    update({ view, state, startState, changes, viewportChanged }) {
      const notes = state.field(notesField)
      if (!notes) this.marks = this.marks.map(changes)
      else if (viewportChanged || notes !== startState.field(notesField))
        this.marks = marksFor(view, notes)
    },
  }),
  { decorations: ({ marks }) => marks },
)

/**
 * The note on the innermost element that holds the character after `position`.
 * @param {import('@codemirror/state').EditorState} state
 * @param {number} position
 */
export function noteAt(state, position) {
  const notes = state.field(notesField)
  const [run] = notes ? runsBetween(notes, position, position + 1) : []
  if (!run) return undefined
  const tag = /^<([^\s/>]+)/.exec(state.sliceDoc(run.start, run.start + 60))?.[1]
  return { ...run, tag }
}

const reasons = hoverTooltip(
  ({ state }, position, side) => {
    const note = noteAt(state, side < 0 ? position - 1 : position)
    if (!note) return null
    const line = state.doc.lineAt(position)
    return {
      pos: Math.max(note.from, line.from),
      end: Math.min(note.to, line.to),
      create: () => ({ dom: describeNote(note) }),
    }
  },
  { hoverTime: 120, hideOnChange: true },
)

export const tinting = [notesField, tints, reasons]
