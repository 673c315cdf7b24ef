// Taking work elsewhere: share links, the clipboard and downloads.
import assert from 'node:assert/strict'
import { gunzipSync } from 'node:zlib'
import { compile } from 'vuecc/vue2'
import { bothBrowsersTest, drive, eventually, linkTo, playgroundTest } from './support.js'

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

async function share(app) {
  await app.page.click('#share')
  await app.shows('#notice-text', 'Link copied.')
  await app.page.click('#notice-close')
  return app.clipboard()
}

const stateIn = (link) => JSON.parse(gunzipSync(Buffer.from(link.split('#v1.')[1], 'base64url')))

bothBrowsersTest('version 1 links open whole', async (app) => {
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

bothBrowsersTest('a link carries the state to another browser', async (app) => {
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

bothBrowsersTest('a link keeps line ends and lone surrogates', async (app) => {
  const template = '<pre>a\r\nb\rc\ud800</pre>'
  await app.open({ template })
  await app.editor('template').press('ControlOrMeta+End')
  await app.page.keyboard.type(' ')
  assert.equal(stateIn(await share(app)).template, `${template} `)
})

bothBrowsersTest('a damaged link gives a message and loses nothing', async (app) => {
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

bothBrowsersTest("a cut link's message goes when other work opens", async (app) => {
  const good = linkTo({ template: '<p>theirs</p>' })
  await app.open()
  for (const openOther of [
    () => app.page.goto(app.url + good),
    () => app.page.selectOption('#library', 'Forms'),
  ]) {
    await app.page.goto(app.url + good.slice(0, -6))
    await app.shows('#notice-text', /damaged/)
    await openOther()
    await app.page.locator('#notice').waitFor({ state: 'hidden' })
  }
})

const TEMPLATE = '<p :title="n">欢迎 😀</p>'
const EXPORTS = [
  ['template', 'template.html', TEMPLATE],
  ['output', 'render.js', compile(TEMPLATE).render],
]

async function openForExport(app) {
  await app.open({ vue: 2, template: TEMPLATE, raw: true })
  await app.editorShows('output', /^with/)
}

bothBrowsersTest('the template and the output can be copied', async (app) => {
  await openForExport(app)
  for (const [what, , text] of EXPORTS) {
    await app.page.click(`#copy-${what}`)
    await eventually(app.clipboard, text)
  }
})

playgroundTest('the template and the output can be downloaded', async (app) => {
  await openForExport(app)
  for (const [what, name, text] of EXPORTS)
    assert.deepEqual(await app.download(`#download-${what}`), { name, text })
})

bothBrowsersTest('pasted text loses its byte order mark and its carriage returns', async (app) => {
  await app.open({ template: '\ufeff<p>\r\n</p>' })
  await app.page.click('#copy-template')
  await app.shows('#notice-text', 'Template copied.')
  await app.editor('template').press('ControlOrMeta+a')
  await app.editor('template').press('ControlOrMeta+v')
  await app.editorShows('template', '<p>\n</p>')
})
