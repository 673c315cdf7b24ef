import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as vue2 from 'vuecc/vue2'
import * as vue3 from 'vuecc/vue3'
import { corpus } from '../support/material.js'
import { functionOfVue3, mountVue3, renderVue2, Vue3 } from '../support/runtimes.js'

const WITH = /\bwith ?\((this|_ctx)\)/
const data = () => ({ a: 'mine' })

const VERSIONS = {
  2: {
    codeOf(template) {
      const { render, staticRenderFns, errors } = vue2.compile(template, { tuned: true })
      return errors.length ? '' : render + staticRenderFns.join()
    },
    textOf: (render) => renderVue2({ render, staticRenderFns: [] }, { data }).children[0].text,
  },
  3: {
    codeOf(template) {
      let hasFailed = false
      const options = { tuned: true, dev: false, onError: () => (hasFailed = true) }
      const { code } = vue3.compile(template, options)
      return hasFailed ? '' : code
    },
    textOf: (code) => mountVue3({ render: functionOfVue3(code), data }).node.children[0].text,
  },
}

for (const [version, { codeOf, textOf }] of Object.entries(VERSIONS)) {
  test(`Vue ${version}: no real template's tuned code has \`with\``, () => {
    const codes = corpus(version).map(({ name, template }) => [name, codeOf(template)])
    assert.ok(codes.filter(([, code]) => code).length > codes.length / 2)
    assert.deepEqual(
      codes.filter(([, code]) => WITH.test(code)).map(([name]) => name),
      [],
    )
  })

  test(`Vue ${version}: without \`with\`, names are still found in the right place`, () => {
    const code = codeOf('<p>{{ [a, Math.max(1, 2), typeof absent, (a => a)(3)].join() }}</p>')
    assert.doesNotMatch(code, WITH)
    assert.equal(textOf(code), 'mine,2,undefined,3')
  })

  test(`Vue ${version}: eval and arguments keep \`with\``, () => {
    assert.match(codeOf(`<p>{{ eval('a') }}</p>`), WITH)
    assert.match(codeOf('<p>{{ arguments.length }}</p>'), WITH)
  })
}

test('Vue 2: eval sees the instance', () => {
  assert.equal(VERSIONS[2].textOf(VERSIONS[2].codeOf(`<p>{{ eval('a') }}</p>`)), 'mine')
})

test('Vue 3: the mount path can run every real template that has tuned code', () => {
  vue3.install(Vue3)
  const failures = []
  let tried = 0
  for (const { name, template } of corpus(3)) {
    try {
      functionOfVue3(VERSIONS[3].codeOf(template))
    } catch {
      continue
    }
    tried++
    vue3.compileToFunction(template, { onError: ({ message }) => failures.push([name, message]) })
  }
  assert.ok(tried > corpus(3).length / 2)
  assert.deepEqual(failures, [])
})

test('Vue 3: static text that a malformed expression takes for code keeps `with`', () => {
  const template = '<p>{{ a /* }}<b>*/ + a /*</b>{{ */ }}</p>'
  const { code } = vue3.compile(template, { tuned: true, hoistStatic: true, onError() {} })
  assert.equal(mountVue3({ render: functionOfVue3(code), data }).node.children[0].text, 'minemine')
})

test('tuned code can stand inside a <script>', () => {
  const template = '<p title="</script><!--" :a="b">&lt;/script> &lt;!-- {{ c }}</p>'
  for (const { codeOf } of Object.values(VERSIONS)) {
    assert.match(codeOf(template), /u003c\/script/)
    assert.doesNotMatch(codeOf(template), /<\/script|<!--/)
  }
})

test('Vue 2: a compile that starts again to keep `with` reports what a plain one does', () => {
  for (const [other, count] of [
    ['b', 0],
    ['b c', 1],
  ]) {
    const template = `<p :title="${other}">{{ eval('a') }}</p>`
    const { render, errors } = vue2.compile(template, { tuned: true })
    assert.match(render, WITH)
    assert.equal(errors.length, count)
    assert.deepEqual(errors, vue2.compile(template).errors)
  }
})
