// Runs cases under the official full build and under vuecc, and says where they part.
import assert from 'node:assert/strict'
import { officialScripts, STRICT_POLICY, vueccScripts } from './builds.js'
import { openSide } from './side.js'

const BATCH_SIZE = 100

// What the builds for a strict policy may refuse, as long as they say so.
const NEEDS_EVAL = /\beval\b|\bclass( \w+)?( extends \w+)? \{|function ?\*|\bwith \(/

function firstDifferentLine(expected, actual) {
  const [left, right] = [expected, actual].map((text) => text.split('\n'))
  let line = 0
  while (left[line] === right[line]) line++
  const show = (lines) => lines[line]?.slice(0, 300) ?? '(nothing)'
  return `line ${line + 1}\n  official: ${show(left)}\n  vuecc:    ${show(right)}`
}

function compareSteps(official, ours) {
  const expected = {}
  const actual = {}
  for (const [index, { name, changed }] of official.steps.entries()) {
    if (!ours.steps[index]) return { facet: 'steps', detail: `vuecc stopped before "${name}"` }
    Object.assign(expected, changed)
    Object.assign(actual, ours.steps[index].changed)
    const differs = (facet) => expected[facet] !== actual[facet]
    // Different nodes also have different numbers, so `identity` is the last to be blamed.
    const facet = [...Object.keys(expected).filter((key) => key !== 'identity'), 'identity'].find(
      differs,
    )
    if (facet) {
      const where = firstDifferentLine(expected[facet], actual[facet])
      return { facet, detail: `after "${name}", ${where}` }
    }
  }
}

function compareTraces(testCase, official, ours, build) {
  if (testCase.vueccText !== undefined) {
    if (ours.text === testCase.vueccText) return undefined
    return { facet: 'text', detail: `wanted "${testCase.vueccText}", got "${ours.text}"` }
  }
  if (official.compilerCrashed) return undefined
  // The official builds then wipe the page; what vuecc does instead has tests of its own.
  if (official.refused) {
    if (ours.complaint || ours.refused) return undefined
    return { facet: 'refusal', detail: 'the official build cannot compile it; vuecc says nothing' }
  }
  if (build.csp && ours.complaint && NEEDS_EVAL.test(testCase.template)) return undefined
  // Only code made from text can reach a script's top-level `let`, which Vue 2 lets templates see.
  if (build.csp && build.vue === 2 && testCase.template.includes('lexicalGlobal')) return undefined
  const difference = compareSteps(official, ours)
  if (difference || !build.dev || !ours.complaint || official.complaint) return difference
  return { facet: 'complaint', detail: 'only vuecc warns' }
}

/**
 * Gives `compare(cases)`, which resolves to the failures, and vuecc's policy `violations`.
 * `reference` and `scripts` replace the two sides' script tags; `policy` binds both sides.
 */
export async function openComparison({ server, open, build, reference, scripts, policy }) {
  const ourPolicy = [policy, build.csp && STRICT_POLICY].filter(Boolean).join('; ')
  const [official, ours] = await Promise.all([
    openSide({ server, open, scripts: reference ?? officialScripts(build), policy }),
    openSide({ server, open, scripts: scripts ?? vueccScripts(build), policy: ourPolicy }),
  ])
  const totals = { cases: 0, refused: 0, inPlace: 0 }

  async function withServerHtml(cases) {
    const wanting = cases.filter(({ form, serverHtml }) => form === 'hydrate' && !serverHtml)
    const traces = await official.run(wanting.map((item) => ({ ...item, form: 'server' })))
    // Both pages must start from the same past.
    if (wanting.length) await Promise.all([official.reload(), ours.reload()])
    return cases.map((item) => {
      const trace = traces[wanting.indexOf(item)]
      return trace ? { ...item, serverHtml: trace.serverHtml } : item
    })
  }

  async function compare(given) {
    // Once Vue 3 has hydrated an app it remounts cached vnodes differently, so those come last.
    const cases = given.toSorted((a, b) => (a.form === 'hydrate') - (b.form === 'hydrate'))
    const failures = []
    const prepared = await withServerHtml(cases)
    for (let start = 0; start < cases.length; start += BATCH_SIZE) {
      const batch = cases.slice(start, start + BATCH_SIZE)
      const work = prepared.slice(start, start + BATCH_SIZE)
      const [expected, actual] = await Promise.all([official.run(work), ours.run(work)])
      batch.forEach((testCase, index) => {
        const difference = compareTraces(testCase, expected[index], actual[index], build)
        if (difference) failures.push({ testCase, ...difference, said: actual[index].complaint })
        totals.cases++
        if (actual[index].keepsNodes) totals.inPlace++
        if (expected[index].refused) totals.refused++
      })
    }
    return failures
  }

  return { compare, totals, violations: ours.violations }
}

export function formatFailure({ testCase: { template, ...rest }, facet, detail, said }) {
  const lines = [JSON.stringify(template), `  ${JSON.stringify(rest)}`, `  ${facet}: ${detail}`]
  if (said) lines.push(`  vuecc said: ${said.slice(0, 300)}`)
  return lines.join('\n')
}

export function assertNoFailures(failures, build) {
  const flags = `--vue ${build.vue}${build.dev ? ' --dev' : ''}${build.csp ? ' --csp' : ''}${build.inPlace ? ' --in-place' : ''}${build.runtime ? ` --runtime ${build.runtime}` : ''}`
  const shortest = failures.toSorted(
    (a, b) => a.testCase.template.length - b.testCase.template.length,
  )
  const heading = `${failures.length} cases differ. To cut them down: node tests/browser/run.js ${flags}`
  assert.ok(!failures.length, [heading, ...shortest.slice(0, 5).map(formatFailure)].join('\n\n'))
}
