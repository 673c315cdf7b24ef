// Usage: growth.js [TEXT]
// Compiles each shape, or those whose name holds TEXT, at 1x and 10x. Fails if time or memory grows
// much faster than the work.
import * as vue2 from 'vuecc/vue2'
import * as vue3 from 'vuecc/vue3'
import * as vue3Server from 'vuecc/vue3/ssr'
import { withFreshApi } from './memory.js'
import { SHAPES } from './shapes.js'
import { duration, printTable, rounded } from './table.js'
import { timeInTurns } from './timing.js'

const SIZES = [2000, 20000]
// Linear is 10 and quadratic is 100. Caches and doubling buffers account for some of the gap.
const MOST_GROWTH = 30

const vue3Base = { dev: false, hoistStatic: true, onError() {} }
const FOR_BUILD = {
  mode: 'module',
  inline: true,
  sourceMap: true,
  transformAssetUrls: true,
  bindingMetadata: { a: 'setup-maybe-ref', b: 'setup-ref' },
}
const VARIANTS = {
  'Vue 2': [2, { outputSourceRange: true }],
  'Vue 2 tuned': [2, { tuned: true }],
  'Vue 3': [3, { ...vue3Base, dev: true, onWarn() {} }],
  'Vue 3 prefixed': [3, { ...vue3Base, prefixIdentifiers: true, cacheHandlers: true }],
  'Vue 3 inline': [3, { ...vue3Base, ...FOR_BUILD }],
  'Vue 3 tuned': [3, { ...vue3Base, tuned: true }],
  'Vue 2 server': [2, { ssr: true }],
  'Vue 3 server': ['3/ssr', vue3Base],
}

const APIS = { 2: vue2, 3: vue3, '3/ssr': vue3Server }
const compilerIn = (api, { ssr }) => (ssr ? api.ssrCompile : api.compile)

const peakMemory = (version, template, options) =>
  withFreshApi(version, (api, sizes) => {
    compilerIn(api, options)(template, options)
    return Math.max(...sizes())
  })

// A refusal is quick, so it would pass for linear growth.
function isRefused(version, template, options) {
  const compile = compilerIn(APIS[version], options)
  const errors = version === 2 ? compile(template, options).errors : []
  if (version !== 2) compile(template, { ...options, onError: (error) => errors.push(error) })
  return errors.some((error) => /the limit of/.test(error.msg ?? error.message ?? error))
}

// A busy machine can make one timing steep, but only the compiler makes all of them so.
function timeGrowth(jobs, allowed) {
  for (let tries = 1; ; tries++) {
    const [small, large] = timeInTurns(jobs, { rounds: 3, roundMs: 5, warmUpMs: 5 })
    if (large / small <= allowed || tries === 4) return [small, large]
  }
}

// Vue 3's server code has a lower limit for components, which another shape stays within.
const PAST_SERVER_LIMIT = ['deep scoped slots', 'nested inline templates']

async function measure(name, templates, [version, options]) {
  if (version === '3/ssr' && PAST_SERVER_LIMIT.includes(name)) return 'past its limit'
  if (isRefused(version, templates[1], options)) {
    process.exitCode = 1
    return 'REFUSED'
  }
  const compile = compilerIn(APIS[version], options)
  const jobs = templates.map((template) => () => compile(template, options))
  const memory = []
  for (const template of templates) memory.push(await peakMemory(version, template, options))
  // Vue 3 indents its code, so the official bytes for a deep template are themselves quadratic.
  const [shortCode, longCode] = jobs.map((job) => job().code?.length || 1)
  const allowed = MOST_GROWTH * Math.max(1, longCode / shortCode / 10)
  const [small, large] = timeGrowth(jobs, allowed)
  const [time, space] = [large / small, memory[1] / memory[0]]
  const isLinear = time <= allowed && space <= allowed
  if (!isLinear) process.exitCode = 1
  const cell = `${duration(large)}, ${rounded(time)}x / ${rounded(space)}x`
  return isLinear ? cell : `${cell} TOO STEEP`
}

const rows = [['Shape', ...Object.keys(VARIANTS)]]
for (const [name, make] of Object.entries(SHAPES)) {
  if (!name.includes(process.argv[2] ?? '')) continue
  console.error(`growing: ${name}`)
  const templates = SIZES.map(make)
  const row = [name]
  for (const variant of Object.values(VARIANTS)) row.push(await measure(name, templates, variant))
  rows.push(row)
}
console.log('Each cell: the time at 10x, then how much time / memory grew from 1x.\n')
printTable(rows)
