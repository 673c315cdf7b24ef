import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { test } from 'node:test'
import * as vue2 from 'vuecc/vue2'
import * as vue3 from 'vuecc/vue3'
import { writeSeeds } from '../fuzz/inputs.js'
import { folderWith, hosts, inProject, wasmtimeWith } from '../support/hosts.js'
import { pageCompiler } from './builds.js'

const TEMPLATE = '<div><x-a :b="c">{{ d }}</x-a><p><b>é</b></p><x-e/></div>'
const LARGE = `<div>${'<p :a="b">{{ c }}</p>'.repeat(200_000)}</div>`

const program = inProject('build/native/fail-allocations')
const skip = !existsSync(program) && !process.env.CI && 'the native build is not available'

for (const version of [2, 3]) {
  test(`Vue ${version}: any one allocation can fail, and nothing leaks`, { skip }, () => {
    const inputs = writeSeeds(`vue${version}`, folderWith({}), 100)
    const failures = Number(execFileSync(program, [`${version}`, ...inputs]))
    assert.ok(failures > inputs.length * 10, `only ${failures} allocations were failed`)
  })

  test(`Vue ${version}: without WebAssembly memory it throws, and then works again`, () => {
    const script = `
      import { compile } from 'vuecc/vue${version}'
      const row = '<p :a="b">{{ c }}</p>'
      const attempt = (rows) => {
        try {
          const { render, code = render } = compile('<div>' + row.repeat(rows) + '</div>')
          return code
        } catch (error) {
          return String(error)
        }
      }
      console.log(JSON.stringify([2, 100000, 2, 1000000, 2].map(attempt)))`
    const flags = ['--wasm-max-mem-pages=160', '--input-type=module', '-e', script]
    const [before, whileCompiling, between, whileCopying, after] = JSON.parse(
      execFileSync(process.execPath, flags, { cwd: inProject('') }),
    )
    assert.match(before, /return/)
    assert.deepEqual([between, after], [before, before])
    assert.match(whileCompiling, /^RangeError: vuecc ran out of memory/)
    assert.match(whileCopying, /^RangeError: .*memory/i)
  })
}

test('the command says that it ran out of memory', { skip: hosts.wasmtime.skip }, () => {
  const host = wasmtimeWith('-W', `max-memory-size=${24 << 20}`)
  const { status, stdout, stderr } = host.run([], { input: LARGE })
  assert.deepEqual([status, stdout, stderr], [2, '', 'vuecc: out of memory\n'])
})

const codeOf2 = (options) => vue2.compile(TEMPLATE, options).render
const codeOf3 = (options) => vue3.compile(TEMPLATE, options).code
const mounted3 = await pageCompiler(3, 'vue3.node')

/** Each compiles, calling `interrupt` from inside one kind of callback. */
const CALLBACKS = {
  isCustomElement: (interrupt) =>
    codeOf3({ isCustomElement: (tag) => (interrupt(), tag === 'x-e') }),
  'isCustomElement, through the cache': (interrupt) => {
    vue3.clearCache()
    return `${mounted3(TEMPLATE, { tuned: false, isCustomElement: () => (interrupt(), true) })}`
  },
  onError: (interrupt) => vue3.compile('<p v-else>{{ a }}</p>', { onError: interrupt }).code,
  bindings: (interrupt) =>
    codeOf2({
      bindings: {
        get XA() {
          interrupt()
          return 'setup-const'
        },
      },
    }),
  modules: (interrupt) =>
    codeOf2({
      modules: [{ transformNode: () => void interrupt(), genData: () => (interrupt(), 'a:1,') }],
    }),
}

for (const [name, compileWith] of Object.entries(CALLBACKS)) {
  test(`${name}: what it throws reaches the caller, and the next compile is right`, () => {
    const expected = compileWith(() => {})
    const failure = new Error('From the callback')
    const fail = () => {
      throw failure
    }
    assert.throws(
      () => compileWith(fail),
      (error) => error === failure,
    )
    assert.equal(
      compileWith(() => {}),
      expected,
    )
  })

  test(`${name}: it may compile, even a template that makes memory grow`, () => {
    const inner = `<div>${'<i :a="b">\ud800</i>'.repeat(5000)}</div>`
    const compileInner = () => vue2.compile(inner).render + vue3.compile(inner).code
    const expected = [compileWith(() => {}), compileInner()]
    let seen
    const code = compileWith(() => void (seen ??= compileInner()))
    assert.deepEqual([code, seen], expected)
  })
}

test('with no DOM to decode a rare entity, a page build throws and then works again', async () => {
  for (const file of ['vue2.browser', 'vue2.csp', 'vue3.browser', 'vue3.csp']) {
    const compile = await pageCompiler(Number(file[3]), file)
    assert.throws(() => compile('<p>&hearts;</p>'), /document is not defined/, file)
    assert.ok(compile('<p>&amp;</p>'))
  }
})
