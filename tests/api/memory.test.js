import assert from 'node:assert/strict'
import { test } from 'node:test'
import { withFreshApi } from '../bench/memory.js'
import { corpus } from '../support/material.js'

const MEBIBYTE = 1 << 20
const QUIET = { onError() {}, onWarn() {} }
const OPTION_SETS = {
  2: [{}, { tuned: true }],
  3: [
    { dev: false, hoistStatic: true, tuned: true },
    { dev: true, hoistStatic: true, prefixIdentifiers: true },
  ],
}

for (const version of [2, 3]) {
  const templates = corpus(version).map(({ template }) => template)
  const page = `<div>${templates.join('\n')}</div>`

  test(`Vue ${version}: small templates never need more than the first 1 MiB`, () =>
    withFreshApi(version, ({ compile }, sizes) => {
      for (const template of templates) if (template.length < 5000) compile(template, QUIET)
      assert.equal(sizes().length, 1)
      assert.ok(sizes()[0] <= MEBIBYTE)
    }))

  test(`Vue ${version}: a large real page peaks below 30 times its size`, async () => {
    for (const options of OPTION_SETS[version]) {
      await withFreshApi(version, ({ compile }, sizes) => {
        const { render, code = render } = compile(page, { ...options, ...QUIET })
        assert.ok(code.length > page.length / 2)
        const ratio = sizes()[0] / page.length
        assert.ok(ratio < 30, `${ratio.toFixed(1)} times with ${JSON.stringify(options)}`)
      })
    }
  })

  test(`Vue ${version}: a huge compile's memory is given up`, () =>
    withFreshApi(version, ({ compile }, sizes) => {
      compile(`<div>${'<p :a="b">c</p>'.repeat(200_000)}</div>`)
      compile('<p/>')
      const [huge, next] = sizes()
      assert.ok(huge > 16 * MEBIBYTE && next <= MEBIBYTE)
    }))
}

test('Vue 2: nested dynamic components do not each keep a copy of their content', () =>
  withFreshApi(2, ({ compile }, sizes) => {
    const template = `${'<b :is="a">'.repeat(500)}${'c'.repeat(MEBIBYTE)}${'</b>'.repeat(500)}`
    assert.deepEqual(compile(template).errors, [])
    assert.ok(sizes()[0] < 30 * MEBIBYTE)
  }))
