import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import * as tree from '../../web/csp/tree.js'

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8')

function enumerators(source) {
  const values = {}
  for (const [, body] of source.replace(/\/\/.*/g, '').matchAll(/enum \{([^}]*)\}/g)) {
    let next = 0
    for (const [, name, value, shift] of body.matchAll(/(\w+)(?: = (\w+)(?: << (\d+))?)?/g)) {
      if (value) next = (values[value] ?? Number(value)) << (shift ?? 0)
      values[name] = next++
    }
  }
  return values
}

test("the interpreter's numbers are the parser's", () => {
  const inC = enumerators(['token.h', 'js.h', 'code_tree.c'].map((f) => read(`src/js/${f}`)).join())
  const shared = Object.entries(tree).filter(([name]) => /^(JS|T|TREE)_|_SLOT$/.test(name))
  assert.ok(shared.length > 50)
  for (const [name, value] of shared) assert.equal(value, inC[name], name)
})

test('no build for a strict policy names a way to run text', () => {
  for (const vue of ['vue2', 'vue3']) {
    for (const file of [`${vue}.csp.js`, `${vue}.csp.cjs`, `vuecc.${vue}.csp.prod.js`]) {
      assert.doesNotMatch(read(`dist/${file}`), /\b(eval|Function)\(|["']script["']/, file)
    }
  }
})
