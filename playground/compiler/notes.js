// The hoister's explanation, packed so that tens of thousands of notes cross from the worker at
// no cost, and cut into runs that do not overlap so that the editor can search them.

/**
 * @typedef {{ level: number, hoisted: boolean, reason: string }} Verdict
 * @typedef {Verdict & { start: number, end: number }} Note
 *
 * @typedef {object} Notes
 * @property {Verdict[]} verdicts Each distinct one.
 * @property {Uint32Array} runs For each run: from, to, its element's start and end, its verdict.
 * @property {number} elementCount
 * @property {number} hoistedCount
 *
 * @typedef {Note & { from: number, to: number }} Run Text whose innermost element is the note's.
 */

const RUN_WORDS = 5

/**
 * @param {Note[]} explanation
 * @returns {Notes}
 */
export function packNotes(explanation) {
  /** @type {Map<string, number>} */
  const indexes = new Map()
  /** @type {Verdict[]} */
  const verdicts = []
  /** @type {number[]} */
  const runs = []
  /** @type {{ start: number, end: number, verdict: number }[]} */
  const open = []
  let position = 0

  /** @param {number} limit */
  function advanceTo(limit) {
    for (let inner; (inner = open.at(-1)); open.pop()) {
      const to = Math.min(inner.end, limit)
      if (to > position) runs.push(position, to, inner.start, inner.end, inner.verdict)
      position = Math.max(position, to)
      if (inner.end > limit) break
    }
    position = limit
  }

  const outerFirst = explanation.toSorted((a, b) => a.start - b.start || b.end - a.end)
  for (const { start, end, level, hoisted, reason } of outerFirst) {
    const key = `${level} ${hoisted} ${reason}`
    const verdict = indexes.get(key) ?? verdicts.push({ level, hoisted, reason }) - 1
    indexes.set(key, verdict)
    advanceTo(start)
    open.push({ start, end, verdict })
  }
  advanceTo(Infinity)
  return {
    verdicts,
    runs: Uint32Array.from(runs),
    elementCount: explanation.length,
    hoistedCount: explanation.filter(({ hoisted }) => hoisted).length,
  }
}

/**
 * @param {Notes} notes
 * @param {number} from
 * @param {number} to
 * @returns {Generator<Run>}
 */
export function* runsBetween({ runs, verdicts }, from, to) {
  let low = 0
  for (let high = runs.length / RUN_WORDS; low < high;) {
    const middle = (low + high) >> 1
    if (runs[middle * RUN_WORDS + 1] > from) high = middle
    else low = middle + 1
  }
  for (let at = low * RUN_WORDS; runs[at] < to; at += RUN_WORDS) {
    const [runFrom, runTo, start, end, verdict] = runs.subarray(at, at + RUN_WORDS)
    yield { from: runFrom, to: runTo, start, end, ...verdicts[verdict] }
  }
}
