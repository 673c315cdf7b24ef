/** A template tag that gives each non-blank line, trimmed, with its backslashes as typed. */
export function lines(strings, ...values) {
  return String.raw(strings, ...values)
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)
}

/** Vue 2 needs a single root. */
export const inRoot = (markup) => `<div>${markup}</div>`

/** Turns templates into cases that share `settings`. */
export const casesWith = (settings, templates) =>
  templates.map((template) => ({ ...settings, template }))
