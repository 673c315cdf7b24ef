import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as Vue from 'vue'
import * as vue2 from 'vuecc/vue2/csp'
import * as vue3 from 'vuecc/vue3/csp'

vue3.install(Vue)

/** Each gives the messages of a compile. */
const VERSIONS = {
  'Vue 2'(template) {
    const messages = []
    vue2.compileToFunctions(template, { warn: (message) => messages.push(message) })
    return messages
  },
  'Vue 3'(template) {
    const messages = []
    const onError = ({ message, at }) =>
      messages.push(`${message} line ${at.line}, column ${at.column}`)
    try {
      vue3.compileToFunction(template, { onError })
    } catch (error) {
      assert.equal(error.name, 'SyntaxError')
    }
    return messages
  },
}

// § marks the place to be shown.
const REFUSED = [
  `{{ n + §eval('n') }}`,
  `{{ new (§class { a = 1 }) }}`,
  `{{ [...(§function* () { yield 1 })()] }}`,
  `<b @click="n++; §with (item) a = 1"></b>`,
  `<b @click="async () => { §for await (const a of list) n++ }"></b>`,
  `<b @click="n++; §import('./more.js')"></b>`,
  `<b @click="function () { return §new.target }"></b>`,
  `<b @click="function () { return §arguments.callee }"></b>`,
  `<b @click="n++; switch (n) { case 1: §function f() {} }"></b>`,
  `<b @click="function (a, b = () => a) { var §a }"></b>`,
  `{{ first §second }}`,
  `{{ price + §}}`,
  `<b :title="a &amp;&amp; (b §c)"></b>`,
  `<b @click="let twice; let §twice"></b>`,
  `<b @click="n++; §1 = n"></b>`,
  `{{ §/(a/.test(s) }}`,
  `{{ §/a/gg.test(s) }}`,
  `{{ f(§a，b) }}`,
  `<b v-for="(item,§1) in list"></b>`,
]

for (const [version, messagesOf] of Object.entries(VERSIONS)) {
  test(`${version}: what cannot run is an error at its place in the template`, () => {
    for (const marked of REFUSED) {
      const messages = messagesOf(`<div>\n  <p>{{ n }} é</p>\n${marked.replace('§', '')}\n</div>`)
      assert.equal(messages.length, 1, marked)
      assert.match(messages[0], /invalid/i, marked)
      const [, line, column] = messages[0].match(/line (\d+), column (\d+)/)
      // The space before a closing delimiter is not in the code.
      const slack = marked.includes('§}}') ? 1 : 0
      assert.equal(+line, 3, marked)
      assert.ok(Math.abs(column - 1 - marked.indexOf('§')) <= slack, `${marked}: column ${column}`)
    }
  })

  test(`${version}: brackets cannot close the render function`, () => {
    assert.equal(messagesOf('<p :a="1}})}});(function(){{({b:{c:1"></p>').length, 1)
  })

  test(`${version}: a refusal leaves the next compile working`, () => {
    for (const opener of ['(', '{ a: ', '{ a(b = ', '{ a() { return ', 'async (a) => { return ']) {
      assert.match(messagesOf(`<p :a="${opener.repeat(5000)}"></p>`).join(), /nests deeper/)
    }
    assert.deepEqual(messagesOf('<p>{{ /a/.test(größe) }}</p>'), [])
  })
}
