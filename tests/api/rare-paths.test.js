// What neither real nor generated templates reach, against the official compilers.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as vue2 from 'vuecc/vue2'
import * as vue3 from 'vuecc/vue3'
import { assertOfficial } from '../contract/compare.js'
import { officialOutcome, outcomeOf } from '../differential/outcome.js'
import { hosts } from '../support/hosts.js'
import { functionOfVue3, mountVue3, renderVue2 } from '../support/runtimes.js'

const STRINGIFYING = { dev: false, hoistStatic: true, prefixIdentifiers: true }
const inStaticRun = (markup) => `<div>${markup}${'<b id="a"></b>'.repeat(5)}</div>`

function assertSame(version, template, options) {
  const testCase = { version, template, options }
  const outcome = outcomeOf(version === 2 ? vue2 : vue3, testCase)
  assert.deepEqual({ template, ...outcome }, { template, ...officialOutcome(testCase) })
  return outcome
}

test('constant operators give what an engine gives', () => {
  const numbers = ['0', '7', '2.5', '-3', '1e21']
  const pairs = numbers.flatMap((a) => numbers.map((b) => [a, b]))
  for (const operator of ['+', '-', '*', '/', '%', '<', '>', '<=', '>=', '===', '!=']) {
    let evaluated = 0
    for (const [a, b] of pairs) {
      const template = inStaticRun(`<p>{{ ${a} ${operator} ${b} }}</p>`)
      const { code } = vue3.compile(template, STRINGIFYING)
      const [first] = mountVue3({ render: functionOfVue3(code) }).node.children
      const text = first.html?.match(/<p>(.*?)<\/p>/)[1] ?? first.children[0].text
      assert.equal(text, `${Function(`return ${a} ${operator} ${b}`)()}`, template)
      evaluated += code.includes('"<p>')
    }
    assert.ok(evaluated, `${operator} was never evaluated`)
  }
})

test('rare constants are written as the official stringifier writes them', () => {
  for (const markup of [
    `<p>{{ 0 ? 'a' : '' ? 'b' : 'c' }}</p>`,
    `<p>{{ '\\uD83D\\uDE00\\uD83D\\u0041' }}</p>`,
    `<p :style="['color: red; top: 0', { color: 'blue' }]"></p>`,
    `<p :style="{ WebkitBoxFlex: 1, MozAppearance: 'none', msZoom: 2 }"></p>`,
  ]) {
    assert.match(assertSame(3, inStaticRun(markup), STRINGIFYING).code[0], /createStaticVNode/)
  }
})

test('a number too precise to evaluate is left to the engine', () => {
  for (const constant of ['1e300', '0.1234567890123456789', '1 / 3']) {
    const { code } = vue3.compile(inStaticRun(`<p>{{ ${constant} }}</p>`), STRINGIFYING)
    assert.ok(code.includes(`_toDisplayString(${constant})`), code)
  }
})

test('rare markup gives the official outcome', () => {
  const encodings = ['text/html', 'application/xhtml+xml', 'text/plain']
  for (const encoding of encodings) {
    const template = `<math><annotation-xml encoding="${encoding}"><p><![CDATA[a]]></p></annotation-xml></math>`
    assertSame(3, template, { dev: false })
  }
  assertSame(3, '<textarea></text&amp;&lt;</textarea>', { dev: false })
  assertSame(3, '<p @ßa="b" @色="b" style="a: \'b"/>', { dev: false })
  assert.equal(assertSame(3, '<p/>', { dev: false, scopeId: 'a' }).errors.length, 1)

  const keyed = '<transition-group><p v-for="(a, i) in b" :key="i"></p></transition-group>'
  assert.equal(assertSame(2, keyed, { outputSourceRange: true }).warnings.length, 1)
})

test('a module may edit branches, slots, namespaces and dynamic attributes', () => {
  const template =
    '<div><p v-if="a">b</p><p v-else-if="c">d</p><p v-else>e</p><i :[f]="g" :[h]="i"></i>' +
    '<x-a><template #j="k">l</template><template #m>n</template></x-a></div>'
  const edits = [
    (element) => element.children[0].ifConditions.splice(1, 1),
    (element) => element.children[1].dynamicAttrs.pop(),
    (element) => (element.children[1].ns = 'svg'),
    (element) => delete element.children[2].scopedSlots['"j"'],
    (element) => (element.children[2].scopedSlots['"m"'].slotScope = 'o'),
    (element) => (element.children[2].scopedSlots['"j"'].slotScope = '_empty_'),
  ]
  for (const edit of edits) {
    const postTransformNode = (element) => void (element.tag === 'div' && edit(element))
    assertOfficial({ template, options: { modules: [{ postTransformNode }] } })
  }
})

test("a name that looks like the tuned code's own is still the template's", () => {
  for (const name of ['_$1', '_$$1', `_${'$'.repeat(10)}1`]) {
    const result = vue2.compile(`<p>{{ [a].map(${name} => ${name} + a)[0] }}</p>`, { tuned: true })
    assert.equal(renderVue2(result, { data: { a: 2 } }).children[0].text, '4')
  }
})

test('a .vue file may have a stray brace, and a script that never ends', () => {
  const host = hosts.native.skip ? hosts.node : hosts.native
  const { stdout } = host.run(['--sfc'], { input: '<template><p>{ a</p></template><script>b <' })
  assert.match(stdout, /"p", null, "\{ a"/)
})

test('a line continuation does not change which handlers seem to call an operator', () => {
  for (const handler of [`if('\\\n'){r.delete();go('')}`, `go('\\\n','');typeof(a);go('')`]) {
    assertSame(2, `<p @click="${handler}"></p>`, {})
  }
})
