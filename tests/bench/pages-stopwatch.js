// The browser's half of the page races. Each measure gives `{ ms, text }`.

const WARM_UP_UPDATES = 30
const TIMED_UPDATES = 60
const MS_TO_SETTLE = 400

const holder = document.querySelector('#app')
const mountPage = ({ components, data }) => window.mountOn(holder, { components, data: () => data })
const resultOf = (ms) => ({ ms, text: holder.textContent })

/** Runs `work` as a frame starts, and gives the time at which that frame has been painted. */
const paintAfter = (work) =>
  new Promise((resolve) =>
    requestAnimationFrame(() => {
      work()
      const { port1, port2 } = new MessageChannel()
      port1.onmessage = () => resolve(performance.now())
      port2.postMessage(0)
    }),
  )

async function settle() {
  await document.fonts.ready
  await new Promise((resolve) => setTimeout(resolve, MS_TO_SETTLE))
}

window.measures = {
  async frame(page) {
    await settle()
    let start
    const end = await paintAfter(() => ((start = performance.now()), mountPage(page)))
    return resultOf(end - start)
  },

  // From the start of the navigation.
  async visit(page) {
    mountPage(page)
    return resultOf(await paintAfter(() => {}))
  },

  async update(page) {
    await settle()
    const vm = mountPage(page)
    let start
    for (let turn = 0; turn < WARM_UP_UPDATES + TIMED_UPDATES; turn++) {
      if (turn === WARM_UP_UPDATES) start = performance.now()
      vm.selected = turn + 1
      vm.rows[turn].label += '!'
      await vm.$nextTick()
    }
    return resultOf((performance.now() - start) / TIMED_UPDATES)
  },

  async compile({ templates }) {
    await settle()
    const start = performance.now()
    for (const template of templates) window.Vue.compile(template)
    return resultOf(performance.now() - start)
  },
}
