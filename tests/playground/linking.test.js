import { eventually, playgroundTest } from './support.js'

const marked = (app, id) => async () =>
  (await app.page.locator(`#${id} .spotlight`).allTextContents()).join('')

playgroundTest('the cursor marks the code that it became, and the other way round', async (app) => {
  const template = '<div>\n  <p :title="first +\n    second">é🦫 {{ third }}</p>\n</div>'
  await app.open({ template, data: '{ first: 1, second: 2, third: 3 }' })
  await app.editorShows('output', /_ctx\.third/)

  await app.editor('template').getByText('second').click()
  await eventually(marked(app, 'output'), '_ctx.second')
  await app.page.keyboard.insertText('x')
  await eventually(marked(app, 'output'), /^_ctx\.s\w*x\w*$/)

  await app.editor('output').getByText('third').click()
  await eventually(marked(app, 'template'), 'third')
  await eventually(marked(app, 'output'), '')
})

playgroundTest(
  'bindings change the code and the levels, and the preview still runs',
  async (app) => {
    const template = '<div><p :title="shop">fixed</p>{{ cups }}</div>'
    const options = { bindings: 'shop cups=props-aliased:n' }
    await app.open({ template, data: '{ shop: "a", cups: 2 }', options })
    await app.editorShows('output', /\$setup\.shop[^]*\$props\['n'\]/)
    const tinted = async () => (await app.page.locator('.tint.level-1').allTextContents()).join('')
    await eventually(tinted, '<p :title="shop">fixed</p>')
    await app.previewShows(/fixed\s+2/)

    await app.open({ template, options: { bindings: 'shop=constant' } })
    await app.shows('#problems', /bindingMetadata\.shop` must be one of/)
  },
)

playgroundTest('an example shows all four levels', async (app) => {
  await app.open({ template: '<p></p>', options: { tuned: true, prefixIdentifiers: false } })
  await app.page.selectOption('#library', 'Four levels')
  const has = async (level) => (await app.page.locator(`.tint.level-${level}`).count()) > 0
  await eventually(() => Promise.all([0, 1, 2, 3].map(has)), [true, true, true, true])
})
