// One side of a comparison: a page that runs page/driver.js on top of some build of Vue.
// The page fetches its work, so any browser that can open a URL will do.
import { EventEmitter, once } from 'node:events'
import { json } from 'node:stream/consumers'
import { policyHeaders, scriptTags } from './builds.js'

const ANSWER_TIMEOUT_MS = 60_000

let sideCount = 0

/** `open(url)` shows the page in a browser. Gives `run(cases)`, `reload()` and the policy's `violations`. */
export async function openSide({ server, open, scripts, policy }) {
  const folder = `/side-${sideCount++}`
  const events = new EventEmitter()
  const violations = []
  let reply

  server.add(`${folder}/exchange.json`, async (request) => {
    const report = await json(request)
    violations.push(...report.violations)
    const work = new Promise((resolve) => (reply = resolve))
    events.emit('report', report.traces)
    return JSON.stringify(await work)
  })

  async function after(action) {
    const report = once(events, 'report', { signal: AbortSignal.timeout(ANSWER_TIMEOUT_MS) })
    const [[traces]] = await Promise.all([report, action()]).catch((cause) => {
      throw new Error(`The page with ${scripts.join(' and ')} does not answer`, { cause })
    })
    return traces
  }

  const reload = () => after(() => reply('reload'))

  async function run(cases) {
    const traces = []
    while (traces.length < cases.length) {
      traces.push(...(await after(() => reply(cases.slice(traces.length)))))
      if (traces.at(-1).crash) throw new Error(`The driver failed: ${traces.at(-1).crash}`)
      if (traces.at(-1).brokeVue) await reload()
    }
    return traces
  }

  const html = `<!doctype html>${scriptTags(['/tests/browser/page/globals.js', ...scripts])}
    <script type="module" src="/tests/browser/page/driver.js"></script><body hidden>`
  await after(() => open(server.add(`${folder}/index.html`, html, policyHeaders(policy))))
  return { run, reload, violations }
}

/** An `open` for `openSide`. Each page has its own context, and so its own process. */
export function inChromium(browser, t) {
  return async (url) => {
    const page = await browser.newPage()
    t?.after(() => page.close())
    const missing = []
    page.on('response', (response) => {
      if (!response.ok() && response.url().endsWith('.js')) missing.push(response.url())
    })
    await page.goto(url)
    if (missing.length) throw new Error(`Not found: ${missing.join(', ')}`)
  }
}
