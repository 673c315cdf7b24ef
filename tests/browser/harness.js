// What every test in a real browser needs: the browser, a loopback server and a page.
import { accessSync, constants } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { createServer } from 'node:http'
import { delimiter, extname, join } from 'node:path'
import { after, test } from 'node:test'
import { fileURLToPath } from 'node:url'
import { chromium } from 'playwright-core'

export const repositoryRoot = fileURLToPath(new URL('../..', import.meta.url))

// Without these Chromium calls home at every start.
export const CHROMIUM_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
]

const CONTENT_TYPES = {
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.mjs': 'text/javascript; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
}

function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK)
    return true
  } catch {
    return false
  }
}

function findOnPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter)
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(isExecutable)
}

export const chromiumPath =
  process.env.CHROMIUM ?? findOnPath(['chromium', 'chromium-browser', 'google-chrome'])
export const firefoxPath = process.env.FIREFOX ?? findOnPath(['firefox-esr', 'firefox'])

/** A test that is skipped, saying why, if `path` is missing. In CI it fails instead. */
export function testWithProgram(program, path, name, body) {
  if (path) return test(name, body)
  const message = `${program} is not on PATH: install it, or set ${program.toUpperCase()}`
  if (process.env.CI !== 'true') return test(name, { skip: message })
  return test(name, () => {
    throw new Error(message)
  })
}

export function launchChromium(flags = []) {
  if (!chromiumPath) throw new Error('Chromium is not on PATH: install it, or set CHROMIUM')
  return chromium.launch({ executablePath: chromiumPath, args: [...CHROMIUM_FLAGS, ...flags] })
}

/**
 * Serves the folder `root` on a free loopback port. `add(path, body, headers)` serves `body`
 * there too and returns its URL; `body` may be a function of the request.
 */
export async function serve(root = repositoryRoot) {
  const added = new Map()

  async function respond(request, response) {
    const { pathname } = new URL(request.url, 'http://localhost')
    const path = pathname.endsWith('/') ? `${pathname}index.html` : pathname
    const { body = () => readFile(join(root, path)), headers } = added.get(pathname) ?? {}
    try {
      const content = typeof body === 'function' ? await body(request) : body
      const type = CONTENT_TYPES[extname(path)] ?? 'text/plain; charset=utf-8'
      response.writeHead(200, { 'content-type': type, ...headers }).end(content)
    } catch (error) {
      response.writeHead(error.code === 'ENOENT' ? 404 : 500).end(error.message)
    }
  }

  const server = createServer(respond)
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
  const url = `http://127.0.0.1:${server.address().port}`
  added.set('/favicon.ico', { body: '' })
  return {
    url,
    add(path, body, headers) {
      added.set(path, { body, headers })
      return url + path
    },
    close() {
      server.closeAllConnections()
      server.close()
    },
  }
}

/** Collects a page's console messages as `{ type, text }`, and uncaught errors as "pageerror". */
export function recordMessages(page) {
  const messages = []
  page.on('console', (message) => messages.push({ type: message.type(), text: message.text() }))
  page.on('pageerror', (error) => messages.push({ type: 'pageerror', text: String(error) }))
  return messages
}

let sharedBrowser

/**
 * A test given `{ t, browser, page, messages, server }`: a new page in a context of its own, its
 * console messages and a server of the repository. The tests of one file share a browser.
 */
export function chromiumTest(name, body) {
  if (chromiumPath && !sharedBrowser) {
    sharedBrowser = launchChromium()
    after(async () => (await sharedBrowser).close())
  }
  return testWithProgram('Chromium', chromiumPath, name, async (t) => {
    const browser = await sharedBrowser
    const server = await serve()
    const context = await browser.newContext()
    try {
      const page = await context.newPage()
      await body({ t, browser, page, messages: recordMessages(page), server })
    } finally {
      server.close()
      await context.close()
    }
  })
}
