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
 * @property {number[]} lanes The least milliseconds a call: official, vuecc, vuecc's cache.
 * @property {{ offset: number, official: string, ours: string } | undefined} difference
 * @property {{ hits: number, misses: number }} cache
 */

const ROUND_MS = 40
/** The race ends after this many rounds in which neither compiler got faster. */
const STEADY_ROUNDS = 10
const FASTER = 0.97
/** Or else after this long, though never in fewer rounds than these. */
const LONGEST_MS = 6000
const FEWEST_ROUNDS = 3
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

/**
 * JavaScript speeds up for as long as the engine is optimising it, and WebAssembly much less. So
 * a fixed warm-up would flatter vuecc, most of all on a slow machine.
 * @param {(() => void)[]} calls
 */
function fastestRounds(calls) {
  const start = performance.now()
  let best = calls.map(() => Infinity)
  for (let round = 1, steady = 0; ; round++) {
    const times = calls.map((call) => millisecondsPerCall(call, ROUND_MS))
    steady = times.slice(0, 2).some((time, lane) => time < best[lane] * FASTER) ? 0 : steady + 1
    best = times.map((time, lane) => Math.min(time, best[lane]))
    const progress = (performance.now() - start) / LONGEST_MS
    if (steady >= STEADY_ROUNDS || (progress >= 1 && round >= FEWEST_ROUNDS)) return best
    postMessage({ progress })
  }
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

/** Vue 2 lists its errors, where Vue 3 throws the first. @param {{ errors?: string[] }} result */
function throwFirstError({ errors }) {
  if (errors?.length) throw new Error(errors[0])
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
  // The production builds let mistakes pass that the user's own options report.
  firstResult('vuecc', () => throwFirstError(ours(template, compilerOptions(state))))

  return { lanes: fastestRounds(calls), difference, cache: cacheStats() }
}

/** @param {Runners} runners */
export function runRace(runners) {
  addEventListener('message', ({ data }) => postMessage(race(runners, data)))
}
