// The JS API against the official compilers.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import { inProject } from '../support/hosts.js'
import { cornerCases, corpus } from '../support/material.js'
import { compare, describeFault } from './compare.js'
import { KNOWN } from './known.js'
import { compile } from './ours.js'
import { generated, generatedCase, onServer, underOptionSets } from './suites.js'

/** Fails on any fault. Returns the cases with a listed difference, as "name: difference". */
function listedAmong(cases, leastCount) {
  const [faults, listed] = [[], new Set()]
  let count = 0
  for (const testCase of cases) {
    const verdict = compare(testCase, compile)
    if (verdict.fault) faults.push(describeFault(testCase, verdict))
    if (verdict.listed) listed.add(`${testCase.name}: ${verdict.listed}`)
    count++
  }
  assert.ok(count >= leastCount, `only ${count} cases ran`)
  assert.ok(
    !faults.length,
    `${faults.length} of ${count} differ:\n${faults.slice(0, 5).join('\n')}`,
  )
  return [...listed].sort()
}

// Corner cases that were written to show a fault in the official compiler.
const EXPECTED_DIFFERENCES = {
  2: [],
  3: ['v3-function-scopes-and-shorthand: scope rules', 'v3-on-statement-handlers: scope rules'],
}

/** Each word of the comma-separated lists in the official sources, which know nothing of our tables. */
function listedNames() {
  const sources = ['vue-template-compiler/build.js', '@vue/shared/dist/shared.cjs.js']
    .map((path) => readFileSync(inProject(`node_modules/${path}`), 'utf8'))
    .join()
  const lists = sources.match(/(?<=['"`])([\w:-]+,)+[\w:-]*(?=['"`])/g)
  return [...new Set(lists.join().split(','))].filter((name) => /^[a-z]/i.test(name))
}

const usesOf = (name) =>
  [
    `<div><p><${name}>\na<${name}>b</${name}></p><svg><${name}/></svg></div>`,
    `<div>${`<input ${name}="a">`.repeat(5)}<option :${name}="b">{{ ${name.replace(/\W/g, '_')} }}</option></div>`,
  ].map((template) => ({ name, template }))

const serverUsesOf = (name) => ({
  name,
  template: `<div><p ${name}="a"/><p :${name}="b"/><p :${name}.prop="b"/><${name} v-bind="c"/></div>`,
})

for (const version of [2, 3]) {
  test(`Vue ${version}: each name that Vue lists is known, as a tag, attribute or variable`, () => {
    listedAmong(underOptionSets(version, listedNames().flatMap(usesOf)), 2000)
  })

  test(`Vue ${version}: real templates give the official bytes`, () => {
    const listed = listedAmong(underOptionSets(version, corpus(version)), 1000)
    // Some are TypeScript, which is not JavaScript until it has been through another compiler.
    const changed = listed.filter((line) => !line.endsWith('broken code reported'))
    assert.deepEqual(changed, [])
  })

  test(`Vue ${version}: corner cases give the official bytes`, () => {
    const listed = listedAmong(underOptionSets(version, cornerCases(version)), 100)
    assert.deepEqual(listed, EXPECTED_DIFFERENCES[version])
  })

  test(`Vue ${version}: generated templates show no unlisted difference`, () => {
    listedAmong(generated(version, 1, 5000), 5000)
  })

  test(`Vue ${version}: so do all of those on a server`, () => {
    const inEverySet = (templates) => onServer(underOptionSets(version, templates))
    const asItIs = (item) => ({ version, options: {}, ...item })
    listedAmong(onServer(listedNames().flatMap(serverUsesOf).map(asItIs)), 500)
    listedAmong(onServer(corpus(version).map(asItIs)), 300)
    listedAmong(inEverySet(cornerCases(version)), 100)
    listedAmong(onServer(generated(version, 1, 1000)), 1000)
  })
}

test('the JavaScript parser accepts what Babel and the engine accept', () => {
  listedAmong(generated('js', 1, 10000), 10000)
})

test('each known case still differs, in just the way that is listed', () => {
  for (const { target, index, isOnServer, cause } of KNOWN.filter(
    ({ target }) => target !== 'build',
  )) {
    const cases = [generatedCase(Number(target) || target, 1, index)]
    const [testCase] = isOnServer ? onServer(cases) : cases
    const { listed } = compare(testCase, compile)
    assert.equal(listed, `known case: ${cause}`, `${target}/${index}`)
  }
})

test('an HTML comment at the start of an expression is judged as Vue judges it', () => {
  const cases = [
    { version: 2, template: '<a v-x="-->\no"/>', options: {} },
    { version: 3, template: '<a @a="-->\n{;}"/>', options: { prefixIdentifiers: true } },
  ]
  listedAmong(cases, 2)
})

test('what cannot follow type arguments is rejected as Babel rejects it', () => {
  const cases = ['a<T>?.b', 'a<T>?.[b]', 'a<T>?.(b)', 'a<T> |= b'].map((code) => ({
    version: 3,
    template: `{{ ${code} }}`,
    options: { prefixIdentifiers: true },
  }))
  assert.deepEqual(listedAmong(cases, 4), [])
})

test("on a server, errors in a component's slots and the scope of its variables are Vue's", () => {
  const cases = [
    ['<a-b><template #default/> <i v-else/></a-b>', {}],
    ['<suspense is="vue:"><transition><a-b/></transition></suspense>', { ssrCssVars: '{ a }' }],
  ].map(([template, options]) => ({ version: 3, template, options: { ...options, ssr: true } }))
  assert.deepEqual(listedAmong(cases, 2), [])
})

test('white space stays as Vue leaves it where a template ends in raw text or in its tag', () => {
  const ends = ['<te', '<t', '<textarea a="', '<title>a', '<i /a']
  const cases = ends.map((end) => ({
    version: 3,
    template: `<p>\n<a/>\n<b>\n${end}`,
    options: {},
  }))
  assert.deepEqual(listedAmong(cases, 5), [])
})
