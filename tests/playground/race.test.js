import assert from 'node:assert/strict'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { builtFolder, playgroundTest } from './support.js'

for (const vue of [2, 3]) {
  playgroundTest(`Vue ${vue}: the race loads late, times both and compares`, async (app) => {
    const raceFiles = () => app.requests.filter((url) => url.includes('race-'))
    await app.open()
    await app.choose(`Vue ${vue}`)
    await app.page.getByLabel('Tuned').check()
    await app.page.locator('#counter .bars').waitFor()
    assert.deepEqual(raceFiles(), [])

    await app.page.click('#start-race')
    await app.shows('#race', /^[\d.]+× (faster|slower).*The outputs are identical/s)
    await app.shows('#race', /Cache: [\d,]+ hits, 1 miss\..*without tuning/s)
    assert.ok(raceFiles().includes(`${app.url}race-vue${vue}.html`))
    const widths = await app.page
      .locator('#race i')
      .evaluateAll((bars) => bars.map(({ style }) => parseFloat(style.width)))
    assert.deepEqual([widths.length, Math.max(...widths), widths.every(Boolean)], [3, 100, true])

    await app.type('template', '<p>another</p>')
    await app.shows('#race', /^How fast/)
  })
}

playgroundTest('the race says where the outputs differ', async (app) => {
  // The official compiler prefixes a name that the handler itself declares.
  await app.open({ template: '<p @click="const k = 9; out = k"></p>' })
  await app.page.click('#start-race')
  await app.shows('#race', /The outputs differ at character \d+\s+Official .*_ctx\.k/)
})

playgroundTest('the race can be stopped, and reports a template that is refused', async (app) => {
  await app.open({ template: '<p>' })
  await app.page.click('#start-race')
  await app.shows('#race', /^The official compiler refuses this template/)
  await app.type('template', '<p></p>')
  await app.page.click('#start-race')
  await app.page.getByRole('button', { name: 'Stop' }).click()
  await app.shows('#start-race', 'Start the race')
  assert.equal(await app.page.locator('iframe[title=Race]').count(), 0)
})

test('only the race holds the official compilers', () => {
  const files = readdirSync(builtFolder())
  const holding = (word) =>
    files.filter((name) => readFileSync(join(builtFolder(), name), 'utf8').includes(word))
  assert.deepEqual(holding('ssrCompileToFunctions'), ['race-vue2.html'])
  assert.deepEqual(holding('BABEL_PARSER_SYNTAX_ERROR'), ['race-vue3.html'])
})

playgroundTest(
  'a template with errors does not race, though Vue 2 gives code for it',
  async (app) => {
    for (const template of ['<div><p></div>', '<p>{{ a + }}</p>', '<p></p><p></p>']) {
      await app.open({ vue: 2, template })
      await app.editorShows('template', template)
      await app.page.click('#start-race')
      await app.shows('#race', /^[\w ]+ refuses this template/)
    }
  },
)
