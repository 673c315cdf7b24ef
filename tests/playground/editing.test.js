import assert from 'node:assert/strict'
import { compile as compileVue2 } from 'vuecc/vue2'
import { compile as compileVue3 } from 'vuecc/vue3'
import { eventually, playgroundTest } from './support.js'

const TEMPLATE = '<div id="a"><p><b>kept</b></p><hr><i @click="n++">{{ n }}</i></div>'

playgroundTest('the template is highlighted, and compiles on each keystroke', async (app) => {
  await app.open({ template: '<p title="t">' })
  const colourOf = (text) =>
    app
      .editor('template')
      .getByText(text, { exact: true })
      .evaluate((token) => getComputedStyle(token).color)
  assert.equal(new Set(await Promise.all(['p', 'title', '"t"'].map(colourOf))).size, 3)

  await app.type('template', '<p></p>')
  for (let i = 0; i < 4; i++) await app.page.keyboard.press('ArrowLeft')
  for (const typed of ['a', 'ab', 'abc']) {
    await app.page.keyboard.press(typed.at(-1))
    await app.editorShows('output', new RegExp(`"p", null, "${typed}"`))
  }
})

for (const vue of [2, 3]) {
  playgroundTest(`Vue ${vue}: the ssr switch shows a server's code`, async (app) => {
    await app.open({ vue, template: TEMPLATE })
    await app.editorShows('output', /function render/)
    await app.page.getByRole('button', { name: 'Options' }).click()
    await app.page.check('[name=ssr]')
    await app.editorShows('output', vue === 2 ? /_ssrNode/ : /_ssrInterpolate/)
  })

  playgroundTest(`Vue ${vue}: an error is underlined and listed, and leads there`, async (app) => {
    await app.open({ vue, template: '\n<div>\n  <p title="😀" :id="a + * b">x</p>\n</div>' })
    await app.shows('#summary', '1 error')
    await app.shows('#problems .place', '3:26')
    const underlined = await app.page.locator('.cm-lintRange-error').allTextContents()
    assert.match(underlined.join(''), /^\*/)

    await app.page.click('#problems button')
    await app.page.keyboard.press('Delete')
    await app.editorShows('template', /"a \+ {2}b"/)
    await app.shows('#summary', /hoisted/)
    assert.equal(await app.page.locator('#problems li, .cm-lintRange').count(), 0)
  })
}

playgroundTest('a limit or a bad option is an error, and the next compile works', async (app) => {
  await app.open({ template: '<b>'.repeat(600) })
  await app.shows('#output-empty', /no output/)
  await app.type('template', '<p>[[ n ]]</p>')
  await app.page.getByRole('button', { name: 'Options' }).click()
  await app.page.getByLabel('delimiters').fill('[[')
  await app.shows('#problems', /delimiters/)
  await app.page.getByLabel('delimiters').fill('[[ ]]')
  await app.editorShows('output', /_toDisplayString\(_ctx\.n\)/)
})

playgroundTest('each control changes the output as its option does', async (app) => {
  const template = `<div><!--c--> <x-y/><my-self/><slot/>\n${TEMPLATE}</div>`
  const options = { hoistStatic: true, prefixIdentifiers: true, dev: true, comments: false }
  const control = (name) => app.page.locator(`#options [name=${name}]`)
  let previous
  async function expectOptions(changes) {
    const { code } = compileVue3(template, Object.assign(options, changes))
    assert.notEqual(code, previous, `${Object.keys(changes)} should matter to this template`)
    await app.editorShows('output', (previous = code))
  }
  await app.page.setViewportSize({ width: 1440, height: 1600 })
  await app.open({ template, raw: true })
  await expectOptions({})
  for (const [label, hoistStatic] of Object.entries({ Off: false, Module: 'module' })) {
    await app.choose(label)
    await expectOptions({ hoistStatic })
  }

  await app.page.getByRole('button', { name: 'Options' }).click()
  assert.ok(await control('scopeId').isDisabled())
  for (const [name, value] of Object.entries({
    cacheHandlers: true,
    dev: false,
    comments: true,
    whitespace: 'preserve',
    filename: 'MySelf.vue',
    mode: 'module',
    isTS: true,
  })) {
    if (typeof value === 'boolean') await control(name).setChecked(value)
    else if (name === 'filename') await control(name).fill(value)
    else await control(name).selectOption(value)
    await expectOptions({ [name]: value })
  }
  await control('scopeId').fill('data-v-1')
  await control('slotted').uncheck()
  await expectOptions({ scopeId: 'data-v-1', slotted: false })
  await control('customElements').fill('x-y, x-z')
  await expectOptions({ isCustomElement: (tag) => tag === 'x-y' })

  await app.page.getByRole('button', { name: 'Reset' }).click()
  await app.page.keyboard.press('Escape')
  await app.page.getByLabel('Tuned').check()
  const tuned = { tuned: true, hoistStatic: true, dev: true, comments: false }
  await app.editorShows('output', compileVue3(template, tuned).code)
})

playgroundTest('Vue 2 code is readable, and raw on request', async (app) => {
  await app.open({ template: TEMPLATE })
  await app.choose('Vue 2')
  await app.editorShows('output', /^function render\(\) \{\n {2}with\(this\) \{\n {4}return _c/)
  await app.choose('staticRenderFns')
  await app.editorShows('output', /^function staticRenderFn0\(\) \{\n.*"kept"/s)
  await app.choose('Off')
  await app.shows('#output-empty', 'Hoisting is off.')

  await app.choose('Render')
  await app.page.getByLabel('Raw').check()
  await app.editorShows('output', compileVue2(TEMPLATE, { optimize: false }).render)
  await app.page.getByLabel('Tuned').check()
  await app.editorShows('output', compileVue2(TEMPLATE, { optimize: false, tuned: true }).render)
})

playgroundTest('the hoists are sorted into shared and per instance', async (app) => {
  const options = { cacheHandlers: true }
  await app.open({ template: TEMPLATE, view: 'hoists', options })
  await app.editorShows('output', /all instances\nconst _hoisted_1 = \{ id: "a" \}\n\n.*"hr"/s)
  await app.choose('Module')
  await app.editorShows('output', /const _hoisted_\d = .*"hr".*\n\n.*each instance\n_cache/)
  await app.page.getByLabel('Tuned').check()
  await app.editorShows('output', /all instances\nconst _1 = .*"kept".*each instance\n_cache/s)
})

for (const vue of [2, 3]) {
  playgroundTest(`Vue ${vue}: a line of the tree marks its source`, async (app) => {
    await app.open({ vue, template: `\n  ${TEMPLATE}`, view: 'tree' })
    await app.editorShows('output', /Element <i>\n +Directive @click "n\+\+"\n +Interpolation/)
    await app.editor('output').getByText('<b>').click()
    const marked = async () => (await app.page.locator('.spotlight').allTextContents()).join('')
    await eventually(marked, '<b>kept</b>')

    await app.page.getByLabel('Raw').check()
    await app.editorShows('output', /^\{/)
    const { name, text } = await app.download('#download-output')
    const tree = JSON.parse(text)
    assert.deepEqual([name, (vue === 2 ? tree : tree.children[0]).tag], ['tree.json', 'div'])
  })
}

playgroundTest('a lesson stays while its example is edited, and goes with it', async (app) => {
  await app.open()
  await app.editor('template').press('ControlOrMeta+End')
  await app.page.keyboard.insertText('<p>one more line</p>')
  await app.previewShows(/one more line/)
  assert.ok(await app.page.locator('#lesson').isVisible())
  await app.type('template', TEMPLATE)
  await app.page.locator('#lesson').waitFor({ state: 'hidden' })
})
