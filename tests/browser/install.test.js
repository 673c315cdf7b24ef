// Vue's runtime-only build gains a compiler: from a script tag, or from `install(Vue)` in a bundle.
import assert from 'node:assert/strict'
import { build as bundle } from 'esbuild'
import { buildName, BUILDS, MOUNT_ON, openPage, runtimeBuild, vueccScripts } from './builds.js'
import { chromiumTest, repositoryRoot } from './harness.js'

const GOODS =
  '<div id="app"><ul style="color: red;" class="list">' +
  '<li v-for="(item, index) in goods" :key="item.id"><span>{{ item.name }}</span></li></ul></div>'

async function bundledScripts(server, vue) {
  const { outputFiles } = await bundle({
    stdin: {
      contents: `import { install } from 'vuecc/vue${vue}'; install(window.Vue)`,
      resolveDir: repositoryRoot,
    },
    bundle: true,
    write: false,
  })
  return [runtimeBuild({ vue }), server.add('/bundle.js', outputFiles[0].text)]
}

const WAYS = [
  ...BUILDS.map((build) => [buildName(build), () => vueccScripts(build)]),
  ...[2, 3].map((vue) => [`Vue ${vue}, bundled`, (server) => bundledScripts(server, vue)]),
]

async function checkGoods(page) {
  const list = page.locator('#app > ul.list')
  await page.evaluate(() => {
    const { Vue } = window
    const options = { data: () => ({ goods: [{ id: 1, name: 'tea' }] }) }
    window.vm = Vue.createApp
      ? Vue.createApp(options).mount('#app')
      : new Vue(options).$mount('#app')
  })
  assert.equal(await list.innerHTML(), '<li><span>tea</span></li>')
  assert.equal(await list.evaluate((element) => element.style.color), 'red')
  await page.evaluate(() => window.vm.goods.unshift({ id: 2, name: '<rice>' }))
  assert.deepEqual(await list.locator('span').allTextContents(), ['<rice>', 'tea'])
}

function mountEachKindOfTemplate() {
  const data = () => ({ n: 1 })
  const holder = document.querySelector('#holder')
  const node = Object.assign(document.createElement('div'), { innerHTML: '<i>{{ n }}</i>' })
  const html = ['<p>{{ n }}</p>', '#holder', node].map((template) =>
    window.htmlOf({ template, data }),
  )
  holder.textContent = '<u>{{ n + 1 }}</u>'
  return [...html, window.htmlOf({ template: '#holder', data })]
}

for (const [name, scriptsFor] of WAYS) {
  chromiumTest(`${name}: in-DOM, string, #id and node templates mount`, async (context) => {
    const { page, server, messages } = context
    const holder = '<script type="text/x-template" id="holder"><b>{{ n }}</b></script>'
    await openPage(context, [...(await scriptsFor(server)), MOUNT_ON], GOODS + holder)
    await checkGoods(page)
    const [fromString, fromId, fromNode, fromChangedId] =
      await page.evaluate(mountEachKindOfTemplate)
    assert.deepEqual([fromString, fromId, fromNode], ['<p>1</p>', '<b>1</b>', '<i>1</i>'])
    assert.equal(fromChangedId, '<u>2</u>', '#id follows the content')
    assert.deepEqual(
      messages.filter(({ type }) => type !== 'info'),
      [],
    )
  })
}

chromiumTest('Vue 2: a constructor made before vuecc loads can mount', async (context) => {
  const [runtime, vuecc] = vueccScripts({ vue: 2 })
  const early = context.server.add(
    '/early.js',
    "Early = Vue.extend({ template: '<p>{{ 1 }}</p>' })",
  )
  await openPage(context, [runtime, early, vuecc])
  assert.equal(
    await context.page.evaluate(() => new window.Early().$mount().$el.outerHTML),
    '<p>1</p>',
  )
})
