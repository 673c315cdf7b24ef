import assert from 'node:assert/strict'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { generateCodeFrame, parseComponent } from 'vuecc/vue2'
import { vue2Place } from '../differential/outcome.js'
import { damageMarkup } from '../generators/markup.js'
import { Random } from '../generators/random.js'
import { official } from '../support/oracles.js'
import { fetchPackage } from '../support/packages.js'

const OPTION_SETS = [
  undefined,
  { pad: true, outputSourceRange: true },
  { pad: 'space', deindent: true },
  { pad: 'line', deindent: false, outputSourceRange: true },
]

const files = ['element-ui@2.15.14', '@vue/cli-ui@5.0.8'].map(fetchPackage).flatMap((folder) =>
  readdirSync(folder, { recursive: true })
    .filter((path) => path.endsWith('.vue'))
    .map((path) => readFileSync(join(folder, path), 'utf8')),
)

function assertOfficial(source) {
  for (const options of OPTION_SETS) {
    const [theirs, ours] = [official.vue2().parseComponent, parseComponent].map((parse) => {
      const file = parse(source, options)
      return { ...file, errors: file.errors.map((error) => error.msg && vue2Place(error)) }
    })
    assert.deepEqual(ours, theirs)
  }
}

test('parseComponent splits real files as the official one does', () => {
  assert.ok(files.length > 150)
  files.forEach(assertOfficial)
})

test('and damaged ones', () => {
  files.forEach((file, index) => {
    const random = new Random(index)
    assertOfficial(damageMarkup(random, damageMarkup(random, file.slice(0, 1500))))
  })
})

test('and odd ones', () => {
  const sources = [
    '',
    '\ufeff<template>\r\n\t<p>é😀</p>\r\n\t\t<b/>\r\n</template>\r\n<style scoped module>\r\n a{}</style>',
    '<script setup lang="ts">\n  a\n</script><script lang="coffee">\n  b\n</script><script src="c"/>',
    '<style module="m" lang="">\n  </style><i18n lang="json" a a="b">\n {}</i18n><docs/>',
    '<TEMPLATE> <p></TEMPLATE></p></br></div><textarea>\na</textarea>',
    '<template lang="pug">\n  p a < b\n</template><script>unclosed',
    `<template><div>${'<br>'.repeat(700)}</div></template><style></style><a b="`,
  ]
  sources.forEach(assertOfficial)
})

test('generateCodeFrame draws the official frame', () => {
  const random = new Random(1)
  const theirs = official.vue2().generateCodeFrame
  for (const file of [...files, 'a\r\nb\r\n\r\nc', '\n'.repeat(1200), '']) {
    if (!file.includes('\r')) assert.equal(generateCodeFrame(file), theirs(file))
    // The official one never returns from a range that ends past the text.
    const last = file.replaceAll('\r\n', '\n').length
    for (let round = 0; round < 10; round++) {
      const start = random.between(0, last)
      const end = Math.min(start + random.pick([0, 1, 20, 300]), last)
      assert.equal(generateCodeFrame(file, start, end), theirs(file, start, end))
    }
  }
})

test('generateCodeFrame returns from a range past the end', () => {
  assert.equal(generateCodeFrame('a\r\nb', 0, 99), '1  |  a\n   |  ^\n2  |  b\n   |  ^')
})
