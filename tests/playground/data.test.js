// The data editor takes a component's options as people write them.
import assert from 'node:assert/strict'
import { playgroundTest } from './support.js'

const template = '<button @click="n++">{{ name }} {{ n }} {{ twice }}</button>'
const TWICE = 'computed: { twice() { return this.n * 2 } }'

/** Each gives `n` the value 1, and NAME is replaced to tell the runs apart. */
const FORMS = [
  `{ name: 'Counter', data() { return { name: NAME, n: 1 } }, ${TWICE} };`,
  `// A comment\n{ el: '#app', data: { name: NAME, n: 1 }, ${TWICE} }; // and another`,
  `data() { return { name: NAME, n: 1, get twice() { return this.n * 2 } } };`,
  `data: { name: NAME, n: 1 },\n${TWICE},`,
  `{ name: NAME, n: 1, get twice() { return this.n * 2 } }`,
  `{ name: NAME, n: -2, created() { this.n++ }, mounted() { this.n += 2 }, ${TWICE} }`,
  `{ name: 'Counter', setup() {
    const n = Vue.ref(0)
    Vue.onMounted(() => n.value++)
    return { name: NAME, n, twice: Vue.computed(() => n.value * 2) }
  } }`,
  `import { ref as box } from 'vue'
  const name = NAME
  export default { setup: () => ({ name, n: box(1) }), ${TWICE} }`,
  `{ props: { name: { default: NAME } }, mixins: [{ data: () => ({ n: 1 }) }], ${TWICE} }`,
  `new Vue({ data: { name: NAME, n: 1 }, ${TWICE} })`,
  `Vue.createApp({ data: () => ({ name: NAME, n: 1 }), ${TWICE} }).mount('#app');`,
]

for (const vue of [2, 3]) {
  playgroundTest(`Vue ${vue}: data, setup, hooks and getters work as in Vue`, async (app) => {
    await app.open({ vue, template })
    for (const [index, form] of FORMS.entries()) {
      await app.type('data', form.replace('NAME', `'form${index}'`))
      await app.previewShows(`form${index} 1 2`)
      await app.clickInPreview('button')
      await app.previewShows(`form${index} 2 4`)
      assert.deepEqual(await app.page.locator('#preview-problems li').allInnerTexts(), [], form)
    }
  })

  playgroundTest(`Vue ${vue}: a value may have the name of an option`, async (app) => {
    await app.open({
      vue,
      template:
        '<p @click="data.id++">{{ id }} {{ data.id }} {{ props.a }} {{ filters.on }} {{ mounted }}</p>',
      data: `{ id: 1, data: { id: 2 }, props: { a: 'x' }, filters: { on: true }, mounted: 'no' }`,
    })
    await app.previewShows('1 2 x true no')
    await app.clickInPreview('p')
    await app.previewShows('1 3 x true no')
  })

  playgroundTest(`Vue ${vue}: what a browser would drop in silence is listed`, async (app) => {
    const data = `{
      template: '<p>unused</p>',
      ask() {
        confirm('Sure?')
        Promise.reject(new Error('refused'))
        Promise.reject({ code: 7 })
      },
      async mounted() { await 0; throw new Error('late') },
    }`
    await app.open({ vue, template: '<button @click="ask">ask</button>', data })
    await app.clickInPreview('button')
    for (const warning of [
      /confirm\("Sure\?"\) is blocked in the preview, and gave false/,
      /promise was rejected: Error: refused/,
      /promise was rejected: \{"code":7\}/,
      /Error: late/,
      /template is not mounted/,
    ])
      await app.shows('#preview-problems', warning)
  })
}

playgroundTest('a mistake in the data is underlined at its place', async (app) => {
  await app.open({ template: '<button @click="go">go</button>' })
  for (const [data, underlined, place] of [
    ['{\n  a: 1\n  second: 2,\n}', 'second', '3:3'],
    ['{ a: [1, 2 }', '}', '1:12'],
    ['{ a: 1 }; extra', 'extra', '1:11'],
    ['data() {\n  return { a: 1 third }\n}', 'third', '2:17'],
    ['{ a: 1,\n', ',', '2:1'],
    ["import x from 'lodash'\nexport default {}", "'lodash", '1:15'],
    ['{ f() { for (;;) break }, a: "😀",\n  b: missing }', 'missing', '2:6'],
  ]) {
    await app.type('data', data)
    await app.underlines('data', underlined)
    await app.shows('#preview-status', new RegExp(`^The data has an error.*Go to ${place}$`, 's'))
  }

  await app.type('data', '{\n  go() { unknown() },\n}')
  await app.underlines('data', '')
  await app.clickInPreview('button')
  await app.underlines('data', 'unknown')
  await app.shows('#preview-problems', /^2:10\s+ReferenceError/)
  await app.page.click('#preview-problems button')
  await app.page.keyboard.type('void 0 && ')
  await app.editorShows('data', /void 0 && unknown/)
  await app.underlines('data', '')

  // It needs no preview.
  await app.type('template', '<p>')
  await app.type('data', '{ a: 1 fourth }')
  await app.underlines('data', 'fourth')
})
