// A visitor whom vuecc cannot serve gets the full build, or the markup and one message.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { fullBuild, runtimeBuild, vueccBuild } from './builds.js'
import { chromiumTest, repositoryRoot } from './harness.js'

const MARKUP = '<p>{{ 1 + 1 }}</p>'

// Chrome before 115 refuses a large synchronous module, and Lockdown Mode has no WebAssembly.
const BROWSERS = {
  'no WebAssembly': 'delete window.WebAssembly',
  'no large modules': `WebAssembly.Module = new Proxy(WebAssembly.Module, { construct(Module, [bytes]) {
    if (bytes.length > 4096) throw new RangeError('larger than 4KB')
    return new Module(bytes)
  } })`,
  'an old library': `for (const [owner, name] of [[window, 'WebAssembly'], [window, 'globalThis'],
    [Object, 'hasOwn'], [Array.prototype, 'flatMap'], [Element.prototype, 'replaceChildren']]) delete owner[name]`,
}
const REFUSED = [
  { vue: 2, runtime: 'vue@2.6.12', name: /Vue 2\.6\.12/ },
  { vue: 3, runtime: 'vue@3.2.37', name: /Vue 3\.2\.37/ },
  { vue: 3, runtime: '@vue/compat@3.5.43', name: /@vue\/compat/ },
]
const OBSTACLES = [
  ...REFUSED.map((build) => [build.runtime, build]),
  ...[2, 3].flatMap((vue) =>
    Object.entries(BROWSERS).map(([name, before]) => [
      `Vue ${vue}, ${name}`,
      { vue, before, name: /WebAssembly/ },
    ]),
  ),
]

const MOUNT = "Vue.createApp ? Vue.createApp({}).mount('#app') : new Vue().$mount('#app > p')"

/** Gives the app's HTML, the console's complaints, and how often the full build was fetched. */
async function visit(context, build, { first = runtimeBuild(build), own = '', all = '', headers }) {
  const { page, server, messages } = context
  let fetches = 0
  const full = readFileSync(repositoryRoot + fullBuild(build))
  server.add('/full.js', () => (fetches++, full))
  const tag = (path, more = '') => `<script src="${path}" ${all} ${more}></script>`
  const tags = [
    tag(server.add('/before.js', build.before ?? '')),
    tag(first),
    tag(vueccBuild(build), own),
    // The page reports for itself, since the test's tools need what `before` takes away.
    tag(server.add('/mount.js', `try { ${MOUNT} } finally { console.debug(app.innerHTML) }`)),
  ]
  const html = `<!doctype html><meta charset="utf-8"><div id="app">${MARKUP}</div>${tags.join('')}`
  const url = server.add('/page.html', html, headers)
  const response = page.waitForEvent('console', (message) => message.type() === 'debug')
  await page.goto(url)
  const shown = (await response).text()
  const said = messages.splice(0).filter(({ type }) => /error|warning/.test(type))
  return { shown, fetches, said: said.map(({ text }) => text).filter((text) => !/404/.test(text)) }
}

const FALLBACK = 'data-fallback="/full.js"'
const MOUNTED = { shown: '<p>2</p>', said: [] }

for (const [title, build] of OBSTACLES) {
  chromiumTest(`${title}: the page is never dead`, async (context) => {
    const fallenBack = { ...MOUNTED, fetches: 1 }
    assert.deepEqual(await visit(context, build, { own: FALLBACK }), fallenBack)
    assert.deepEqual(await visit(context, build, { own: FALLBACK, all: 'defer' }), fallenBack)
    const headers = { 'content-security-policy': "script-src 'nonce-a' 'unsafe-eval'" }
    const nonced = await visit(context, build, { own: FALLBACK, all: 'nonce="a"', headers })
    assert.deepEqual(nonced, fallenBack)

    const overFull = await visit(context, build, { first: fullBuild(build), own: FALLBACK })
    assert.deepEqual(overFull, { ...MOUNTED, fetches: 0 })

    for (const own of ['', 'data-fallback="/missing.js"']) {
      const { shown, said } = await visit(context, build, { own })
      assert.equal(shown, MARKUP)
      assert.equal(said.length, 1, said.join('\n'))
      assert.match(said[0], build.name)
    }
    if (!/old library/.test(title))
      await assert.rejects(context.page.evaluate('vuecc.install(Vue)'), build.name)
  })
}

for (const vue of [2, 3]) {
  chromiumTest(`Vue ${vue}: a page that vuecc can serve fetches no fallback`, async (context) => {
    assert.deepEqual(await visit(context, { vue }, { own: FALLBACK }), { ...MOUNTED, fetches: 0 })
    assert.equal(await context.page.evaluate('vuecc.cacheStats().misses'), 1)
  })

  chromiumTest(`Vue ${vue}: the other major version gets the fallback`, async (context) => {
    const first = runtimeBuild({ vue: 5 - vue })
    const visited = await visit(context, { vue }, { first, own: FALLBACK })
    assert.deepEqual(visited, { ...MOUNTED, fetches: 1 })
  })

  chromiumTest(`Vue ${vue}: data-tuned="false" keeps \`with\``, async (context) => {
    const before = `Function = new Proxy(Function, { construct(target, texts) {
      window.code = texts.at(-1)
      return new target(...texts)
    } })`
    for (const own of ['', 'data-tuned="false"']) {
      await visit(context, { vue, before }, { own })
      assert.equal(/\bwith\(/.test(await context.page.evaluate('code')), Boolean(own))
    }
  })

  chromiumTest(`Vue ${vue}: the script is the same under any page encoding`, async (context) => {
    const bytes = readFileSync(repositoryRoot + vueccBuild({ vue }))
    for (const encoding of ['iso-2022-jp', 'shift_jis', 'gbk', 'euc-kr', 'windows-1252']) {
      const decode = ([name, list]) => new TextDecoder(name).decode(new Uint8Array(list))
      assert.ok(
        (await context.page.evaluate(decode, [encoding, [...bytes]])) === `${bytes}`,
        encoding,
      )
    }
  })
}
