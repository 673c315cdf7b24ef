// Keeps the vnodes of the v-for rows whose values have not changed. Vue skips a vnode that meets
// itself. src/vue3/hoist/rows.c writes the code that calls this, and says what `mark` stands before.

/**
 * @typedef {Record<string, any>} Row A vnode, with its values in `memo`. Vue never copies one that
 *   has a `memo`.
 * @typedef {(values: unknown[], before: -1, listener: typeof listenerAt) => Row} MakeRow
 */

// Vue's patch flags.
const HAS_STYLE = 4
const IS_LIST = 128 | 256

/** @type {(memo: any[], at: number) => (...event: unknown[]) => unknown} It calls the latest. */
const listenerAt =
  (memo, at) =>
  (...event) => {
    const listener = memo[at]
    return listener(...event)
  }

/** @type {(memo: any[], values: any[], mark: unknown) => boolean} */
function isSame(memo, values, mark) {
  for (let at = 0; at < values.length; at++) {
    if (memo[at] !== values[at]) return false
    if (values[at] !== mark || !Array.isArray(values[++at])) continue
    if (memo[at].length !== values[at].length) return false
    for (let item = 0; item < values[at].length; item++)
      if (!isSame(memo[at][item], values[at][item], mark)) return false
  }
  return true
}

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
 * Gives a kept row its latest listeners and styles. Vue sets a style again on every update, which
 * undoes what other scripts did to it, so a styled row is patched against a copy, its `before`.
 * @type {(row: Row, memo: any[], values: any[], mark: unknown, next: number) => number}
 */
function refresh(row, memo, values, mark, next) {
  for (let at = 0; at < values.length; at++) {
    if (values[at] !== mark) continue
    const value = values[++at]
    if (typeof value === 'function') {
      memo[at] = value
    } else if (Array.isArray(value)) {
      for (let item = 0; item < value.length; item++)
        next = refresh(row, memo[at][item], value[item], mark, next)
    } else {
      row.before ??= copyStyled(row, (row.styled = []))
      const props = row.styled[next++]
      row.styled[next++].style = props.style
      props.style = value
    }
  }
  return next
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
  for (let index = 0; index < rows.length; index++) {
    const values = rows[index]
    const old = oldRows?.[index]
    if (oldRows && old?.el && isSame(old.memo, values, mark)) {
      if (refresh(old, old.memo, values, mark, 0)) oldRows[index] = old.before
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
 * A list that a render skips is forgotten, as are all if it throws, since Vue then unmounts them.
 * @param {{ rowLists?: Row[][] | null }} keeper Holds the rows until the next render.
 * @param {(finish: Function) => unknown} render
 */
export function renderKeepingRows(keeper, render) {
  const oldLists = keeper.rowLists
  /** @type {Row[][]} */
  const lists = []
  /** @type {(rows: unknown[][], number: number, make: MakeRow) => Row[]} */
  const finish = (rows, number, make) =>
    (lists[number] = toVnodes(rows, oldLists?.[number], make, keeper))
  keeper.rowLists = null
  const tree = render(finish)
  keeper.rowLists = lists
  return tree
}
