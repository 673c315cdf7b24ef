// cases/rows.js shows that keeping rows changes nothing. This shows that it happens.
import assert from 'node:assert/strict'
import { buildName, BUILDS, MOUNT_ON, openPage, vueccScripts } from './builds.js'
import { chromiumTest } from './harness.js'

async function keptRows() {
  const holder = document.createElement('div')
  const vm = window.mountOn(holder, {
    template: `<ul><li v-for="row in rows" :key="row.id" :class="{ on: row.id === chosen }">
      <i v-for="n in 2" :style="{ order: n }">{{ n }}</i>
      <a v-if="row.id" v-show="true" @click.prevent="chosen = row.id">{{ row.id }}</a></li></ul>`,
    data: () => ({ chosen: 0, rows: [0, 1, 2, 3].map((id) => ({ id })) }),
  })
  const vnodes = () => vm.$.subTree.children[0].children
  const before = [...vnodes()]
  holder.querySelectorAll('a')[1].click()
  await vm.$nextTick()
  return vnodes().map((vnode, index) => vnode === before[index])
}

for (const build of BUILDS.filter(({ vue }) => vue === 3)) {
  chromiumTest(
    `${buildName(build)}: an update remakes only the rows that change`,
    async (context) => {
      await openPage(context, [...vueccScripts(build), MOUNT_ON])
      assert.deepEqual(await context.page.evaluate(keptRows), [false, true, false, true])
    },
  )
}
