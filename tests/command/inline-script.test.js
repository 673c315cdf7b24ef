// The command's output inside a page's <script>.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import { chromiumTest } from '../browser/harness.js'
import { folderWith, hosts, inProject } from '../support/hosts.js'
import { official } from '../support/oracles.js'

const HAZARD = /<\/script|<!--/i
const TEXT = '\\</ScRiPt><!--<script>'
const ESCAPED = TEXT.replaceAll('<', '&lt;')
const input = `<p title="${TEXT}">${`<b><i>${ESCAPED}</i></b>`.repeat(12)}<u
  :title="'</script>' + /[<!--]/.test('+')" @click="count++">${ESCAPED}{{ count }}</u></p>`

function output(...flags) {
  const { status, stdout, stderr } = hosts.node.run(flags, { input })
  assert.deepEqual([status, stderr], [0, ''])
  return stdout
}

test("no output but Vue 3's official code holds </script or <!--", () => {
  for (const mode of [
    '--json',
    '--tuned',
    '--vue=2',
    '--vue=2 --module',
    '--vue=2 --json',
    '--vue=2 --tuned',
  ]) {
    assert.doesNotMatch(output(...mode.split(' ')), HAZARD, mode)
  }
  const sloppy = { input: '<p @click="a = this" title="</script>"/>' }
  assert.match(
    hosts.node.run(['--vue=2', '--module'], sloppy).stdout,
    /new Function.*\\+u003c\/script/,
  )
  const cwd = folderWith({ '</script><!--.html': '<p/>' })
  assert.doesNotMatch(hosts.node.run(['--vue=2', '.'], { cwd }).stdout, HAZARD)
})

test('the official code stays as it is, with a warning, and is the value in JSON', () => {
  const { code } = official.vue3Production().compile(input, { hoistStatic: true })
  const { status, stdout, stderr } = hosts.node.run([], { input })
  assert.deepEqual([status, stdout], [0, `${code}\n`])
  assert.match(stderr, /^<stdin>:1:\d+: warning: .*--tuned/)
  assert.equal(JSON.parse(output('--json')).code, code)
  assert.equal(
    JSON.parse(output('--json', '--vue=2')).render,
    official.vue2().compile(input).render,
  )
})

test('where no escape can stand, it is an error', () => {
  const { status, stderr } = hosts.node.run(['--vue=2'], {
    input: '<p :a="b</script/.lastIndex"/>',
  })
  assert.equal(status, 1)
  assert.match(stderr, /^<stdin>:1:9: error: .*space after/)
})

const manual = readFileSync(inProject('docs/command.md'), 'utf8')
const RUNTIMES = {
  'vue.runtime.min.js': '/node_modules/vue2/dist/',
  'vue.runtime.global.prod.js': '/node_modules/vue/dist/',
}

for (const [runtime, folder] of Object.entries(RUNTIMES)) {
  chromiumTest(`the manual's page mounts on ${runtime}`, async ({ page, messages, server }) => {
    const examples = manual.match(/(?<=```html\n)[^]*?(?=```)/g)
    const html = examples
      .find((example) => example.includes(runtime))
      .replace(runtime, folder + runtime)
      .replace(/\/\* the output of: vuecc (.*) page\.html \*\//, (_, flags) =>
        output(...flags.split(' ')),
      )
    await page.goto(server.add('/page.html', `<!doctype html>${html}`))
    await page.click('u')
    await page.getByText(`${TEXT}1`).first().waitFor()
    assert.equal(await page.textContent('p'), `${TEXT.repeat(13)}1`)
    assert.equal(await page.getAttribute('p', 'title'), TEXT)
    assert.equal(await page.getAttribute('u', 'title'), '</script>true')
    assert.deepEqual(messages, [])
  })
}
