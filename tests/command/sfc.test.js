// Finding the <template> block of a .vue file.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { hosts } from '../support/hosts.js'
import { corpus } from '../support/material.js'
import { official } from '../support/oracles.js'
import { CORPUS_FOLDER } from '../support/packages.js'
import { testEachHost } from './each-host.js'

const host = hosts.native.skip ? hosts.node : hosts.native

const BLOCKS = [
  '<div><template v-if="a"><template/><template v-if="b"></template></template></div>',
  '<div><!-- </template> --><!----><p title="</template>" :a=\'b > "c"\' d=e /></div>',
  '<div><textarea></template></TEXTAREA><br/></div>',
  '<div><code v-pre><code></code>{{</code><template v-if="a">{{ b }}</template></div>',
]
const AROUND = [
  '<!-- <template>no</template> -->\n<script>const a = "<template>" < b</script >\n<i18n src="a"/>',
  '<docs>\n<template>no</template>\n</docs><style>a > b { c: "}}" }</style>',
]

test('only the real block is taken', () => {
  for (const block of BLOCKS) {
    for (const flags of [['--json'], ['--json', '--vue', '2']]) {
      const input = `${AROUND[0]}<template lang="html">${block}</template\n>${AROUND[1]}`
      assert.deepEqual(host.run(['--sfc', ...flags], { input }), host.run(flags, { input: block }))
    }
  }
})

test('Vue 3 sees no tag inside an interpolation', () => {
  for (const [open, close] of [
    ['{{', '}}'],
    ['[[', ']]'],
  ]) {
    const flags = ['--delimiters', open, close]
    const block = `<p>${open} '</template>' ${close}</p>`
    const whole = host.run(['--sfc', ...flags], { input: `<template>${block}</template>` })
    assert.deepEqual([whole.status, whole.stdout], [0, host.run(flags, { input: block }).stdout])
  }
})

for (const version of [2, 3]) {
  test(`Vue ${version}: real .vue files give what their official block gives`, () => {
    const names = corpus(version).map(({ name }) => name)
    const args = ['--json', '--vue', String(version), '--', ...names]
    const lines = host.run(args, { cwd: CORPUS_FOLDER }).stdout.trimEnd().split('\n')
    assert.equal(lines.length, names.length)
    for (const [index, { name, template }] of corpus(version).entries()) {
      const actual = JSON.parse(lines[index])
      const clean = (text) => text.replace(/\r\n?/g, '\n')
      if (version === 2) {
        const file = clean(readFileSync(join(CORPUS_FOLDER, name), 'utf8'))
        const { content } = official.vue2().parseComponent(file).template
        assert.equal(actual.render, official.vue2().compile(content).render, name)
      } else {
        const options = { hoistStatic: true, onError() {} }
        assert.equal(
          actual.code,
          official.vue3Production().compile(clean(template), options).code,
          name,
        )
      }
    }
  })
}

testEachHost('positions are positions in the file', (run) => {
  const files = [
    [
      '<script>\n// 🦫\n</script>\n<template>\n  <div>\n\n    <p :a="b c"/>\n  </div>\n</template>',
      7,
      14,
    ],
    ['<!-- 🦫 --><template><p :a="b c"/></template>', 1, 31],
    ['<template>  <div><p :a="b c"/>\n  </div></template>', 1, 27],
  ]
  for (const [input, line, column] of files) {
    for (const version of ['2', '3']) {
      const { stdout, stderr } = run(['--sfc', '--json', '--vue', version], { input })
      const offset = input.indexOf('c"')
      assert.deepEqual(JSON.parse(stdout).errors[0].at, { offset, line, column })
      assert.ok(stderr.startsWith(`<stdin>:${line}:${column}: error`), stderr)
      assert.ok(stderr.includes(`| ${input.split('\n')[line - 1]}\n`), stderr)
    }
  }
})

testEachHost('a block that cannot be compiled gets a clear error', (run) => {
  const files = [
    ['\n<template lang="pug">\np <template>\n</template>', /^<stdin>:2:1: .*"pug".*only HTML/],
    ['<template src="./a.html"/>', /kept in "\.\/a\.html"/],
    ['<script>a</script>', /no <template> block/],
    ['<template><template></template>', /no end tag/],
    ['<template><p a="</template>', /no end tag/],
    ['<template/>\n <template/>', /^<stdin>:2:2: .*only one/],
  ]
  for (const [input, pattern] of files) {
    const { status, stdout, stderr } = run(['--sfc'], { input })
    assert.deepEqual([status, stdout], [1, ''])
    assert.match(stderr, pattern)
  }
})
