// A sample of the comparison in Firefox, which has another HTML parser and another JS engine.
import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { BUILDS } from './builds.js'
import { inPlaceCases } from './cases/in-place.js'
import { writtenCases } from './cases/index.js'
import { assertNoFailures, openComparison } from './compare.js'
import { firefoxPath, serve, testWithProgram } from './harness.js'

const SAMPLE_STEP = Number(process.env.FIREFOX_SAMPLE_STEP ?? 11)

// Keep Firefox from calling home, and let every frame hold a request open.
const PREFERENCES = `
user_pref("network.dns.disabled", true);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("network.http.max-persistent-connections-per-server", 32);
`

function startFirefox(t, url) {
  const profile = mkdtempSync(join(tmpdir(), 'vuecc-firefox-'))
  writeFileSync(join(profile, 'user.js'), PREFERENCES)
  const args = ['--headless', '--no-remote', '--profile', profile, url]
  const firefox = spawn(firefoxPath, args, { stdio: 'ignore' })
  const exit = once(firefox, 'exit')
  t.after(async () => {
    firefox.kill()
    await exit
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 })
  })
}

testWithProgram(
  'Firefox',
  firefoxPath,
  'Firefox mounts as under the official builds',
  async (t) => {
    const server = await serve()
    t.after(server.close)
    const builds = [
      ...BUILDS.filter((build) => !build.dev),
      ...[2, 3].map((vue) => ({ vue, inPlace: true })),
    ]

    // One Firefox shows every side, each in a frame.
    const frames = []
    function open(url) {
      frames.push(`<iframe src="${url}"></iframe>`)
      if (frames.length === builds.length * 2) startFirefox(t, server.add('/', frames.join('')))
    }
    const comparisons = await Promise.all(
      builds.map((build) => openComparison({ server, open, build })),
    )

    for (const [index, build] of builds.entries()) {
      const { compare, violations } = comparisons[index]
      const sample = build.inPlace
        ? inPlaceCases(build.vue, [])
        : writtenCases(build.vue).filter((_, place) => (place + index) % SAMPLE_STEP === 0)
      assertNoFailures(await compare(sample), build)
      assert.deepEqual(violations, [])
    }
  },
)
