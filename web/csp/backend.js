// The backend for pages that forbid `eval`.
import { NOTE } from '../engine.js'
import { closureOf } from './closures.js'
import { BAD_PATTERN } from './tree.js'
import { toRegExp } from './values.js'

/**
 * @param {import('../engine.js').Engine} engine One that gives code trees.
 * @returns {import('../backend.js').Backend}
 */
export const cspBackend = (engine) => ({
  engine(template, request) {
    const output = engine(template, request)
    // Each note holds a regular expression, which only the page can judge. Told of a bad one, the
    // compiler reports it with its place.
    for (const { severity, message } of output.diagnostics) {
      try {
        if (severity === NOTE) toRegExp(message)
      } catch {
        const texts = [...(request.texts ?? [])]
        texts[BAD_PATTERN] = message
        return engine(template, { ...request, texts })
      }
    }
    return output
  },
  toFunction: (code) => closureOf(JSON.parse(code))([]),
})
