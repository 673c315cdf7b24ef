// Times both compilers in turns, so that a busy machine slows them alike.
import { compilerOptions, readingOptions } from '../compiler-options.js'

/**
 * @typedef {(template: string, options: any) => any} Compile
 *
 * @typedef {object} Runners
 * @property {Compile} official
 * @property {Compile} ours
 * @property {Compile} cached
 * @property {() => { hits: number, misses: number }} cacheStats
 * @property {(result: any) => string} codeOf
 *
 * @typedef {object} RaceResult
 * @property {number[]} lanes Median milliseconds a call: official, vuecc, vuecc's cache.
 * @property {{ offset: number, official: string, ours: string } | undefined} difference
 * @property {{ hits: number, misses: number }} cache
 */

const WARM_UP_MS = 150
const ROUND_MS = 40
const ROUNDS = 7
/** With a template that takes seconds, the race ends after this many rounds. */
const FEWEST_ROUNDS = 3
const ENOUGH_MS = 4000
const EXCERPT = 40

/** @type {(call: () => void, budget: number) => number} */
function millisecondsPerCall(call, budget) {
  const start = performance.now()
  let calls = 0
  let elapsed = 0
  while (elapsed < budget) {
    // A browser's clock is coarse, and slower to read than the cache.
    for (let batch = (calls >> 2) + 1; batch > 0; batch--, calls++) call()
    elapsed = performance.now() - start
  }
  return elapsed / calls
}

/** @type {(official: string, ours: string) => RaceResult['difference']} */
function firstDifference(official, ours) {
  if (official === ours) return undefined
  let offset = 0
  while (official[offset] === ours[offset]) offset++
  /** @param {string} code */
  const excerpt = (code) => code.slice(Math.max(offset - 8, 0), offset + EXCERPT)
  return { offset, official: excerpt(official), ours: excerpt(ours) }
}

/** @type {(who: string, call: () => unknown) => unknown} */
function firstResult(who, call) {
  try {
    return call()
  } catch (error) {
    throw new Error(`${who} refuses this template. ${error}`, { cause: error })
  }
}

/** @type {(runners: Runners, state: import('../state.js').State) => RaceResult} */
function race({ official, ours, cached, cacheStats, codeOf }, state) {
  // Both get the nearest options that the official production build has.
  const { template, vue } = state
  const hoistStatic = Boolean(state.options.hoistStatic)
  const options = compilerOptions({
    vue,
    options: {
      ...state.options,
      ...(state.options.tuned && { mode: 'function', prefixIdentifiers: false }),
      hoistStatic,
      tuned: false,
      dev: false,
    },
  })
  const pageOptions = readingOptions(state)
  const calls = [
    () => official(template, options),
    () => ours(template, options),
    () => cached(template, pageOptions),
  ]
  const difference = firstDifference(
    codeOf(firstResult('The official compiler', calls[0])),
    codeOf(firstResult('vuecc', calls[1])),
  )

  for (const call of calls) millisecondsPerCall(call, WARM_UP_MS)
  const start = performance.now()
  /** @type {number[][]} */
  const rounds = []
  while (rounds.length < (performance.now() - start < ENOUGH_MS ? ROUNDS : FEWEST_ROUNDS)) {
    postMessage({ progress: (rounds.length + 1) / (ROUNDS + 1) })
    rounds.push(calls.map((call) => millisecondsPerCall(call, ROUND_MS)))
  }
  const lanes = calls.map(
    (_, lane) => rounds.map((round) => round[lane]).sort((a, b) => a - b)[rounds.length >> 1],
  )
  return { lanes, difference, cache: cacheStats() }
}

/** @param {Runners} runners */
export function runRace(runners) {
  addEventListener('message', ({ data }) => postMessage(race(runners, data)))
}
