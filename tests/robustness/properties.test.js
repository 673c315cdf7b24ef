// What holds for any template, tried on seeded ones. builds.test.js among the differential tests
// compares the command's bytes with the JS API's.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { transformSync } from 'esbuild'
import * as vue2 from 'vuecc/vue2'
import * as vue3 from 'vuecc/vue3'
import { outcomeOf } from '../differential/outcome.js'
import { parsesLeniently } from '../differential/syntax.js'
import { generateTemplate } from '../generators/index.js'
import { Random } from '../generators/random.js'
import { corpus } from '../support/material.js'
import { functionOfVue3, mountVue3, renderVue2 } from '../support/runtimes.js'
import { pageCompiler } from './builds.js'

const API = { 2: vue2, 3: vue3 }
const SEED = Number(process.env.SEED ?? 21)
const COUNT = Number(process.env.COUNT ?? 1000)

const generated = (version, count, options) =>
  Array.from({ length: count }, (_, index) => generateTemplate(version, SEED, index, options))

function codeEvaluatedBy(compile, template) {
  const RealFunction = Function
  const seen = []
  globalThis.Function = function (...parts) {
    seen.push(parts.at(-1))
    return RealFunction(...parts)
  }
  try {
    compile(template, { warn() {}, onError() {} })
  } catch (error) {
    // Only a DOM can decode most entities for a page, and no page runs TypeScript.
    assert.match(error.message, /document is not defined|code cannot run/)
  } finally {
    globalThis.Function = RealFunction
  }
  return seen
}

const WITH = /\bwith ?\((this|_ctx)\)/
// As keys or as modifiers. A page's module leaves them unsorted, which no page can tell.
const INTEGER_KEY = /[{,]"?\d+"?:|\.\d+[.=]/

function parses(code) {
  try {
    return Boolean(new Function(code))
  } catch {
    return false
  }
}

/**
 * Code in one spelling. A page's module quotes more keys, escapes otherwise, takes helpers that it
 * may not need and hashes slots in its own way.
 */
const meaningOf = (code) =>
  transformSync(
    `(function(){${code.replace(/^(const _Vue=Vue;)?const\{[^}]*\}=_?Vue;/, '')}\n})()`,
    {
      minifySyntax: true,
    },
  ).code.replace(/null, !1, [\de]+\)/g, '')

for (const version of [2, 3]) {
  test(`Vue ${version}: code that comes with no error parses`, () => {
    let parsed = 0
    for (const { template, options } of generated(version, COUNT)) {
      const { mode, scopeId, isTS, prefixIdentifiers, cacheHandlers, ...tunable } = options
      for (const set of [options, { ...tunable, tuned: true }]) {
        const { code, errors, thrown } = outcomeOf(API[version], {
          version,
          template,
          options: set,
        })
        assert.ifError(thrown)
        if (errors.length) continue
        assert.ok(parsesLeniently({ version, options: set }, code), JSON.stringify([template, set]))
        parsed++
      }
    }
    assert.ok(parsed > COUNT / 2)
  })

  test(`Vue ${version}: a polluted Object.prototype changes nothing`, () => {
    const cases = generated(version, 100)
    const compileAll = () =>
      cases.map(({ template, options: { isCustomElement, ...options } }) => {
        const result = API[version].compile(template, { ...options, onError() {}, onWarn() {} })
        const keys = Object.keys(result.ast ?? {})
        return [result.code, result.render, result.staticRenderFns, result.errors, keys]
      })
    const expected = compileAll()
    const pollution = {
      ...{ delimiters: ['<', '>'], whitespace: 'preserve', comments: true, tuned: true },
      ...{ prefixIdentifiers: true, scopeId: 'a', isCustomElement: () => true, ssr: true },
      ...{ modules: [{ genData: () => 'a:1,' }], directives: { show: () => false } },
      ...{ bindings: { XA: 'setup-const' }, XA: 'setup-const', staticClass: 'alert(1)' },
      ...{ staticStyle: 'alert(1)', classBinding: 'alert(1)', flags: -1, texts: ['a', 'b'] },
      ...{ 0: '[', 1: ']', 2: 'a', 3: 'b', 4: 'c', 5: 'd' },
    }
    Object.assign(Object.prototype, pollution)
    let actual
    try {
      actual = compileAll()
    } finally {
      for (const name of Object.keys(pollution)) delete Object.prototype[name]
    }
    assert.deepEqual(actual, expected)
  })

  test(`Vue ${version}: the page module gives the code of the complete one, or keeps \`with\``, async () => {
    const compileOnPage = await pageCompiler(version, `vue${version}.browser`)
    const compileCompletely = await pageCompiler(version, `vue${version}.node`)
    let compared = 0
    for (const { template } of generated(version, COUNT, { intact: true })) {
      const options = version === 2 ? { tuned: true } : { tuned: true, dev: false }
      if (outcomeOf(API[version], { version, template, options }).errors.length) continue
      const seen = codeEvaluatedBy(compileOnPage, template)
      if (!seen.length || WITH.test(seen.join()) || INTEGER_KEY.test(template + seen)) continue
      const expected = codeEvaluatedBy(compileCompletely, template)
      assert.deepEqual(seen.map(meaningOf), expected.map(meaningOf), JSON.stringify(template))
      compared++
    }
    assert.ok(compared > COUNT / 10)
  })

  test(`Vue ${version}: in a production page, 95% of real templates have no \`with\``, async (t) => {
    const compileOnPage = await pageCompiler(version, `vue${version}.browser`)
    const codes = corpus(version)
      .map(({ template }) => codeEvaluatedBy(compileOnPage, template))
      .filter((pieces) => pieces.length && pieces.every(parses))
    const tuned = codes.filter((pieces) => !WITH.test(pieces.join()))
    t.diagnostic(`${tuned.length} of ${codes.length}`)
    assert.ok(codes.length > corpus(version).length / 2)
    assert.ok(tuned.length >= codes.length * 0.95)
  })
}

const AWKWARD = [
  ...`" ' \` \\ \\\\ \\u0041 \\x \${a} ); */ // < > & é 😀 \ud800 \udc00 \u2028 \u2029 \x7f \x01`.split(
    ' ',
  ),
  ...['"+hit()+"', "'+hit()+'", '\\"+hit()+\\"', '</p><img>', '__VUE_EXP_START__1__VUE_EXP_END__'],
]
const awkward = (random, extra = []) =>
  `a${random.several(1, 5, () => random.pick([...AWKWARD, ...extra])).join('')}z`
const escaped = (text) =>
  text.replace(/[&<"]/g, (mark) => ({ '&': '&amp;', '<': '&lt;', '"': '&quot;' })[mark])

/** The tag, the attributes and the text of a template's one element, once its code has run. */
const RUNNERS = {
  2(template, options) {
    const result = vue2.compile(template, options)
    if (result.errors.length) return undefined
    const { tag, data, children } = renderVue2(result)
    return [tag, Object.entries(data?.attrs ?? {}), children?.[0].text]
  },
  3(template, options) {
    let hasFailed = false
    const onError = () => (hasFailed = true)
    const { code } = vue3.compile(template, { ...options, onError, onWarn() {} })
    if (hasFailed) return undefined
    const { tag, props, children } = mountVue3({ render: functionOfVue3(code) }).node
    return [tag, [...props], children[0]?.text]
  },
}
const OPTION_SETS = {
  2: [{}, { tuned: true }],
  3: [{}, { hoistStatic: true, tuned: true }, { hoistStatic: true, prefixIdentifiers: true }],
}

for (const [version, run] of Object.entries(RUNNERS)) {
  test(`Vue ${version}: text and values stay what they are`, () => {
    const random = new Random(SEED, version)
    for (let i = 0; i < COUNT / 4; i++) {
      const options = random.pick(OPTION_SETS[version])
      // A page's parser drops or replaces a NUL.
      const [value, text] = [0, 1].map(() => awkward(random, options.tuned ? [] : ['\0']))
      const template = `<p title="${escaped(value)}">${escaped(text)}</p>`
      const expected = ['p', [['title', value]], text]
      assert.deepEqual(run(template, options), expected, JSON.stringify([template, options]))
    }
  })

  test(`Vue ${version}: a name is reported, or stays what it is`, () => {
    const random = new Random(SEED, version, 1)
    let accepted = 0
    for (let i = 0; i < COUNT / 4; i++) {
      const name = awkward(random).replace(/[<>/\u2028\u2029]/g, '')
      const [prefix, value] = random.pick([
        ['', 'b'],
        [':', "'b'"],
      ])
      const template = `<p ${prefix}${name}="${value}">c</p>`
      const options = random.pick(OPTION_SETS[version])
      const result = run(template, options)
      // Vue 2 reads a tag that has a quote in a name as text, and then has no element.
      if (!result || result[0] !== 'p') continue
      assert.deepEqual(result, ['p', [[name, 'b']], 'c'], JSON.stringify([template, options]))
      accepted++
    }
    assert.ok(accepted > COUNT / 40)
  })
}

test('text in an HTML string never becomes markup', () => {
  const random = new Random(SEED, 4)
  const MARKS = { amp: '&', lt: '<', gt: '>', quot: '"', '#39': "'" }
  const decoded = (html) => html.replace(/&(amp|lt|gt|quot|#39);/g, (_, name) => MARKS[name])
  const ROW = /<p title=(?:"([^"]*)"|'([^']*)')>([^<]*)<\/p>/g
  for (let i = 0; i < COUNT / 10; i++) {
    const [value, text] = [awkward(random), awkward(random)]
    const rows = `<p title="${escaped(value)}">${escaped(text)}</p>`.repeat(30)
    const template = `<div><main>${rows}</main>{{ 1 }}</div>`
    const { code } = vue3.compile(template, { hoistStatic: true, onWarn() {} })
    const [main] = mountVue3({ render: functionOfVue3(code) }).node.children
    const html = main.html ?? main.children[0].html
    assert.equal(html.replace(ROW, '').replace(/<\/?main>/g, ''), '', JSON.stringify(html))
    const found = [...html.matchAll(ROW)].map((match) =>
      match.slice(1).filter(Boolean).map(decoded),
    )
    assert.deepEqual(found, Array(30).fill([value, text]))
  }
})
