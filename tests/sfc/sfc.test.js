// vuecc against the official compilers, on what a build tool asks for.
import assert from 'node:assert/strict'
import { execFile } from 'node:child_process'
import { test } from 'node:test'
import { promisify } from 'node:util'
import { KNOWN } from '../differential/known.js'
import { generateBuildCase } from '../generators/build.js'
import { inProject } from '../support/hosts.js'
import { compare, describe } from './compare.js'

for (const NODE_ENV of ['production', 'development']) {
  test(`the corpus's .vue files give the official code and maps in ${NODE_ENV}`, async () => {
    const env = { ...process.env, NODE_ENV }
    const script = inProject('tests/sfc/corpus.js')
    const { stdout } = await promisify(execFile)(process.execPath, [script], { env })
    const { identical, different, handedOver } = JSON.parse(stdout)
    assert.deepEqual({ different, handedOver }, { different: [], handedOver: [] })
    assert.ok(identical > 850)
  })

  test(`so do a quarter of them for a server, in ${NODE_ENV}`, async () => {
    const script = [inProject('tests/sfc/corpus.js'), '4', 'ssr']
    const env = { ...process.env, NODE_ENV }
    const { stdout } = await promisify(execFile)(process.execPath, script, { env })
    assert.ok(JSON.parse(stdout).identical > 200)
  })
}

test('generated templates with bindings, assets and maps give the official result', () => {
  let identical = 0
  for (let index = 0; index < 600; index++) {
    const testCase = generateBuildCase(1, index)
    const verdict = compare(testCase)
    if (verdict.fault) assert.fail(describe(testCase, verdict))
    identical += !verdict.listed && !verdict.skipped
  }
  assert.ok(identical > 500)
})

test('each known build case still differs, in just the way that is listed', () => {
  const known = KNOWN.filter(({ target }) => target === 'build')
  for (const { index, cause } of known)
    assert.equal(compare(generateBuildCase(1, index)).listed, `known case: ${cause}`, `${index}`)
  assert.ok(known.length)
})

test('a bogus comment and a loop with no alias are mapped as Vue maps them', () => {
  const templates = ['<p>é</1>\né</p>', '<i v-for=" in i "/>', '<i v-for="n in n "/>']
  for (const template of templates)
    assert.deepEqual(compare({ template, options: { sourceMap: true, comments: true } }), {})
})

const INLINE = {
  mode: 'module',
  inline: true,
  sourceMap: true,
  hoistStatic: true,
  cacheHandlers: true,
  transformAssetUrls: {},
  bindingMetadata: { l: 'setup-let', m: 'setup-maybe-ref', r: 'setup-ref', C: 'setup-const' },
}

test('corner cases that the generator seldom reaches', () => {
  const run = '<p id="a"><img src="./a.png" srcset="./b.png 2x"><use href="./c.svg#d"/></p>'
  for (const template of [
    '<p @click="l = m; l /* = */ += l++; --l; [l, m, r] = C; ({ l, a: m } = r)"/>',
    '<p @click="l = l = (m + { r }); (l++)" :a="new m.a[l](m, m(), m?.b, [l])"/>',
    '<p v-for="i in n" :key="m"><a ref="r" v-memo="[l]"/></p\r\n>',
    '<p v-for="{ &quot;色&quot;: a } of m"/>',
    '<C.Part v-model="l" v-model:a="m" v-model:b="r"/>',
    `<div><use href="./c.svg#d"/><hr :id="r">${run.repeat(3)}</div>`,
  ]) {
    for (const isTS of [false, true]) {
      const testCase = { name: 'corner', template, options: { ...INLINE, isTS } }
      const verdict = compare(testCase)
      assert.deepEqual(verdict, {}, verdict.fault && describe(testCase, verdict))
    }
  }
})
