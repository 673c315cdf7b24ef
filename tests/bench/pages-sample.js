// One timing of one build, in a fresh browser context.
import { readFileSync } from 'node:fs'
import { brotliCompressSync } from 'node:zlib'
import { MOUNT_ON, policyHeaders, scriptTags } from '../browser/builds.js'
import { repositoryRoot } from '../browser/harness.js'

// An isolated page has a finer clock.
const ISOLATION = {
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-embedder-policy': 'require-corp',
}
const NONCE = 'stopwatch'
const SLOW_LINK = { latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 }
const SLOWER_PROCESSOR = { rate: 4 }

// Inline, so that the page waits for no download but those that are timed.
const inline = (code) => `<script nonce="${NONCE}">${code}</script>`
const STOPWATCH = [MOUNT_ON, '/tests/bench/pages-stopwatch.js']
  .map((path) => inline(readFileSync(repositoryRoot + path)))
  .join('')

const compressedFiles = new Map()

/** From now on the server sends `body` with Brotli, as a site would. */
function serveCompressed(server, path, body, headers) {
  if (!compressedFiles.has(body)) compressedFiles.set(body, brotliCompressSync(body))
  return server.add(path, compressedFiles.get(body), { ...headers, 'content-encoding': 'br' })
}

async function slowDown(page, server, html) {
  for (const [, url] of html.matchAll(/<(?:link rel="stylesheet" href|script src)="([^"]*)/g)) {
    const { pathname } = new URL(url, server.url)
    serveCompressed(server, pathname, readFileSync(repositoryRoot + pathname, 'utf8'))
  }
  const session = await page.context().newCDPSession(page)
  await session.send('Network.emulateNetworkConditions', { offline: false, ...SLOW_LINK })
  await session.send('Emulation.setCPUThrottlingRate', SLOWER_PROCESSOR)
}

/** `measure` names one of pages-stopwatch.js. The script tags follow the markup, as on a site. */
export async function sample(
  { browser, server },
  measure,
  { head = '', markup = '', ...data },
  { scripts, policy },
) {
  const headers = { ...ISOLATION, ...policyHeaders(policy && `${policy} 'nonce-${NONCE}'`) }
  const json = JSON.stringify(data).replaceAll('<', '\\u003c')
  const html =
    `<!doctype html>${head}<div id="app">${markup}</div>${STOPWATCH}${scriptTags(scripts)}` +
    inline(`window.timing = measures.${measure}(${json})`)
  const page = await browser.newPage()
  try {
    if (measure === 'visit') await slowDown(page, server, html)
    await page.goto(serveCompressed(server, '/race.html', html, headers), {
      waitUntil: 'domcontentloaded',
    })
    return await page.evaluate(() => window.timing)
  } finally {
    await page.close()
  }
}
