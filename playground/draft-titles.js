// Names each draft by a line that the others lack, since many begin alike.

/**
 * @typedef {import('./drafts.js').Draft} Draft
 * @typedef {import('./state.js').Texts} Texts
 */

const EXCERPT = 32
/** What an excerpt shows of a line's start, and of the text before a difference. */
const CONTEXT = 10

/** @param {Texts} texts */
const linesOf = ({ template, data }) =>
  new Set(`${template}\n${data}`.split('\n').flatMap((line) => line.trim() || []))

/** @type {(a: string, b: string) => number} */
function sharedLength(a, b) {
  let length = 0
  while (length < a.length && a[length] === b[length]) length++
  return length
}

/** @type {(line: string, rivals: string[]) => string} */
function excerptOf(line, rivals) {
  const shared = Math.max(0, ...rivals.map((rival) => sharedLength(line, rival)))
  const telling =
    shared > EXCERPT - CONTEXT && line.length > EXCERPT
      ? `${line.slice(0, CONTEXT)}…${line.slice(shared - CONTEXT)}`
      : line
  return telling.length > EXCERPT ? `${telling.slice(0, EXCERPT)}…` : telling
}

/**
 * @param {Draft[]} drafts
 * @param {Texts[]} examples An edited one is named by its edit.
 * @returns {string[]} A different title for each draft.
 */
export function titlesOf(drafts, examples) {
  const ownLines = drafts.map(({ state }) => linesOf(state))
  /** @type {Map<string, number>} */
  const holders = new Map()
  for (const lines of [...ownLines, ...examples.map(linesOf)])
    for (const line of lines) holders.set(line, (holders.get(line) ?? 0) + 1)

  /** @type {(best: string, line: string) => string} */
  const rarer = (best, line) =>
    (holders.get(line) ?? 0) < (holders.get(best) ?? Infinity) ? line : best
  // A line of brackets alone names nothing.
  const rarest = ownLines.map((lines) =>
    [...lines].filter((line) => /[\p{L}\p{N}]/u.test(line)).reduce(rarer, ''),
  )

  const titles = drafts.map(({ savedAt, state }, index) => {
    const rivals = rarest.filter((line) => line !== rarest[index])
    const time = new Date(savedAt).toLocaleString([], { dateStyle: 'short', timeStyle: 'short' })
    return `${excerptOf(rarest[index], rivals) || 'Empty'} · Vue ${state.vue} · ${time}`
  })
  return titles.map((title, index) => {
    const older = titles.slice(index + 1).filter((other) => other === title).length
    return older ? `${title} (${older + 1})` : title
  })
}
