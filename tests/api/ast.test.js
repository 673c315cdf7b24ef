// Vue 2's tree is compared in tests/contract/.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { compile } from 'vuecc/vue3'
import { generateTemplate } from '../generators/index.js'
import { corpus } from '../support/material.js'
import { official } from '../support/oracles.js'

const FIELDS = new Set(
  `type loc start end offset line column tag ns tagType isSelfClosing props children name
  rawName value exp arg modifiers content isStatic`.split(/\s+/),
)

/** The documented fields. A modifier has no place of its own. */
function documented(ast) {
  const json = JSON.stringify(ast.children, (key, value) => {
    if (key === 'modifiers') return value.map(({ content }) => content)
    return /^\d*$/.test(key) || FIELDS.has(key) ? value : undefined
  })
  return JSON.parse(json)
}

test("Vue 3's `ast` is what the official parser gives", () => {
  const made = Array.from({ length: 500 }, (_, i) => generateTemplate(3, 23, i, { intact: true }))
  let compared = 0
  for (const { template } of [...corpus(3).filter((_, index) => index % 4 === 0), ...made]) {
    let hasFailed = false
    const options = { comments: true, onError: () => (hasFailed = true), onWarn() {} }
    const expected = official.vue3().parse(template, options)
    if (hasFailed) continue
    const actual = compile(template, options).ast
    assert.deepEqual({ template, ...documented(actual) }, { template, ...documented(expected) })
    compared++
  }
  assert.ok(compared > 400)
})

test('it is built only when read, once, and reports nothing again', () => {
  let [asked, errors] = [0, 0]
  const isCustomElement = () => (asked++, true)
  const result = compile('<x-a v-else/>', { isCustomElement, onError: () => errors++ })
  assert.deepEqual([asked, errors], [1, 1])
  assert.equal(result.ast, result.ast)
  assert.equal(result.ast.children[0].props[0].loc.source, 'v-else')
  assert.deepEqual([asked, errors, result.ast.children[0].tagType], [2, 1, 0])
})
