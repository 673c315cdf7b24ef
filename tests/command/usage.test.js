// Flags, output forms, exit statuses and messages.
import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import { hosts, inProject } from '../support/hosts.js'
import { official } from '../support/oracles.js'
import { testEachHost } from './each-host.js'

const PAGE = '<div><p><b>欢迎</b></p><span :id="key">{{ msg }}</span></div>'

testEachHost('the default is Vue 3 with hoisting', (run) => {
  const { code } = official.vue3Production().compile(PAGE, { hoistStatic: true })
  assert.deepEqual(run([], { input: PAGE }), { status: 0, stdout: `${code}\n`, stderr: '' })
})

testEachHost('Vue 2 is printed as functions, or as JSON', (run) => {
  const { render, staticRenderFns } = official.vue2().compile(PAGE)
  const { stdout } = run(['--vue', '2', '--json'], { input: PAGE })
  assert.deepEqual(JSON.parse(stdout), { render, staticRenderFns, errors: [], tips: [] })

  const source = run(['--vue=2'], { input: PAGE }).stdout
  const functions = new Function(`${source}; return [render, ...staticRenderFns]`)()
  const bodies = functions.map((made) => String(made).split('\n')[1].trim())
  assert.deepEqual(bodies, [render, ...staticRenderFns])
})

testEachHost('an error has its line, column and frame, and gives no code', (run) => {
  for (const flags of [['--vue', '2'], ['--prefix-identifiers'], []]) {
    const input = '<div>\n\t<p title="欢迎" :id="a + * b"></p>\n</div>'
    const { status, stdout, stderr } = run(flags, { input })
    assert.deepEqual([status, stdout], [1, ''])
    const [heading, ...frame] = stderr.trimEnd().split('\n')
    assert.match(heading, /^<stdin>:2:25: error: \S/)
    assert.deepEqual(frame, [
      '  2 |  <p title="欢迎" :id="a + * b"></p>',
      `    | ${' '.repeat(26)}^`,
    ])
  }
})

testEachHost('JSON holds the errors, in the fields of the official compiler', (run) => {
  const input = '<div>\n<p v-else></p></div>'
  const vue3 = run(['--json'], { input })
  const [{ code, loc, at }] = JSON.parse(vue3.stdout).errors
  const start = { offset: 6, line: 2, column: 1 }
  assert.deepEqual([vue3.status, code, loc.start, at], [1, 30, start, start])

  const [expected] = official.vue2().compile(input, { outputSourceRange: true }).errors
  const [actual] = JSON.parse(run(['--json', '--vue', '2'], { input }).stdout).errors
  assert.deepEqual([actual.start, actual.end], [expected.start, expected.end])
})

testEachHost('a warning leaves the code and the status alone', (run) => {
  const input = '<div><my-row v-for="a in b"/></div>'
  const { status, stdout, stderr } = run(['--vue', '2'], { input })
  assert.equal(status, 0)
  assert.match(stdout, /_l\(/)
  assert.match(stderr, /^<stdin>:1:\d+: warning: /)
})

testEachHost('a frame clips a long line and cannot steer the terminal', (run) => {
  const input = `<p>${'é'.repeat(5000)}\x1b[2J</b>${'欢'.repeat(5000)}</p>`
  const [, line, caret] = run([], { input }).stderr.split('\n')
  assert.match(line, /^ {2}1 \| \.\.\.é+ \[2J<\/b>欢+\.\.\.$/)
  assert.ok(line.length < 100)
  assert.equal(caret.indexOf('^'), line.indexOf('</b>'))
})

testEachHost('a flood of errors is cut short', (run) => {
  const { stderr } = run([], { input: '</b>'.repeat(250) })
  assert.equal(stderr.match(/: error: /g).length, 100)
  assert.match(stderr, /150 more/)
})

testEachHost('--check gives no code, and --explain gives reasons', (run) => {
  assert.deepEqual(run(['--check'], { input: PAGE }), { status: 0, stdout: '', stderr: '' })
  assert.equal(run(['--check'], { input: '<p></b></p>' }).status, 1)
  for (const version of ['2', '3']) {
    const { stdout } = run(['--explain', '--vue', version], { input: PAGE })
    assert.match(stdout, /^<stdin>:1:6: <p> hoisted /m)
    assert.match(stdout, /^<stdin>:1:22: <span> not hoisted \(not constant\): \S/m)
    const json = run(['--explain', '--json', '--vue', version], { input: PAGE }).stdout
    const { start, end, hoisted } = JSON.parse(json).explanation.find((note) => note.start === 5)
    assert.deepEqual([PAGE.slice(start, end), hoisted], ['<p><b>欢迎</b></p>', true])
  }
})

testEachHost('--custom-element takes names and prefixes', (run) => {
  const input = '<x-a/><ion-icon/><x-b/>'
  const { stdout } = run(['--custom-element', 'x-a, ion-*'], { input })
  assert.deepEqual(stdout.match(/_resolveComponent\(.*\)/g), ['_resolveComponent("x-b")'])
})

testEachHost('wrong usage names the mistake, with status 2', (run) => {
  const mistakes = [
    [['--nope'], /no option --nope/],
    [['--vue', '4'], /--vue takes one of: 2 3; not "4"/],
    [['--vue'], /--vue needs a value/],
    [['--json=yes'], /--json takes no value/],
    [['--delimiters', '[[,]]'], /two values/],
    [['--vue', '2', '--dev'], /--dev needs --vue 3/],
    [['--no-optimize'], /--no-optimize needs --vue 2/],
    [['--vue', '2', '--binding', 'a'], /setup-const/],
    [['--scope-id', 'a'], /--scope-id needs --module/],
    [['--cache-handlers'], /--prefix-identifiers/],
    [['--check', '--out', 'a'], /--check/],
    [['--out', 'a'], /stdin/],
  ]
  for (const [flags, pattern] of mistakes) {
    const { status, stdout, stderr } = run(flags, { input: PAGE })
    assert.deepEqual([status, stdout], [2, ''], flags.join(' '))
    assert.match(stderr, pattern)
  }
})

testEachHost('--version is the version of the package', (run) => {
  const { version } = JSON.parse(readFileSync(inProject('package.json'), 'utf8'))
  assert.deepEqual(run(['--version']), { status: 0, stdout: `vuecc ${version}\n`, stderr: '' })
})

test('--help and the manual name every flag', () => {
  const flagsIn = (text) => new Set(text.match(/--[a-z][a-z-]+/g))
  const read = (path) => readFileSync(inProject(path), 'utf8')
  const known = flagsIn(read('wasm/command/settings.c').replace(/\/\/.*/g, ''))
  assert.ok(known.size > 30)
  for (const text of [hosts.node.run(['--help']).stdout, read('docs/command.md')]) {
    assert.deepEqual(
      [...known].filter((flag) => !flagsIn(text).has(flag)),
      [],
    )
  }
})

testEachHost('there is no colour in a pipe, unless asked for', (run) => {
  assert.ok(!run([], { input: '</b>' }).stderr.includes('\x1b'))
  assert.ok(run(['--color'], { input: '</b>' }).stderr.includes('\x1b[1;31merror'))
})

const hasScript = spawnSync('script', ['-qec', 'true', '/dev/null']).status === 0
for (const { name, command, skip } of Object.values(hosts)) {
  const lacksScript = !hasScript && !process.env.CI && "util-linux's script is not available"
  test(`a terminal gets colour (${name})`, { skip: skip || lacksScript }, () => {
    const line = `echo '</b>' | ${command.map((word) => `'${word}'`).join(' ')}`
    const env = { ...process.env, NO_COLOR: '' }
    const onTerminal = (text) => spawnSync('script', ['-qec', text, '/dev/null'], { env }).stdout
    assert.ok(onTerminal(line).includes('\x1b[1;31merror'))
    assert.ok(onTerminal(`${line} --no-color`).includes(': error: '))
  })
}
