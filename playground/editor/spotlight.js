// Marks the text in one editor that belongs to the cursor in the other.
import { StateEffect, StateField } from '@codemirror/state'
import { Decoration, EditorView } from '@codemirror/view'
import { clamp } from './places.js'

/** @type {import('@codemirror/state').StateEffectType<number[][]>} */
const setSpotlight = StateEffect.define()

const MARK = Decoration.mark({ class: 'spotlight' })

export const spotlight = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, selection }) {
    const ranges = effects.find((effect) => effect.is(setSpotlight))?.value
    if (!ranges) return docChanged || selection ? Decoration.none : marks
    return Decoration.set(ranges.map(([from, to]) => MARK.range(from, to)))
  },
  provide: (field) => EditorView.decorations.from(field),
})

/** @type {(view: EditorView, ranges: number[][], scrolls: boolean) => void} */
export function shine(view, ranges, scrolls) {
  const shown = ranges
    .map((range) => range.map((offset) => clamp(view, offset)))
    .filter(([from, to]) => to > from)
  const scroll =
    scrolls && shown.length ? [EditorView.scrollIntoView(shown[0][0], { yMargin: 40 })] : []
  view.dispatch({ effects: [setSpotlight.of(shown), ...scroll] })
}
