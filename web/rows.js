// What both versions need to keep the vnodes of a v-for row whose values have not changed. Each
// version's rows.c writes the code that gives those values, and says what `mark` stands before.

/** @typedef {Record<string, any>} Row A vnode, with its values in `memo`. */

/** @type {(memo: any[], at: number) => (...event: unknown[]) => unknown} It calls the latest. */
export const listenerAt =
  (memo, at) =>
  (...event) => {
    const listener = memo[at]
    return listener(...event)
  }

/** @type {(memo: any[], values: any[], mark: unknown) => boolean} */
export function isSame(memo, values, mark) {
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
 * Gives a kept row its latest listeners, and `styles` the other marked values.
 * @type {(memo: any[], values: any[], mark: unknown, styles?: unknown[]) => void}
 */
export function refresh(memo, values, mark, styles) {
  for (let at = 0; at < values.length; at++) {
    if (values[at] !== mark) continue
    const value = values[++at]
    if (typeof value === 'function') memo[at] = value
    else if (!Array.isArray(value)) styles?.push(value)
    else
      for (let item = 0; item < value.length; item++)
        refresh(memo[at][item], value[item], mark, styles)
  }
}

/**
 * A list that a render skips is forgotten, as are all if it throws.
 * @param {{ rowLists?: Row[][] | null }} keeper Holds the rows until the next render.
 * @param {(lists: Row[][], oldLists: Row[][]) => unknown} render
 */
export function withLists(keeper, render) {
  const oldLists = keeper.rowLists ?? []
  /** @type {Row[][]} */
  const lists = []
  keeper.rowLists = null
  const tree = render(lists, oldLists)
  keeper.rowLists = lists
  return tree
}
