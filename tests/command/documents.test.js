// Whole HTML pages, and --select.
import assert from 'node:assert/strict'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { chromiumTest } from '../browser/harness.js'
import { Random } from '../generators/random.js'
import { folderWith, hosts } from '../support/hosts.js'
import { official } from '../support/oracles.js'
import { testEachHost } from './each-host.js'

const APP = '\n  <p :title="a && b">{{ a < b }}</p>\n'
const pageWith = (body) => `<!doctype html>
<html lang="en">
<head><title><p id="app"></title><script>if (a < b) write('<div id="app">')</script></head>
<body><!-- <div id="app"> --><template><div id="app">no</div></template><p>🦫 open
${body}
<script src="a.js"></script><script>createApp().mount('#app')</script>
</body></html>`
const PAGE = pageWith(`<div id="app">${APP}</div>`)

testEachHost('a document without --select gets one error, which names the flag', (run) => {
  const documents = [
    PAGE,
    '\ufeff<!-- a --> <HTML><p>b</HTML>',
    '<?php $a = 1 ?>\n{% load static %}<!DOCTYPE html><p>b',
    '<body><p>a</p></body>',
  ]
  for (const input of documents) {
    for (const version of ['2', '3']) {
      const { status, stdout, stderr } = run(['--vue', version], { input })
      assert.deepEqual([status, stdout, stderr.match(/: error: /g).length], [1, '', 1])
      assert.match(stderr, /--select '#app'/)
    }
  }
  for (const input of ['<Head/>', '<!-- <!doctype html> --><header/>', '{{ "<html>" }}']) {
    assert.equal(run([], { input }).status, 0, input)
  }
  assert.match(run(['--raw'], { input: '<html></html>' }).stdout, /\("html"\)/)
})

testEachHost('--select takes the contents for Vue 3, and the element too for Vue 2', (run) => {
  for (const input of [PAGE, `\ufeff${PAGE.replaceAll('\n', '\r\n')}`]) {
    const { code } = official.vue3Production().compile(APP, { hoistStatic: true })
    const stdout = `${code}\n`
    assert.deepEqual(run(['--select', '#app'], { input }), { status: 0, stdout, stderr: '' })
    const { render } = JSON.parse(run(['--select=#app', '--vue=2', '--json'], { input }).stdout)
    assert.equal(render, official.vue2().compile(`<div id="app">${APP}</div>`).render)
  }
})

testEachHost('--select takes what is inside a <template> or a <script>', (run) => {
  for (const tag of ['template', 'script']) {
    const input = pageWith(`<${tag} id="row"><tr><td>{{ a }}</td></tr></${tag}>`)
    const { render } = JSON.parse(run(['--select=#row', '--vue=2', '--json'], { input }).stdout)
    assert.equal(render, `with(this){return _c('tr',[_c('td',[_v(_s(a))])])}`)
  }
})

testEachHost('positions are positions in the whole page', (run) => {
  const input = pageWith(
    `<div id=app>&copy; > <TABLE><tr><td>é\n<b a='"' :c='d && e f'></b></table></div>`,
  )
  const offset = input.indexOf("f'")
  for (const version of ['2', '3']) {
    const { stdout, stderr } = run(['--select', '#app', '--json', '--vue', version], { input })
    assert.deepEqual(JSON.parse(stdout).errors[0].at, { offset, line: 6, column: 21 })
    assert.ok(stderr.includes(`| ${input.split('\n')[5]}\n`), stderr)
  }
})

testEachHost('what cannot be selected gets an error at its place', (run) => {
  const pages = [
    ['<p id="App">', /:1:1: error: No element has the id "app"/],
    ['<html id="app">', /:1:1: .*inside <body>/],
    ['\n<body id="app">', /:2:1: .*inside <body>/],
    [`${'<b>'.repeat(2000)}<p id="app">`, /limit of 1024 levels/],
    ['<div id="app"><table>\n <my-row></my-row>', /:2:2: .*out of its table/],
    ['<div id="app"><table><tr>\n {{ a }}', /:2:2: .*out of its table/],
    ['<div id="app"><p>\n<i class="a"/></p>b', /:2:1: .*repeats it/],
    ['<div id="app">\n<b><p>a</b>c</p>', /:2:1: .*repeats it/],
  ]
  for (const [input, pattern] of pages) {
    const { status, stdout, stderr } = run(['--vue', '2', '--select', '#app'], { input })
    assert.deepEqual([status, stdout], [1, ''])
    assert.match(stderr, pattern)
  }
  for (const flags of [['--select'], ['--select', '.app'], ['--select', '#a b']]) {
    const { status, stderr } = run(flags, { input: PAGE })
    assert.equal(status, 2)
    assert.match(stderr, /'#app'/)
  }
})

testEachHost('a folder skips and counts what the flags do not cover', (run) => {
  const cwd = folderWith({
    'in/index.html': PAGE,
    'in/part.html': '<p/>',
    'in/Card.vue': '<template><p/></template>',
    'pages/index.html': PAGE,
  })
  const plain = run(['-o', 'plain', 'in'], { cwd })
  assert.match(plain.stderr, /^Compiled 2 templates: .* Skipped 1 whole HTML document.*--select/)
  const selected = run(['-o', 'selected', '--select', '#app', 'in'], { cwd })
  assert.match(selected.stderr, /^Compiled 2 templates: .* Skipped 1 file with no match/)
  assert.deepEqual([plain.status, selected.status], [0, 0])
  assert.deepEqual(readdirSync(join(cwd, 'plain')).sort(), ['Card.js', 'part.js'])
  assert.deepEqual(readdirSync(join(cwd, 'selected')).sort(), ['Card.js', 'index.js'])
  assert.equal(run(['--check', '--select', '#ap', 'pages'], { cwd }).status, 1)
})

const AS_PEOPLE_WRITE = [
  '<UL><li v-for="a in b">{{ a }}<li><ol><li>c</ol></UL><dl><dt>a<dd>b<dt>c</dl>',
  '<p>a<div>b</div></p><h1>c<h2>d</h1></br></span>',
  '<table><caption>a<col><tr v-for="a in b"><td><b>c<td>d<tr><th>e<tfoot><td>f</table><td>g',
  '<table><template v-if="a"><tr><td>b</template><input type="hidden"></table>',
  '<select><optgroup><option>a<option>b<optgroup><option>c</select><ruby>a<rt>b<rp>c</ruby>',
  `<My-Card :fooBar="a" a=1 A=2 b='"' title="&copy; ?a&copy=1 &amp;&nbsp;"/><br/>b`,
  '{{ a < b && c > d }} &lt;&#32;&notit; \u00a0<b>\u00a0</b> a < b <? c ?><!x><!--><!-- d --!></>',
  '<pre>\n\n\na</pre><textarea>\n<b>&amp;</b></TEXTAREA><noscript><p>a</p></noscript>',
  '<svg viewbox="0 0 1 1" :viewBox="a"><clippath/><title>a</title><![CDATA[&lt;<]]><foreignObject>' +
    '<p>a<br/></p></foreignObject><g><p>out</p><math><mi/><mi><b>c</b></mi></math>',
  '<form><form><button>a<button>b</button></form><a>c<a>d</a>',
]

const PIECES = `a|&amp;| |<br>|<hr>|<x-a/>|<svg>|<g/>|<col>|<!--b-->`.split('|')
const TAGS = 'div p span b li ul dd h1 h2 table tr td tbody button pre x-a template'.split(' ')

function sloppyMarkup(random) {
  const piece = () =>
    random.pick([random.pick(PIECES), `<${random.pick(TAGS)}>`, `</${random.pick(TAGS)}>`])
  return Array.from({ length: random.between(2, 9) }, piece).join('')
}

chromiumTest('--select compiles what a browser hands to Vue', async ({ page }) => {
  const count = Number(process.env.COUNT ?? 400)
  const generated = Array.from({ length: count }, (_, seed) => sloppyMarkup(new Random(seed)))
  const markups = [...AS_PEOPLE_WRITE, ...generated]
  const pages = markups.map((markup) => `<!doctype html><main id="app">${markup}</main>`)
  // Unlike DOMParser's, a frame's parser reads <noscript> as a page with scripts does.
  const parsed = await page.evaluate((pages) => {
    const frame = document.body.appendChild(document.createElement('iframe')).contentDocument
    return pages.map((html) => {
      frame.write(html)
      frame.close()
      const { outerHTML, innerHTML } = frame.querySelector('#app')
      return { 2: outerHTML, 3: innerHTML }
    })
  }, pages)

  const host = hosts.native.skip ? hosts.node : hosts.native
  function compileAll(texts, flags) {
    const cwd = folderWith(Object.fromEntries(texts.map((text, at) => [`${at}.html`, text])))
    const args = ['--json', '--comments', ...flags, ...texts.map((_, at) => `${at}.html`)]
    return host.run(args, { cwd }).stdout.trimEnd().split('\n').map(JSON.parse)
  }
  for (const version of ['2', '3']) {
    const selected = compileAll(pages, ['--vue', version, '--select', '#app'])
    const expected = compileAll(
      parsed.map((forms) => forms[version]),
      ['--vue', version],
    )
    const wrong = markups.flatMap((markup, at) => {
      const isRefused = selected[at].errors[0]?.code === 905 && at >= AS_PEOPLE_WRITE.length
      const [ours, theirs] = [selected[at], expected[at]].map(({ code, render }) => code ?? render)
      return isRefused || ours === theirs ? [] : `${markup} is ${parsed[at][version]}`
    })
    assert.deepEqual(wrong, [])
    assert.ok(selected.filter(({ code, render }) => code ?? render).length > count * 0.8)
  }
})
