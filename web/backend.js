import { ERROR, ERROR_INVALID_EXPRESSION, REJECTED_BY_ENGINE } from './boundary.js'

/**
 * How templates become functions in one build.
 * @typedef {object} Backend
 * @property {import('./engine.js').Engine} engine
 * @property {(code: string, parameter?: string) => Function} toFunction Throws if it cannot.
 * @property {(code: Function) => Function} [keepingRows] For a Vue 2 engine that gives kept rows.
 */

/** @type {Backend['toFunction']} */
export const evaluate = (code, parameter = '') => new Function(parameter, code)

/** @type {(read: (text: string) => unknown) => (text: string) => boolean} */
export const parses = (read) => (text) => {
  try {
    return !!read(text)
  } catch {
    return false
  }
}

/**
 * Adds what the engine threw to the diagnostics, unless they say why already. A second compile, in
 * which the engine is asked about each piece of JavaScript, finds its place.
 * @param {import('./engine.js').Diagnostic[]} diagnostics
 * @param {unknown} error
 * @param {Backend} backend
 * @param {string} template
 * @param {import('./engine.js').Request} request
 */
export function noteRejection(diagnostics, error, { engine, toFunction }, template, request) {
  const isSyntax = error instanceof SyntaxError
  if (isSyntax && diagnostics.some(({ severity }) => severity === ERROR)) return
  const found = isSyntax
    ? engine(template, { ...request, accepts: parses(toFunction) }).diagnostics
    : []
  diagnostics.push({
    ...found.find(({ code }) => code === REJECTED_BY_ENGINE),
    severity: ERROR,
    code: ERROR_INVALID_EXPRESSION,
    message: `The template's code cannot run: ${error}`,
  })
}
