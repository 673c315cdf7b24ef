// Keeps the rows whose values have not changed. Vue skips a vnode that meets itself, and never
// copies one that has a `memo`.
import { isSame, listenerAt, refresh, withLists } from '../rows.js'

/**
 * @typedef {import('../rows.js').Row} Row
 * @typedef {(values: unknown[], before: -1, listener: typeof listenerAt) => Row} MakeRow
 */

// Vue's patch flags.
const HAS_STYLE = 4
const IS_LIST = 128 | 256

/**
 * A copy of what leads to a style. `styled` gets the props of each styled vnode and of its copy.
 * @type {(vnode: Row, styled: Row[]) => Row}
 */
function copyStyled(vnode, styled) {
  const count = styled.length
  const copy = { ...vnode }
  const field = vnode.patchFlag & IS_LIST ? 'children' : 'dynamicChildren'
  if (vnode.patchFlag & HAS_STYLE) styled.push(vnode.props, (copy.props = { ...vnode.props }))
  copy[field] &&= copy[field].map((/** @type {Row} */ child) => copyStyled(child, styled))
  return styled.length > count ? copy : vnode
}

/**
 * Vue sets a style again on every update, which undoes what other scripts did to it. So a kept row
 * gets its new styles, and is patched against a copy that has the old ones, which this returns.
 * @type {(row: Row, styles: unknown[]) => Row}
 */
function restyle(row, styles) {
  row.before ??= copyStyled(row, (row.styled = []))
  const { styled } = row
  for (let at = styled.length; at; at -= 2) {
    styled[at - 1].style = styled[at - 2].style
    styled[at - 2].style = styles.pop()
  }
  return row.before
}

/**
 * Rows are kept only until the first key that differs: up to there Vue pairs them by position,
 * whatever other keys repeat.
 * @param {any[]} rows The values of each row. They become vnodes.
 * @param {Row[] | undefined} oldRows
 * @param {MakeRow} make
 * @param {unknown} mark
 * @returns {Row[]}
 */
function toVnodes(rows, oldRows, make, mark) {
  /** @type {unknown[]} */
  const styles = []
  for (let index = 0; index < rows.length; index++) {
    const values = rows[index]
    const old = oldRows?.[index]
    if (oldRows && old?.el && isSame(old.memo, values, mark)) {
      refresh(old.memo, values, mark, styles)
      if (styles.length) oldRows[index] = restyle(old, styles)
      rows[index] = old
      continue
    }
    const row = (rows[index] = make(values, -1, listenerAt))
    row.memo = values
    if (row.key !== old?.key) oldRows = undefined
  }
  return rows
}

/**
 * @param {object} keeper
 * @param {unknown} mark
 * @param {(finish: (rows: unknown[][], number: number, make: MakeRow) => Row[]) => unknown} render
 */
export const renderKeepingRows = (keeper, mark, render) =>
  withLists(keeper, (lists, oldLists) =>
    render((rows, number, make) => (lists[number] = toVnodes(rows, oldLists[number], make, mark))),
  )
