// The browser's half of the page races. Each measure gives `{ ms, html }`.

const WARM_UP_UPDATES = 30
const TIMED_UPDATES = 60

// The tags are added once the clock runs, so the browser cannot fetch their scripts ahead of it.
function load(scripts) {
  const loads = scripts.map(
    (src) =>
      new Promise((onload, onerror) => {
        const script = document.createElement('script')
        document.head.append(Object.assign(script, { src, async: false, onload, onerror }))
      }),
  )
  return Promise.all(loads)
}

const holder = document.querySelector('#app')
const mountPage = ({ components, data }) => window.mountOn(holder, { components, data: () => data })

/** For a page that has the tags in its HTML: an inline script after them calls this. */
window.mountSince = (start, page) => {
  mountPage(page)
  return { ms: performance.now() - start, html: holder.innerHTML }
}

const MEASURES = {
  async lateMount(scripts, page) {
    const start = performance.now()
    await load(scripts)
    return window.mountSince(start, page)
  },

  async update(scripts, page) {
    await load(scripts)
    const vm = mountPage(page)
    let start
    for (let turn = 0; turn < WARM_UP_UPDATES + TIMED_UPDATES; turn++) {
      if (turn === WARM_UP_UPDATES) start = performance.now()
      vm.selected = turn + 1
      vm.rows[turn].label += '!'
      await vm.$nextTick()
    }
    return { ms: (performance.now() - start) / TIMED_UPDATES, html: holder.innerHTML }
  },

  // Vue's own script is not timed on either side. All of vuecc's is, but for its download.
  async firstCompile([vue, ...others], page) {
    await load([vue])
    const sources = await Promise.all(others.map(async (url) => (await fetch(url)).text()))
    const template = holder.innerHTML
    const start = performance.now()
    for (const text of sources) {
      document.head.append(Object.assign(document.createElement('script'), { text }))
    }
    window.Vue.compile(template)
    const ms = performance.now() - start
    mountPage(page)
    return { ms, html: holder.innerHTML }
  },
}

window.measure = async ({ measure, scripts, page }) => {
  // Lets the new process finish starting.
  await new Promise((resolve) => setTimeout(resolve, 100))
  return MEASURES[measure](scripts, page)
}
