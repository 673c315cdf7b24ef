// bindingMetadata, inline, assets and maps, where there is no official result to compare with.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { compile } from 'vuecc/vue3'

const inline = (template, bindingMetadata, options) =>
  compile(template, { mode: 'module', inline: true, bindingMetadata, ...options })

test('a constant of the script gives level 1, with its reason', () => {
  const template = '<div><p :id="fixed"/><p :id="count"/></div>'
  const bindings = { fixed: 'setup-const', count: 'setup-ref' }
  const { explanation } = inline(template, bindings, { hoistStatic: true, explain: true })
  const [, fixed, count] = explanation
  assert.deepEqual([fixed.level, fixed.hoisted, count.level], [1, false, 0])
  assert.match(fixed.reason, /constant of the script/)
})

test('every kind of write reaches a binding that may be a ref', () => {
  const { code } = inline('<p @a="[m = 1] = []; m!++; for (m of []);"/>', { m: 'setup-maybe-ref' })
  assert.match(code, /\[m\.value = 1\] = \[\]; m\.value!\+\+; for \(m\.value of/)
})

test('a list that is assigned to a `let` keeps its brackets', () => {
  const { code } = inline('<p @a="l = (1, 2)"/>', { l: 'setup-let' })
  assert.ok(code.includes('_isRef(l) ? l.value = (1, 2) : l = (1, 2)'))
})

test('paths, descriptors and the names of props stay text', () => {
  const template = `<img src="./a%27%5C%0A.png" srcset="./b.png 2x', /c&quot;.png" :alt="d">`
  const { code } = compile(template, {
    mode: 'module',
    transformAssetUrls: true,
    bindingMetadata: { d: 'props-aliased', __propsAliases: { d: "e'" } },
  })
  assert.ok(code.includes(String.raw`from './a\'\\\n.png'`))
  assert.ok(code.includes(String.raw`_imports_1 + ' 2x\', ' + "/c\".png"`))
  assert.ok(code.includes(String.raw`$props['e\'']`))
})

test('a URL that vuecc cannot read as Vue does is an error at its attribute', () => {
  const transformAssetUrls = { includeAbsolute: true }
  assert.throws(
    () => compile('<img src="ftp://é/a.png">', { mode: 'module', transformAssetUrls }),
    (error) => error.code === 107 && error.loc.source === 'src="ftp://é/a.png"',
  )
})

test('assignments to a `let` cannot double the code without end', () => {
  const nested = (depth) => inline(`<p @a="${'l = '.repeat(depth)}1"/>`, { l: 'setup-let' })
  assert.equal(nested(8).code.match(/_isRef/g).length, 255)
  assert.throws(() => nested(100), /limit of 8 levels/)
})

test('a wrong binding is named, and tuned code takes none', () => {
  assert.throws(() => inline('<p/>', { a: 'constant' }), /`bindingMetadata\.a` must be one of/)
  assert.throws(() => inline('<p/>', { a: 'props-aliased' }), /__propsAliases\.a`/)
  assert.throws(() => compile('<p/>', { tuned: true, sourceMap: true }), /`tuned` must be off/)
})
