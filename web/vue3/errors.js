import { ERROR_KEEP_ALIVE_CHILDREN, ERROR_TRANSITION_CHILDREN } from '../boundary.js'
import { withPlace } from '../results.js'

/** Vue gives these two the span of an element's children, but not its text. */
const SPANS_CHILDREN = [ERROR_KEEP_ALIVE_CHILDREN, ERROR_TRANSITION_CHILDREN]

/**
 * @param {string} template
 * @param {import('../engine.js').Diagnostic} diagnostic
 */
export function toError(template, diagnostic) {
  const { message, code, start, end, severity } = diagnostic
  const source = SPANS_CHILDREN.includes(code) ? '' : template.slice(start?.offset, end?.offset)
  const error = Object.assign(new SyntaxError(message), severity ? {} : { code }, {
    loc: start && { start, end, source },
  })
  return withPlace(error, diagnostic)
}
