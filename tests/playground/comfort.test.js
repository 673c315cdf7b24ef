// Themes, the keyboard and large templates.
import assert from 'node:assert/strict'
import { eventually, playgroundTest } from './support.js'

const isDark = (locator) => () =>
  locator.evaluate((root) => parseInt(getComputedStyle(root).backgroundColor.slice(4)) < 128)

playgroundTest('the theme follows the system until it is chosen', async (app) => {
  const expectDark = async (dark) => {
    await eventually(isDark(app.page.locator('html')), dark)
    await eventually(isDark(app.preview.locator('html')), dark)
  }
  await app.open()
  await expectDark(false)
  await app.page.emulateMedia({ colorScheme: 'dark' })
  await expectDark(true)
  await app.page.click('#theme')
  await expectDark(false)
  await app.page.reload()
  await expectDark(false)
})

playgroundTest('the keyboard reaches every control, and no editor traps it', async (app) => {
  const { keyboard } = app.page
  const focused = () =>
    app.page.evaluate(() => {
      const { id, name, ariaLabel, title } = document.activeElement
      return id || name || (ariaLabel ?? title).split(' ')[0]
    })
  await app.open({ template: '<p>text</p>' })
  await app.previewShows('text')
  const stops = []
  while (stops.at(-1) !== 'start-race' && stops.length < 40) {
    await keyboard.press('Tab')
    stops.push(await focused())
  }
  const expected = `library new-draft version hoist-static tuned Options theme share copy-template
    download-template enlarge-template Template Resize view copy-output download-output
    enlarge-output Output Resize enlarge-data Data Resize restart-preview enlarge-preview Resize
    instances Resize start-race`.split(/\s+/)
  assert.deepEqual(
    stops.filter((stop) => stop !== 'Preview'),
    expected,
  )

  await app.page.getByRole('radio', { name: 'Vue 3' }).press('ArrowLeft')
  await app.editorShows('output', /with\(this\)/)
  await app.page.getByRole('button', { name: 'Options' }).press('Enter')
  for (const key of ['Tab', 'Tab', 'Tab', 'Space', 'Escape']) await keyboard.press(key)
  assert.ok(await app.page.locator('[name=comments]').isChecked())
  assert.equal(await focused(), 'Options')
})

playgroundTest('Tab skips a preview and an output that are covered', async (app) => {
  await app.open({ template: '<button>inside</button>', view: 'hoists' })
  await app.previewShows('inside')
  await app.type('template', '<b>'.repeat(600))
  await app.shows('#preview-status', /errors/)
  await app.shows('#output-empty', /no output/)
  for (const last of ['#enlarge-preview', '#enlarge-output']) {
    await app.page.locator(last).press('Tab')
    assert.equal(await app.page.evaluate(() => document.activeElement.role), 'separator')
  }
})

for (const vue of [2, 3]) {
  playgroundTest(
    `Vue ${vue}: with a 1 MB template the page's own work stays small`,
    async (app) => {
      const row = '  <p class="row" :title="n"><b>Row</b> of some length, number {{ n }}</p>\n'
      const rows = Math.ceil((1 << 20) / row.length)
      const template = `<div>\n${row.repeat(rows)}</div>`
      // Compiling there would be the one thing that could freeze the page.
      await app.page.addInitScript(() => delete window.WebAssembly)
      await app.open({ vue, template, data: '{ n: 1 }' })
      await app.shows('#summary', new RegExp(`of ${(rows * 2 + 1).toLocaleString('en')} elements`))
      await app.shows('#preview-status', /on request/)

      await app.editor('template').press('ControlOrMeta+End')
      await app.page.keyboard.press('Home')
      await app.page.keyboard.type('<i :a="+"></i>')
      await app.shows('#problems .place', new RegExp(`^${rows + 2}:`))
      await app.page.locator('.cm-lintRange-error').first().waitFor()
      await app.choose('Tree')
      await app.editorShows('output', /Element <div>/)
      assert.ok((await app.page.locator('.tint').count()) > 0)
      assert.ok((await app.page.locator('*').count()) < 5000)

      await app.page.reload()
      await app.shows('#problems .place', new RegExp(`^${rows + 2}:`))
    },
  )
}
