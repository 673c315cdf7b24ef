// The races that run in Node. Each gives rows of [race, vuecc, peer, result, target].
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import * as vue2 from 'vuecc/vue2'
import * as vue3 from 'vuecc/vue3'
import * as vue3Server from 'vuecc/vue3/ssr'
import { chromiumPath } from '../browser/harness.js'
import { folderWith, hosts, inProject } from '../support/hosts.js'
import { official } from '../support/oracles.js'
import { withFreshApi } from './memory.js'
import { pageRaces } from './pages.js'
import { loadAssetModules, loadVize, loadVue3, loadVue3Runtime } from './peers.js'
import { duration, rounded, verdict } from './table.js'
import { timeInTurns } from './timing.js'
import {
  chineseText,
  isJavaScript,
  manyExpressions,
  pageOf,
  TINY,
  withErrors,
} from './workloads.js'

const ignore = () => {}
const HOISTING = { hoistStatic: true, onError: ignore }
const PREFIXING = { ...HOISTING, prefixIdentifiers: true, cacheHandlers: true }
// The browser build has the page decode entities. Node has no page, so it is spared that work.
const WITHOUT_DOM = { ...HOISTING, decodeEntities: (text) => text }
const OURS = {
  hoisting: { ...HOISTING, dev: false },
  prefixing: { ...PREFIXING, dev: false },
  server: { onError: ignore, dev: false },
}

// Each is [name, version, our compile, a maker of the peer's].
const VUE2 = [
  'Vue 2',
  2,
  (text) => vue2.compile(text).render,
  () => withOptions(official.vue2Production(), undefined, 'render'),
]
const VUE3 = [
  'Vue 3 hoisting',
  3,
  (text) => vue3.compile(text, OURS.hoisting).code,
  () => withOptions(official.vue3Browser(), WITHOUT_DOM),
]
const PREFIXED = [
  'Vue 3 prefixing',
  3,
  (text) => vue3.compile(text, OURS.prefixing).code,
  () => withOptions(official.vue3Production(), PREFIXING),
]
const SERVERS = [
  [
    'Vue 2 for a server',
    2,
    (text) => vue2.ssrCompile(text).render,
    () => withOptions({ compile: official.vue2Production().ssrCompile }, undefined, 'render'),
  ],
  [
    'Vue 3 for a server',
    3,
    (text) => vue3Server.compile(text, OURS.server).code,
    () => withOptions(official.vue3ServerProduction(), { onError: ignore }),
  ],
]

// vue-loader adds two modules and asks for ranges. It takes `ast` from each result and leaves it.
function asVueLoader({ compile }) {
  const options = { modules: loadAssetModules(), outputSourceRange: true }
  return (text) => {
    const { ast, render } = compile(text, options)
    return ast && render
  }
}

const LOADER = ['Vue 2', 2, asVueLoader(vue2), () => asVueLoader(official.vue2Production())]

function withOptions({ compile }, options, field = 'code') {
  return (text) => compile(text, options)[field]
}

function ratioCells(oursMs, peerMs, target) {
  const ratio = peerMs / oursMs
  return [`${rounded(ratio)}x`, target ? verdict(`${target}x`, ratio >= target) : '']
}

function survives(compile, text) {
  try {
    return compile(text).length > 0
  } catch {
    return false
  }
}

const passOver = (templates, compile) => () => templates.forEach((text) => compile(text))
const bytesIn = (templates) => templates.reduce((sum, text) => sum + Buffer.byteLength(text), 0)
const speed = (bytes, ms) => `${rounded(bytes / 1000 / ms)} MB/s`

function race([name, , ours, makePeer], subject, all, { target, isPerCall, ...timing } = {}) {
  const peer = makePeer()
  const templates = all.filter((text) => survives(peer, text))
  assert.ok(templates.length > all.length * 0.9, `the peer rejects too much of: ${subject}`)
  assert.ok(templates.every((text) => ours(text).length > 0))
  const times = timeInTurns([passOver(templates, ours), passOver(templates, peer)], timing)
  const show = (ms) => (isPerCall ? duration(ms) : speed(bytesIn(templates), ms))
  return [`${name}, ${subject}`, ...times.map(show), ...ratioCells(...times, target)]
}

/** Our own speed on one page, where the peer is our speed on the templates that it is made of. */
function hugeAgainstCorpus([name, version, ours], half) {
  const templates = soundTemplates(version, half)
  // Not in turns: the corpus would pay for collecting the page's garbage.
  const msPerByte = [templates, [pageOf(templates, 10e6)]]
    .map((input) => timeInTurns([passOver(input, ours)], { rounds: 5 })[0] / bytesIn(input))
    .reverse()
  return [
    `${name}, a 10 MB page, against the corpus`,
    ...msPerByte.map((ms) => speed(1, ms)),
    ...ratioCells(...msPerByte, 0.5),
  ]
}

function tunedAgainstPlain(version, half) {
  const { compile } = version === 2 ? vue2 : vue3
  const [plain, field] = version === 2 ? [{}, 'render'] : [OURS.hoisting, 'code']
  const tuned = withOptions({ compile }, { ...plain, tuned: true }, field)
  const contest = [`Vue ${version}`, version, tuned, () => withOptions({ compile }, plain, field)]
  return race(contest, 'tuned code, against plain code', half(version), { target: 0.8 })
}

function isSound(version, text) {
  const errors = version === 2 ? vue2.compile(text).errors : []
  if (version === 3) vue3.compile(text, { dev: false, onError: (error) => errors.push(error) })
  return !errors.length
}

const soundTemplates = (version, half) => half(version).filter((text) => isSound(version, text))

function cacheHits(half) {
  vue3.install(loadVue3Runtime())
  const pairs = [
    [2, vue2.compileToFunctions, official.vue2Production().compileToFunctions],
    [3, vue3.compileToFunction, loadVue3().compile],
  ]
  return pairs.map(([version, ...compilers]) => {
    const templates = soundTemplates(version, half).slice(0, 50)
    const jobs = compilers.map((compile) => () => templates.forEach((text) => compile(text)))
    const times = timeInTurns(jobs).map((ms) => ms / templates.length)
    return [`Vue ${version}, a cache hit`, ...times.map(duration), ...ratioCells(...times, 1)]
  })
}

function command(half) {
  const templates = soundTemplates(3, half).filter((text) => isJavaScript(3, text))
  const ours = [hosts.wasmtime, hosts.node].filter((host) => !host.skip)
  const lines = [
    [process.execPath, inProject('tests/bench/official-command.js'), 'out', 'in'],
    ...ours.map((host) => [...host.command, '--out', 'out', 'in']),
  ]
  return [1, 1000].flatMap((count) => {
    const files = Array.from({ length: count }, (_, at) => [
      `in/${at}.html`,
      templates[at % templates.length],
    ])
    const cwd = folderWith({ ...Object.fromEntries(files), 'out/.keep': '' })
    const jobs = lines.map(
      ([file, ...args]) =>
        () =>
          execFileSync(file, args, { cwd, stdio: 'pipe' }),
    )
    const [peer, ...times] = timeInTurns(jobs, { rounds: 5, roundMs: 1, warmUpMs: 1 })
    return ours.map(({ name }, at) => [
      `The command on ${name}, ${count === 1 ? 'one file' : '1,000 files'}`,
      duration(times[at]),
      duration(peer),
      ...ratioCells(times[at], peer),
    ])
  })
}

function vueFiles(half) {
  const options = {
    input: JSON.stringify(half(3)),
    env: { ...process.env, NODE_ENV: 'production' },
  }
  return JSON.parse(execFileSync(process.execPath, [inProject('tests/bench/sfc.js')], options))
}

const megabytes = (bytes) => `${rounded(bytes / 2 ** 20)} MiB`

function memory(version, half) {
  const page = pageOf(soundTemplates(version, half), 10e6)
  const options = version === 2 ? {} : OURS.prefixing
  return withFreshApi(version, ({ compile }, sizes) => {
    const atRest = (moment) => {
      compile(TINY, options)
      const size = sizes().at(-1)
      return [
        `Vue ${version} memory ${moment}`,
        megabytes(size),
        '',
        '',
        verdict('1 MiB', size <= 2 ** 20),
      ]
    }
    const start = atRest('at the start')
    compile(page, options)
    const peak = Math.max(...sizes())
    const ratio = peak / Buffer.byteLength(page)
    const cells = [
      megabytes(peak),
      '',
      `${rounded(ratio)}x the input`,
      verdict('under 30x', ratio < 30),
    ]
    return [start, [`Vue ${version} memory on a 10 MB page`, ...cells], atRest('after that page')]
  })
}

function serverMemory() {
  const script = ['--expose-gc', inProject('tests/bench/server-memory.js')]
  return Object.entries(JSON.parse(execFileSync(process.execPath, script))).map(
    ([version, [early, late]]) => [
      `Vue ${version} server memory after a million templates`,
      megabytes(late),
      '',
      `${rounded(late / early)}x that after 200,000`,
      verdict('under 1.2x', late / early < 1.2),
    ],
  )
}

function againstVize(half) {
  const vize = loadVize()
  const [name, version, ours] = PREFIXED
  if (!vize) return [[`${name}, against Vize`, '', '', 'skipped: no build for this machine']]
  const { onError, ...options } = PREFIXING
  const contest = [name, version, ours, () => withOptions(vize, options)]
  return [race(contest, "corpus, against Vize's native code", half(3), { target: 10 })]
}

async function pages() {
  if (!chromiumPath) return [['Pages in Chromium', '', '', 'skipped: no chromium on PATH']]
  return (await pageRaces()).map(({ race, ours, peer, target }) => [
    race,
    duration(ours),
    duration(peer),
    ...ratioCells(ours, peer, target),
  ])
}

const ALL = [VUE2, VUE3, PREFIXED]
const SLOW = { rounds: 3, roundMs: 1, warmUpMs: 1 }

/** Each takes `half`, which gives a version's share of the corpus. */
export const RACES = {
  vue2: (half) => [race(VUE2, 'corpus', half(2), { target: 25 })],
  loader: (half) => [race(LOADER, "corpus, with vue-loader's modules", half(2), { target: 4 })],
  vue3: (half) => [race(VUE3, 'corpus, against the browser build', half(3), { target: 12 })],
  prefixed: (half) => [race(PREFIXED, 'corpus, against the Node build', half(3), { target: 28 })],
  server: (half) =>
    SERVERS.map((contest) => race(contest, 'corpus', half(contest[1]), { target: 20 })),
  'server-memory': serverMemory,
  vize: againstVize,
  tuned: (half) => [2, 3].map((version) => tunedAgainstPlain(version, half)),
  tiny: () => ALL.map((contest) => race(contest, '50 bytes', [TINY], { isPerCall: true })),
  huge: (half) =>
    ALL.map((contest) =>
      race(contest, 'a 10 MB page', [pageOf(soundTemplates(contest[1], half), 10e6)], SLOW),
    ),
  scale: (half) => ALL.map((contest) => hugeAgainstCorpus(contest, half)),
  cjk: () => [VUE2, VUE3].map((contest) => race(contest, 'Chinese text', chineseText())),
  expressions: () => ALL.map((contest) => race(contest, 'many expressions', manyExpressions())),
  errors: (half) =>
    ALL.map((contest) => race(contest, 'with errors', withErrors(half(contest[1])))),
  cache: cacheHits,
  command,
  sfc: vueFiles,
  pages,
  memory: async (half) => [...(await memory(2, half)), ...(await memory(3, half))],
}
