import { withPlace } from '../results.js'

/** Vue gives these two the span of an element's children, but not its text. */
const SPANS_CHILDREN = [47, 63]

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
