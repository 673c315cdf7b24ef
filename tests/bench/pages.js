// Usage: pages.js [--rounds N] [--vue 2|3] [RACE...]
// Races vuecc's script tags against the official full builds in Chromium. Every sample has a fresh
// browser context, the builds take turns, and a figure is the median. Scripts come over loopback,
// and the page is hidden as under `v-cloak`, so neither a network nor layout is timed.
import assert from 'node:assert/strict'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import * as vue2 from 'vuecc/vue2'
import * as vue3 from 'vuecc/vue3'
import { officialScripts, runtimeBuild, STRICT_POLICY, vueccScripts } from '../browser/builds.js'
import { launchChromium, serve } from '../browser/harness.js'
import {
  componentsPage,
  countElements,
  listPage,
  publishedPage,
  shopPage,
  tinyPage,
} from './pages-markup.js'
import { sample } from './pages-sample.js'
import { duration, printTable, rounded, verdict } from './table.js'
import { median } from './timing.js'

const LARGE_PAGE = shopPage(30)
const SECTIONS_TO_TRY = [0, 1, 2, 4, 8, 16]

/** A script that stands in for vuecc and has its code ready: a compiler that costs nothing. */
function precompiled(vue, markup) {
  if (vue === 3) {
    const { code } = vue3.compile(markup, { tuned: true, hoistStatic: true, dev: false })
    return `Vue.registerRuntimeCompiler(() => Object.assign((() => {${code}})(), { _rc: true }))`
  }
  const { render, staticRenderFns } = vue2.compile(markup, { tuned: true })
  const statics = staticRenderFns.map((body) => `function () {${body}}`)
  return `Vue.mixin({ render() {${render}}, staticRenderFns: [${statics}] })`
}

/** `entries` holds `{ race, target, csp, script }` for each of vuecc's builds that takes part. */
async function race(setup, measure, page, entries) {
  const { vue, rounds } = setup
  const sides = [
    { scripts: officialScripts({ vue }) },
    ...entries.map(({ csp, script }) => ({
      scripts: script
        ? [runtimeBuild({ vue }), setup.server.add('/ready.js', script)]
        : vueccScripts({ vue, csp }),
      policy: csp && STRICT_POLICY,
    })),
  ]
  const times = sides.map(() => [])
  const pages = new Set()
  for (let round = 0; round < rounds; round++) {
    for (const [index, side] of sides.entries()) {
      const { ms, html } = await sample(setup, measure, page, side)
      times[index].push(ms)
      pages.add(html)
    }
  }
  assert.ok(pages.size === 1, `${entries[0].race}: the builds show different pages`)
  assert.ok(![...pages][0].includes('{{'), `${entries[0].race}: the page is not mounted`)

  const [peer, ...ourTimes] = times.map(median)
  return entries.map(({ race, target }, index) => {
    const ours = ourTimes[index]
    return { race: `Vue ${vue}, ${race}`, peer, ours, unit: 'ms', ratio: peer / ours, target }
  })
}

const sizeOf = ({ markup }) => `${countElements(markup).toLocaleString('en')} elements`

async function breakEven(setup) {
  let row
  for (const page of SECTIONS_TO_TRY.map(shopPage)) {
    ;[row] = await race(setup, 'mount', page, [{ race: `mounting a page of ${sizeOf(page)}` }])
    if (row.ratio > 1) return { ...row, race: `${row.race} (the smallest tried that vuecc wins)` }
  }
  return row
}

const RACES = {
  async large(setup) {
    const target = setup.vue === 2 ? 2 : 3
    const script = precompiled(setup.vue, LARGE_PAGE.markup)
    return [
      ...(await race(setup, 'mount', LARGE_PAGE, [
        { race: `mounting a page of ${sizeOf(LARGE_PAGE)}`, target },
        { race: 'the same under a strict policy', target: 1, csp: true },
        { race: 'the same with no compiler, precompiled', script },
      ])),
      ...(await race(setup, 'idleMount', LARGE_PAGE, [
        { race: 'the same in an idle browser', target },
      ])),
      ...(await race(setup, 'lateMount', LARGE_PAGE, [
        { race: 'the same with tags that a script adds', target },
      ])),
    ]
  },

  published(setup) {
    const page = publishedPage()
    return race(setup, 'mount', page, [{ race: `mounting AdminLTE's ${sizeOf(page)}` }])
  },

  components: (setup) =>
    race(setup, 'mount', componentsPage(100), [{ race: 'mounting 100 small components' }]),

  async tiny(setup) {
    const rows = await race(setup, 'mount', tinyPage(), [
      { race: 'mounting one tiny template', target: 1 },
    ])
    return rows[0].ratio >= 1 ? rows : [...rows, await breakEven(setup)]
  },

  async list(setup) {
    const rows = await race(setup, 'update', listPage(1000), [
      { race: 'updating a 1,000-row list', target: setup.vue === 2 ? 1.4 : 2 },
      { race: 'the same under a strict policy', target: 1, csp: true },
    ])
    if (setup.vue === 2) return rows
    const styled = listPage(1000, ' :style="{ order: row.id }"')
    return [
      ...rows,
      ...(await race(setup, 'update', styled, [
        { race: 'the same with a bound style, so that no row is kept' },
      ])),
    ]
  },

  first: (setup) =>
    race(setup, 'firstCompile', LARGE_PAGE, [
      {
        race: `first compile of a ${Math.round(LARGE_PAGE.markup.length / 1000)} kB page`,
        target: 10,
      },
    ]),
}

/** Gives rows of `{ race, peer, ours, unit, ratio, target }`; `target` is a ratio, or undefined. */
export async function pageRaces({
  rounds = 9,
  versions = [2, 3],
  names = Object.keys(RACES),
} = {}) {
  const browser = await launchChromium()
  const server = await serve()
  try {
    const rows = []
    for (const name of names) {
      for (const vue of versions)
        rows.push(...(await RACES[name]({ browser, server, vue, rounds })))
    }
    return rows
  } finally {
    server.close()
    await browser.close()
  }
}

async function main() {
  const { values, positionals } = parseArgs({
    options: { rounds: { type: 'string' }, vue: { type: 'string' } },
    allowPositionals: true,
  })
  if (positionals.some((name) => !Object.hasOwn(RACES, name))) {
    console.error(`The races are: ${Object.keys(RACES).join(', ')}.`)
    process.exit(2)
  }
  const rows = await pageRaces({
    rounds: values.rounds && Number(values.rounds),
    versions: values.vue && [Number(values.vue)],
    names: positionals.length ? positionals : undefined,
  })
  printTable([
    ['Race', 'vuecc', 'Official', 'Result', 'Target'],
    ...rows.map(({ race, ours, peer, ratio, target }) => [
      race,
      duration(ours),
      duration(peer),
      `${rounded(ratio)}x`,
      target ? verdict(`${target}x`, ratio >= target) : '',
    ]),
  ])
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await main()
