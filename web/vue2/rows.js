// What a kept row needs on Vue 2.
import { renderKeepingRows } from '../rows.js'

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

/**
 * Vue may pair a kept row with some other vnode, or mount it again. It then works on a copy that
 * shares the row's listeners and children, so the hooks give that copy new ones.
 * @type {import('../rows.js').Keep}
 */
function keepRow(row, values, mark, make) {
  const { elm, data, memo } = row
  if (!elm || !data) return
  for (let at = 0; (at = values.indexOf(mark, at) + 1);) memo[at] = values[at]
  data.hook ??= hooksOf(row, memo, make)
  return row
}

/** @type {(row: import('../rows.js').Row, memo: unknown[], make: import('../rows.js').MakeRow) => object} */
function hooksOf(row, memo, make) {
  /** @param {import('../rows.js').Row} copy */
  const init = (copy) => {
    const { data, children } = make(memo)
    Object.assign(copy, { data, children })
    row.memo = null
  }
  /** @type {(old: unknown, copy: import('../rows.js').Row) => void} */
  const prepatch = (_old, copy) => init(copy)
  return { init, prepatch }
}

/** @param {Function} code A render function that takes `_$r` and `_$k` (src/vue2/rows.c). */
export function keepingRows(code) {
  const keepers = new WeakMap()
  /** @this {object} */
  return function () {
    const keeper = keepers.get(this) ?? keepers.set(this, {}).get(this)
    return renderKeepingRows(keeper, keepRow, comparableClass, (finish) =>
      code.call(this, finish, comparableClass),
    )
  }
}
