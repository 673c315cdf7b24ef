// Every other test serves the folder from a sub-path, and fails on a request outside it.
import assert from 'node:assert/strict'
import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { pathToFileURL } from 'node:url'
import { repositoryRoot, serve } from '../browser/harness.js'
import { builtFolder, playgroundTest } from './support.js'

const serverArguments = () => [join(repositoryRoot, 'scripts/serve-playground.js'), builtFolder()]
const withPort = (PORT) => ({ env: { ...process.env, PORT }, encoding: 'utf8' })

playgroundTest('the folder works offline, with no server at all', async (app) => {
  await app.page.context().setOffline(true)
  await app.page.goto(pathToFileURL(join(builtFolder(), 'index.html')).href)
  await app.previewShows(/Hello, world!/)
  await app.page.click('#start-race')
  await app.shows('#race', /identical/)
})

test('the server takes PORT, prints its address, and says when the port is taken', async (t) => {
  const occupant = await serve()
  const { port } = new URL(occupant.url)
  const refused = spawnSync(process.execPath, serverArguments(), withPort(port))
  occupant.close()
  assert.equal(refused.status, 1)
  assert.match(refused.stderr, /^Cannot serve the playground: .*in use/)

  const server = spawn(process.execPath, serverArguments(), withPort(port))
  t.after(() => server.kill())
  const [line] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')])
  assert.equal(`${line}`, `The playground is at http://127.0.0.1:${port}/\n`)
  assert.match(await (await fetch(occupant.url)).text(), /<title>vuecc playground/)
})

test('the folder carries the licences of what it bundles', () => {
  const licences = readFileSync(join(builtFolder(), 'licences.txt'), 'utf8')
  for (const name of ['vue', '@codemirror/view', '@vue/compiler-dom', '@fontsource-variable/inter'])
    assert.match(licences, new RegExp(`^${name} \\d`, 'm'))
})
