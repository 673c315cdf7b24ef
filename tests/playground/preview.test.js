import assert from 'node:assert/strict'
import { EXAMPLES } from '../../playground/examples.js'
import { eventually, playgroundTest } from './support.js'

const COUNTER = { template: '<button @click="n++">{{ n }}</button>', data: '{ n: 1 }' }

for (const vue of [2, 3]) {
  playgroundTest(`Vue ${vue}: the preview is live, and follows the data`, async (app) => {
    await app.open({ vue, ...COUNTER })
    await app.clickInPreview('button')
    await app.previewShows('2')
    await app.type('data', '{"n": 40}')
    await app.previewShows('40')

    await app.type('data', '{ n: ')
    await app.shows('#preview-status', /The data has an error/)
    await app.type('data', '{}')
    await app.shows('#preview-problems', /"n"/)
    await app.type('template', '<p>{{ ) }}</p>')
    await app.shows('#preview-status', /errors/)
  })

  playgroundTest(`Vue ${vue}: every example compiles and runs without a warning`, async (app) => {
    const expected = {
      Hoisting: /Hello, world!/,
      'Static props': /3 unread/,
      'What cannot be hoisted': /A component/,
      'A list': /New Plums/,
      Slots: /★★★/,
      Forms: /Seats/,
      'Four levels': /2 cups/,
      'A large page': /Chapter 230/,
      'Filters (Vue 2)': /GREEN TEA\s+€4\.50/,
    }
    assert.deepEqual(Object.keys(expected).sort(), EXAMPLES.map(({ name }) => name).sort())
    await app.open()
    for (const [name, text] of Object.entries(expected)) {
      await app.choose(`Vue ${vue}`)
      await app.page.selectOption('#library', name)
      await app.previewShows(text)
      assert.deepEqual(await app.page.locator('.problems li').allInnerTexts(), [], name)
    }
  })
}

playgroundTest('the preview runs `with` code, a module and tuned code', async (app) => {
  const variants = [{ prefixIdentifiers: false }, { mode: 'module', scopeId: 'a' }, { tuned: true }]
  for (const [n, options] of variants.entries()) {
    await app.open({ template: '<p>{{ n }} {{ typeof window }}</p>', data: `{n:${n}}`, options })
    await app.previewShows(`${n} undefined`)
  }
})

playgroundTest('a shared template runs in an origin of its own, with no network', async (app) => {
  let hits = 0
  const target = app.elsewhere.add('/target', () => `${++hits}`)
  const data = `{
    origin: self.origin,
    tried: [() => parent.document.title, () => localStorage.length, () => document.cookie].map(
      (read) => { try { return read() } catch (error) { return error.name } }),
    fetched: '',
    ask() { fetch('${target}', { mode: 'no-cors' }).catch(() => (this.fetched = 'refused')) },
  }`
  const template = `<p @click="ask">{{ origin }} {{ tried.join() }} {{ fetched }}<img src="${target}"></p>`
  await app.open({ template, data })
  await app.clickInPreview('p')
  await app.previewShows('null SecurityError,SecurityError,SecurityError refused')
  assert.equal(hits, 0)

  await app.page.click('#start-race')
  await app.page.locator('#counter .bars').waitFor()
  const sandboxes = await app.page
    .locator('iframe')
    .evaluateAll((frames) => frames.map((frame) => frame.sandbox.value))
  assert.deepEqual(new Set(sandboxes), new Set(['allow-scripts allow-forms']))
})

playgroundTest('the page and its worker cannot turn text into code', async (app) => {
  await app.open()
  // A debugger's own evaluation is exempt from the policy, and a timer that it sets is not.
  const attempt = () =>
    new Promise((resolve) => setTimeout(resolve))
      .then(() => new Function('return "ran"')())
      .catch(({ name }) => name)
  assert.equal(await app.page.evaluate(attempt), 'EvalError')
  assert.equal(await app.page.workers()[0].evaluate(attempt), 'EvalError')
})

playgroundTest('a frame that is embedded without a sandbox runs nothing', async (app) => {
  const frame = (sandbox) => `<iframe ${sandbox} src="${app.url}stage-vue3.html"></iframe>`
  const embedder = await app.page.context().newPage()
  await embedder.goto(
    app.elsewhere.add('/embed.html', frame('') + frame('sandbox="allow-scripts"')),
  )
  const answered = await embedder.evaluate(async () => {
    const answers = []
    for (const index of [0, 1]) {
      const { port1, port2 } = new MessageChannel()
      port1.onmessage = () => (answers[index] = true)
      window[index].postMessage({ name: 'preview' }, '*', [port2])
    }
    while (!answers[1]) await new Promise((resolve) => setTimeout(resolve, 300))
    return answers.map(Boolean)
  })
  assert.deepEqual(answered.map(Boolean), [false, true])
})

playgroundTest('what a template reports or names stays text', async (app) => {
  const markup = '<img src=x id=injected>'
  await app.open({ template: '<p>{{ f() }}</p>', data: `{ f() { throw '${markup}' } }` })
  await eventually(() => app.page.locator('#preview-problems li').first().innerText(), markup)
  assert.equal(await app.page.locator('#injected').count(), 0)
})

playgroundTest('a link in the preview does not take the preview away', async (app) => {
  await app.open({ template: '<a href="icon.svg" @click="n++">{{ n }}</a>', data: '{ n: 1 }' })
  for (const n of ['2', '3']) {
    await app.clickInPreview('a')
    await app.previewShows(n)
  }
})

playgroundTest('after a preview that never ended, the next waits to be asked', async (app) => {
  await app.page.addInitScript(() => {
    if (window === top) localStorage.setItem('vuecc.playground.running', 'true')
  })
  await app.open(COUNTER)
  await app.shows('#preview-status', /did not finish/)
  assert.equal(await app.page.locator('iframe').count(), 0)
  await app.page.getByRole('button', { name: 'Run the preview' }).click()
  await app.previewShows('1')
})

playgroundTest(
  "a tab that opens during another's preview runs once that has ended",
  async (app) => {
    const key = 'vuecc.playground.running'
    await app.page.goto(`${app.url}licences.txt`)
    await app.page.evaluate((key) => localStorage.setItem(key, '1798761600000'), key)
    const second = await app.newTab(COUNTER)
    await second.shows('#preview-status', /did not finish/)
    await app.page.evaluate((key) => localStorage.removeItem(key), key)
    await second.previewShows('1')
  },
)
