// The ES modules that the command writes import and run as they are.
import assert from 'node:assert/strict'
import { readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { pathToFileURL } from 'node:url'
import { createSSRApp } from 'vue'
import { renderToString } from 'vue/server-renderer'
import Vue2 from 'vue2/dist/vue.runtime.common.prod.js'
import { generateTemplate } from '../generators/index.js'
import { folderWith, hosts, inProject } from '../support/hosts.js'
import { corpus } from '../support/material.js'
import { official } from '../support/oracles.js'

/** Compiles each template to a module and imports it. One with errors gives undefined. */
async function importAll(version, templates) {
  const cwd = folderWith(Object.fromEntries(templates.map((text, at) => [`in/${at}.html`, text])))
  symlinkSync(inProject('node_modules'), join(cwd, 'node_modules'))
  const { status, stderr } = hosts.node.run(
    ['--vue', `${version}`, '--module', '-o', 'out', 'in'],
    { cwd },
  )
  assert.ok(status < 2, stderr)
  const load = async (_, at) => {
    if (new RegExp(`^in/${at}\\.html:\\d+:\\d+: error`, 'm').test(stderr)) return undefined
    const path = join(cwd, `out/${at}.mjs`)
    const source = readFileSync(path, 'utf8')
    const fail = (cause) => assert.fail(`${cause} in the module for ${templates[at]}`)
    return { source, exports: await import(pathToFileURL(path)).catch(fail) }
  }
  return Promise.all(templates.map(load))
}

const textOf = (vnode) => vnode.text ?? (vnode.children ?? []).map(textOf).join('')

function officialVue2(template) {
  const { render, staticRenderFns } = official.vue2().compile(template)
  return {
    render: new Function(render),
    staticRenderFns: staticRenderFns.map((code) => new Function(code)),
  }
}

/** The text before and after a click on the root. */
function exercise(functions) {
  const data = () => ({ count: 1, list: ['a', 'b'] })
  const vm = new Vue2({ ...functions, data, methods: { twice: (n) => n * 2 } })
  const first = vm._render()
  const { click } = first.data?.on ?? {}
  click?.({})
  return [textOf(first), textOf(vm._render())]
}

test('a Vue 3 module renders', async () => {
  const template = '<h1>欢迎</h1><p v-for="a in list" @click="go(a)">{{ a }}</p>'
  const [{ exports }] = await importAll(3, [template])
  const html = await renderToString(createSSRApp({ ...exports, data: () => ({ list: [1, 2] }) }))
  assert.equal(html.replace(/<!--.*?-->/g, ''), '<h1>欢迎</h1><p>1</p><p>2</p>')
})

test('a Vue 2 module renders and updates, with no eval', async () => {
  const template = `<div @click="count = twice(count)"><p><b>s</b></p><i v-for="a in list">{{
    a + count }}</i>{{ this.count + Math.max(0, 10) }}</div>`
  const [{ source, exports }] = await importAll(2, [template])
  assert.deepEqual(exercise(exports), ['sa1b111', 'sa2b212'])
  assert.doesNotMatch(source, /with\s*\(|Function\(/)
})

test('a Vue 2 module keeps what only sloppy code can do', async () => {
  const templates = [
    '<p @click="count = typeof this">{{ count }}</p>',
    '<p><i v-for="a in list">{{ this.Math.PI }}</i></p>',
    '<p @click="count = arguments.length + 5">{{ count }}</p>',
    '<p>{{ 010 + count }} {{ "\\101" }}</p>',
    '<p><i v-for="package in list">{{ package }}</i></p>',
    '<p><i v-for="await in list">{{ await }}</i></p>',
    '<p>{{ eval("count") }}</p>',
  ]
  for (const [at, { exports }] of (await importAll(2, templates)).entries()) {
    assert.deepEqual(exercise(exports), exercise(officialVue2(templates[at])), templates[at])
  }
})

for (const version of [2, 3]) {
  test(`Vue ${version}: every module that is written imports`, async () => {
    const generated = Array.from({ length: 600 }, (_, at) => generateTemplate(version, 4, at))
    const templates = [...corpus(version), ...generated].map(({ template }) => template)
    const modules = (await importAll(version, templates)).filter(Boolean)
    assert.ok(modules.length > templates.length / 2)
    for (const { exports } of modules) assert.equal(typeof exports.render, 'function')
  })
}
