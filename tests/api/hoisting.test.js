import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as vue2 from 'vuecc/vue2'
import * as vue3 from 'vuecc/vue3'
import { generateTemplate } from '../generators/index.js'
import { functionOfVue3, mountVue3, Vue3 } from '../support/runtimes.js'

const GREETING = '<div><h1>欢迎</h1><p>这是介绍</p><span>{{ msg }}</span></div>'

function childVnodesMade(hoistStatic, instances, renders) {
  let count = 0
  const createElementVNode = (...values) => (count++, Vue3.createElementVNode(...values))
  const { code } = vue3.compile(GREETING, { hoistStatic, prefixIdentifiers: true })
  const render = functionOfVue3(code, { ...Vue3, createElementVNode })
  for (let i = 0; i < instances; i++) {
    const { vm, node } = mountVue3({ render, data: () => ({ msg: 1 }) })
    while (vm.msg < renders) {
      vm.msg++
      vm.$.update()
    }
    const texts = node.children.map(({ children }) => children[0].text)
    assert.deepEqual(texts, ['欢迎', '这是介绍', `${renders}`])
  }
  return count
}

test('1,000 renders make 3,000 child vnodes, or 1,002 with hoisting', () => {
  assert.deepEqual(
    [false, true, 'module'].map((mode) => childVnodesMade(mode, 1, 1000)),
    [3000, 1002, 1002],
  )
})

test('1,000 instances share their static vnodes only when hoisted to the module', () => {
  assert.deepEqual(
    [true, 'module'].map((mode) => childVnodesMade(mode, 1000, 1)),
    [3000, 1002],
  )
})

test('a vnode hoisted to the module is a constant outside the render function', () => {
  const { code } = vue3.compile(GREETING, { hoistStatic: 'module', dev: true })
  const line = 'const _hoisted_1 = _createElementVNode("h1", null, "欢迎", -1 /* HOISTED */)\n'
  assert.ok(code.split('function render')[0].includes(line), code)
})

const explained = (template, { explanation }) =>
  explanation.map(({ start, end, level, hoisted }) => [template.slice(start, end), level, hoisted])

test('Vue 3 explains each element', () => {
  const rows = [
    ['<h1>😀</h1>', 3, true, /./],
    ['<p :id="a"/>', 0, false, /id|bind/],
    ['<p>{{ a }}</p>', 0, false, /interpolat|text|child/i],
    ['<p ref="a"/>', 0, false, /ref/],
    ['<p v-focus/>', 0, false, /directive|v-focus/],
    ['<x-a/>', 0, false, /component/],
  ]
  const template = `<div>${rows.map(([markup]) => markup).join('')}</div>`
  const result = vue3.compile(template, { hoistStatic: true, explain: true })
  assert.deepEqual(explained(template, result), [
    [template, 0, false],
    ...rows.map((row) => row.slice(0, 3)),
  ])
  rows.forEach((row, index) => assert.match(result.explanation[index + 1].reason, row[3]))
})

test('Vue 2 explains its static roots', () => {
  const template = '\n <div><ul><li>😀</li></ul><b>a</b><p :id="a"></p></div>'
  const result = vue2.compile(template, { explain: true })
  assert.deepEqual(
    explained(template, result).map(([markup, level, hoisted]) => [markup, level > 0, hoisted]),
    [
      [template.trim(), false, false],
      ['<ul><li>😀</li></ul>', true, true],
      ['<li>😀</li>', true, true],
      ['<b>a</b>', true, false],
      ['<p :id="a"></p>', false, false],
    ],
  )
  assert.match(result.explanation[4].reason, /id|bind/)
})

for (const version of [2, 3]) {
  test(`Vue ${version}: explaining changes no code, and gives each element a reason`, () => {
    const { compile } = version === 2 ? vue2 : vue3
    for (let index = 0; index < 500; index++) {
      const { template } = generateTemplate(version, 22, index, { intact: true })
      const hoistStatic = [true, 'module', false][index % 3]
      const options = { hoistStatic, prefixIdentifiers: index % 2 > 0, onError() {}, onWarn() {} }
      const plain = compile(template, options)
      const { code, render, explanation } = compile(template, { ...options, explain: true })
      assert.deepEqual([code, render, plain.explanation], [plain.code, plain.render, undefined])
      for (const { start, end, reason } of explanation) {
        assert.ok(template[start] === '<' && end > start && reason, JSON.stringify(template))
      }
    }
  })
}

test('tuned code has no HTML strings, and can still share leaves', () => {
  const template = `<div><p>${'<i>a</i>'.repeat(40)}</p>{{ 1 }}</div>`
  const { code } = vue3.compile(template, { tuned: true, hoistStatic: 'module' })
  const mount = () => mountVue3({ render: functionOfVue3(code) }).node.children[0]
  assert.deepEqual(
    mount().children.map(({ tag }) => tag),
    Array(40).fill('i'),
  )
  assert.doesNotMatch(code, /createStaticVNode/)
  const { staticRenderFns } = vue2.compile(template, { tuned: true })
  assert.equal(staticRenderFns[0].split("_c('i'").length - 1, 40)
})

test("v-once on a chain's first branch keeps the others too", () => {
  const { explanation } = vue3.compile('<p v-if="a" v-once/><b v-else/>', { explain: true })
  assert.deepEqual(
    explanation.map(({ hoisted }) => hoisted),
    [true, true],
  )
})
