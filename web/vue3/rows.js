// Keeps the vnodes of the v-for rows whose values have not changed. Vue skips a vnode that meets
// itself. src/vue3/hoist/rows.c writes the code that calls this.

/**
 * @typedef {{ key: unknown, el: unknown, memo: unknown[] }} Row A vnode. Vue never copies one that
 *   has a `memo`.
 * @typedef {(values: unknown[], first: 0) => Row} MakeRow
 */

/**
 * Rows are kept only until the first key that differs: up to there Vue pairs them by position,
 * whatever other keys repeat.
 * @param {any[]} rows The values of each row, which end with its listeners. They become vnodes.
 * @param {Row[] | undefined} oldRows
 * @param {MakeRow} make
 * @returns {Row[]}
 */
function toVnodes(rows, oldRows, make) {
  for (let index = 0; index < rows.length; index++) {
    const values = rows[index]
    const old = oldRows?.[index]
    if (old?.el) {
      const { memo } = old
      const last = values.length - 1
      let same = 0
      while (same < last && memo[same] === values[same]) same++
      if (same === last) {
        memo[last] = values[last]
        rows[index] = old
        continue
      }
    }
    const row = (rows[index] = make(values, 0))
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
  const finish = (rows, number, make) => (lists[number] = toVnodes(rows, oldLists?.[number], make))
  keeper.rowLists = null
  const tree = render(finish)
  keeper.rowLists = lists
  return tree
}
