// Room to work, on phones and on desktops.
import assert from 'node:assert/strict'
import { playgroundTest } from './support.js'

const boxOf = (app, selector) => app.page.locator(selector).boundingBox()

playgroundTest('on a phone each pane fits the screen', async (app) => {
  await app.page.setViewportSize({ width: 360, height: 700 })
  await app.open()
  const panes = { Template: '#template', Output: '#output', Preview: '#preview', Measure: '#race' }
  for (const [pane, selector] of Object.entries(panes)) {
    await app.choose(pane)
    for (const other of Object.values(panes))
      assert.equal(await app.page.locator(other).isVisible(), other === selector)
    const outside = await app.page
      .locator('button:visible, select:visible, input:visible, .panel:visible')
      .evaluateAll((all) =>
        all.filter((each) => each.getBoundingClientRect().right > innerWidth).map(({ id }) => id),
      )
    assert.deepEqual(outside, [])
  }
  await app.choose('Preview')
  await app.clickInPreview('button')
  await app.previewShows(/3 of 5/)
})

playgroundTest("with a phone's keyboard out, errors leave room to type", async (app) => {
  await app.page.setViewportSize({ width: 390, height: 400 })
  await app.open()
  await app.editor('template').press('ControlOrMeta+End')
  await app.page.keyboard.insertText('<i :a="+"></i>\n'.repeat(8))
  await app.shows('#summary', '8 errors')
  const [editor, problems, bar] = await Promise.all(
    ['#template', '#problems', 'nav'].map((selector) => boxOf(app, selector)),
  )
  assert.ok(editor.height >= 120, `the editor is ${editor.height} px high`)
  assert.ok(problems.height >= 30 && problems.y + problems.height <= bar.y)
})

playgroundTest('panes are resized by pointer and keyboard, and stay so', async (app) => {
  const divider = (name) => app.page.getByRole('separator', { name })
  const previewSize = async () => {
    const { width, height } = await boxOf(app, '#preview')
    return [width, height]
  }
  const assertSize = async (expected) => {
    const size = await previewSize()
    assert.ok(
      size.every((side, at) => Math.abs(side - expected[at]) < 3),
      `${size} for ${expected}`,
    )
  }
  await app.open()
  await app.previewShows(/Hello/)
  const [width, height] = await previewSize()

  const { x, y } = await divider('upper and lower').boundingBox()
  await app.page.mouse.move(x + 500, y + 5)
  await app.page.mouse.down()
  // Over the frame first, which must not take the pointer.
  await app.page.mouse.move(x + 500, y + 120, { steps: 3 })
  await app.page.mouse.move(x + 500, y - 195, { steps: 3 })
  await app.page.mouse.up()
  await app.page.mouse.move(x, y)
  await divider('the preview and the vnodes').press('ArrowRight')
  await assertSize([width + 40, height + 200])
  await app.reload()
  await assertSize([width + 40, height + 200])

  for (let step = 0; step < 12; step++) await divider('the data').press('ArrowLeft')
  assert.ok((await boxOf(app, '#data')).width >= 140)
})

playgroundTest('a pane can fill the page, and the preview keeps its state', async (app) => {
  await app.open()
  await app.clickInPreview('button')
  for (const [width, name] of [
    [1440, 'preview'],
    [1440, 'template'],
    [900, 'output'],
    [390, 'data'],
  ]) {
    await app.page.setViewportSize({ width, height: 900 })
    if (width === 390) await app.choose('Preview')
    await app.page.click(`#enlarge-${name}`)
    const box = await boxOf(app, `#${name}`)
    assert.ok(box.width > width - 40 && box.height > 600, `${name}: ${JSON.stringify(box)}`)
    await app.page.keyboard.press('Escape')
    assert.ok((await boxOf(app, `#${name}`)).height < 600)
  }
  await app.previewShows(/3 of 5/)
})
