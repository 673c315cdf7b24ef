// The backend for pages that forbid `eval`.
import { ERROR, NOTE } from '../engine.js'
import { closureOf } from './closures.js'
import { toRegExp } from './values.js'

/**
 * The place of `text`, or of as much of its start as entities leave intact.
 * @type {(template: string, text: string) => import('../engine.js').Position}
 */
function positionOf(template, text) {
  while (!template.includes(text)) text = text.slice(0, text.length / 2)
  const offset = template.indexOf(text)
  const lines = template.slice(0, offset).split('\n')
  return { offset, line: lines.length, column: lines[lines.length - 1].length + 1 }
}

/**
 * @param {import('../engine.js').Engine} engine One that gives code trees.
 * @returns {import('../backend.js').Backend}
 */
export const cspBackend = (engine) => ({
  engine(template, request) {
    const output = engine(template, request)
    // Each note holds a regular expression, or a name inside one. Only the page can judge those.
    for (const note of output.diagnostics) {
      try {
        if (note.severity === NOTE) toRegExp(note.message)
      } catch {
        note.at = positionOf(template, note.message.replace(/^\/\(\?<|>\)\/$/g, ''))
        note.severity = ERROR
        note.message = 'This JavaScript is invalid or needs eval.'
        return { ...output, code: '', staticFns: [], diagnostics: [note] }
      }
    }
    output.diagnostics = output.diagnostics.filter(({ severity }) => severity !== NOTE)
    return output
  },
  toFunction: (code) => closureOf(JSON.parse(code))([]),
})
