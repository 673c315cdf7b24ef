const CONTEXT_LINES = 2

/** @type {(indent: number, width: number) => string} */
const marks = (indent, width) =>
  `   |  ${' '.repeat(Math.max(indent, 0))}${'^'.repeat(Math.max(width, 0))}`

/**
 * The lines around a range, numbered, with marks under the range. Every line break counts as one
 * character, as in Vue.
 * @param {string} source
 * @param {number} [start]
 * @param {number} [end]
 */
export function generateCodeFrame(source, start = 0, end = source.length) {
  const lines = source.split(/\r?\n/)
  let offset = 0
  const starts = [0, ...lines.map((line) => (offset += line.length + 1))]
  // Vue takes a range at the very start of a line to be on the line before.
  const first = lines.findIndex((_line, index) => starts[index + 1] >= start)
  if (first < 0) return ''
  const rows = []
  for (let index = Math.max(first - CONTEXT_LINES, 0); index < lines.length; index++) {
    const line = lines[index]
    const rest = end - starts[index]
    if (index > first + CONTEXT_LINES && rest <= 0) break
    rows.push(`${`${index + 1}`.padEnd(3)}|  ${line}`)
    if (index === first) {
      const indent = start - starts[index]
      rows.push(marks(indent, end > starts[index + 1] ? line.length - indent : end - start))
    } else if (index > first && rest > 0) {
      rows.push(marks(0, Math.min(rest, line.length)))
    }
  }
  return rows.join('\n')
}
