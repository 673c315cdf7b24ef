// A template that cannot be compiled costs the page nothing: its markup stays and it is told why.
import assert from 'node:assert/strict'
import { buildName, BUILDS, MOUNT_ON, openPage, vueccScripts } from './builds.js'
import { chromiumTest } from './harness.js'

const BAD_LINE = '<p>{{ total +* 2 }}</p>'
const SERVED = `<div>\n<h1>From the server</h1>\n${BAD_LINE}\n<input></div>`

/** Mounts on the served markup; gives what is left of it and what Vue's warning channel heard. */
function attempt({ page }, options = {}) {
  return page.evaluate(async (options) => {
    const holder = document.querySelector('main')
    const warnings = []
    if (options.withTransform) options.compilerOptions = { nodeTransforms: [() => {}] }
    try {
      window.mountOn(holder, options, { warnHandler: (message) => warnings.push(String(message)) })
    } catch (error) {
      reportError(error)
    }
    await new Promise((resolve) => setTimeout(resolve))
    return { html: holder.innerHTML, warnings: warnings.join('\n') }
  }, options)
}

const open = (context, build, markup) =>
  openPage(context, [...vueccScripts(build), MOUNT_ON], `<main>${markup}</main>`)

const takeErrors = (messages) =>
  messages
    .splice(0)
    .filter(({ type }) => type === 'error')
    .map(({ text }) => text)
    .join('\n')

for (const build of BUILDS) {
  chromiumTest(
    `${buildName(build)}: bad JavaScript leaves the markup and says why`,
    async (context) => {
      await open(context, build, SERVED)
      for (const time of ['first', 'second']) {
        const { html, warnings } = await attempt(context)
        assert.equal(html, SERVED, `the markup after the ${time} attempt`)
        if (build.dev) {
          assert.ok(warnings.includes(BAD_LINE), `the ${time} warning shows the line: ${warnings}`)
          assert.match(warnings, /\^/)
        } else {
          assert.match(takeErrors(context.messages), /\b3\b/, `the ${time} error gives the line`)
        }
      }
      const next = await context.page.evaluate(() =>
        window.htmlOf({ template: '<p>{{ 1 + 1 }}</p>' }),
      )
      assert.equal(next, '<p>2</p>')
    },
  )

  chromiumTest(`${buildName(build)}: nesting past the limit leaves the markup`, async (context) => {
    await open(context, build, '<p>Loading</p>')
    const { html, warnings } = await attempt(context, { template: '<div>'.repeat(5000) })
    assert.equal(html, '<p>Loading</p>')
    assert.notEqual(warnings + takeErrors(context.messages), '')
  })

  chromiumTest(`${buildName(build)}: a child that fails spares its parent`, async (context) => {
    await open(context, build, '<div><b>{{ 1 + 1 }}</b><x-bad></x-bad></div>')
    const components = { 'x-bad': { template: BAD_LINE } }
    const { html, warnings } = await attempt(context, { components })
    assert.match(html, /<b>2<\/b>/)
    assert.notEqual(warnings + takeErrors(context.messages), '')
  })
}

chromiumTest('Vue 3: a misplaced directive leaves the markup in production', async (context) => {
  const markup = '<h1>From the server</h1><p v-else="">a</p>'
  await open(context, { vue: 3 }, markup)
  assert.equal((await attempt(context)).html, markup)
  assert.notEqual(takeErrors(context.messages), '')
})

chromiumTest('Vue 3: an option that is not supported is named', async (context) => {
  await open(context, { vue: 3 }, '<p>{{ 1 }}</p>')
  assert.equal((await attempt(context, { withTransform: true })).html, '<p>{{ 1 }}</p>')
  assert.match(context.messages.map(({ text }) => text).join(), /nodeTransforms/)
})

for (const vue of [2, 3]) {
  chromiumTest(
    `Vue ${vue}: development warns of a mistake that it recovers from`,
    async (context) => {
      await open(context, { vue, dev: true }, '<p></p>')
      const { html, warnings } = await attempt(context, { template: '<div><b>{{ 1 }}</div>' })
      assert.equal(html, '<div><b>1</b></div>')
      assert.match(warnings, /<div><b>\{\{ 1 \}\}<\/div>\n.*\^/)
    },
  )
}

chromiumTest('Vue 3: an app that failed to compile can be unmounted', async (context) => {
  await open(context, { vue: 3 }, SERVED)
  const outcome = await context.page.evaluate(() => {
    const app = window.Vue.createApp({})
    app.mount('main')
    app.unmount()
    window.Vue.createApp({ template: '<p>{{ 1 + 1 }}</p>' }).mount('main')
    return document.querySelector('main').innerHTML
  })
  assert.equal(outcome, '<p>2</p>')
})

chromiumTest('Vue 3: an app can take the place of one that failed to compile', async (context) => {
  await open(context, { vue: 3 }, SERVED)
  await attempt(context)
  assert.equal((await attempt(context, { template: '<p>{{ 1 + 1 }}</p>' })).html, '<p>2</p>')
})
