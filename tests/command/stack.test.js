// Deep templates on wasmtime, whose default stack is small.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { folderWith, hosts } from '../support/hosts.js'

const { skip } = hosts.wasmtime
const DEEPEST_EXPRESSION = `{{ ${'f('.repeat(256)}a${')'.repeat(256)} }}`

const mixesOf = (...groups) =>
  groups.reduce((mixes, choices) => mixes.flatMap((mix) => choices.map((one) => `${mix} ${one}`)))

const CONTROLS = mixesOf(['', 'v-if="a"', 'v-else'], ['', 'v-for="i in list" :key="i"'])
const COMPONENTS = mixesOf(CONTROLS, ['', 'v-once', 'v-memo="[a]"']).map(
  (mix) => `${mix.includes('v-else') ? '<i v-if="b"/>' : ''}<x-a ${mix}`,
)
const SLOTS = [
  '>',
  ' v-slot="s">',
  '><template #s="s">',
  '><template #s v-if="a" v-for="i in list">',
]

/** Every mix of the directives that wrap an element, as the markup that opens one step. */
const LEVELS = mixesOf(COMPONENTS, SLOTS)

const elementsIn = (level) => (level.includes('<template') ? 2 : 1)

function nested(level, count) {
  const close = elementsIn(level) === 2 ? '</template></x-a>' : '</x-a>'
  return `<div>\n${`${level}\n`.repeat(count)}${DEEPEST_EXPRESSION}${close.repeat(count)}</div>`
}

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
    const deepest = LEVELS.map((level) => nested(level, Math.floor(511 / elementsIn(level))))
    const accepted = errorsOf(hosts.wasmtime, flags, deepest).map(([error, ...others], at) => {
      if (!error) return deepest[at]
      assert.deepEqual([error.code, others], [101, []], LEVELS[at])
      const count = error.at.line - 2
      assert.ok(
        count * elementsIn(LEVELS[at]) >= (LEVELS[at].includes('v-once') ? 200 : 300),
        LEVELS[at],
      )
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
