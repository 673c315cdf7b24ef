import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { test } from 'node:test'
import * as vue2 from 'vuecc/vue2'
import * as vue3 from 'vuecc/vue3'
import { folderWith, hosts, inProject } from '../support/hosts.js'
import { buildsOf } from './builds.js'
import { nearLimits } from './nesting.js'

const CAPS = ['--max-old-space-size=512', '--wasm-max-mem-pages=8192']
const TIME_LIMIT_MS = 180_000
const MOST_BYTES = 32 << 20
const TOO_DEEP_TO_RUN = /cannot run: RangeError|limit of 256 levels/

const everyCase = nearLimits()
const COMMANDS = [
  ["Node's WASI", hosts.node, everyCase],
  // tests/command/stack.test.js has the rest, for which wasmtime's stack is too small.
  ['wasmtime', hosts.wasmtime, everyCase.filter(({ isStacked }) => !isStacked)],
]

// A production page hands expressions straight to the engine, which has a limit of its own.
function isRight({ limit, isHuge, isStacked, mayFail }, errors, build) {
  const isPage = build === 'page' || build === 'csp'
  const only = (pattern) => errors.length === 1 && pattern.test(errors[0])
  if (mayFail) return !errors.some((message) => message.startsWith('Threw'))
  if (isPage && limit === '256 levels') return isHuge ? only(TOO_DEEP_TO_RUN) : !errors.length
  if (build === 'hooked' && isStacked && only(/^Threw RangeError/)) return true
  if (limit) return only(new RegExp(`limit of ${limit}`))
  return !errors.length || (isPage && isHuge && only(TOO_DEEP_TO_RUN))
}

// Vue 3's server code has a lower limit for components, which all but the shallowest cases pass.
function forVue3Server(item) {
  const depth = item.template.split('</x-a>').length - 1
  return depth > 64 && !item.limit ? { ...item, limit: '64 levels' } : item
}

function assertAllRight(build, cases, verdicts) {
  const wrong = cases.flatMap((item, index) =>
    isRight(item, verdicts[index], build) ? [] : `${build}, ${item.name}: ${verdicts[index][0]}`,
  )
  assert.deepEqual(wrong, [])
}

for (const version of [2, 3]) {
  test(`Vue ${version}: each module compiles up to a limit and names it when past`, () => {
    const script = [...CAPS, inProject('tests/robustness/try-limits.js'), `${version}`]
    const output = execFileSync(process.execPath, script, { timeout: TIME_LIMIT_MS })
    for (const [build, verdicts] of Object.entries(JSON.parse(output))) {
      const isVue3Server = version === 3 && build === 'server'
      assertAllRight(build, isVue3Server ? everyCase.map(forVue3Server) : everyCase, verdicts)
    }
  })

  for (const [name, host, cases] of COMMANDS) {
    test(`Vue ${version}: so does the command on ${name}`, { skip: host.skip }, () => {
      const paths = cases.map((_, index) => `${index}.html`)
      const cwd = folderWith(Object.fromEntries(cases.map((item, i) => [paths[i], item.template])))
      for (const flags of [['--tuned'], version === 2 ? [] : ['--module', '--dev']]) {
        const args = ['--vue', `${version}`, '--check', '--json', ...flags, ...paths]
        const { status, stdout, stderr } = host.run(args, { cwd, timeout: TIME_LIMIT_MS })
        assert.ok(status === 0 || status === 1, stderr.slice(-500))
        const results = stdout.trim().split('\n').map(JSON.parse)
        assert.equal(results.length, cases.length, stderr.slice(-500))
        const messagesOf = ({ errors }) =>
          errors.map((error) => error.msg ?? error.message ?? error)
        assertAllRight('the command', cases, results.map(messagesOf))
      }
    })
  }

  test(`Vue ${version}: the size limit counts bytes, in every build`, async () => {
    const ofSize = (size, last = 'a') => `<p>${'a'.repeat(size - 8)}${last}</p>`
    const { hooked, 'explained, with its tree': _, ...builds } = await buildsOf(version)
    for (const [build, errorsOf] of Object.entries(builds)) {
      for (const template of [ofSize(MOST_BYTES + 1), ofSize(MOST_BYTES, 'é')]) {
        assert.match(errorsOf(template).join(), /limit of 32 MiB/, build)
      }
    }
    const largest = ofSize(MOST_BYTES)
    assert.deepEqual(builds.page(largest), [])
    const { render, code = render } = (version === 2 ? vue2 : vue3).compile(largest)
    assert.ok(code.length > MOST_BYTES)
  })
}

test('a refusal has its code and its place, and leaves no code', () => {
  const refusals = [
    [101, '<b>'.repeat(513), 512 * 3],
    [102, `<p :a="${'('.repeat(300)}"/>`, 7 + 257],
    [103, `<p v-if="a"/>${'<p v-else-if="b"/>'.repeat(1000)}`, 13 + 999 * 18],
  ]
  for (const [code, template, offset] of refusals) {
    const errors = []
    assert.equal(vue3.compile(template, { onError: (error) => errors.push(error) }).code, '')
    assert.deepEqual(
      errors.map((error) => [error.code, error.at.offset]),
      [[code, offset]],
    )
    const result = vue2.compile(template, { outputSourceRange: true })
    assert.deepEqual([result.render, result.errors.map(({ at }) => at.offset)], ['', [offset]])
  }
})
