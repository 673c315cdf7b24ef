// Each supported runtime, against its own full build.
import assert from 'node:assert/strict'
import { buildName } from './builds.js'
import { writtenCases } from './cases/index.js'
import { assertNoFailures, openComparison } from './compare.js'
import { generatedCases } from './generate/index.js'
import { chromiumTest } from './harness.js'
import { inChromium } from './side.js'

// Excerpts of the cases in which vuecc reads a template as today's Vue does, and that
// version did not. docs/differences.md lists their kinds.
const NESTED_MEMO = '<b v-for="j in k" v-memo'
const CHANGED_SINCE = {
  'vue@2.6.14': [':ref="element =>'],
  'vue@3.3.13': [
    ...['{{ n</div>', '</ b>', '<![CDATA[', '--!>', '<textarea><b>', '<title><b>', 'a"b', 'v-:a'],
    ...[':[attr=', ":[attr&&'key']", '<p title="a', '<mi>', ' :title', ':id', 'async e =>'],
    NESTED_MEMO,
  ],
  'vue@3.4.38': [NESTED_MEMO],
  'vue@3.5.0': ['<textarea>\n', NESTED_MEMO],
  'vue@3.5.49': [],
}

// The official code for this generated case calls a helper that it does not import, for a `v-once`
// that is the only child of a `<template v-for>`. docs/differences.md lists that.
const MISCOMPILED_SEED = 3431

const OWN_CASES = {
  'vue@2.6.14': ['<div class=" a \n b "><x-box></x-box></div>'],
  'vue@3.3.13': [
    `<div><p v-is="'x-count'"></p>{{ typeof Error }} {{ typeof Symbol }}</div>`,
    '<div><b></b> <!-- a -->b <!-- c --> d<noscript><b>e</b></noscript></div>',
  ],
  'vue@3.4.38': ['<div>{{ typeof Error }} {{ typeof Symbol }}</div>'],
}

// These runtimes take a branch's key from the outlet's props.
const KEYED_OUTLETS = {
  template: '<x-keyed :p="yes"><input><x-count></x-count></x-keyed>',
  components: {
    'x-keyed': {
      props: ['p'],
      template: `<div><slot v-if="p"></slot><slot v-else v-bind="{ p }"></slot>
        <template v-for="k in p ? [1, 2] : [2, 1]" :key="k"><slot :k="k"></slot></template></div>`,
    },
  },
}

for (const [index, [runtime, changed]] of Object.entries(CHANGED_SINCE).entries()) {
  const build = { vue: Number(runtime[4]), runtime }
  chromiumTest(`${buildName(build)}: as under its full build`, async ({ t, browser, server }) => {
    const { compare } = await openComparison({ server, open: inChromium(browser, t), build })
    const own = [...(OWN_CASES[runtime] ?? []).map((template) => ({ template })), KEYED_OUTLETS]
    const strings = own.map((testCase) => ({ ...testCase, form: 'string' }))
    assertNoFailures(await compare(strings), build)

    const generated = generatedCases(build.vue, 3000 + index * 100, 100).filter(
      ({ seed }) => seed !== MISCOMPILED_SEED,
    )
    const failures = await compare([...writtenCases(build.vue), ...generated])
    const holds = (excerpt) => (failure) => failure.testCase.template.includes(excerpt)
    const isKnown = (failure) => changed.some((excerpt) => holds(excerpt)(failure))
    assertNoFailures(
      failures.filter((failure) => !isKnown(failure)),
      build,
    )
    assert.deepEqual(
      changed.filter((excerpt) => !failures.some(holds(excerpt))),
      [],
      'each listed change still shows',
    )
  })
}
