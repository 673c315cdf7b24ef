// --source-map, and --binding for Vue 3.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { compile } from 'vuecc/vue3'
import { hosts } from '../support/hosts.js'

const host = hosts.native.skip ? hosts.node : hosts.native

const textBefore = '<script setup>\n</script>\n<!-- é --><template>'
const template = '<Card :a="count" :b="other">\n  {{ size }}</Card>'
const input = `${textBefore}${template}</template>`
const bindings = ['Card=setup-const', 'count=setup-ref', 'size=props-aliased:row-size']
const flags = ['--sfc', '--module', '--source-map', ...bindings.map((it) => `--binding=${it}`)]

const expected = compile(template, {
  dev: false,
  mode: 'module',
  hoistStatic: true,
  sourceMap: true,
  textBefore,
  bindingMetadata: {
    Card: 'setup-const',
    count: 'setup-ref',
    size: 'props-aliased',
    __propsAliases: { size: 'row-size' },
  },
})
const map = { ...expected.map, sources: ['<stdin>'], sourcesContent: [input] }

test('the JSON has the code and the map of the whole file', () => {
  const result = JSON.parse(host.run([...flags, '--json'], { input }).stdout)
  assert.deepEqual(result, { code: expected.code, map, errors: [], warnings: [] })
})

test('code ends with its map', () => {
  for (const padding of ['', ' ', '  ']) {
    const { stdout } = host.run(flags, { input: input + padding })
    const [code, encoded] = stdout.split(/\n\/\/# sourceMappingURL=data:.*;base64,/)
    assert.equal(code, expected.code)
    assert.equal(encoded, `${btoa(atob(encoded))}\n`)
    const decoded = JSON.parse(Buffer.from(encoded, 'base64'))
    assert.deepEqual(decoded, { ...map, sourcesContent: [input + padding] })
  }
})

test('flags that cannot work together are refused', () => {
  for (const [args, message] of [
    [['--source-map', '--tuned'], /--source-map cannot/],
    [['--source-map', '--vue', '2'], /needs --vue 3/],
    [['--binding', 'a=setup-ref'], /--binding needs --prefix-identifiers/],
    [['--module', '--binding', 'a=props-aliased'], /props-aliased:PROP/],
    [['--vue', '2', '--binding', 'a=props'], /takes one of/],
  ]) {
    const { status, stderr } = host.run(args, { input: '<p/>' })
    assert.equal(status, 2)
    assert.match(stderr, message)
  }
})
