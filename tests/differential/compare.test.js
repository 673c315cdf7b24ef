// The comparison itself: it must notice every fault, and excuse only what is listed.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { generateTemplate } from '../generators/index.js'
import { compare } from './compare.js'
import { officialOutcome } from './outcome.js'
import { shrink } from './shrink.js'

const prefixed = { prefixIdentifiers: true }

/** The verdict on a compiler that is the official one but for a change to its outcome. */
function verdictOn(version, template, options, change) {
  const compile = (testCase) => {
    const outcome = officialOutcome(testCase)
    return { ...outcome, ...change(outcome) }
  }
  const { fault, listed } = compare({ version, template, options }, compile)
  return fault ? `fault: ${fault}` : listed
}

const replacing =
  (from, to) =>
  ({ code }) => ({ code: code.map((piece) => piece.replaceAll(from, to)) })

test('one changed byte is a fault', () => {
  assert.equal(verdictOn(2, '<p>a</p>', {}, replacing('a', 'b')), 'fault: code')
  assert.equal(verdictOn(3, '<p>a</p>', {}, replacing('  ', ' ')), 'fault: code')
})

test('a missing, moved or added error is a fault', () => {
  const moved = ({ errors }) => ({ errors: errors.map((error) => ({ ...error, end: 1 })) })
  const added = () => ({ errors: [{ code: 46 }] })
  assert.equal(
    verdictOn(3, '<p>', {}, () => ({ errors: [] })),
    'fault: errors',
  )
  assert.equal(verdictOn(2, '<p>', { outputSourceRange: true }, moved), 'fault: errors')
  assert.equal(verdictOn(3, '<p :a="b"/>', {}, added), 'fault: errors')
})

test('code that does not parse must come with an error', () => {
  const template = '<p :a="b +"/>'
  assert.equal(
    verdictOn(3, template, {}, () => ({})),
    'fault: broken code with no error',
  )
  assert.equal(
    verdictOn(3, template, {}, () => ({ errors: [{ code: 46 }] })),
    'broken code reported',
  )
})

test('only a name that the official compiler misscopes may lose its prefix', () => {
  const template = '<p @click="const k = 1; go(k)"/>'
  assert.equal(verdictOn(3, template, prefixed, replacing('_ctx.k', 'k')), 'scope rules')
  assert.equal(verdictOn(3, template, prefixed, replacing('_ctx.go', 'go')), 'fault: code')
})

test('escapes may be added to a name, but not lost from text', () => {
  assert.equal(verdictOn(2, '<a b\\c="d"/>', {}, replacing('\\', '\\\\')), 'escaped name')
  assert.equal(verdictOn(2, '<a b\\c="d">\\n</a>', {}, replacing('\\\\', '\\')), 'fault: code')
})

const stringifying = { ...prefixed, hoistStatic: true }
const runWith = (text) => `<div><p>${text}</p>${'<p id="a">b</p>'.repeat(5)}{{ c.d }}</div>`
const returning42 = () => ({ code: ['return 42'] })

test('no rule about constants excuses other code', () => {
  for (const text of ['a', '{{ null }}', '{{ [1] }}', "{{ NaN + ' ' }}", '{{ 1 + 1 }}']) {
    const changes = [returning42, replacing('>b<', '>x<'), replacing('_ctx.c', 'c')]
    for (const change of changes)
      assert.equal(verdictOn(3, runWith(text), stringifying, change), 'fault: code', text)
  }
})

test('a constant may be evaluated whole, or its run left as vnodes', () => {
  const verdict = (text, change) => verdictOn(3, runWith(text), stringifying, change)
  assert.equal(
    verdict("{{ NaN + '!' }}", replacing(/<p>NaN.*?</g, '<p>NaN!<')),
    'constant evaluated',
  )
  assert.equal(verdict("{{ NaN + '!' }}", replacing(/<p>NaN.*?</g, '<p>NaN?<')), 'fault: code')

  const unstringified = (text) => () => {
    const nodeTransforms = [(_node, context) => void (context.transformHoist = null)]
    const options = { ...stringifying, nodeTransforms }
    return officialOutcome({ version: 3, template: runWith(text), options })
  }
  assert.equal(verdict('{{ [1] }}', unstringified('{{ [1] }}')), 'constant left as vnodes')
  assert.equal(verdict('{{ 1 }}', unstringified('{{ 1 }}')), 'fault: code')
})

test("a slot's hash must be that of its own code", () => {
  const template = '<a-b v-if="c"><template #d>constructor</template></a-b>'
  assert.equal(verdictOn(2, template, {}, replacing(/false,\d+/g, 'false,42')), 'fault: code')
})

test('a seed always gives the same case, and shrinking keeps the cause', () => {
  assert.deepEqual(generateTemplate(3, 7, 7), generateTemplate(3, 7, 7))
  assert.notDeepEqual(generateTemplate(3, 7, 7), generateTemplate(3, 8, 7))
  const large = { template: '<div><p id="a">b¿c</p></div>', options: { comments: true } }
  const small = shrink(large, ({ template }) => template.includes('¿'))
  assert.deepEqual(small, { template: '¿', options: {} })
})
