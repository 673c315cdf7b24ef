import assert from 'node:assert/strict'
import { bothBrowsersTest, eventually, playgroundTest } from './support.js'

// Browsers hold entries like this, as release 0.1.0 wrote them. Never edit it.
const FROZEN_DRAFT = [
  'vuecc.playground.draft.27182818283141592653',
  '{"savedAt":1798761600000,"state":{"vue":2,"template":"<p @click=\\"add\\">[[ name ]] [[ data.n ]] ' +
    '[[ created ]] 欢迎</p>","data":"{\\n  name: \'old\',\\n  data: { n: 7 },\\n  created: \'today\',\\n  ' +
    'add() { this.data.n++ },\\n}\\n","view":"tree","raw":false,"options":{"hoistStatic":"module",' +
    '"optimize":false,"tuned":true,"mode":"function","prefixIdentifiers":true,"cacheHandlers":false,' +
    '"dev":true,"isTS":false,"comments":true,"slotted":true,"whitespace":"default","scopeId":"",' +
    '"filename":"","delimiters":"[[ ]]","customElements":""}}}',
]

const drafts = ({ page }) => page.locator('optgroup[label="Your drafts"] option')

const listsDrafts = (app, expected) =>
  eventually(
    async () => (await drafts(app).allTextContents()).map((title) => title.split(' · ')[0]).sort(),
    expected,
  )

async function openDraft(app, text) {
  const value = await drafts(app).filter({ hasText: text }).getAttribute('value')
  await app.page.selectOption('#library', value)
}

async function startDraft(app, template) {
  await app.page.getByRole('button', { name: 'New' }).click()
  await app.page.keyboard.insertText(template)
}

const fillStorage = ({ page }) =>
  page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size; key++) {
      try {
        localStorage.setItem(`filler ${size} ${key} ${localStorage.length}`, 'x'.repeat(size))
      } catch {
        size >>= 1
      }
    }
  })

/** Does `action`, and says no to the question that it must bring. */
async function refuseReplacing({ page }, action) {
  const asked = page.waitForEvent('dialog').then(async (dialog) => {
    await dialog.dismiss()
    return dialog.message()
  })
  await action()
  assert.match(await asked, /could not be saved/)
}

bothBrowsersTest('a draft of release 0.1.0 opens whole, and is left as it was', async (app) => {
  const [key, text] = FROZEN_DRAFT
  await app.page.goto(`${app.url}licences.txt`)
  await app.page.evaluate(([key, text]) => localStorage.setItem(key, text), FROZEN_DRAFT)
  await app.open()
  await app.editorShows('data', JSON.parse(text).state.data)
  await app.editorShows('output', /^Element <p>/)
  await app.previewShows('old 7 today 欢迎')
  await app.clickInPreview('p')
  await app.previewShows('old 8 today 欢迎')

  await app.type('template', '<p>new</p>')
  await eventually(() => drafts(app).count(), 2)
  const stored = await app.page.evaluate(() => ({ ...localStorage }))
  assert.equal(stored[key], text)
  const copy = Object.keys(stored).find((other) => other.includes('.draft.') && other !== key)
  const { state } = JSON.parse(stored[copy])
  const old = JSON.parse(text).state
  const options = { ...state.options, ...old.options }
  assert.deepEqual(state, { ...state, ...old, options, template: '<p>new</p>' })
})

playgroundTest('a tab of release 0.1.0 reloads to what it showed', async (app) => {
  for (const [entries, expected] of [
    [{ current: '"draft.27182818283141592653"' }, /\[\[ name \]\]/],
    [{ current: '"unedited"', unedited: '{"savedAt":5,"state":{"template":"<hr>"}}' }, '<hr>'],
  ]) {
    await app.page.goto(`${app.url}licences.txt`)
    await app.page.evaluate(
      ([[key, text], entries]) => {
        localStorage.setItem(key, text)
        localStorage.setItem(`${key}0`, '{"savedAt":1898761600000,"state":{"template":"later"}}')
        for (const name in entries)
          sessionStorage.setItem(`vuecc.playground.${name}`, entries[name])
      },
      [FROZEN_DRAFT, entries],
    )
    await app.open()
    await app.editorShows('template', expected)
  }
})

bothBrowsersTest(
  'work survives a reload at once, as one draft, and opens in a new tab',
  async (app) => {
    await app.open({ template: '<p>from a link</p>' })
    await app.choose('Vue 2')
    await app.type('data', '{ n: 5 }')
    await app.reload()
    await app.type('template', '<p>mine {{ n }}</p>')
    await app.reload()
    await app.previewShows('mine 5')
    await app.editorShows('output', /with\(this\)/)

    const second = await app.newTab()
    await second.previewShows('mine 5')
    await second.choose('Tree')
    await second.reload()
    await second.editorShows('output', /^Element <p>/)
    await listsDrafts(second, ['<p>mine {{ n }}</p>'])
  },
)

bothBrowsersTest("a second tab never writes over the first tab's draft", async (app) => {
  await app.open()
  await app.type('template', '<p>FIRST</p>')
  await listsDrafts(app, ['<p>FIRST</p>'])
  const second = await app.newTab()
  await second.choose('Vue 2')
  await second.type('template', '<p>SECOND</p>')
  await listsDrafts(app, ['<p>FIRST</p>', '<p>SECOND</p>'])
  await app.reload()
  await app.editorShows('template', '<p>FIRST</p>')
  await app.editorShows('output', /_createElementBlock/)

  // Nor does the first change what the second shows.
  await openDraft(second, 'FIRST')
  await app.type('template', '<p>THIRD</p>')
  await listsDrafts(second, ['<p>SECOND</p>', '<p>THIRD</p>'])
  await second.reload()
  await second.editorShows('template', '<p>FIRST</p>')
  assert.ok(await second.page.locator('#delete-draft').isHidden())
})

playgroundTest(
  "a duplicated tab, which has the first's session, starts its own draft",
  async (app) => {
    await app.open()
    await app.type('template', '<p>FIRST</p>')
    await app.reload()
    const [copy] = await Promise.all([
      app.page.waitForEvent('popup'),
      app.page.evaluate(() => void open(location.href)),
    ])
    await copy.locator('#template .cm-content').fill('<p>SECOND</p>')
    await listsDrafts(app, ['<p>FIRST</p>', '<p>SECOND</p>'])
  },
)

bothBrowsersTest('links and examples never replace a draft', async (app) => {
  await app.open()
  await app.type('template', '<p>first</p>')
  await app.open({ template: '<p>theirs</p>' })
  await app.shows('#notice-text', /Your drafts/)
  await app.type('template', '<p>second</p>')
  await app.page.selectOption('#library', 'Forms')
  await app.reload()
  await app.editorShows('template', /^<form/)
  await listsDrafts(app, ['<p>first</p>', '<p>second</p>'])
})

bothBrowsersTest('undo never reaches into other work', async (app) => {
  await app.open()
  await app.type('template', '<p>mine</p>')
  await app.type('data', '{ mine: 1 }')
  await app.page.selectOption('#library', 'Forms')
  await openDraft(app, 'mine')
  for (const id of ['template', 'data']) {
    await app.editor(id).press('ControlOrMeta+End')
    await app.page.keyboard.type('!')
    await app.editorShows(id, /!$/)
    for (let undone = 0; undone < 3; undone++) await app.page.keyboard.press('ControlOrMeta+z')
  }
  await app.reload()
  await app.editorShows('template', '<p>mine</p>')
  await app.editorShows('data', '{ mine: 1 }')
})

bothBrowsersTest('a draft can be deleted, and the deletion undone', async (app) => {
  await app.open()
  await app.type('template', '<p>mine</p>')
  await app.page.click('#delete-draft')
  await app.editorShows('template', /^<article/)
  assert.equal(await drafts(app).count(), 0)
  await app.page.getByRole('button', { name: 'Undo' }).click()
  await app.reload()
  await app.editorShows('template', '<p>mine</p>')
})

bothBrowsersTest('with storage full the page says so, and asks before replacing', async (app) => {
  await app.open()
  await app.type('template', '<p>mine</p>')
  await app.page.click('#delete-draft')
  await app.previewShows(/Hello/)
  await fillStorage(app)
  await app.page.getByRole('button', { name: 'Undo' }).click()
  await app.shows('#notice-text', /would not save/)
  await refuseReplacing(app, () => app.page.selectOption('#library', 'Forms'))
  await app.editorShows('template', '<p>mine</p>')

  await app.type('template', '<p>mine, edited</p>')
  await refuseReplacing(app, () => app.page.click('#new-draft'))
  await app.editorShows('template', '<p>mine, edited</p>')

  await app.page.evaluate(() => localStorage.clear())
  await app.type('template', '<p>saved</p>')
  await listsDrafts(app, ['<p>saved</p>'])
  assert.ok(await app.page.locator('#notice').isHidden())
})

bothBrowsersTest('New starts a draft, titles differ, and arrow keys reach each', async (app) => {
  const opening = '<div class="the same long beginning">'
  const templates = [
    '<div>\n  <h1>Apples</h1>\n</div>',
    '<div>\n  <h1>Pears</h1>\n</div>',
    `${opening}plums</div>`,
    `${opening}figs</div>`,
    `${opening}figs</div>`,
  ]
  await app.open()
  for (const template of templates) await startDraft(app, template)
  await app.page.selectOption('#library', 'A large page')
  const titles = await drafts(app).allTextContents()
  assert.equal(new Set(titles).size, templates.length)
  assert.deepEqual(
    titles.map((title) => /Apples|Pears|plums|figs/.exec(title)?.[0]),
    ['figs', 'figs', 'plums', 'Pears', 'Apples'],
  )

  for (const template of templates.toReversed()) {
    await app.page.locator('#library').press('ArrowDown')
    await app.editorShows('template', template)
  }
})
