// The package as its users get it.
import assert from 'node:assert/strict'
import { readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { test } from 'node:test'
import { pathToFileURL } from 'node:url'
import { runInNewContext } from 'node:vm'
import { build } from 'esbuild'
import { chromiumTest, serve } from '../browser/harness.js'
import { folderWith, inProject } from '../support/hosts.js'
import { makeProject, makeRepository, npm, NPM_FLAGS, pack, run, serveRegistry } from './set-up.js'

const repository = makeRepository()
const tarball = repository.then(pack)
const project = Promise.all([makeProject('project'), tarball]).then(async ([folder, file]) => {
  await npm(folder, 'install', '--no-save', file)
  return folder
})
const installers = makeProject('installers').then((folder) => join(folder, 'node_modules'))
const readme = readFileSync(inProject('README.md'), 'utf8')
// Started now, since npm must fetch our own tools before it can run `prepare`.
const fromGit = Promise.all([repository, installers]).then(async ([source, tools]) => {
  const folder = folderWith({ 'package.json': '{}' })
  const [, flag] = readme.match(/^npm install (--\S+) git\+/m)
  const args = ['install', flag, `git+${pathToFileURL(source)}`, ...NPM_FLAGS]
  await run(folder, process.execPath, join(tools, 'npm/bin/npm-cli.js'), ...args)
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

test('its server entry compiles, by `import` and by `require`', async () => {
  const folder = folderWith({ 'package.json': '{}' })
  await npm(folder, 'install', await tarball)
  symlinkSync(join(await project, 'node_modules/vue3'), join(folder, 'node_modules/vue'))
  const report = `console.log(compile('<p>{{a}}</p>').code)`
  const programs = {
    module: `import { compile } from 'vuecc/vue3/ssr'; ${report}`,
    commonjs: `const { compile } = require('vuecc/vue3/ssr'); ${report}`,
  }
  for (const [type, program] of Object.entries(programs)) {
    const output = await run(folder, process.execPath, `--input-type=${type}`, '-e', program)
    assert.match(output, /_ssrInterpolate\(_ctx\.a\)/)
  }
})

test('it has no dependencies, and holds the files for script tags and wasmtime', async () => {
  const require = createRequire(join(await project, 'index.js'))
  assert.equal(require('vuecc/package.json').dependencies, undefined)
  const kinds = ['global.js', 'global.prod.js', 'csp.prod.js']
  for (const name of [
    'wasm',
    'vue3.esm-browser.js',
    'vue3.esm-browser.prod.js',
    ...kinds.flatMap((kind) => [`vue2.${kind}`, `vue3.${kind}`]),
  ]) {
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
  const bundleOf = (name) => readFileSync(join(folder, `out/${name}/main.js`), 'utf8')
  const ours = bundleOf('vuecc')
  assert.equal(ours, bundleOf('official'))
  assert.equal(bundleOf('vuecc-node'), bundleOf('official-node'))
  assert.match(bundleOf('vuecc-node'), /_ssrNode\(/, 'the server gets strings')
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

test("installed from a git URL by npm 12, with the README's flag, it compiles", async () =>
  assertCompiles(await fromGit))

test('npx passes on a process substitution', async () => {
  const line = `npx --no -- vuecc --vue 2 <(echo '<p>{{a}}</p>')`
  assert.match(await inUsersProject('bash', '-c', line), /_s\(a\)/)
})

test('a bundle for the browser can `require` it', async () => {
  const folder = await project
  const entries = ['', '/vue2', '/vue3', '/vue2/csp', '/vue3/csp']
  const contents = `[${entries.map((entry) => `typeof require('vuecc${entry}').install`)}].join()`
  const { outputFiles } = await build({
    stdin: { contents: `globalThis.found = ${contents}`, resolveDir: folder },
    bundle: true,
    write: false,
  })
  const page = { TextEncoder, TextDecoder }
  runInNewContext(outputFiles[0].text, page)
  assert.equal(page.found, entries.map(() => 'function').join())
})

test('Deno imports it and compiles with no permission', async () => {
  const folder = await project
  const program = `for (const entry of ['vuecc', 'vuecc/vue2', 'vuecc/vue3']) {
    const { render, code = render } = (await import(entry)).compile('<p v-if="a">{{ b }}</p>')
    console.log(code)
  }`
  writeFileSync(join(folder, 'deno.mjs'), program)
  const deno = join(await installers, 'deno/bin.cjs')
  const settings = ['NODE_ENV=production', 'DENO_NO_UPDATE_CHECK=1', `DENO_DIR=${folderWith({})}`]
  const runDeno = (...flags) =>
    run(
      folder,
      'env',
      ...settings,
      process.execPath,
      deno,
      'run',
      '--no-prompt',
      ...flags,
      'deno.mjs',
    )
  assert.match(await runDeno(), /_s\(b\)[^]*_s\(b\)[^]*_createCommentVNode\("v-if"/)
  assert.match(await runDeno('--allow-env=NODE_ENV'), /_createCommentVNode\(""/)
})

/** Runs the manual's commands for the alias, with `source` as the place that vuecc comes from. */
async function installAsAlias(folder, source, ...flags) {
  const manual = readFileSync(inProject('docs/replacing-vue-template-compiler.md'), 'utf8')
  for (const line of manual.match(/(?<=```sh\n)[^]*?(?=\n```)/)[0].split('\n')) {
    await run(
      folder,
      'sh',
      '-c',
      [line.replace('npm:vuecc', source), ...NPM_FLAGS, ...flags].join(' '),
    )
  }
}

test('under Jest with jsdom it loads, and its alias serves @vue/test-utils 1', async () => {
  const folder = await makeProject('runners')
  await installAsAlias(folder, `file:${await tarball}`)
  await npm(folder, 'install', await tarball)
  await npm(folder, 'ls', 'vue-template-compiler')
  const results = JSON.parse(
    await run(folder, 'npx', '--no', '--', 'jest', '--json', '--runInBand'),
  )
  assert.deepEqual([results.numPassedTests, results.numFailedTests], [11, 0])
})

test('the alias installs from a registry into a new project, and meets a ^2 peer range', async (t) => {
  const registry = await serveRegistry(await tarball)
  t.after(registry.close)
  const peerDependencies = { 'vue-template-compiler': '^2.x' }
  const folder = folderWith({
    'package.json': JSON.stringify({ devDependencies: { tool: 'file:tool' } }),
    'tool/package.json': JSON.stringify({ name: 'tool', version: '1.0.0', peerDependencies }),
    '.npmrc': 'install-links=true',
  })
  const flags = [`--registry=${registry.url}`, `--cache=${folderWith({})}`, '--noproxy=127.0.0.1']
  await installAsAlias(folder, 'npm:vuecc', ...flags)
  await npm(folder, 'ci', ...flags)
  const program = `import compiler, { parseComponent } from 'vue-template-compiler'
    console.log(compiler.compile(parseComponent('<template><p/></template>').template.content).render)`
  const output = await run(folder, process.execPath, '--input-type=module', '-e', program)
  assert.equal(output, `with(this){return _c('p')}\n`)
})
