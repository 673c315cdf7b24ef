// Whole pages: policies, other scripts, and code that calls the compiler by hand.
import assert from 'node:assert/strict'
import { buildName, BUILDS, officialScripts, vueccScripts } from './builds.js'
import { pageCases } from './cases/pages.js'
import { chromiumTest } from './harness.js'
import { runPageCase } from './page-case.js'

for (const build of BUILDS) {
  chromiumTest(`${buildName(build)}: page cases`, async (context) => {
    const cases = pageCases.filter(({ vue, csp }) => vue === build.vue && (build.csp || !csp))
    assert.ok(cases.length > 5)
    for (const pageCase of cases) {
      let { expected } = pageCase
      if (!build.csp && !pageCase.own) {
        const official = await runPageCase(context, officialScripts(build), pageCase)
        // Development builds also keep comments.
        if (build.dev) expected = official
        else assert.deepEqual(official, expected, `officially: ${pageCase.name}`)
      }
      const actual = await runPageCase(context, vueccScripts(build), pageCase)
      assert.deepEqual(actual, expected, pageCase.name)
    }
  })
}
