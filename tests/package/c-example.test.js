import assert from 'node:assert/strict'
import { test } from 'node:test'
import { compile } from 'vuecc/vue2'
import { inProject } from '../support/hosts.js'
import { run } from './set-up.js'

const runExample = (template) => run(inProject(''), inProject('build/native/embed'), template)

test('the C example prints the render function', async () => {
  const template = '<p :title="a">{{ b }}</p>'
  assert.equal(await runExample(template), `${compile(template).render}\n`)
})

test('and reports an error with its place', () =>
  assert.rejects(runExample('<div>\n  <p v-else></p></div>'), /2:6: <p> continues a chain/))
