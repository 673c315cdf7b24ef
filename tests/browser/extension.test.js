// A Manifest V3 extension may not use `eval`, which shuts out both official compilers.
import assert from 'node:assert/strict'
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { chromium } from 'playwright-core'
import { MOUNT_ON, scriptTags, STRICT_POLICY, vueccScripts } from './builds.js'
import {
  CHROMIUM_FLAGS,
  chromiumPath,
  recordMessages,
  repositoryRoot,
  testWithProgram,
} from './harness.js'

const MANIFEST = {
  manifest_version: 3,
  name: 'vuecc test',
  version: '1',
  background: { service_worker: 'worker.js' },
  content_security_policy: { extension_pages: STRICT_POLICY },
}
const MARKUP = `<main><div>
  <input v-model.trim="draft" @keyup.enter="items.push({ text: draft }); draft = ''">
  <p v-for="({ text }, index) in items">{{ \`\${index + 1}. \${text.toUpperCase()}\` }}</p>
</div></main>`
const APP = `mountOn(document.querySelector('main'), { data: () => ({ draft: '', items: [] }) })`

function writeExtension(folder) {
  const write = (name, text) => writeFileSync(join(folder, name), text)
  mkdirSync(folder)
  write('manifest.json', JSON.stringify(MANIFEST))
  write('worker.js', '')
  write('app.js', APP)
  for (const vue of [2, 3]) {
    const scripts = [...vueccScripts({ vue, csp: true }), MOUNT_ON]
    for (const path of scripts)
      copyFileSync(join(repositoryRoot, path), join(folder, basename(path)))
    const names = [...scripts.map((path) => basename(path)), 'app.js']
    write(`vue${vue}.html`, `<!doctype html>${MARKUP}${scriptTags(names)}`)
  }
}

testWithProgram('Chromium', chromiumPath, 'an extension page compiles templates', async () => {
  const scratch = mkdtempSync(join(tmpdir(), 'vuecc-extension-'))
  const extension = join(scratch, 'extension')
  let context
  try {
    writeExtension(extension)
    context = await chromium.launchPersistentContext(join(scratch, 'profile'), {
      executablePath: chromiumPath,
      args: [
        ...CHROMIUM_FLAGS,
        `--disable-extensions-except=${extension}`,
        `--load-extension=${extension}`,
      ],
    })
    // The worker is there only to tell the extension's address.
    const worker = context.serviceWorkers()[0] ?? (await context.waitForEvent('serviceworker'))
    for (const vue of [2, 3]) {
      const page = await context.newPage()
      const messages = recordMessages(page)
      await page.goto(new URL(`vue${vue}.html`, worker.url()).href)
      assert.deepEqual(messages, [])
      for (const text of [' tea ', 'rice']) {
        await page.fill('input', text)
        await page.press('input', 'Enter')
      }
      assert.deepEqual(await page.locator('p').allTextContents(), ['1. TEA', '2. RICE'])
      assert.deepEqual(messages, [])
    }
  } finally {
    await context?.close()
    rmSync(scratch, { recursive: true, force: true })
  }
})
