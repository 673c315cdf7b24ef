// Deep templates on wasmtime, whose default stack is small.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { folderWith, hosts } from '../support/hosts.js'

const { skip } = hosts.wasmtime
const DEEPEST_EXPRESSION = `{{ ${'f('.repeat(256)}a${')'.repeat(256)} }}`

/** Every mix of the directives that wrap an element, as the markup that opens one level. */
const LEVELS = [
  ['', 'v-if="a"', 'v-else'],
  ['', 'v-for="i in list" :key="i"'],
  ['', 'v-slot="s"'],
  ['', 'v-once', 'v-memo="[a]"'],
]
  .reduce((mixes, choices) => mixes.flatMap((mix) => choices.map((choice) => `${mix} ${choice}`)))
  .map((mix) => `${mix.includes('v-else') ? '<i v-if="b"/>' : ''}<x-a ${mix}>`)

const nested = (level, count) =>
  `<div>\n${`${level}\n`.repeat(count)}${DEEPEST_EXPRESSION}${'</x-a>'.repeat(count)}</div>`

function errorsOf(host, flags, templates) {
  const paths = templates.map((_, at) => `${at}.html`)
  const cwd = folderWith(Object.fromEntries(templates.map((text, at) => [paths[at], text])))
  const { status, stdout, stderr } = host.run(['--check', '--json', ...flags, ...paths], { cwd })
  const lines = stdout.trimEnd().split('\n')
  assert.ok(status === 0 || status === 1, `${LEVELS[lines.length]}: ${stderr.slice(-300)}`)
  return lines.map((line) => JSON.parse(line).errors)
}

for (const flags of [
  ['--vue', '2'],
  ['--vue', '2', '--tuned'],
  ['--tuned'],
  ['--module', '--dev'],
]) {
  test(`wasmtime's default stack gives code or the limit's error: ${flags}`, { skip }, () => {
    const deepest = LEVELS.map((level) => nested(level, 511))
    const accepted = errorsOf(hosts.wasmtime, flags, deepest).map(([error, ...others], at) => {
      if (!error) return deepest[at]
      assert.deepEqual([error.code, others], [101, []], LEVELS[at])
      const count = error.at.line - 2
      assert.ok(count >= (LEVELS[at].includes('v-once') ? 200 : 300), LEVELS[at])
      return nested(LEVELS[at], count)
    })
    assert.deepEqual(errorsOf(hosts.wasmtime, flags, accepted).flat(), [])
  })
}

test('elements side by side do not count towards that limit', { skip }, () => {
  const row = 'v-if="a" v-for="i in list"'
  const input = `<ul>${`<li ${row}><br ${row}><x-a ${row}/><b ${row}></b>`.repeat(400)}</li></ul>`
  assert.equal(hosts.wasmtime.run(['--vue', '2', '--check'], { input }).status, 0)
})
