// One timing of one build, in a fresh browser context.
import { readFileSync } from 'node:fs'
import { setTimeout } from 'node:timers/promises'
import { MOUNT_ON, policyHeaders, scriptTags } from '../browser/builds.js'
import { repositoryRoot } from '../browser/harness.js'

// An isolated page has a finer clock.
const ISOLATION = {
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-embedder-policy': 'require-corp',
}
const NONCE = 'stopwatch'
const MS_TO_SETTLE = 700

// Inline, so that the page waits for no download but those that are timed.
const inline = (code) => `<script nonce="${NONCE}">${code}</script>`
const STOPWATCH = [MOUNT_ON, '/tests/bench/pages-stopwatch.js']
  .map((path) => inline(readFileSync(repositoryRoot + path)))
  .join('')

/**
 * `mount` has the script tags after the markup, as a site has, and times from the first of them.
 * `idleMount` does so once the browser has finished starting the context's processes. The other
 * measures are those of pages-stopwatch.js.
 */
export async function sample(
  { browser, server },
  measure,
  { markup, ...data },
  { scripts, policy },
) {
  const headers = { ...ISOLATION, ...policyHeaders(policy && `${policy} 'nonce-${NONCE}'`) }
  const page = await browser.newPage()
  const open = (body) => page.goto(server.add('/race.html', `<!doctype html>${body}`, headers))
  const body = `<div id="app" hidden>${markup}</div>${STOPWATCH}`
  try {
    if (measure !== 'mount' && measure !== 'idleMount') {
      await open(body)
      return await page.evaluate((job) => window.measure(job), { measure, scripts, page: data })
    }
    if (measure === 'idleMount') await open('').then(() => setTimeout(MS_TO_SETTLE))
    const json = JSON.stringify(data).replaceAll('<', '\\u003c')
    await open(
      body +
        inline(`const page = ${json}, start = performance.now()`) +
        scriptTags(scripts) +
        inline('window.timing = mountSince(start, page)'),
    )
    return await page.evaluate(() => window.timing)
  } finally {
    await page.close()
  }
}
