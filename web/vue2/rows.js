// Keeps the children of the rows whose values have not changed. Vue skips an array of children that
// meets itself.
import { isSame, listenerAt, refresh, withLists } from '../rows.js'

/**
 * @typedef {import('../rows.js').Row} Row
 * @typedef {(values: unknown[], before: -1, listener: typeof listenerAt) => Row} MakeChildren
 */

/**
 * A class as the text that Vue would make of it. One that Vue would watch deeply, or whose text
 * cannot be had so simply, comes back in a new array, which is the same as no earlier value.
 * @type {(value: any) => unknown}
 */
function comparableClass(value) {
  if (!value || typeof value !== 'object') return value
  if (value.__ob__) return [value]
  const isList = Array.isArray(value)
  let text = ''
  for (const name in value) {
    const item = isList ? comparableClass(value[+name]) : value[name]
    if (item && typeof item === 'object') return [value]
    if (item && (!isList || typeof item === 'string'))
      text += (text && ' ') + (isList ? item : name)
  }
  return text
}

/** @type {(row: Row, old: Row | undefined, values: unknown[], make: MakeChildren) => Row} */
function giveChildren(row, old, values, make) {
  const renew = () => (row.children = make(row.memo, -1, listenerAt).children)
  row.memo = values
  if (!old?.elm || !isSame(old.memo, values, comparableClass)) return (renew(), row)
  refresh((row.memo = old.memo), values, comparableClass)
  row.children = old.children
  // Vue pairs siblings by their tags, so it may mount the row anew, or patch a stranger into it.
  row.data.hook = {
    init: renew,
    prepatch: (/** @type {Row} */ other) => other.children === row.children || renew(),
  }
  return row
}

/** @param {Function} code A render function that takes `_$r` and `_$k` (src/vue2/rows.c). */
export function keepingRows(code) {
  const keepers = new WeakMap()
  /** @this {object} */
  return function () {
    return withLists(keepers.get(this) ?? keepers.set(this, {}).get(this), (lists, oldLists) => {
      /** @type {(row: Row, values: unknown[], number: number, make: MakeChildren) => Row} */
      const finish = (row, values, number, make) => {
        const index = (lists[number] ??= []).push(row) - 1
        return giveChildren(row, oldLists[number]?.[index], values, make)
      }
      return code.call(this, finish, comparableClass)
    })
  }
}
