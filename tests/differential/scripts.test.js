import assert from 'node:assert/strict'
import { test } from 'node:test'
import { parse } from '@babel/parser'
import * as vue2 from 'vuecc/vue2'
import * as vue3 from 'vuecc/vue3'
import { SCRIPTS, TYPED_SCRIPTS } from './scripts.js'
import { succeeds } from './syntax.js'

function assertSameVerdicts(scripts, reference, accepts) {
  const sources = scripts.map((script) => `function () { ${script}\n}`)
  const valid = sources.filter((source) => succeeds(() => reference(`(${source})`)))
  assert.ok(valid.length > 10 && valid.length < sources.length - 5)
  assert.deepEqual(
    sources.filter((source) => accepts(`<p :a="${source}"></p>`) !== valid.includes(source)),
    [],
  )
}

test('Vue 2 finds the early errors that the engine finds', () => {
  assertSameVerdicts(SCRIPTS, Function, (template) => !vue2.compile(template).errors.length)
})

test('Vue 3 reads the TypeScript that Babel reads', () => {
  assertSameVerdicts(
    TYPED_SCRIPTS,
    (source) => parse(source, { plugins: ['typescript'] }),
    (template) => succeeds(() => vue3.compile(template, { prefixIdentifiers: true, isTS: true })),
  )
})
