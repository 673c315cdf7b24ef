// A page under the runtime-only build plus vuecc behaves as under the official full build.
import assert from 'node:assert/strict'
import { buildName, BUILDS } from './builds.js'
import { writtenCases } from './cases/index.js'
import { assertNoFailures, openComparison } from './compare.js'
import { generatedCases } from './generate/index.js'
import { chromiumTest } from './harness.js'
import { inChromium } from './side.js'

const GENERATED_FOR_EACH_BUILD = 400

async function check({ t, browser, server }, build, cases, policy) {
  const open = inChromium(browser, t)
  const { compare, totals, violations } = await openComparison({ server, open, build, policy })
  assertNoFailures(await compare(cases), build)
  assert.deepEqual(violations, [])
  assert.ok(totals.refused < totals.cases / 10, 'few cases stop at a compile error')
}

for (const [index, build] of BUILDS.entries()) {
  chromiumTest(`${buildName(build)}: written and generated templates`, (context) => {
    const firstSeed = 1 + index * GENERATED_FOR_EACH_BUILD
    const generated = generatedCases(build.vue, firstSeed, GENERATED_FOR_EACH_BUILD)
    return check(context, build, [...writtenCases(build.vue), ...generated])
  })
}

// Vue sets styles through the CSSOM, which such a policy allows. It forbids them in markup.
for (const vue of [2, 3]) {
  chromiumTest(
    `Vue ${vue}: static styles apply under a policy against inline styles`,
    (context) => {
      const cases = writtenCases(vue).filter(
        ({ group, form, template }) =>
          group === 'static' && form === 'string' && template.includes(' style='),
      )
      return check(context, { vue }, cases, "style-src 'self'")
    },
  )
}
