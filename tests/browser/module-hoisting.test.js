// With `hoistStatic: 'module'` all instances share some vnodes. That must not be observable.
import assert from 'node:assert/strict'
import { compile } from 'vuecc/vue3'
import { official } from '../support/oracles.js'
import { buildName, openPage, runtimeBuild } from './builds.js'
import { writtenCases } from './cases/index.js'
import { assertNoFailures, openComparison } from './compare.js'
import { chromiumTest } from './harness.js'
import { serverCompilerScripts } from './server-compiler.js'
import { inChromium } from './side.js'

const RUN = '<div class="row"><b>bold</b> and <i title="t">slanted</i></div>'.repeat(8)
const LEAVES = '<div><h1>欢迎</h1><p>这是介绍</p><span>{{ n }}</span></div>'
const SWAPPED =
  '<x-swap :p="yes"><template #head><p><b>head</b></p></template>' +
  '<template #foot><p><b>foot</b></p></template></x-swap>'
const SHAPES = [
  LEAVES,
  SWAPPED,
  '<div><p class="a" :title="n"></p>text<hr></div>',
  '<div><p><b>sub</b><i>tree</i></p>{{ n }}</div>',
  '<div :title="n"><b>all</b><i>children</i></div>',
  `<div>${RUN}<p>{{ n }}</p></div>`,
  `<div><p v-if="yes"><b>leaf</b></p><p v-for="k in 2"><b>leaf</b>{{ k }}</p></div>`,
  '<h1>several</h1><p>roots</p>',
  '<transition :css="false"><p>direct child</p></transition>',
  '<transition-group :css="false"><p key="a">direct child</p></transition-group>',
  '<x-fade><p>child through a slot</p></x-fade>',
  '<keep-alive><p>direct child</p></keep-alive>',
  '<teleport to="body"><p>leaf</p></teleport>',
  '<suspense><p>leaf</p></suspense>',
]

// Without a hook, the development build holds every app for three seconds in case one appears.
const DEVTOOLS = '<script>__VUE_DEVTOOLS_GLOBAL_HOOK__ = { emit() {} }</script>'

/** Mounts three instances, unmounts them, and leaves only the render function within reach. */
async function mountAndUnmount(code) {
  const { Vue } = window
  const render = (window.render = new Function('Vue', code)(Vue))
  const components = {
    'x-swap': { props: ['p'], render: (vm) => Vue.h('div', vm.$slots[vm.p ? 'head' : 'foot']()) },
    'x-fade': { render: (vm) => Vue.h(Vue.Transition, { css: false }, vm.$slots) },
  }
  const data = () => ({ n: 1, yes: true })
  window.nodes = []
  for (let count = 0; count < 3; count++) {
    const holder = document.createElement('div')
    const app = Vue.createApp({ render: () => Vue.h({ render, data, components }) })
    app.mount(holder)
    window.nodes.push(...[holder, ...holder.querySelectorAll('*')].map((node) => new WeakRef(node)))
    app.unmount()
  }
  // Vue itself remembers the latest app.
  Vue.createApp({ render: () => Vue.h('p') }).mount(document.createElement('div'))
  await Vue.nextTick()
}

async function countKeptNodes(page, code) {
  await page.evaluate(mountAndUnmount, code)
  // V8's optimiser may hold objects while it works, but a leak outlasts every collection.
  for (let triesLeft = 5; ; triesLeft--) {
    await page.requestGC()
    const count = await page.evaluate(() => window.nodes.filter((node) => node.deref()).length)
    if (!count || !triesLeft) return count
    await page.waitForTimeout(100)
  }
}

for (const dev of [false, true]) {
  const build = { vue: 3, dev }
  const hoisted = (template) => compile(template, { hoistStatic: 'module', dev })

  chromiumTest(`${buildName(build)}: no instance affects another`, async (context) => {
    const { t, browser, server } = context
    assert.match(hoisted(LEAVES).code, /^const _hoisted_\d+ = .*欢迎/m)
    const perInstance = (template) =>
      (dev ? official.vue3() : official.vue3Production()).compile(template, {
        hoistStatic: true,
        comments: dev,
        onWarn() {},
      })
    const { compare } = await openComparison({
      server,
      open: inChromium(browser, t),
      build,
      reference: serverCompilerScripts(server, build, perInstance),
      scripts: serverCompilerScripts(server, build, hoisted),
    })
    const shapes = SHAPES.filter((template) => !/x-fade|teleport/.test(template)).map(
      (template) => ({ template, form: 'string' }),
    )
    const written = writtenCases(3).filter(
      ({ group, form, template, scoped }) =>
        form === 'string' &&
        !scoped &&
        group !== 'names' &&
        /<x-(box|twice|swap|scoped)|v-for/.test(template),
    )
    assertNoFailures(await compare([...shapes, ...written]), build)
  })

  chromiumTest(`${buildName(build)}: unmounted DOM is collected`, async (context) => {
    await openPage(context, [runtimeBuild(build)], DEVTOOLS)
    const leaking = 'const shared = Vue.h("p"); return () => Vue.h("div", [shared])'
    assert.ok((await countKeptNodes(context.page, leaking)) > 0, 'a leak can be seen')

    const kept = []
    for (const template of SHAPES) {
      const count = await countKeptNodes(context.page, hoisted(template).code)
      if (count) kept.push({ template, count })
    }
    assert.deepEqual(kept, [])
  })
}
