export const rounded = (number) => String(Number(number.toPrecision(3)))

export function duration(ms) {
  if (ms >= 1) return `${rounded(ms)} ms`
  return ms >= 0.001 ? `${rounded(ms * 1e3)} µs` : `${rounded(ms * 1e6)} ns`
}

/** The Target cell of a row. */
export const verdict = (target, isMet) => `${target}: ${isMet ? 'met' : 'MISSED'}`

/** Prints rows of cells as a Markdown table. The first row is the heading. */
export function printTable(rows) {
  const widths = rows[0].map((_, at) => Math.max(...rows.map((row) => (row[at] ?? '').length)))
  const print = (row) =>
    console.log(`| ${widths.map((width, at) => (row[at] ?? '').padEnd(width)).join(' | ')} |`)
  print(rows[0])
  print(widths.map((width) => '-'.repeat(width)))
  rows.slice(1).forEach(print)
}
