// cases/rows.js shows that keeping rows changes nothing. This shows that it happens.
import assert from 'node:assert/strict'
import { buildName, BUILDS, MOUNT_ON, openPage, vueccScripts } from './builds.js'
import { chromiumTest } from './harness.js'

const CELLS = {
  2: '<b>static <i>text</i></b><i v-for="n in 2" :class="{ a: n }">{{ n }}</i>',
  3: '<i v-for="n in 2" v-show="true" :style="{ order: n }">{{ n }}</i>',
}

async function keptRows(cells) {
  const holder = document.createElement('div')
  const vm = window.mountOn(holder, {
    template: `<ul><li v-for="row in rows" :key="row.id" :style="{ order: row.id }">
      ${cells}<a v-if="row.id" :class="{ on: row.id === chosen }" @click.prevent="chosen = row.id">{{ row.id }}</a></li></ul>`,
    data: () => ({ chosen: 0, rows: [0, 1, 2, 3].map((id) => ({ id })) }),
  })
  // Vue 2 keeps a row's children, and Vue 3 the row.
  const vnodes = () =>
    vm.$ ? [...vm.$.subTree.children[0].children] : vm._vnode.children.map((row) => row.children)
  const before = vnodes()
  holder.querySelectorAll('a')[1].click()
  await vm.$nextTick()
  return vnodes().map((vnode, index) => vnode === before[index])
}

for (const build of BUILDS.filter(({ vue, csp }) => vue === 3 || !csp)) {
  chromiumTest(
    `${buildName(build)}: an update remakes only the rows that change`,
    async (context) => {
      await openPage(context, [...vueccScripts(build), MOUNT_ON])
      const kept = await context.page.evaluate(keptRows, CELLS[build.vue])
      assert.deepEqual(kept, [true, true, false, true])
    },
  )
}
