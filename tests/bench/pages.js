// Usage: pages.js [--rounds N] [--vue 2|3] [RACE...]
// Races vuecc's script tags against the official full builds in Chromium, on pages that are shown.
// Every sample has a fresh browser context, the builds take turns, and a figure is the median.
import assert from 'node:assert/strict'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { officialScripts, STRICT_POLICY, vueccScripts } from '../browser/builds.js'
import { launchChromium, serve } from '../browser/harness.js'
import { PUBLISHED_NAMES, publishedPage } from '../support/published.js'
import { componentsPage, countElements, listPage, richListPage, tinyPage } from './pages-markup.js'
import { sample } from './pages-sample.js'
import { duration, printTable, rounded, verdict } from './table.js'
import { median } from './timing.js'
import { corpusHalf, isJavaScript } from './workloads.js'

const COLD_TEMPLATES = 200

/** `entries` holds `{ race, target, csp, inPlace }` for each of vuecc's builds that takes part. */
async function race(setup, measure, page, entries) {
  const { vue, rounds } = setup
  const sides = [
    { scripts: officialScripts({ vue }) },
    ...entries.map(({ csp, inPlace }) => ({
      scripts: vueccScripts({ vue, csp, inPlace }),
      policy: csp && STRICT_POLICY,
    })),
  ]
  const times = sides.map(() => [])
  const texts = new Set()
  for (let round = 0; round < rounds; round++) {
    for (const [index, side] of sides.entries()) {
      const { ms, text } = await sample(setup, measure, page, side)
      times[index].push(ms)
      texts.add(text)
    }
  }
  assert.ok(texts.size === 1, `${entries[0].race}: the builds show different pages`)
  assert.ok(![...texts][0].includes('{{'), `${entries[0].race}: the page is not mounted`)

  const [peer, ...ourTimes] = times.map(median)
  return entries.map(({ race, target }, index) => {
    const ours = ourTimes[index]
    return { race: `Vue ${vue}, ${race}`, peer, ours, unit: 'ms', ratio: peer / ours, target }
  })
}

const titleOf = (name, { markup }) =>
  `${name}, ${countElements(markup).toLocaleString('en')} elements`

const RACES = {
  async frame(setup) {
    const rows = []
    for (const name of PUBLISHED_NAMES) {
      const page = publishedPage(name)
      const target = countElements(page.markup) > 2500 ? 4.5 : 3.5
      const entries = [
        { race: `${titleOf(name, page)}, in place`, inPlace: true, target },
        { race: 'the same, rebuilt', target: 1.3 },
      ]
      rows.push(...(await race(setup, 'frame', page, entries)))
    }
    return rows
  },

  visit(setup) {
    const name = "AdminLTE's widgets and tables"
    return race(setup, 'visit', publishedPage(name), [
      { race: `a first visit on a slow phone to ${name}, in place`, inPlace: true, target: 1.15 },
      { race: 'the same, rebuilt' },
    ])
  },

  tinyVisit: (setup) =>
    race(setup, 'visit', tinyPage(), [{ race: 'a first visit on a slow phone to one button' }]),

  components: (setup) =>
    race(setup, 'frame', componentsPage(100), [
      { race: 'mounting 100 small components' },
      { race: 'the same under a strict policy', csp: true },
    ]),

  cold(setup) {
    const templates = corpusHalf(setup.vue, false)
      .filter((template) => isJavaScript(setup.vue, template))
      .slice(0, COLD_TEMPLATES)
    return race(setup, 'compile', { templates }, [
      { race: `a page's first ${templates.length} real templates`, target: 3 },
    ])
  },

  async list(setup) {
    const [plain, rich] = setup.vue === 2 ? [2, 1.6] : [3, 2]
    return [
      ...(await race(setup, 'update', listPage(1000), [
        { race: 'updating 1,000 plain rows', target: plain },
        { race: 'the same under a strict policy', target: 1, csp: true },
      ])),
      ...(await race(setup, 'update', richListPage(1000), [
        { race: 'updating 1,000 rows with a bound style and a nested loop', target: rich },
      ])),
    ]
  },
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
