// Share links and drafts.
import assert from 'node:assert/strict'
import { gunzipSync } from 'node:zlib'
import { drive, eventually, linkTo, playgroundTest } from './support.js'

// People hold links like these. Never edit one, or what it must open as.
const FROZEN_LINKS = [
  [
    '#v1.H4sIAAAAAAAAA02QvUoDQRSFX2U49cQgFsIQ0wmmsojdZoth5y65MH_s3N0EQ8AnsLYTrH0H30YsfQTZjQbLe-4H3-' +
      'EcMPQEc6UhFLK3QjBYZCUsnm42-Hx_-_p4Vt-vL08bLKtKRVXXi_0sc5wvF_O8hIazYmFwUNGoa3WExsC0g8E2cZEC' +
      'jc7uYKTrSSNl4RQLzOH0XosVbmAQkus94UQEfiSY1vpCGtJHcucrJEf_8dxRy_uVoyjcMnXlTDa22dKdjc5P6cnvaD' +
      'gDXB7Wf3mTQqAoZ674JPJPu9uyUMm2GeW5o0LdMOpLkzKtHMw0w2yYXUKjZU_RhhG99-5inHg0ew4sUxdUlapraDR9' +
      'kRRuPf3KMU2L4_EHe6MjP5kBAAA',
    {
      vue: 3,
      template: '<p title="欢迎 😀">[[ n ]]<x-pin/></p>',
      data: '{ n: 7 }',
      view: 'hoists',
      raw: true,
      options: {
        hoistStatic: 'module',
        optimize: false,
        tuned: false,
        mode: 'module',
        prefixIdentifiers: false,
        cacheHandlers: true,
        dev: false,
        isTS: true,
        comments: true,
        slotted: false,
        whitespace: 'preserve',
        scopeId: 'data-v-1',
        filename: 'Old.vue',
        delimiters: '[[ ]]',
        customElements: 'x-pin',
      },
    },
  ],
  [
    '#v1.H4sIAAAAAAAAA6tWKknNLchJLElVslKyKbDzyLTRL7BTqgUAybsWYxgAAAA',
    {
      vue: 3,
      template: '<p>Hi</p>',
      data: '{}',
      view: 'render',
      raw: false,
      options: {
        hoistStatic: true,
        optimize: true,
        tuned: false,
        mode: 'function',
        prefixIdentifiers: true,
        cacheHandlers: false,
        dev: true,
        isTS: false,
        comments: false,
        slotted: true,
        whitespace: 'default',
        scopeId: '',
        filename: '',
        delimiters: '',
        customElements: '',
      },
    },
  ],
]

async function share({ page }) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write'])
  await page.evaluate(() => navigator.clipboard.writeText(''))
  await page.click('#share')
  const copied = () => page.evaluate(() => navigator.clipboard.readText())
  await eventually(copied, /#v1\./)
  return copied()
}

const stateIn = (link) => JSON.parse(gunzipSync(Buffer.from(link.split('#v1.')[1], 'base64url')))

const drafts = ({ page }) => page.locator('optgroup[label="Your drafts"] option')

async function openDraft(app, text) {
  const value = await drafts(app).filter({ hasText: text }).getAttribute('value')
  await app.page.selectOption('#library', value)
}

playgroundTest('version 1 links open whole', async (app) => {
  for (const [link, state] of FROZEN_LINKS) {
    await app.page.goto(app.url + link)
    await app.editorShows('template', state.template)
    await app.previewShows(/^(7|Hi)$/)
    const opened = stateIn(await share(app))
    // Later releases may add fields.
    assert.deepEqual(opened, {
      ...opened,
      ...state,
      options: { ...opened.options, ...state.options },
    })
  }
})

playgroundTest('a link carries the state to another browser', async (app) => {
  await app.open()
  await app.type('template', '<p>{{ word }} 欢迎</p>')
  await app.type('data', '{ word: "shared" }')
  await app.choose('Vue 2')
  await app.choose('Tree')
  const link = await share(app)
  assert.equal(link, app.page.url())

  const other = drive(await app.page.context().browser().newPage())
  await other.page.goto(link)
  await other.previewShows('shared 欢迎')
  await other.editorShows('output', /^Element <p>/)
  await other.page.close()
})

playgroundTest('a link keeps line ends and lone surrogates', async (app) => {
  const template = '<pre>a\r\nb\rc\ud800</pre>'
  await app.open({ template })
  await app.editor('template').press('ControlOrMeta+End')
  await app.page.keyboard.type(' ')
  assert.equal(stateIn(await share(app)).template, `${template} `)
})

playgroundTest('work survives a reload at once, and is there in a new tab', async (app) => {
  await app.open({ template: '<p>from a link</p>' })
  await app.choose('Vue 2')
  await app.type('data', '{ n: 5 }')
  await app.type('template', '<p>mine {{ n }}</p>')
  await app.page.reload()
  await app.previewShows('mine 5')
  await app.editorShows('output', /with\(this\)/)

  const second = drive(await app.page.context().newPage(), app.url)
  await second.open()
  await second.previewShows('mine 5')
})

playgroundTest('a damaged link gives a message and loses nothing', async (app) => {
  await app.open()
  await app.type('template', '<p>mine</p>')
  const good = linkTo({ template: '<p>theirs</p>' })
  const flipped = good.slice(0, 24) + (good[24] === 'A' ? 'B' : 'A') + good.slice(25)
  for (const [link, message] of [
    [good.slice(0, -6), /damaged/],
    [flipped, /damaged/],
    ['#v1.%%%', /damaged/],
    ['#nonsense', /damaged/],
    [linkTo([]), /damaged/],
    [linkTo({ template: '', vue: 4 }), /damaged/],
    [linkTo({ template: '', options: { tuned: 'yes' } }), /damaged/],
    [good.replace('v1', 'v2'), /newer playground/],
    [linkTo({ template: ' '.repeat(65 << 20) }), /more than 64 MB/],
  ]) {
    await app.page.goto(app.url + link)
    await app.shows('#notice-text', message)
    await app.editorShows('template', '<p>mine</p>')
    await app.page.click('#notice-close')
  }
  await app.page.reload()
  await app.shows('#notice-text', /Your own work is unchanged/)
  await app.editorShows('template', '<p>mine</p>')
})

playgroundTest('links, examples and other tabs never replace a draft', async (app) => {
  await app.open()
  await app.type('template', '<p>first</p>')
  await app.open({ template: '<p>theirs</p>' })
  await app.shows('#notice-text', /Your drafts/)
  await app.type('template', '<p>second</p>')
  await app.page.selectOption('#library', 'Forms')
  await app.page.reload()
  await app.editorShows('template', /^<form/)
  await openDraft(app, 'first')
  await app.previewShows('first')

  const second = drive(await app.page.context().newPage(), app.url)
  await second.open()
  await openDraft(second, 'first')
  await second.type('template', '<p>first, there</p>')
  await second.previewShows('first, there')
  await app.type('template', '<p>first, here</p>')
  await app.page.selectOption('#library', 'Forms')
  const titles = await drafts(app).allTextContents()
  assert.deepEqual(titles.map((title) => title.split(' · ')[0]).sort(), [
    '<p>first, here</p>',
    '<p>first, there</p>',
    '<p>second</p>',
  ])
})

playgroundTest('a draft can be deleted, and the deletion undone', async (app) => {
  await app.open()
  await app.type('template', '<p>mine</p>')
  await app.page.click('#delete-draft')
  await app.editorShows('template', /^<article/)
  assert.equal(await drafts(app).count(), 0)
  await app.page.getByRole('button', { name: 'Undo' }).click()
  await app.page.reload()
  await app.editorShows('template', '<p>mine</p>')
})

playgroundTest('when storage is full the page says so, and asks before replacing', async (app) => {
  await app.open()
  await app.page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size; key++) {
      try {
        localStorage.setItem(key, 'x'.repeat(size))
      } catch {
        size >>= 1
      }
    }
  })
  await app.type('template', '<p>mine</p>')
  await app.shows('#notice-text', /would not save/)
  const questions = []
  app.page.once('dialog', (dialog) => dialog.dismiss().then(() => questions.push(dialog.message())))
  await app.page.selectOption('#library', 'Forms')
  await eventually(() => questions.join(), /could not be saved/)
  await app.editorShows('template', '<p>mine</p>')
})
