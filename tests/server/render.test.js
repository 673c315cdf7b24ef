// Vue's own server renderers, running vuecc's code.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { test } from 'node:test'
import { buildSync } from 'esbuild'
import { createSSRApp, h } from 'vue'
import { renderToString } from 'vue/server-renderer'
import * as vue2 from 'vuecc/vue2'
import { cacheStats, clearCache, compile, compileToFunction, plugin } from 'vuecc/vue3/ssr'
import { inProject } from '../support/hosts.js'
import { official } from '../support/oracles.js'
import { appsOf, renderVue2, renderVue3 } from './pages.js'

test('Vue 2: each app gives the official HTML', async () => {
  for (const app of appsOf(2)) {
    const html = await renderVue2(app, vue2)
    assert.match(html, /<button>0<\/button><\/main>$/)
    assert.equal(html, await renderVue2(app, official.vue2()), app.name)
  }
})

test('Vue 3: each app gives the official HTML, through the plugin', async () => {
  for (const app of appsOf(3)) {
    clearCache()
    const expected = await renderVue3(app, { usesPlugin: false })
    assert.equal(cacheStats().misses, 0)
    assert.equal(await renderVue3(app), expected, app.name)
    assert.equal(cacheStats().misses, app.template.includes('tide-card') ? 2 : 1, app.name)
  }
})

test("Vue 3: the plugin serves the renderer's ES module build, which has no compiler", () => {
  const contents = `
    import { createSSRApp } from 'vue'
    import { renderToString } from 'vue/server-renderer'
    import { plugin } from 'vuecc/vue3/ssr'
    const template = '<select v-model="a"><option>1</option><option value="2">2</option></select>'
    const app = () => createSSRApp({ template, data: () => ({ a: 2 }) })
    console.log(await renderToString(app()).catch(() => 'refused'))
    console.log(await renderToString(app().use(plugin)))`
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir: inProject('tests') },
    bundle: true,
    write: false,
    format: 'esm',
    minify: true,
  })
  const input = outputFiles[0].text
  assert.equal(
    execFileSync(process.execPath, ['--input-type=module'], { input, stdio: 'pipe' }).toString(),
    'refused\n<select><option>1</option><option value="2" selected>2</option></select>\n',
  )
})

const rendered = (component, configure = () => {}) => {
  const app = createSSRApp(component).use(plugin)
  configure(app.config)
  return renderToString(app)
}

test("Vue 3: the plugin takes the app's options and the component's", async () => {
  const component = { template: '<x-a>[[ 1 + 1 ]]</x-a>', delimiters: ['[[', ']]'] }
  const configure = (config) => (config.compilerOptions.isCustomElement = (tag) => tag === 'x-a')
  assert.equal(await rendered(component, configure), '<x-a>2</x-a>')
})

test('Vue 3: the plugin leaves a component that renders itself', async () => {
  const template = '<p>template</p>'
  const own = () => h('b')
  for (const rest of [
    { render: own },
    { setup: () => own },
    { mixins: [{ render: own }] },
    { ssrRender: (_, push) => push('<b></b>') },
  ]) {
    assert.equal(await rendered({ template, ...rest }), '<b></b>')
  }
  assert.equal(await rendered({ template, setup: async () => ({}) }), template)
})

test('Vue 3: compileToFunction is cached by template and options, and throws with a place', () => {
  const render = compileToFunction('<p>{{ a }}</p>')
  assert.equal(compileToFunction('<p>{{ a }}</p>'), render)
  assert.notEqual(compileToFunction('<p>{{ a }}</p>', { scopeId: 'data-v-1' }), render)
  for (let time = 0; time < 2; time++)
    assert.throws(() => compileToFunction('<p>\n<Teleport/></p>'), { code: 66, message: /line 2/ })
  assert.throws(() => compileToFunction('<p :a="b as c"/>'), { code: 46 })
  assert.throws(() => compileToFunction('<p/>', { mode: 'module' }), /`mode`/)
  assert.throws(() => compile('<p/>', { nodeTransforms: [() => {}] }), /`nodeTransforms`/)
})

test('Vue 3: a mistake inside components is reported once', () => {
  const codes = []
  compile('<x-a><x-b><p v-else/></x-b></x-a><select v-model/>', {
    onError: ({ code }) => codes.push(code),
  })
  assert.deepEqual(codes, [30, 41])
})

test('Vue 3: components with content may nest 64 deep', () => {
  const nested = (depth) => `${'<x-a>'.repeat(depth)}a${'</x-a>'.repeat(depth)}`
  assert.equal(typeof compileToFunction(nested(64)), 'function')
  assert.throws(
    () => compile(nested(65)),
    ({ code, message, at }) => code === 101 && /limit of 64/.test(message) && at.offset === 320,
  )
})

test('Vue 3: what the official code gets wrong', async () => {
  const data = { list: [1] }
  for (const [markup, html] of [
    [`<p class="" :class="'a'"></p>`, '<p class="a"></p>'],
    [
      `<component is="b"><i v-for="n in list" v-memo="[n]">{{ n }}</i></component>`,
      '<b><!--[--><i>1</i><!--]--></b>',
    ],
  ]) {
    assert.equal(await renderVue3({ template: `<div>${markup}</div>`, data }), `<div>${html}</div>`)
  }
})

test('Vue 2: what the official code gets wrong', async () => {
  for (const [markup, html] of [
    [`<p title='"><b>'></p>`, '<p title="&quot;><b>"></p>'],
    ['<p title="&amp;lt; a&b"></p>', '<p title="&amp;lt; a&b"></p>'],
    ['<p style="top:\n0"></p>', '<p style="top:\n0"></p>'],
    ['<p v-pre v-html="a">b</p>', '<p v-html="a">b</p>'],
    ['<template v-if="true"></template>', ''],
  ]) {
    assert.equal(
      await renderVue2({ template: `<div>${markup}</div>` }, vue2),
      `<div data-server-rendered="true">${html}</div>`,
    )
  }
})

test('Vue 2: modules and directives run as for the official ssrCompile', () => {
  const options = {
    scopeId: 'data-v-1',
    modules: [
      {
        postTransformNode({ attrs = [] }) {
          for (const attr of attrs) if (attr.name === 'src') attr.value = `require(${attr.value})`
        },
        genData: ({ tag }) => `of:"${tag}",`,
      },
    ],
    directives: { mark() {} },
  }
  const template = '<div id="a"><img src="a.png" alt="b"><p v-mark>c</p><x-a src="d"/></div>'
  const { render } = vue2.ssrCompile(template, options)
  assert.match(render, /_ssrAttr\("src",require\("a.png"\)\)/)
  assert.equal(render, official.vue2().ssrCompile(template, options).render)
})
