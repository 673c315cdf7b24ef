// Keeps the vnodes of the v-for rows whose values have not changed. Vue skips a vnode that meets
// itself. Each version's rows.c writes the code that calls this, and says what `mark` stands before.

/**
 * @typedef {Record<string, any>} Row A vnode, with its values in `memo`.
 * @typedef {(values: unknown[]) => Row} MakeRow
 * @typedef {(row: Row, values: any[], mark: unknown, make: MakeRow) => Row | void} Keep Readies a row
 *   for another render, and gives what stands for it in the last one; or nothing, if it must go.
 */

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
 * Rows are kept only until the first key that differs: up to there Vue pairs them by position,
 * whatever other keys repeat.
 * @param {any[]} rows The values of each row. They become vnodes.
 * @param {Row[] | undefined} oldRows
 * @param {MakeRow} make
 * @param {Keep} keep
 * @param {unknown} mark
 * @returns {Row[]}
 */
function toVnodes(rows, oldRows, make, keep, mark) {
  for (let index = 0; index < rows.length; index++) {
    const values = rows[index]
    const old = oldRows?.[index]
    const before = old?.memo && isSame(old.memo, values, mark) && keep(old, values, mark, make)
    if (oldRows && before) {
      oldRows[index] = before
      rows[index] = old
      continue
    }
    const row = (rows[index] = make(values))
    row.memo = values
    if (row.key !== old?.key) oldRows = undefined
  }
  return rows
}

/**
 * A list that a render skips is forgotten, as are all if it throws.
 * @param {{ rowLists?: Row[][] | null }} keeper Holds the rows until the next render.
 * @param {Keep} keep
 * @param {unknown} mark
 * @param {(finish: Function) => unknown} render
 */
export function renderKeepingRows(keeper, keep, mark, render) {
  const oldLists = keeper.rowLists
  /** @type {Row[][]} */
  const lists = []
  /** @type {(rows: unknown[][], number: number, code: Function) => Row[]} */
  const finish = (rows, number, code) => {
    /** @type {MakeRow} */
    const make = (values) => code(values, -1, listenerAt)
    return (lists[number] = toVnodes(rows, oldLists?.[number], make, keep, mark))
  }
  keeper.rowLists = null
  const tree = render(finish)
  keeper.rowLists = lists
  return tree
}
