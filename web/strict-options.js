// A page takes any value that Vue takes. `compile` is stricter, since its caller is there to be told.
import { demand, isString } from './options.js'

/**
 * @typedef {import('./options.js').Reader} Reader
 * @typedef {[holds: (value: any) => unknown, expected: string]} Check
 */

/** @type {Check} */
export const BOOLEAN = [(value) => typeof value === 'boolean', 'true or false']

/** @type {Check} */
export const FUNCTION = [(value) => typeof value === 'function', 'a function']

/** @type {(...values: unknown[]) => Check} */
export const oneOf = (...values) => [
  (value) => values.includes(value),
  values.map((value) => JSON.stringify(value)).join(' or '),
]

/** @param {any} value */
const isPair = (value) => Array.isArray(value) && value.length === 2 && value.every(isString)

/**
 * @param {Map<string, Reader>[]} groups Later ones win.
 * @param {Record<string, Check>} ownChecks Beside those that both versions share.
 */
export function strictReaders(groups, ownChecks) {
  const readers = new Map(groups.flatMap((group) => [...group]))
  /** @type {Record<string, Check>} */
  const checks = {
    comments: BOOLEAN,
    tuned: BOOLEAN,
    explain: BOOLEAN,
    whitespace: oneOf('condense', 'preserve'),
    delimiters: [isPair, 'two strings that are not empty'],
    ...ownChecks,
  }
  for (const [name, [holds, expected]] of Object.entries(checks)) {
    const read = readers.get(name)
    readers.set(name, (settings, value) => {
      demand(holds(value), name, expected)
      read?.(settings, value, name)
    })
  }
  return readers
}
