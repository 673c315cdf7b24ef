// The command's --ssr.
import assert from 'node:assert/strict'
import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { pathToFileURL } from 'node:url'
import { createSSRApp } from 'vue'
import { renderToString } from 'vue/server-renderer'
import { folderWith, hosts, inProject } from '../support/hosts.js'
import { official } from '../support/oracles.js'

const TEMPLATE = '<div><p :title="a">{{ a }}</p><component is="b">c</component></div>'

function run(...args) {
  const cwd = folderWith({ 'page.html': TEMPLATE })
  return { cwd, ...hosts.node.run(['--ssr', ...args, 'page.html'], { cwd }) }
}

test('it prints the official code of each version', () => {
  assert.equal(run().stdout, `${official.vue3ServerProduction().compile(TEMPLATE).code}\n`)
  const { render } = official.vue2().ssrCompile(TEMPLATE, { scopeId: 'data-v-1' })
  const { stdout } = run('--vue', '2', '--json', '--scope-id', 'data-v-1')
  assert.equal(JSON.parse(stdout).render, render)
})

test('its modules can be imported', async () => {
  const load = (version) => {
    const { cwd, stderr } = run('--vue', version, '--module', '--out', 'out')
    assert.doesNotMatch(stderr, /error/)
    symlinkSync(inProject('node_modules'), join(cwd, 'node_modules'))
    return import(pathToFileURL(join(cwd, 'out/page.mjs')))
  }
  const app = createSSRApp({ ...(await load('3')), data: () => ({ a: '<' }) })
  assert.equal(await renderToString(app), '<div><p title="&lt;">&lt;</p><b>c</b></div>')
  assert.match(`${(await load('2')).render}`, /_ssrNode/)
})

test('it refuses the flags that are for a page', () => {
  for (const flag of ['--tuned', '--explain']) {
    const { status, stderr } = run(flag)
    assert.equal(status, 2)
    assert.match(stderr, /--ssr/)
  }
})
