// Compares the mount path with an official full build and prints failing cases, cut down.
import { parseArgs } from 'node:util'
import { buildName, officialScripts } from './builds.js'
import { inPlaceCases } from './cases/in-place.js'
import { writtenCases } from './cases/index.js'
import { sweepCases } from './cases/sweep.js'
import { formatFailure, openComparison } from './compare.js'
import { generatedCases } from './generate/index.js'
import { launchChromium, serve } from './harness.js'
import { shrink } from './shrink.js'
import { inChromium } from './side.js'

const USAGE = `Usage: node tests/browser/run.js --vue 2|3 [options]
  --dev            development builds
  --csp            vuecc's build for a strict policy, under that policy
  --in-place       vuecc keeps the server's nodes
  --runtime SPEC   another Vue on both sides, such as vue@3.3.13
  --count N        generated cases (default 500)
  --seed S         the first one's seed (default 1)
  --group NAME     only this group of cases, such as "names", "generated" or the slow "sweep"
  --template TEXT  only this template, as a string and in the DOM
  --show N         failures to cut down and print (default 10)
  --all            also list the other failures as they are
  --official       the official build on both sides, to check the suite itself`

const { values: flags } = parseArgs({
  options: {
    vue: { type: 'string' },
    dev: { type: 'boolean' },
    csp: { type: 'boolean' },
    'in-place': { type: 'boolean' },
    runtime: { type: 'string' },
    count: { type: 'string', default: '500' },
    seed: { type: 'string', default: '1' },
    group: { type: 'string' },
    template: { type: 'string' },
    show: { type: 'string', default: '10' },
    all: { type: 'boolean' },
    official: { type: 'boolean' },
  },
})
const [vue, count, seed, show] = [flags.vue, flags.count, flags.seed, flags.show].map(Number)
const isValid = [2, 3].includes(vue) && [count, seed, show].every(Number.isInteger)
if (!isValid || (flags.dev && flags.csp)) {
  console.error(USAGE)
  process.exit(2)
}

function chooseCases() {
  const { template, group } = flags
  if (template) return ['string', 'dom'].map((form) => ({ template, form }))
  if (group === 'sweep') return sweepCases()
  const cases = [...writtenCases(vue), ...generatedCases(vue, seed, count)]
  return cases
    .filter((testCase) => !group || testCase.group === group)
    .filter((testCase) => !flags.official || testCase.vueccText === undefined)
}

const build = {
  vue,
  dev: flags.dev,
  csp: flags.csp,
  runtime: flags.runtime,
  inPlace: flags['in-place'],
}
const cases = build.inPlace ? inPlaceCases(vue, chooseCases()) : chooseCases()
const server = await serve()
const browser = await launchChromium()
try {
  const { compare, totals, violations } = await openComparison({
    server,
    open: inChromium(browser),
    build,
    scripts: flags.official ? officialScripts(build) : undefined,
  })
  const failures = await compare(cases)
  const summary =
    `${buildName(build)}: ${failures.length} of ${totals.cases} cases differ ` +
    `(${totals.refused} do not compile officially); ${violations.length} policy violations`

  // A template that fails in one form mostly fails in the others.
  const distinct = [...new Map(failures.map((item) => [item.testCase.template, item])).values()]
  for (const [index, failure] of distinct.entries()) {
    if (index < show) console.log(`${formatFailure(await shrink(failure, compare))}\n`)
    else if (flags.all) console.log(`${formatFailure(failure)}\n`)
  }
  console.log([summary, ...new Set(violations)].join('\n  '))
  process.exitCode = failures.length || violations.length || !cases.length ? 1 : 0
} finally {
  server.close()
  await browser.close()
}
