// Each row of docs/differences.md, shown right by running the code.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as vue2 from 'vuecc/vue2'
import * as vue3 from 'vuecc/vue3'
import { official } from '../support/oracles.js'
import { functionOfVue3, mountVue3, renderVue2, Vue3 } from '../support/runtimes.js'

const PREFIXED = { prefixIdentifiers: true, hoistStatic: true }

const mount = (template, options, component) =>
  mountVue3({ ...component, render: functionOfVue3(vue3.compile(template, options).code) })

function render(template, options) {
  const result = vue2.compile(template)
  assert.deepEqual(result.errors, [])
  return renderVue2(result, options)
}

function errorCodes(template, options) {
  const codes = []
  vue3.compile(template, { ...options, onError: ({ code }) => codes.push(code) })
  return codes
}

const htmlOf = ({ html, text, tag, children }) =>
  html ?? text ?? `<${tag}>${children.map(htmlOf).join('')}</${tag}>`

test('code that would not parse is the same code, and an error', () => {
  const in3 = '<p :a="b c"/>'
  const { code } = official.vue3().compile(in3)
  assert.throws(() => new Function(code), SyntaxError)
  assert.equal(vue3.compile(in3, { dev: true, onError() {} }).code, code)
  assert.deepEqual(errorCodes(in3), [46])

  const in2 = '<p :[a+]="b"></p>'
  const [theirs, ours] = [official.vue2().compile(in2), vue2.compile(in2)]
  assert.throws(() => new Function(theirs.render), SyntaxError)
  assert.deepEqual([theirs.errors.length, ours.errors.length, ours.render], [0, 1, theirs.render])
})

test("prefixing follows JavaScript's scope rules", () => {
  const handlers = [
    'const a = 7; out = a',
    'let a = 7; out = a',
    'var a = 7; out = a',
    'function a() { return 7 }; out = a()',
    'out = (function a(n) { return n ? 7 : a(1) })()',
    'out = new (class a { static n = 7; n = a.n })().n',
    'out = (() => { { var a = 7 } return a })()',
    '[, ...list] = [0, 7]; out = list[0]',
    '({ out = 7 } = {})',
  ]
  for (const handler of handlers) {
    const data = () => ({ a: 1, list: [], out: 0 })
    const { vm, node } = mount(`<p @click="${handler}"/>`, PREFIXED, { data })
    node.props.get('onClick')()
    assert.deepEqual([vm.out, vm.a], [7, 1], handler)
  }
})

test('backslashes and quotes in names are escaped', () => {
  assert.deepEqual(render('<p a\\n="b"></p>').data.attrs, { 'a\\n': 'b' })
  assert.equal(render(`<p><slot name='a"b'/></p>`, {}).tag, 'p')
  assert.ok('a\\' in render('<p @a\\="() => {}"></p>').data.on)
  const { vm } = mount('<p :a\\="b"/>', {}, { data: () => ({ b: 1 }) })
  assert.deepEqual(vm.$.subTree.dynamicProps, ['a\\'])
})

test('names from Object.prototype are ordinary names', () => {
  const own = (object) => Object.keys(object).sort()
  const vnode = render(
    '<p __proto__="a" constructor="b" @constructor="() => {}" v-constructor></p>',
  )
  assert.deepEqual(own(vnode.data.attrs), ['__proto__', 'constructor'])
  assert.deepEqual(
    [own(vnode.data.on), vnode.data.directives[0].name],
    [['constructor'], 'constructor'],
  )
  assert.equal(render('<constructor>a</constructor>').tag, 'constructor')

  const { node } = mount('<p __proto__="a" constructor="b"/>')
  assert.deepEqual([...node.props.keys()], ['__proto__', 'constructor'])
  const directives = { constructor: (element) => (element.isMarked = true) }
  assert.ok(mount('<p v-constructor/>', {}, { directives }).node.isMarked)
})

test('a constant that only an engine can evaluate stays a cached vnode', () => {
  for (const [constant, text] of [
    ['/a/', '/a/'],
    ['2n ** 64n', '18446744073709551616'],
    ['undefined ?? 5', '5'],
    ['[NaN, 1] + 2', 'NaN,12'],
  ]) {
    const { node } = mount(`<div>${`<b>{{ ${constant} }}</b>`.repeat(25)}</div>`, PREFIXED)
    assert.equal(htmlOf(node), `<div>${`<b>${text}</b>`.repeat(25)}</div>`)
  }
})

test('what makes the official compiler throw is compiled or reported', () => {
  const stray = '<div><template #a>b</template></div>'
  assert.throws(() => official.vue3().compile(stray, { onError() {} }))
  assert.deepEqual(errorCodes(stray), [40])

  const model = '<p v-on:constructor.toString="a" @valueOf="a"></p>'
  const data = () => ({ a() {} })
  assert.deepEqual(Object.keys(render(model, { data }).data.on), ['constructor', 'valueOf'])
})

test('assets whose names would collide get an identifier each', () => {
  const components = { 'a-b': () => Vue3.h('first'), a_b: () => Vue3.h('second') }
  const { node } = mount('<div><a-b/><a_b/></div>', {}, { components })
  assert.equal(htmlOf(node), '<div><first></first><second></second></div>')
})

test("the official stringifier's marker is text like any other", () => {
  const row = '<p title="__VUE_EXP_START__1+1__VUE_EXP_END__">__VUE_EXP_START__2__VUE_EXP_END__</p>'
  const { node } = mount(`<div>${row.repeat(5)}</div>`, PREFIXED)
  assert.equal(node.children[0].html, row.repeat(5))
})

test('.exact with all four system keys still runs', () => {
  let clicks = 0
  const methods = { go: () => clicks++ }
  const { data } = render('<p @click.ctrl.shift.alt.meta.exact="go"></p>', { methods })
  data.on.click({ ctrlKey: true, shiftKey: true, altKey: true, metaKey: true })
  data.on.click({ ctrlKey: true })
  assert.equal(clicks, 1)
})

test('a key that is no identifier is quoted', () => {
  assert.deepEqual([...mount('<p 😀="a"/>').node.props], [['😀', 'a']])
})
