import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8')

test('no build for a strict policy names a way to run text', () => {
  for (const vue of ['vue2', 'vue3']) {
    for (const file of [`${vue}.csp.js`, `${vue}.csp.cjs`, `vuecc.${vue}.csp.prod.js`]) {
      assert.doesNotMatch(read(`dist/${file}`), /\b(eval|Function)\(|["']script["']/, file)
    }
  }
})
