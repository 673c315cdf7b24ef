// Builds the playground once for a test file, serves it under a sub-path, and drives it.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { after } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'
import { gzipSync } from 'node:zlib'
// Later versions of Playwright begin with a command that Firefox ESR does not know.
import { firefox } from 'playwright-firefox-esr'
import {
  chromiumTest,
  firefoxPath,
  recordMessages,
  repositoryRoot,
  serve,
  testWithProgram,
} from '../browser/harness.js'

const SUB_PATH = 'any/sub-path'
const PATIENCE = 30_000

let host

export function builtFolder() {
  if (!host) {
    host = mkdtempSync(join(tmpdir(), 'vuecc-playground-'))
    process.on('exit', () => rmSync(host, { recursive: true }))
    const script = join(repositoryRoot, 'scripts/build-playground.js')
    execFileSync(process.execPath, [script, join(host, SUB_PATH)])
  }
  return join(host, SUB_PATH)
}

/** Written from docs/playground.md, and not with the playground's own code. */
export const linkTo = (state) => `#v1.${gzipSync(JSON.stringify(state)).toString('base64url')}`

/** Retries until `read` gives `expected`: a pattern, or an equal value. */
export async function eventually(read, expected) {
  const check = expected instanceof RegExp ? assert.match : assert.deepEqual
  for (const deadline = Date.now() + PATIENCE; ; await sleep(25)) {
    try {
      return check(await read(), expected)
    } catch (error) {
      if (Date.now() > deadline) throw error
    }
  }
}

export function drive(page, url) {
  const editor = (id) => page.locator(`#${id} .cm-content`)
  const preview = page.frameLocator('#preview iframe:not(.coming)')
  const textOf = async (id) => (await editor(id).locator('.cm-line').allTextContents()).join('\n')
  return {
    page,
    url,
    editor,
    preview,
    async open(state) {
      await page.goto(url + (state ? linkTo(state) : ''))
      await page.locator('#summary:not(:empty)').waitFor()
    },
    async type(id, text) {
      await editor(id).focus()
      await page.keyboard.press('ControlOrMeta+a')
      // In Firefox, Playwright's way of inserting leaves a line of the selection behind.
      if (page.context().browser().browserType() === firefox) await page.keyboard.press('Backspace')
      await page.keyboard.insertText(text)
    },
    choose: (name) => page.getByRole('radio', { name, exact: true }).check(),
    /** An editor holds only the lines in view, so this suits short texts. */
    editorShows: (id, expected) => eventually(() => textOf(id), expected),
    shows: (selector, expected) => eventually(() => page.locator(selector).innerText(), expected),
    previewShows: (expected) =>
      eventually(async () => (await preview.locator('body').innerText()).trim(), expected),
    /** A new frame misses the pointer until it has been painted, so that is waited for. */
    async clickInPreview(selector) {
      const target = preview.locator(selector)
      await eventually(async () => {
        await target.hover()
        return target.evaluate((element) => element.matches(':hover'))
      }, true)
      await target.click()
    },
    /** The text of each underline in an editor. */
    underlines: (id, expected) =>
      eventually(
        async () => (await editor(id).locator('.cm-lintRange').allTextContents()).join(''),
        expected,
      ),
    /** Reads the clipboard by pasting, which needs no permission. */
    async clipboard() {
      await page.evaluate(() =>
        document.body.appendChild(document.createElement('textarea')).focus(),
      )
      await page.keyboard.press('ControlOrMeta+v')
      return page.locator('body > textarea').evaluate((field) => (field.remove(), field.value))
    },
    async newTab(state) {
      const tab = drive(await page.context().newPage(), url)
      await tab.open(state)
      return tab
    },
    async reload() {
      await page.reload()
      await page.locator('#summary:not(:empty)').waitFor()
    },
    async download(selector) {
      const [file] = await Promise.all([page.waitForEvent('download'), page.click(selector)])
      return { name: file.suggestedFilename(), text: readFileSync(await file.path(), 'utf8') }
    },
  }
}

/** Fails if the page asks for anything outside its folder, or throws. */
async function inPlayground({ page, messages, server: elsewhere }, body) {
  builtFolder()
  const server = await serve(host)
  const url = `${server.url}/${SUB_PATH}/`
  const requests = []
  page.on('requestfinished', (request) => requests.push(request.url()))
  try {
    await page.setViewportSize({ width: 1440, height: 900 })
    await body({ ...drive(page, url), requests, elsewhere })
    const isOutside = (address) => /^http/.test(address) && !address.startsWith(url)
    assert.deepEqual(requests.filter(isOutside), [])
    assert.deepEqual(
      messages.filter(({ type }) => type === 'pageerror'),
      [],
    )
  } finally {
    server.close()
  }
}

export const playgroundTest = (name, body) =>
  chromiumTest(name, (browser) => inPlayground(browser, body))

let sharedFirefox

function firefoxTest(name, body) {
  if (firefoxPath && !sharedFirefox) {
    sharedFirefox = firefox.launch({
      channel: 'moz-firefox',
      executablePath: firefoxPath,
      firefoxUserPrefs: { 'network.dns.disabled': true },
    })
    after(async () => (await sharedFirefox).close())
  }
  testWithProgram('Firefox', firefoxPath, `Firefox: ${name}`, async () => {
    const context = await (await sharedFirefox).newContext()
    try {
      const page = await context.newPage()
      await inPlayground({ page, messages: recordMessages(page) }, body)
    } finally {
      await context.close()
    }
  })
}

export function bothBrowsersTest(name, body) {
  playgroundTest(name, body)
  firefoxTest(name, body)
}
