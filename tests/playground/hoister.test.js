import assert from 'node:assert/strict'
import { compile as compileVue2 } from 'vuecc/vue2'
import { compile as compileVue3 } from 'vuecc/vue3'
import { eventually, playgroundTest } from './support.js'

const WELCOME = '<div><h1>欢迎</h1><p>这是介绍</p><span>{{ msg }}</span></div>'
const data = '{ msg: "hi" }'

const countsIn = (app) => () => app.page.locator('#counter dd').allInnerTexts()

for (const [vue, compile, level] of [
  [2, compileVue2, 2],
  [3, compileVue3, 3],
]) {
  playgroundTest(`Vue ${vue}: elements are tinted by level, and say why`, async (app) => {
    const template = '<div>\n  <p><b>kept</b></p>\n  <i ref="r">named</i>\n</div>'
    const { explanation } = compile(template, { explain: true, hoistStatic: true })
    const reasonOf = (tag) =>
      explanation.find(({ start }) => template.startsWith(tag, start)).reason
    const tinted = async (number) =>
      (await app.page.locator(`.tint.level-${number}`).allTextContents()).join('')

    await app.open({ vue, template })
    await eventually(() => tinted(level), '<p><b>kept</b></p>')
    assert.equal(await tinted(0), '<div><i ref="r">named</i></div>')
    await app.shows('#summary', /^2 of 4 elements hoisted/)

    await app.editor('template').getByText('named').hover()
    await app.shows('.cm-tooltip', `Not constant\n<i> is not hoisted: ${reasonOf('<i')}.`)

    await app.editor('template').focus()
    for (const key of ['ArrowDown', 'End']) await app.page.keyboard.press(key)
    await app.shows('#inspector .verdict > :last-child', `<p> is hoisted: ${reasonOf('<p')}.`)
  })
}

playgroundTest('Vue 3: the counter shows 3,000 vnodes against 1,002', async (app) => {
  await app.open({ template: WELCOME, data })
  await eventually(countsIn(app), ['3,000', '1,002', '1,002'])
  await app.choose('1,000')
  await eventually(countsIn(app), ['3,000', '3,000', '1,002'])
  await app.choose('1 instance')
  await app.page.getByLabel('Tuned').check()
  await app.type('template', WELCOME.replace('<p>', '<hr><p>'))
  await eventually(countsIn(app), ['4,000', '1,003', '1,003'])
})

playgroundTest('Vue 2: the counter counts elements and text', async (app) => {
  await app.open({ vue: 2, template: '<div><p><b>kept</b></p>{{ msg }}</div>', data })
  await eventually(countsIn(app), ['4,000', '1,003'])
  await app.page.getByLabel('Tuned').check()
  await app.type('template', '<div><p><b>kept</b><br></p>{{ msg }}</div>')
  await eventually(countsIn(app), ['5,000', '1,004'])
})

playgroundTest('a template with many vnodes is counted on request', async (app) => {
  await app.open({ template: '<ul><li v-for="n in 199"></li></ul>' })
  await app.page.getByRole('button', { name: 'Run 1,000 renders' }).click()
  await eventually(countsIn(app), ['200,000', '200,000', '200,000'])
})

for (const vue of [2, 3]) {
  playgroundTest(`Vue ${vue}: a render that throws is not counted`, async (app) => {
    await app.open({ vue, template: '<p>{{ a.b }}</p>', data: '{ a: null }' })
    await app.shows('#preview-problems', /TypeError/)
    await app.shows('#counter', /throws/)
  })
}

for (const [vue, rows] of [
  // Beside the elements, Vue 2 has a vnode for each text, and Vue 3 a fragment for the rows.
  [2, '21,000'],
  [3, '12,000'],
]) {
  playgroundTest(`Vue ${vue}: what is in a slot is counted in every render`, async (app) => {
    const list = '<ul><li v-for="n in rows">{{ n }}</li></ul>'
    const data = `{ rows: 10, components: {
      Box: { template: '<div><slot :n="1" /></div>' },
      Deep: { components: { Box: { template: '<i><slot /></i>' } }, template: '<box><slot /></box>' },
    } }`
    for (const template of [
      `<box>${list}</box>`,
      `<box v-slot="{ n }">${list}</box>`,
      `<deep><template #default>${list}</template></deep>`,
      `<transition>${list}</transition>`,
    ]) {
      await app.open({ vue, template, data })
      await app.editorShows('template', template)
      await app.page.locator('#counter[aria-busy=false]').waitFor()
      assert.deepEqual([...new Set(await countsIn(app)())], [rows], template)
    }
  })
}

playgroundTest('a count never stays under the other label', async (app) => {
  const template = WELCOME.replace('<h1>', `<!--${'x'.repeat(200_000)}--><h1>`)
  const run = () => app.page.getByRole('button', { name: 'Run 1,000 renders' }).click()
  await app.open({ template, data })
  await run()
  await app.shows('#counter', /3,000.*1,002.*1,002.*renders of one instance/s)
  await app.choose('1,000')
  assert.deepEqual(await countsIn(app)(), [])
  await run()
  await app.shows('#counter', /3,000.*3,000.*1,002.*of 1,000 instances/s)
})
