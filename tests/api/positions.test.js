import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as vue2 from 'vuecc/vue2'
import * as vue3 from 'vuecc/vue3'

// ▸ stands before the token at fault.
const CASES = {
  'a binding': '<p :a="b + ▸* c"/>',
  'an interpolation': '<p>a {{ b(c ▸d) }}</p>',
  'a handler': '<p @click="go(); if (a) ▸else b"/>',
  'the source of a loop': '<div><p v-for="a in b + ▸/"/></div>',
  'a condition': '<p v-if="a ▸b"/>',
  'the parameters of a slot': '<x-a v-slot="{ a, ▸+ }">b</x-a>',
  'an unfinished string': `<p :a="b + ▸'c"/>`,
  'after entities': '<p :a="b &amp;&amp; c &lt; &quot;d&quot; ▸e"/>',
  'after entities in text': '<p>&lt;&copy; {{ a &lt; b ▸c }}</p>',
  'after CRLF': '<div>\r\n  <p :a="[\r\n    b,\r\n    c ▸d]"/>\r\n</div>',
  'after astral characters': `<p title="😀é色" :a="'😀😀' ▸b"/>`,
  'after a lone surrogate': `<p title="\ud800" :a="a ▸b"/>`,
  'after leading space and a byte order mark': '\ufeff\n\n  <p :a="a ▸b"/>',
}

function errorsOfVue3(template, options) {
  const errors = []
  vue3.compile(template, { ...options, onError: (error) => errors.push(error) })
  return errors
}

const COMPILERS = {
  'Vue 2': (template) => vue2.compile(template, { outputSourceRange: true }).errors,
  'Vue 3': (template) => errorsOfVue3(template, {}),
  'Vue 3, prefixed': (template) => errorsOfVue3(template, { prefixIdentifiers: true }),
}

for (const [compiler, errorsOf] of Object.entries(COMPILERS)) {
  test(`${compiler}: \`at\` is the token at fault`, () => {
    const [actual, expected] = [{}, {}]
    for (const [name, marked] of Object.entries(CASES)) {
      const [before] = marked.split('▸')
      const lines = before.split('\n')
      expected[name] = {
        offset: before.length,
        line: lines.length,
        column: lines.at(-1).length + 1,
      }
      actual[name] = errorsOf(marked.replace('▸', ''))[0]?.at
    }
    assert.deepEqual(actual, expected)
  })

  test(`${compiler}: \`at\` is not enumerable, so errors compare equal to Vue's`, () => {
    const [error] = errorsOf('<p :a="b c"/>')
    assert.ok(error.at && !Object.keys(error).includes('at'))
  })
}

test('a missing closing quote is shown where it opened', () => {
  const marked = [
    '<p title=▸"a>b</p>',
    '<p title=▸"a>b</p><p id="c">d</p>',
    '<p :a=▸"b @c="d">e</p>',
  ]
  for (const [compiler, errorsOf] of Object.entries(COMPILERS)) {
    for (const template of marked) {
      const [error] = errorsOf(template.replace('▸', ''))
      assert.equal(error.at.offset, template.indexOf('▸'), `${compiler}: ${template}`)
      assert.match(error.msg ?? error.message, /quote/)
    }
  }
})

test('a value with no space after it is not blamed for a later mistake', () => {
  for (const errorsOf of Object.values(COMPILERS)) {
    const [error] = errorsOf('<p a="b"c="d"><i :e="f g"/></p>')
    assert.equal(error.at.offset, 23)
  }
})
