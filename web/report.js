// Shows diagnostics to people.

const WIDEST_EXCERPT = 100

/**
 * The message, its place, and the line that it is about with a mark under it.
 * @param {string} template
 * @param {import('./engine.js').Diagnostic} diagnostic
 */
export function describe(template, { message, at, end }) {
  if (!at) return message
  const start = at.offset - Math.min(at.column - 1, WIDEST_EXCERPT / 2)
  const [excerpt] = template.slice(start, start + WIDEST_EXCERPT).split(/\r?\n/)
  const indent = at.offset - start
  const width = Math.min((end ?? at).offset - at.offset, excerpt.length - indent)
  const gutter = ' '.repeat(`${at.line}`.length)
  return (
    `${message} (line ${at.line}, column ${at.column})\n` +
    `${at.line} |  ${excerpt.replace(/\t/g, ' ')}\n` +
    `${gutter} |  ${' '.repeat(indent)}${'^'.repeat(Math.max(width, 1))}`
  )
}

/**
 * A production build of Vue has a `warn` that does nothing.
 * @param {Function} warn
 */
export const isSilent = (warn) => /\{\s*\}$/.test(`${warn}`)

/** @param {string} message */
export const logError = (message) => console.error(`[vuecc] ${message}`)
