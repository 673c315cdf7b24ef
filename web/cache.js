// Compiled templates, by their text and everything else that shaped them.

/**
 * @typedef {object} Entry
 * @property {number} flags
 * @property {import('./engine.js').Request['texts']} texts
 * @property {unknown} owner
 * @property {Map<string, number> | null} answers What the compile asked its callback, and heard.
 * @property {any} value
 */

// Two generations bound it without bookkeeping on a hit: when the young one is full, the old one
// goes. An entry that is used again moves back to the young one.
const GENERATION_WEIGHT = 4 << 20
/** A template weighs its length plus this, so a generation holds at most 2,048. */
const ENTRY_WEIGHT = 2 << 10
/** How many sets of options one template is kept for. */
const MOST_VARIANTS = 16

/** @type {Map<string, Entry[]>} */
let young = new Map()
/** @type {Map<string, Entry[]>} */
let old = new Map()
let weight = 0
let hits = 0
let misses = 0

/** @type {(template: string, entries: Entry[], added: number) => void} */
function keep(template, entries, added) {
  old.delete(template)
  young.set(template, entries)
  weight += (template.length + ENTRY_WEIGHT) * added
  if (weight < GENERATION_WEIGHT) return
  old = young
  young = new Map()
  weight = 0
}

/**
 * Two callbacks that give the same answers are the same callback, and one that has changed its
 * mind is another.
 * @type {(entry: Entry, request: import('./engine.js').Request) => boolean}
 */
function fits(entry, { flags, texts, ask, owner }) {
  if (entry.flags !== flags || entry.owner !== owner) return false
  if (!entry.answers !== !ask || !entry.texts !== !texts) return false
  if (texts?.some((text, i) => text !== entry.texts?.[i])) return false
  if (ask) for (const [name, answer] of entry.answers ?? []) if (ask(name) !== answer) return false
  return true
}

/**
 * @template {import('./engine.js').Request} R
 * @template T
 * @template C
 * @param {string} template
 * @param {R} request
 * @param {(template: string, request: R, context: C) => T} make Called on a miss. It may keep
 *   `request`, whose callback will go on giving the answers that it first gave.
 * @param {C} context
 * @returns {T}
 */
export function cached(template, request, make, context) {
  let entries = young.get(template)
  if (!entries && (entries = old.get(template))) keep(template, entries, entries.length)
  for (let i = 0; entries && i < entries.length; i++) {
    if (!fits(entries[i], request)) continue
    hits++
    return entries[i].value
  }
  misses++
  const { flags, texts, ask, owner } = request
  const answers = ask && new Map()
  /** @param {string} name */
  const remember = (name) => answers?.get(name) ?? answers?.set(name, ask?.(name)).get(name)
  const value = make(template, { ...request, ask: ask && remember }, context)
  keep(
    template,
    [{ flags, texts, owner, answers, value }, ...(entries ?? [])].slice(0, MOST_VARIANTS),
    1,
  )
  return value
}

/** Empties the cache and zeroes its counters. */
export function clearCache() {
  young = new Map()
  old = new Map()
  weight = hits = misses = 0
}

export const cacheStats = () => ({
  hits,
  misses,
  size: [...young.values(), ...old.values()].flat().length,
})
