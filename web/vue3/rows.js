// What a kept row needs on Vue 3. Vue never copies a vnode that has a `memo`.

/** @typedef {import('../rows.js').Row} Row */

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

/** @type {import('../rows.js').Keep} */
export const keepRow = (row, values, mark) =>
  row.el && (refresh(row, row.memo, values, mark, 0) ? row.before : row)
