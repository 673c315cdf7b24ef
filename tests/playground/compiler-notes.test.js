// What the compiler says about a template reaches the page, at the right place.
import { playgroundTest } from './support.js'

playgroundTest('Vue 3: the v-else that a v-once caches is said to be hoisted', async (app) => {
  await app.open({ template: '<div>\n<p v-if="a" v-once>a</p>\n<i v-else>{{ b }}</i>\n</div>' })
  await app.editorShows('output', /_cache\[0\] = .*"i"/s)
  await app.editor('template').focus()
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowRight']) await app.page.keyboard.press(key)
  await app.shows('#inspector .verdict > :last-child', /^<i> is hoisted/)
})

for (const vue of [2, 3]) {
  playgroundTest(`Vue ${vue}: a missing closing quote is shown where it opened`, async (app) => {
    // The quote is on the root: deeper in, the official Vue 2 compiler finds nothing wrong.
    for (const rest of ['<b>none later</b>', '<b class="later">one later</b>']) {
      await app.open({ vue, template: `<div\n  title="open>\n  ${rest}\n</div>` })
      await app.editorShows('template', new RegExp(rest))
      await app.shows('#problems', /^2:9\s/m)
      await app.underlines('template', /"open/)
    }
  })
}
