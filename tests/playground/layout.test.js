import assert from 'node:assert/strict'
import { test } from 'node:test'
import { transformSync } from 'esbuild'
import { compile as compileVue2 } from 'vuecc/vue2'
import { compile as compileVue3 } from 'vuecc/vue3'
import { layOut } from '../../playground/compiler/layout.js'
import { generateTemplate } from '../generators/index.js'

const minified = (code) => transformSync(code, { minifyWhitespace: true }).code
const withoutSpace = (code) => code.replace(/\s/g, '')

function parses(code) {
  try {
    return Boolean(minified(code))
  } catch {
    return false
  }
}

const CODE_OF = {
  2: (template) => compileVue2(template).render,
  3: (template) => compileVue3(template, { tuned: true, onError() {} }).code,
}

for (const vue of [2, 3]) {
  test(`Vue ${vue}: laying code out changes only white space, and never its meaning`, () => {
    let compared = 0
    for (let index = 0; index < 200; index++) {
      const { template } = generateTemplate(vue, 1, index, { intact: true })
      const code = `function render(){${CODE_OF[vue](template)}}`
      assert.equal(withoutSpace(layOut(code)), withoutSpace(code))
      if (!parses(code)) continue
      assert.equal(minified(layOut(code)), minified(code), template)
      compared++
    }
    assert.ok(compared > 100)
  })
}

test('strings, templates, patterns and line breaks that end statements are kept', () => {
  const code =
    'f(["a,{b}", `${[1,2]} ,`, /[,{]/g], () => {a\n++b; return // c\nd}, "padding it out")'
  assert.equal(minified(layOut(code)), minified(code))
})
