/**
 * @typedef {{ from: number, to?: number, insert: string }} Edit
 *
 * @typedef {object} Edited
 * @property {string} code
 * @property {(offset: number) => number} sourceOffset Where a place in `code` came from.
 */

/**
 * @param {string} source
 * @param {Edit[]} edits They do not overlap. Those at one place are made in the order given.
 * @returns {Edited}
 */
export function applyEdits(source, edits) {
  let code = ''
  let copied = 0
  /** @type {{ inCode: number, from: number, to: number }[]} */
  const kept = []
  const end = { from: source.length, insert: '' }
  for (const { from, to = from, insert } of /** @type {Edit[]} */ ([...edits, end]).sort(
    (a, b) => a.from - b.from,
  )) {
    kept.push({ inCode: code.length, from: copied, to: from })
    code += source.slice(copied, from) + insert
    copied = to
  }
  return {
    code,
    sourceOffset(offset) {
      const { inCode, from, to } = kept.findLast((piece) => piece.inCode <= offset) ?? kept[0]
      return Math.min(from + offset - inCode, to)
    },
  }
}
