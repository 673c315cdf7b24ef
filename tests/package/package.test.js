// The package as its users get it.
import assert from 'node:assert/strict'
import { readFileSync, statSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { test } from 'node:test'
import { pathToFileURL } from 'node:url'
import { chromiumTest, serve } from '../browser/harness.js'
import { folderWith, inProject } from '../support/hosts.js'
import { makeProject, makeRepository, npm, pack, run } from './set-up.js'

const repository = makeRepository()
const tarball = repository.then(pack)
const project = Promise.all([makeProject(), tarball]).then(async ([folder, file]) => {
  await npm(folder, 'install', '--no-save', file)
  return folder
})
// Started now, since npm must fetch our own tools before it can run `prepare`.
const fromGit = repository.then(async (source) => {
  const folder = folderWith({ 'package.json': '{}' })
  await npm(folder, 'install', `git+${pathToFileURL(source)}`)
  return folder
})
fromGit.catch(() => {})

const inUsersProject = async (file, ...args) => run(await project, file, ...args)
const tool = (name, ...args) => inUsersProject('npx', '--no', '--', name, ...args)

async function assertCompiles(folder) {
  const report = `console.log(two.compile('<p>{{a}}</p>').render, three.compile('<p>{{a}}</p>').code)`
  const programs = {
    module: `import * as two from 'vuecc/vue2'; import * as three from 'vuecc/vue3'; ${report}`,
    commonjs: `const two = require('vuecc/vue2'), three = require('vuecc/vue3'); ${report}`,
  }
  for (const [type, program] of Object.entries(programs)) {
    const output = await run(folder, process.execPath, `--input-type=${type}`, '-e', program)
    assert.match(output, /_c\('p',\[_v\(_s\(a\)\)\]\)[^]*_toDisplayString\(a\)/)
  }
  writeFileSync(join(folder, 'page.html'), '<p>{{a}}</p>')
  const output = await run(folder, 'npx', '--no', '--', 'vuecc', '--vue', '2', 'page.html')
  assert.match(output, /_c\('p',\[_v\(_s\(a\)\)\]\)/)
}

test('installed from `npm pack`, it compiles', async () => assertCompiles(await project))

test('it has no dependencies, and holds the files for script tags and wasmtime', async () => {
  const require = createRequire(join(await project, 'index.js'))
  assert.equal(require('vuecc/package.json').dependencies, undefined)
  const kinds = ['global.js', 'global.prod.js', 'csp.prod.js']
  for (const name of ['wasm', ...kinds.flatMap((kind) => [`vue2.${kind}`, `vue3.${kind}`])]) {
    assert.ok(statSync(require.resolve(`vuecc/vuecc.${name}`)).size > 50_000, name)
  }
})

test('publint finds nothing', async () => {
  assert.match(await tool('publint', '--strict', await tarball), /All good/)
})

test('arethetypeswrong finds nothing', async () => {
  assert.match(await tool('attw', '--no-definitely-typed', await tarball), /No problems found/)
})

test('the types accept right uses and refuse wrong ones', () => tool('tsc', '-p', 'types'))

test('the types declare just what each entry exports', async () => {
  await inUsersProject(process.execPath, 'types/exports.mjs')
})

test('webpack and vue-loader 15 give the same bundle as with the official compiler', async () => {
  const folder = await project
  await run(folder, process.execPath, 'webpack/compare.cjs')
  const [theirs, ours] = ['official', 'vuecc'].map((name) =>
    readFileSync(join(folder, `out/${name}/main.js`), 'utf8'),
  )
  assert.equal(ours, theirs)
  assert.match(ours, /src: __webpack_require__\(.*mark\.svg/, 'asset URLs become requests')
  assert.match(ours, /srcset:\s+__webpack_require__\(/)
  assert.match(ours, /textContent: "HARBOUR"/, 'the directive ran')
  assert.doesNotMatch(ours, /data-test/, 'the module ran')
})

test('a bundle that imports only `install` is no larger than the script-tag file', async () => {
  const sizes = JSON.parse(await inUsersProject(process.execPath, 'sizes.mjs'))
  assert.equal(sizes.length, 8)
  for (const { bundler, entry, size, scriptTag } of sizes) {
    const limit = statSync(inProject(`dist/${scriptTag}`)).size
    assert.ok(size > limit / 2 && size <= limit, `${entry} with ${bundler}: ${size} > ${limit}`)
  }
})

async function assertAppWorks({ page, messages }, url) {
  await page.goto(url)
  for (const version of [2, 3]) {
    await page.click(`#vue${version} button`)
    await page.getByText(`Vue ${version} counted 1`).waitFor()
  }
  await page.getByText(/_c\('b'\).*"b"/s).waitFor()
  assert.deepEqual(
    messages.filter(({ type }) => type === 'error' || type === 'pageerror' || type === 'warning'),
    [],
  )
}

async function assertBuiltAppWorks(context, folder) {
  const server = await serve(join(await project, folder))
  context.t.after(server.close)
  await assertAppWorks(context, `${server.url}/`)
}

chromiumTest('a Vite app mounts templates, and compiles in a Web Worker', async (context) => {
  await tool('vite', 'build', 'app', '--outDir', '../out/vite')
  await assertBuiltAppWorks(context, 'out/vite')
})

chromiumTest("so does it under Vite's development server", async (context) => {
  const folder = await project
  const { createServer } = await import(
    pathToFileURL(createRequire(join(folder, 'index.js')).resolve('vite'))
  )
  const root = join(folder, 'app')
  const server = await createServer({ root, logLevel: 'silent', server: { host: '127.0.0.1' } })
  context.t.after(() => server.close())
  await server.listen()
  await assertAppWorks(context, server.resolvedUrls.local[0])
})

chromiumTest('and when webpack builds it', async (context) => {
  await inUsersProject(process.execPath, 'webpack/app.cjs')
  await assertBuiltAppWorks(context, 'out/webpack')
})

test('installed from a git URL, it compiles', async () => assertCompiles(await fromGit))
