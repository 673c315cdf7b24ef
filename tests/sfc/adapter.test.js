// When vuecc/compiler-sfc compiles a template itself, and when it leaves it to the official compiler.
import assert from 'node:assert/strict'
import { createRequire } from 'node:module'
import { test } from 'node:test'
import * as official from '@vue/compiler-sfc'
import * as ours from 'vuecc/compiler-sfc'

const require = createRequire(import.meta.url)
const fileWith = (template) =>
  `<script setup>\nimport { a } from 'a'\n</script>\n<template>${template}</template>`

function compiled(compiler, template, options = {}, parseOptions = {}) {
  compiler.parseCache.clear()
  const { descriptor } = compiler.parse(fileWith(template), parseOptions)
  const { ast, content: source, map: inMap } = descriptor.template
  const given = { id: 'x', filename: 'anonymous.vue', source, ast, inMap, ...options }
  const result = { ...compiler.compileTemplate(given), ast: undefined }
  return { result, isOfficial: !!ast.transformed }
}

test('it has all of the official exports, as an ES module and as CommonJS', () => {
  const names = Object.keys(require('@vue/compiler-sfc')).sort()
  assert.deepEqual(Object.keys(require('vuecc/compiler-sfc')).sort(), names)
  for (const name of names) assert.notEqual(ours[name], undefined, name)
  const { result, isOfficial } = compiled(require('vuecc/compiler-sfc'), '<img src="./a.png">')
  assert.equal(isOfficial, false)
  assert.deepEqual(result, compiled(official, '<img src="./a.png">').result)
})

test('what vuecc lacks is left to the official compiler', () => {
  const shout = (node) => void (node.type === 2 && (node.content = node.content.toUpperCase()))
  for (const [template, options, parseOptions] of [
    ['<p>a</p>', { compilerOptions: { nodeTransforms: [shout] } }],
    ['<A>a</A>', { compilerOptions: { compatConfig: {} } }],
    ['<p v-else>a</p>', {}],
    ['<img src="ftp://a@b/c.png">', { transformAssetUrls: { includeAbsolute: true } }],
    ['<p>a  b</p>', {}, { templateParseOptions: { whitespace: 'preserve' } }],
  ]) {
    const { result, isOfficial } = compiled(ours, template, options, parseOptions)
    assert.ok(isOfficial, template)
    assert.deepEqual(result, compiled(official, template, options, parseOptions).result)
  }
})

test('server rendering gives the official code', () => {
  const options = { ssr: true, ssrCssVars: [] }
  const { result, isOfficial } = compiled(ours, '<p>{{ a }}</p>', options)
  assert.ok(!isOfficial)
  assert.match(result.code, /ssrRender/)
  assert.deepEqual(result, compiled(official, '<p>{{ a }}</p>', options).result)
})

test('without a tree, or after a preprocessor, the map goes through `inMap`', () => {
  const render = (text, _, done) => done(null, text.replace('P', 'b'))
  const preprocessed = { preprocessLang: 'x', preprocessCustomRequire: () => ({ render }) }
  for (const options of [{ ast: undefined }, preprocessed]) {
    const template = '\n  <p :id="a">P</p>\n'
    const { result } = compiled(ours, template, options)
    assert.deepEqual(result, compiled(official, template, options).result)
    assert.ok(result.map.mappings.length > 20)
  }
})

test('a warning has its place in the file', () => {
  const frameOf = (compiler) => compiled(compiler, '<p><div/></p>').result.tips[0].split('\n')
  assert.deepEqual(frameOf(ours).slice(1), frameOf(official).slice(1))
})

test("a collector of warnings like Vite's gets them, and is no reason to hand over", () => {
  const collected = (compiler) => {
    const found = []
    const collectWarnings = (node, context) => {
      if (node !== context.root) return
      context.onWarn = ({ loc }) => found.push([node.source, loc.start.offset, loc.start.line])
    }
    const compilerOptions = { nodeTransforms: [collectWarnings] }
    const { result, isOfficial } = compiled(compiler, '<p><div/></p>', { compilerOptions })
    return { found, tips: result.tips, isOfficial }
  }
  const expected = collected(official)
  assert.equal(expected.found.length, 1)
  assert.deepEqual(collected(ours), { ...expected, isOfficial: false })
})

test('`ast` is the official transformed tree, made when it is read', () => {
  const result = ours.compileTemplate({ id: 'x', filename: 'a.vue', source: '<p/>' })
  assert.equal(result.ast.codegenNode.tag, '"p"')
  assert.equal(result.ast, result.ast)
})

test('compileScript reports errors as Vue does, and takes a tree that was used before', () => {
  const inlined = (compiler, template, isUsed) => {
    compiler.parseCache.clear()
    const { descriptor } = compiler.parse(fileWith(template).replace('setup', 'setup lang="ts"'))
    const { ast, content: source } = descriptor.template
    if (isUsed) official.compileTemplate({ id: 'x', filename: 'a.vue', source, ast })
    return compiler.compileScript(descriptor, { id: 'x', inlineTemplate: true }).content
  }
  assert.equal(inlined(ours, '<p :id="a"/>', true), inlined(official, '<p :id="a"/>', true))
  assert.throws(() => inlined(ours, '<p v-else/>'), /no adjacent v-if[^]*<p v-else\/>/)
})
