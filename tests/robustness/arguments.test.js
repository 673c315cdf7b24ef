import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as vue2 from 'vuecc/vue2'
import * as vue3 from 'vuecc/vue3'
import { Vue3 } from '../support/runtimes.js'

vue3.install(Vue3)

const assertNames = (name, call) =>
  assert.throws(call, { name: 'TypeError', message: new RegExp(`\`${name}\``) }, name)

const ENTRIES = [vue2.compile, vue2.compileToFunctions, vue3.compile, vue3.compileToFunction]

test('a wrong argument is named', () => {
  for (const entry of ENTRIES) {
    for (const template of [undefined, null, 1, {}, ['<p/>'], Symbol(), Buffer.from('<p/>')]) {
      assertNames('template', () => entry(template))
    }
    for (const options of ['a', 1, true, () => {}]) {
      assertNames('options', () => entry('<p/>', options))
    }
  }
  for (const { install } of [vue2, vue3]) {
    for (const Vue of [undefined, {}, 'Vue']) assertNames('Vue', () => install(Vue))
  }
  assert.throws(() => vue2.parseComponent(1), { name: 'TypeError', message: /`\w+` must be/ })
})

const SHARED = {
  comments: ['yes', 1],
  tuned: ['true'],
  explain: [1],
  whitespace: ['keep', true],
  delimiters: ['[]', ['['], ['', ']'], [1, 2], ['a', 'b', 'c']],
}
const WRONG_VALUES = {
  2: {
    ...SHARED,
    optimize: [0],
    preserveWhitespace: ['no'],
    outputSourceRange: [1],
    bindings: ['a'],
    modules: ['a', [null]],
    directives: ['a'],
    warn: [true],
  },
  3: {
    ...SHARED,
    dev: ['production'],
    hoistStatic: ['always', 1],
    mode: ['script', true],
    prefixIdentifiers: [1],
    scopeId: [1],
    filename: [{}],
    runtimeModuleName: [true],
    isCustomElement: [['x-a'], /x-/],
    bindingMetadata: ['a'],
    inline: [1],
    sourceMap: ['inline'],
    transformAssetUrls: ['src'],
    onError: ['log'],
    onWarn: [{}],
  },
}

const hook = () => true
const UNSUPPORTED = {
  2: { isPreTag: hook, isUnaryTag: hook, mustUseProp: hook, getTagNamespace: hook },
  3: {
    nodeTransforms: [hook],
    directiveTransforms: { a: hook },
    isNativeTag: hook,
    isVoidTag: hook,
    decodeEntities: hook,
    expressionPlugins: ['jsx'],
    parseMode: 'sfc',
    optimizeImports: true,
    ssr: true,
    ns: 1,
  },
}

for (const [version, { compile }] of Object.entries({ 2: vue2, 3: vue3 })) {
  test(`Vue ${version}: a wrong option is named`, () => {
    for (const [name, values] of Object.entries(WRONG_VALUES[version])) {
      for (const value of values) assertNames(name, () => compile('<p/>', { [name]: value }))
    }
  })

  test(`Vue ${version}: an unsupported option is named, unless it is off`, () => {
    for (const [name, value] of Object.entries(UNSUPPORTED[version])) {
      const message = `vuecc does not support the option \`${name}\`.`
      assert.throws(() => compile('<p/>', { [name]: value }), { name: 'TypeError', message })
      assert.doesNotThrow(() => compile('<p/>', { [name]: undefined }))
    }
  })
}

test('tuned code cannot also be prefixed', () => {
  assertNames('tuned', () => vue3.compile('<p/>', { tuned: true, prefixIdentifiers: true }))
})
