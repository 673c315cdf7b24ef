// Wraps long lines under their own indentation, so that nesting stays visible.
import { RangeSetBuilder } from '@codemirror/state'
import { Decoration, EditorView, ViewPlugin } from '@codemirror/view'

/** In characters. A phone has no room for more. */
const DEEPEST_INDENT = 16
const HANG = 2

const INDENTS = Array.from({ length: DEEPEST_INDENT + 1 }, (_, indent) =>
  Decoration.line({ attributes: { style: `--hang: ${indent + HANG}ch` } }),
)

/** @param {EditorView} view */
function indentsFor({ state: { doc }, viewport }) {
  /** @type {RangeSetBuilder<Decoration>} */
  const indents = new RangeSetBuilder()
  for (let at = viewport.from; at <= viewport.to;) {
    const { from, to, text } = doc.lineAt(at)
    indents.add(from, from, INDENTS[text.slice(0, DEEPEST_INDENT).search(/[^ ]|$/)])
    at = to + 1
  }
  return indents.finish()
}

const hangingIndents = ViewPlugin.define(
  (view) => ({
    indents: indentsFor(view),
    /** @param {import('@codemirror/view').ViewUpdate} update */
    update({ docChanged, viewportChanged }) {
      if (docChanged || viewportChanged) this.indents = indentsFor(view)
    },
  }),
  { decorations: ({ indents }) => indents },
)

export const wrapping = [EditorView.lineWrapping, hangingIndents]
