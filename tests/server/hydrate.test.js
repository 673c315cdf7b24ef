// HTML from a server that uses vuecc, in Chromium.
import assert from 'node:assert/strict'
import * as vue2 from 'vuecc/vue2'
import { openPage, vueccScripts } from '../browser/builds.js'
import { chromiumTest } from '../browser/harness.js'
import { Random } from '../generators/random.js'
import { appsOf, renderVue2, renderVue3 } from './pages.js'

const render = (version, app) => (version === 2 ? renderVue2(app, vue2) : renderVue3(app))

/** Runs in the page. */
async function hydrate({ version, app: { template, data, components }, html }) {
  const { Vue, document } = globalThis
  const stage = document.body.appendChild(document.createElement('div'))
  stage.innerHTML = html
  const before = [...stage.querySelectorAll('*')]
  const options = { template, components, data: () => data }
  if (version === 2) new Vue(options).$mount(stage.firstChild)
  else Vue.createSSRApp(options).mount(stage)
  stage.querySelector('button').click()
  await Vue.nextTick()
  // `v-html` sets its markup again.
  const isKept = (node) => node.isConnected || node.outerHTML === data.markup
  return { keepsNodes: before.every(isKept), count: stage.querySelector('button').textContent }
}

const PIECES = [
  ...['<', '>', '"', "'", '&', '`', '$', '${a}', '\\', '\\u', '\n', '\u2028', '=', ';', 'é', '𝒳'],
  ...['&amp;', '&lt', '&#60;', '&copy', '</p>', '<!--', '-->', '<img src=x>', 'a b'],
]

const escaped = (text) =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;')

for (const version of [2, 3]) {
  chromiumTest(`Vue ${version}: each app hydrates with no mismatch`, async (context) => {
    const { page, messages } = context
    const complaints = () => messages.splice(0).filter(({ type }) => !/^(info|log)$/.test(type))
    for (const dev of [true, false]) {
      await openPage(context, vueccScripts({ vue: version, dev }))
      for (const app of appsOf(version)) {
        const html = await render(version, app)
        const result = await page.evaluate(hydrate, { version, app, html })
        assert.deepEqual([result, complaints()], [{ keepsNodes: true, count: '1' }, []], app.name)
      }
    }
    // The same check does see HTML that is wrong.
    await openPage(context, vueccScripts({ vue: version, dev: true }))
    const [app] = appsOf(version)
    const html = (await render(version, app)).replaceAll('h1', 'h2')
    const { keepsNodes } = await page.evaluate(hydrate, { version, app, html })
    assert.ok(!keepsNodes && complaints().length)
  })

  chromiumTest(`Vue ${version}: fixed text and values stay text`, async ({ page }) => {
    const random = new Random(version)
    const texts = Array.from({ length: 300 }, () =>
      ['(', ...random.several(1, 5, () => random.pick(PIECES)), ')'].join(''),
    )
    const rows = texts.map(escaped).map((text) => `<pre title="${text}">${text}</pre>`)
    const html = await render(version, { template: `<div>${rows.join('')}</div>` })
    const shown = await page.evaluate((html) => {
      const { body } = new globalThis.DOMParser().parseFromString(html, 'text/html')
      return [...body.querySelectorAll('div *')].map((node) => [
        node.attributes.length,
        node.title,
        node.textContent,
      ])
    }, html)
    assert.deepEqual(
      shown,
      texts.map((text) => [1, text, text]),
    )
  })
}
