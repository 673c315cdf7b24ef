// The files that stand in for vue.esm-browser.js in an import map.
import assert from 'node:assert/strict'
import { build } from 'esbuild'
import { chromiumTest, repositoryRoot } from './harness.js'

async function open({ page, server }, suffix, markup, script, before = '') {
  const imports = {
    vue: `/dist/vuecc.vue3.esm-browser${suffix}.js`,
    '@vue/runtime-dom': `/node_modules/vue/dist/vue.runtime.esm-browser${suffix}.js`,
  }
  const html = `<!doctype html><script>${before}</script>
    <script type="importmap">${JSON.stringify({ imports })}</script><div id="app">${markup}</div>
    <script type="module">const sent = app.firstChild; ${script}; window.isKept = sent.isConnected</script>`
  await page.goto(server.add('/module.html', html))
  if (script.includes('await')) await page.waitForFunction(() => 'isKept' in window)
  return page.evaluate(() => [window.app.innerHTML, window.isKept])
}

const MOUNT = `import { createApp, ref } from 'vue'
  createApp({ setup: () => ({ n: ref(1) }) }).mount('#app')`

for (const suffix of ['', '.prod']) {
  const name = `vuecc.vue3.esm-browser${suffix}.js`

  chromiumTest(`${name} exports all that the full build does, and compiles`, async (context) => {
    assert.deepEqual(await open(context, suffix, '<p>{{ n }}</p>', MOUNT), ['<p>1</p>', false])
    const seen = await context.page.evaluate(async (suffix) => {
      const ours = await import('vue')
      const full = await import(`/node_modules/vue/dist/vue.esm-browser${suffix}.js`)
      const holder = document.createElement('div')
      ours.createApp({ render: ours.compile('<b>{{ 1 + 1 }}</b>') }).mount(holder)
      return [Object.keys(full).filter((key) => !(key in ours)), holder.innerHTML]
    }, suffix)
    assert.deepEqual(seen, [[], '<b>2</b>'])
  })

  chromiumTest(`${name} mounts in place, with or without Vue as an argument`, async (context) => {
    for (const first of ['', 'Vue, ']) {
      const script = `import * as Vue from 'vue'; Vue.install(${first}{ inPlace: true }); ${MOUNT}`
      assert.deepEqual(await open(context, suffix, '<p>{{ n }}</p>', script), ['<p>1</p>', true])
    }
  })

  chromiumTest(`${name} keeps the markup when it cannot compile`, async (context) => {
    assert.deepEqual(await open(context, suffix, '<p>{{ a b }}</p>', MOUNT), [
      '<p>{{ a b }}</p>',
      true,
    ])
    const without = await open(
      context,
      suffix,
      '<p>{{ n }}</p>',
      MOUNT,
      'delete window.WebAssembly',
    )
    assert.deepEqual(without, ['<p>{{ n }}</p>', true])
    assert.ok(context.messages.some(({ text }) => text.includes('cannot run vuecc')))
  })
}

chromiumTest('inPlace on a module that cannot be wrapped names the way out', async (context) => {
  const script = `import * as Vue from '@vue/runtime-dom'; import { install } from '/dist/vue3.browser.js'
    install(Vue, { inPlace: true })`
  await open(context, '.prod', '<p></p>', script)
  assert.match(context.messages.at(-1).text, /`inPlace` must be .*vuecc\/vue3\/full/)
})

chromiumTest("vuecc/vue3/full serves as a bundler's alias of vue", async (context) => {
  const { outputFiles } = await build({
    stdin: {
      contents: `import { install } from 'vue'; install({ inPlace: true }); ${MOUNT}`,
      resolveDir: repositoryRoot,
    },
    absWorkingDir: repositoryRoot,
    alias: { vue: 'vuecc/vue3/full' },
    bundle: true,
    minify: true,
    write: false,
  })
  const script = `await import('${context.server.add('/bundle.js', outputFiles[0].text)}')`
  assert.deepEqual(await open(context, '.prod', '<p>{{ n }}</p>', script), ['<p>1</p>', true])
})
