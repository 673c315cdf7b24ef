// Whole pages. A case mounts `template`, or the `markup` inside <div id="page"><div id="app">, with the
// options that the function body `setup` returns. The async body `action` must then return `expected`.
// It has `vm`, `log`, `$`, `$$`, `tick()`, and the `text()` and `html()` of #page. Optionally:
//   before   a script that runs ahead of Vue
//   policy   the page's content policy
//   xhtml    serves it as XHTML
//   csp      it is for the CSP build alone. Any other case must pass under the official build too
//   own      the official build fails it, or has nothing like it
import { readFileSync } from 'node:fs'
import { STRICT_POLICY } from '../builds.js'

const TRUSTED = `${STRICT_POLICY}; require-trusted-types-for 'script'`
const RUN = '<p>a</p><p>b</p><p>c</p><p>d</p><p>e</p><p>f</p>'

const onBoth = (pageCase) => [2, 3].map((vue) => ({ ...pageCase, vue }))

const references = [
  {
    name: 'references that need no policy',
    template:
      '<p><a href="?x=1&y=2&copy=3">AT&T &#x41;&#150; &copy &eacute;&amp;{{ 1 < 2 }}</a></p>',
    policy: `${TRUSTED}; trusted-types 'none'`,
    action: "return [text(), $('a').getAttribute('href')]",
    expected: ['AT&T A– © é&true', '?x=1&y=2&copy=3'],
  },
  {
    name: 'a rare named reference, under the policy vuecc',
    template: '<p>&hellip;&notin;&nothing;&unknown;</p>',
    policy: `${TRUSTED}; trusted-types vuecc vue`,
    action: 'return text()',
    expected: '…∉¬hing;&unknown;',
  },
  {
    name: 'a rare named reference, where only a default policy is allowed',
    template: '<p>&rarr;</p>',
    before: "trustedTypes.createPolicy('default', { createHTML: (html) => html })",
    policy: `${TRUSTED}; trusted-types default`,
    action: 'return text()',
    expected: '→',
  },
].flatMap((pageCase) => onBoth({ ...pageCase, csp: true }))

const strangers = [
  {
    name: 'outside code empties a static element, which then comes back',
    template: `<div><section v-if="on"><div>${RUN}</div></section></div>`,
    setup: 'return { data: () => ({ on: true }) }',
    action: `$('section div').textContent = ''
      for (vm.on of [false, true]) await tick()
      return text()`,
    expected: 'abcdef',
  },
  {
    name: 'a mixin counts the vnodes',
    template: `<div><div>${RUN}</div>{{ 1 }}</div>`,
    setup: `const count = ({ children }) => Array.isArray(children) ? children.length : 0
      return { mixins: [{ mounted() { log.push(count((this._vnode ?? this.$.subTree).children[0])) } }] }`,
    action: 'return log',
    expected: [6],
  },
  {
    name: 'a component of HTML elements right inside an <svg>',
    template: '<svg><x-run></x-run></svg>',
    setup: `return { components: { XRun: { template: '<g>${RUN}</g>' } } }`,
    action: "return $('p').namespaceURI",
    expected: 'http://www.w3.org/2000/svg',
  },
].flatMap(onBoth)

const LIST = '<ul><li v-for="k in list" :key="k">{{ k }}</li><b>s</b></ul>'

const vue3 = [
  {
    name: 'a compiled function called twice with the cache of another',
    setup: `const f = Vue.compile('<i v-for="k in list" :key="k">{{ k }}</i>')
      const render = (scope, cache) => [f(scope, cache), f(scope, cache)]
      return { data: () => ({ list: [1, 2] }), render: Object.assign(render, { _rc: true }) }`,
    action: 'vm.list.push(3); await tick(); vm.list.shift(); await tick(); return text()',
    expected: '2323',
  },
  {
    name: 'a compiled function with static nodes, called with no cache',
    own: true,
    setup: `const f = Vue.compile('${LIST}'); return { render: () => f({ list: [1] }) }`,
    action: 'return text()',
    expected: '1s',
  },
  {
    name: 'a scope of its own that has every name',
    setup: `const f = Vue.compile('<p>{{ Math }}</p>')
      const scope = new Proxy({ Math: 'mine' }, { has: (_, key) => key[0] !== '_' })
      return { render: () => f(scope, []) }`,
    action: 'return text()',
    expected: 'mine',
  },
  {
    name: 'loose compilerOptions',
    template: '<p>a  [n] {{ n }}<!--c--></p>',
    setup: `const compilerOptions = { whitespace: 'keep', delimiters: ['[', ']', 'spare'], comments: '',
        hoistStatic: 0, isCustomElement: 0, prefixIdentifiers: 0, sourceMap: true, nodeTransforms: [] }
      return { data: () => ({ n: 1 }), compilerOptions }`,
    action: 'return html()',
    expected: '<div id="app" data-v-app=""><p>a 1 {{ n }}</p></div>',
  },
  {
    name: 'a failed mount reaches the window',
    template: '<p></p>',
    own: true,
    action: `addEventListener('error', ({ error }) => log.push(error.name))
      Vue.createApp({ template: '{{ a + }}' }).mount('p')
      return log`,
    expected: ['SyntaxError'],
  },
  {
    name: "each failed child reaches the app's errorHandler",
    template: '<p></p>',
    own: true,
    action: `const app = Vue.createApp({ template: '<x-a/>ok<x-a/>', components: { XA: { template: '{{ a + }}' } } })
      app.config.errorHandler = (error, instance) => log.push(error.name, !!instance.$parent)
      app.mount('p')
      return [...log, text()]`,
    expected: ['SyntaxError', true, 'SyntaxError', true, 'ok'],
  },
  {
    name: 'Vue.compile throws each time, and with onError too',
    template: '<p></p>',
    action: `for (const options of [{}, {}, { onError() {} }])
        try { Vue.compile('{{ a + }}', options) } catch (error) { log.push(error.name) }
      return log`,
    expected: ['SyntaxError', 'SyntaxError', 'SyntaxError'],
  },
  {
    name: 'Vue.compile throws for a misplaced directive in production only',
    template: '<p></p>',
    action: `let code
      try { Vue.compile('<p v-else/>') } catch (error) { code = error.code }
      return code === (Vue.warn.length ? undefined : 30)`,
    expected: true,
  },
].map((pageCase) => ({ ...pageCase, vue: 3 }))

const vue2 = [
  {
    name: 'v-model on a <div> is a directive, and on a component a model',
    template: '<div><div v-model="a"></div><x-a v-model="a"></x-a></div>',
    setup: "return { data: { a: 1 }, components: { XA: { template: '<i></i>' } } }",
    action:
      'return vm._vnode.children.map(({ data }) => [!!data.model, data.directives?.[0].name])',
    expected: [
      [false, 'model'],
      [true, undefined],
    ],
  },
  {
    name: 'the two warnings that only browsers give',
    template: '<p></p>',
    action: `Vue.config.warnHandler = (message) => log.push(message)
      for (const template of ['<p v-model="a"></p>', '<p v-on.stop="a"></p>'])
        new Vue({ template, data: { a: {} } }).$mount()
      return log.length === (Vue.config.productionTip ? 2 : 0)`,
    expected: true,
  },
  {
    name: 'loose options for Vue.compile',
    setup: `return Vue.compile('<p><b></b>\\n<b></b><!--c--></p>',
      { whitespace: 'keep', comments: 1, optimize: 0, preserveWhitespace: 0, delimiters: false })`,
    action: 'return html()',
    expected: '<p><b></b> <b></b><!--c--></p>',
  },
  {
    name: "Vue.compile obeys install's options",
    own: true,
    setup:
      "vuecc.install(Vue, { delimiters: ['[', ']'] }); return Vue.compile('<p>[1]{{ 2 }}</p>')",
    action: 'return text()',
    expected: '1{{ 2 }}',
  },
].map((pageCase) => ({ ...pageCase, vue: 2 }))

const listed = JSON.parse(readFileSync(new URL('pages.json', import.meta.url), 'utf8'))

export const pageCases = [...listed, ...references, ...strangers, ...vue3, ...vue2]
