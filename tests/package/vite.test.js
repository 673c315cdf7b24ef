// vuecc/compiler-sfc under Vite and @vitejs/plugin-vue.
import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { chromiumTest } from '../browser/harness.js'
import { inProject } from '../support/hosts.js'
import { makeProject, run } from './set-up.js'

const project = makeProject('vite').then((folder) => {
  for (const path of ['package.json', 'dist'])
    cpSync(inProject(path), join(folder, 'node_modules/vuecc', path), { recursive: true })
  return folder
})

function filesIn(folder) {
  const entries = readdirSync(folder, { recursive: true }).filter((path) => path.includes('.'))
  return Object.fromEntries(entries.map((path) => [path, readFileSync(join(folder, path), 'utf8')]))
}

test('Vite builds the same files and maps, without the official template compiler', async () => {
  const folder = await project
  const build = async (name) =>
    JSON.parse(await run(folder, process.execPath, 'run.js', name, 'build'))
  assert.equal((await build('official')).length, 2)
  assert.deepEqual(await build('vuecc'), [])
  const built = filesIn(join(folder, 'vuecc'))
  assert.match(Object.keys(built).join(' '), /mark-.*\.svg/)
  assert.match(Object.keys(built).join(' '), /\.js\.map/)
  assert.deepEqual(built, filesIn(join(folder, 'official')))
})

chromiumTest('an edited template is reloaded in place, and the state stays', async ({ page }) => {
  const cwd = await project
  const stdio = ['pipe', 'pipe', 'inherit']
  const server = spawn(process.execPath, ['run.js', 'vuecc', 'serve'], { cwd, stdio })
  try {
    const [address] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')])
    const connected = page.waitForEvent('console', (line) => line.text().includes('connected'))
    await page.goto(`${address}`.trim())
    await connected
    await page.click('button')
    await page.getByText('Tide 3: 2 m').waitFor()
    assert.equal(await page.getAttribute('img', 'src'), '/src/mark.svg')

    const path = join(cwd, 'src/App.vue')
    writeFileSync(path, readFileSync(path, 'utf8').replace('Tides at', 'High water at'))
    await page.getByText('High water at Oban').waitFor()
    assert.equal(await page.locator('p').count(), 3)
  } finally {
    server.kill()
  }
})
