// Nothing that one run of the preview does may reach the next.
import assert from 'node:assert/strict'
import { bothBrowsersTest, eventually, playgroundTest } from './support.js'

/** It hangs with no loop statement, so only the page can end it. */
const HANG = `/(a+)+$/.test('a'.repeat(80) + '!')`
const buttons = (handler) =>
  `<div><a @click="${handler}">spin</a> <button @click="n++">{{ n }}</button></div>`

/** Playwright's own click would wait for a frame that hangs. */
const clickSpin = (app) =>
  app.preview.locator('a').evaluate((link) => void setTimeout(() => link.click()))

async function assertCounts(app) {
  await app.previewShows('spin 1')
  await app.clickInPreview('button')
  await app.previewShows('spin 2')
}

playgroundTest('Vue 2: a handler that was missing works once it is written', async (app) => {
  await app.open({ vue: 2, template: '<button @click="add">{{ n }}</button>', data: '{ n: 1 }' })
  await app.shows('#preview-problems', /"add"/)
  await app.page.locator('#counter[aria-busy=false]').waitFor()
  await app.type('data', '{ n: 5, add() { this.n++ } }')
  await app.previewShows('5')
  await app.clickInPreview('button')
  await app.previewShows('6')
  await app.shows('#counter', /No hoisting\s+1,000/)
  assert.equal(await app.page.locator('#preview-problems li').count(), 0)
})

playgroundTest('timers, globals and styles of earlier code are gone', async (app) => {
  const data = `{ mounted() {
    self.left = document.body.className = 'behind'
    let turn = 0
    setInterval(() => console.error('old timer', turn++), 100)
  } }`
  await app.open({ template: '<p>old</p>', data })
  await app.shows('#preview-problems', /old timer/)
  await app.type('data', '{ turn: 0, mounted() { setInterval(() => this.turn++, 100) } }')
  await app.type('template', '<p>{{ turn > 5 ? "later" : "" }}</p>')
  await app.previewShows('later')
  assert.equal(await app.page.locator('#preview-problems li').count(), 0)
  assert.deepEqual(
    await app.preview.locator('body').evaluate((body) => [typeof left, body.className]),
    ['undefined', ''],
  )
})

playgroundTest('code that focuses a field leaves the keyboard in the editor', async (app) => {
  const data = '{ mounted() { this.$refs.field.focus() } }'
  await app.open({ template: '<p></p>', data })
  await app.type('template', '<p>ready<input ref="field"></p>')
  await app.previewShows('ready')
  await app.preview.locator('input').evaluate((field) => field.focus())
  await app.page.keyboard.type(' ')
  await app.editorShows('template', /<\/p> $/)
})

for (const [vue, handler, method] of [
  [2, 'spin', 'spin() { for (;;) try { while (true); } catch {} }'],
  [3, 'n = 1; while (n) {}', ''],
  [3, 'spin', 'async spin() { do await 0; while (true) }'],
]) {
  bothBrowsersTest(`Vue ${vue}: an endless loop is ended: ${method || handler}`, async (app) => {
    await app.open({ vue, template: buttons(handler), data: `{ n: 1, ${method} }` })
    await clickSpin(app)
    await app.shows('#preview-problems', /A loop ran for too long/)
    await assertCounts(app)
    await app.page.click('#restart-preview')
    await assertCounts(app)
  })
}

playgroundTest('a loop that waits between its turns is left to run', async (app) => {
  const data = `{ n: 0, async mounted() {
    for (const end = Date.now() + 2500; Date.now() < end; ) await new Promise((go) => setTimeout(go, 20))
    this.n = 1
  } }`
  await app.open({ template: '<p>{{ n }}</p>', data })
  await app.previewShows('1')
})

const HANGING = { template: buttons('spin'), data: `{ n: 1, spin() { ${HANG} } }` }

playgroundTest('a hang is reported within five seconds, and all works again', async (app) => {
  await app.open(HANGING)
  await app.page.locator('#counter .bars').waitFor()
  const other = await app.newTab({ template: '<p>other</p>' })
  await other.previewShows('other')
  await clickSpin(app)
  // Timed by the page's own timers, which a busy machine slows as it does the playground's.
  const seconds = await app.page.evaluate(
    () =>
      new Promise((resolve) => {
        let ticks = 0
        const status = document.getElementById('preview-status')
        setInterval(() => (++ticks > 40 || status.textContent) && resolve(ticks / 4), 250)
      }),
  )
  assert.ok(seconds <= 5, `${seconds} seconds`)
  await app.shows('#preview-status', /too long/)

  await app.page.click('#restart-preview')
  await assertCounts(app)
  await app.page.click('#start-race')
  await app.shows('#race', /identical/)
  await other.page.click('#restart-preview')
  await other.previewShows('other')
})

playgroundTest('Restart and an edit both work before a hang is found out', async (app) => {
  await app.open(HANGING)
  const other = await app.newTab({ template: '<p>other</p>' })
  await other.previewShows('other')
  await clickSpin(app)
  await app.page.click('#restart-preview')
  await assertCounts(app)
  await clickSpin(app)
  await app.type('template', '<p>calm</p>')
  await app.previewShows('calm')
})

playgroundTest('a hang in the first render is stopped, and the next template runs', async (app) => {
  await app.open({ ...HANGING, template: '<p>{{ spin() }}</p>' })
  await app.shows('#preview-status', /too long/)
  await eventually(() => app.page.locator('iframe').count(), 0)
  await app.type('template', '<p>calm</p>')
  await app.previewShows('calm')
})
