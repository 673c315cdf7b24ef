// The backend for pages that forbid `eval`.
import { parses } from '../backend.js'
import { closureOf } from './closures.js'
import { toRegExp } from './values.js'

/**
 * @param {import('../engine.js').Engine} engine One that gives code trees.
 * @returns {import('../backend.js').Backend}
 */
export const cspBackend = (engine) => ({
  // Such a module asks only about regular expressions.
  engine: (template, request) => engine(template, { ...request, accepts: parses(toRegExp) }),
  toFunction: (code) => closureOf(JSON.parse(code))([]),
})
