// The ways in that the comparison's driver does not take. Each scenario runs in a page with the
// official full build and in one with vuecc, and must give the same answer.
import assert from 'node:assert/strict'
import { buildName, BUILDS, officialScripts, openPage, vueccScripts } from './builds.js'
import { chromiumTest } from './harness.js'

const VUE_2 = {
  'body and html are refused': ({ Vue }) => {
    const mounted = (el) => Boolean(new Vue({ el, template: '<p></p>' })._isMounted)
    return [mounted('body'), mounted(document.documentElement)]
  },
  'a render function wins': ({ Vue }) => {
    return new Vue({ template: '<p></p>', render: (h) => h('b') }).$mount().$el.outerHTML
  },
  'a template that is no string or node does not mount': ({ Vue }) => {
    return Boolean(new Vue({ template: { a: 1 } }).$mount()._isMounted)
  },
  'a selector that finds nothing': ({ Vue }) => {
    return [{ template: '#nowhere' }, {}].map((options) => {
      const { $el } = new Vue(options).$mount('#nowhere')
      return $el.outerHTML ?? $el.nodeName
    })
  },
  'a template element as the holder': ({ Vue, stage }) => {
    stage.innerHTML = '<template id="held"><p>{{ 1 + 1 }}</p></template>'
    return new Vue({ template: '#held' }).$mount().$el.outerHTML
  },
  'the results land on the instance, not on its constructor': ({ Vue }) => {
    const Child = Vue.extend({ template: '<p><b><i>static</i></b>{{ 1 }}</p>' })
    const { $options } = new Child().$mount()
    return [
      typeof $options.render,
      Array.isArray($options.staticRenderFns),
      'render' in Child.options,
    ]
  },
  'Vue.compile can be spread, and is cached': ({ Vue }) => {
    const template = '<p><b><i>static</i></b>{{ n }}</p>'
    const compiled = Vue.compile(template)
    const { $el } = new Vue({ ...compiled, data: { n: 1 } }).$mount()
    return [Object.keys(compiled), compiled === Vue.compile(template), $el.outerHTML]
  },
  'Vue.compile serves a component with a scope id': ({ Vue, longRun }) => {
    const compiled = Vue.compile(`<div><div>${longRun}</div></div>`)
    const html = (options) => new Vue({ ...compiled, ...options }).$mount().$el.outerHTML
    return [html({}), html({ _scopeId: 'data-v-a' })]
  },
  'Vue.compile takes options': ({ Vue }) => {
    const options = { whitespace: 'condense', delimiters: ['[', ']'] }
    return new Vue(Vue.compile('<p><b>[1]</b>\n<b>a  b</b></p>', options)).$mount().$el.outerHTML
  },
  'a render function that borrows another instance': ({ Vue }) => {
    const parent = new Vue({ data: { n: 1 } })
    const { render } = Vue.compile('<p>{{ n }}</p>')
    return new Vue({ render: () => render.call(parent) }).$mount().$el.outerHTML
  },
  'a name that joins the instance later': ({ Vue }) => {
    window.late = 'global'
    const vm = new Vue({ template: '<p>{{ late }}</p>' }).$mount()
    const before = vm.$el.textContent
    vm.late = 'own'
    vm.$forceUpdate()
    return vm.$nextTick().then(() => [before, vm.$el.textContent])
  },
  'a component named like an unknown tag, registered later': ({ Vue, longRun }) => {
    const template = `<div>${longRun}<late-tag></late-tag></div>`
    const before = new Vue({ template }).$mount().$el.innerHTML
    Vue.component('late-tag', { template: '<u>late</u>' })
    return [before, new Vue({ template }).$mount().$el.innerHTML]
  },
  'setup state': ({ Vue }) => {
    const setup = () => ({ count: Vue.ref(2) })
    return new Vue({ setup, template: '<p>{{ count }}</p>' }).$mount().$el.outerHTML
  },
  'the global has the same public members': ({ Vue }) => {
    return Object.keys(Vue)
      .filter((key) => key !== 'effect')
      .sort()
  },
}

const VUE_3 = {
  "the container's own directives are ignored, and its v-cloak goes": ({ Vue, stage }) => {
    stage.innerHTML = '<p v-cloak v-if="false" :title="1"><b v-cloak>{{ 1 }}</b></p>'
    Vue.createApp({}).mount(stage.firstChild)
    return stage.innerHTML
  },
  'a render function wins': ({ Vue, stage }) => {
    stage.innerHTML = '{{ not valid }}'
    Vue.createApp({ template: '<p></p>', render: () => Vue.h('b') }).mount(stage)
    return stage.innerHTML
  },
  'a selector that finds nothing': ({ Vue, stage }) => {
    Vue.createApp({ template: '#nowhere' }).mount(stage)
    return stage.innerHTML
  },
  'a template that is no string or node': ({ Vue, stage }) => {
    Vue.createApp({ template: { a: 1 } }).mount(stage)
    return stage.textContent
  },
  'an SVG container': ({ Vue, stage }) => {
    stage.innerHTML = `<svg>${'<a><text>a</text></a>'.repeat(24)}</svg>`
    Vue.createApp({}).mount(stage.firstChild)
    return [...stage.querySelectorAll('*')].map((element) => element.namespaceURI)
  },
  'createSSRApp does not read the container': ({ Vue, stage }) => {
    stage.innerHTML = '<p>{{ 1 }}</p>'
    Vue.createSSRApp({}).mount(stage)
    return stage.innerHTML
  },
  'the result is stored on the component': ({ Vue, stage }) => {
    const child = { template: '<p></p>' }
    Vue.render(Vue.h(child), stage)
    return [typeof child.render, stage.innerHTML]
  },
  'Vue.compile gives a cached render function': ({ Vue, stage }) => {
    const template = '<p><b>static</b>{{ n }} {{ typeof window }}</p>'
    const render = Vue.compile(template)
    Vue.createApp({ render, data: () => ({ n: 1 }) }).mount(stage)
    return [render === Vue.compile(template), render._rc, stage.innerHTML]
  },
  'Vue.compile serves a component with a scope id': ({ Vue, stage, longRun }) => {
    const render = Vue.compile(`<div><div>${longRun}</div></div>`)
    const children = [{ render }, { render, __scopeId: 'data-v-a' }]
    Vue.createApp({ render: () => children.map((child) => Vue.h(child)) }).mount(stage)
    return stage.innerHTML
  },
  'a compiled function called by hand': ({ Vue, stage }) => {
    const render = Vue.compile('<p><b>static</b>{{ n }}</p>')
    Vue.createApp({ render: () => render({ n: 1 }, []) }).mount(stage)
    return stage.innerHTML
  },
  'a compiled function returned from setup': ({ Vue, stage }) => {
    const setup = () => Vue.compile('<p>{{ p }} {{ Math.max(p, 2) }}</p>')
    Vue.createApp({ props: ['p'], setup }, { p: 1 }).mount(stage)
    return stage.innerHTML
  },
  "the component's options beat the app's, which beat the legacy ones": ({ Vue, stage }) => {
    const template = '<p>{{ 1 }} [1] (1) %1%</p>'
    const own = { template, compilerOptions: { delimiters: ['[', ']'] } }
    const legacy = { template, delimiters: ['%', '%'] }
    const app = Vue.createApp({ render: () => [Vue.h(own), Vue.h(legacy)] })
    app.config.compilerOptions.delimiters = ['(', ')']
    app.mount(stage)
    return stage.innerHTML
  },
  'onError hears of a mistake, and the page goes on': ({ Vue, stage }) => {
    const codes = []
    const compilerOptions = { onError: (error) => codes.push(error.code) }
    Vue.createApp({ template: '<p>a<b v-else>b</b></p>', compilerOptions }).mount(stage)
    return [codes, stage.innerHTML]
  },
  defineCustomElement: ({ Vue, stage, longRun }) => {
    const template = `${longRun}<p>{{ p }}<slot>none</slot></p>`
    customElements.define('x-made', Vue.defineCustomElement({ props: ['p'], template }))
    stage.innerHTML = '<x-made p="1"></x-made>'
    return stage.firstChild.shadowRoot.innerHTML
  },
  'setup state': ({ Vue, stage }) => {
    Vue.createApp({ setup: () => ({ count: Vue.ref(2) }), template: '{{ count }}' }).mount(stage)
    return stage.innerHTML
  },
  'the global has the same members': ({ Vue }) => {
    return Object.keys(Vue).sort()
  },
}

async function answers(context, scripts, scenarios) {
  await openPage(context, scripts)
  const results = {}
  for (const [name, scenario] of Object.entries(scenarios)) {
    const given = await context.page.evaluateHandle(() => ({
      Vue: window.Vue,
      stage: document.body.appendChild(document.createElement('div')),
      longRun: '<div class="row"><b>bold</b> <i title="t">slanted</i></div>'.repeat(8),
    }))
    results[name] = await context.page.evaluate(scenario, given)
  }
  return results
}

for (const build of BUILDS) {
  chromiumTest(
    `${buildName(build)}: other entry points match the full build's`,
    async (context) => {
      const scenarios = build.vue === 2 ? VUE_2 : VUE_3
      const expected = await answers(context, officialScripts(build), scenarios)
      assert.deepEqual(await answers(context, vueccScripts(build), scenarios), expected)
    },
  )
}
