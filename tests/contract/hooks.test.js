import assert from 'node:assert/strict'
import { test } from 'node:test'
import { inspect } from 'node:util'
import { cacheStats, clearCache, compile, compileToFunctions } from 'vuecc/vue2'
import { assertOfficial, material } from './compare.js'
import { HOOKS } from './modules.js'

const cases = material(20, 600)

for (const [name, makeHooks] of Object.entries(HOOKS)) {
  test(name, () => {
    let changed = 0
    for (const testCase of cases) {
      const { code, log, errors } = assertOfficial(testCase, makeHooks)
      const plain = compile(testCase.template, testCase.options)
      changed += log.length > 0 || code[0] !== plain.render || errors.length > plain.errors.length
    }
    assert.ok(changed > 20, `the hooks had an effect on only ${changed} templates`)
  })
}

const withModule = (template, module) => compile(template, { modules: [module] })

test('transformNode may replace an element, or wrap it', () => {
  const transformNode = (el) => (el.tag === 'b' ? { ...el, tag: 'strong' } : undefined)
  const testCase = { template: '<p><b id="a" :c="d">x{{y}}</b></p>', options: {} }
  const { render } = withModule(testCase.template, { transformNode })
  assert.match(render, /_c\('strong',\{attrs:\{"id":"a","c":d\}\},\[_v\("x"\+_s\(y\)\)\]\)/)

  const wrap = (el) => {
    if (el.tag !== 'b') return undefined
    const { parent } = el
    return { type: 1, tag: 'x-box', attrsList: [], attrsMap: {}, parent, children: [el] }
  }
  const options = { modules: [{ transformNode: wrap }] }
  assertOfficial({ template: '<p><b class="a">x{{y}}</b></p>', options })
})

test('an edit that cannot be honoured throws, and the next compile works', () => {
  const edits = {
    'two parents': (el) => el.tag === 'b' && el.parent.children[0].children.push(el),
    'child twice': (el) => el.tag === 'a' && el.children.push(el.children[0]),
    'before its end tag': (el) => el.tag === 'b' && el.children.push(el.parent),
    'inside itself': (el) => el.tag === 'b' && (el.scopedSlots = { '"s"': el }),
    'own ancestor': (el) => el.tag === 'b' && (el.parent = el),
    'must be a string': (el) => (el.attrs = [{ name: 'a', value: 1 }]),
    'must be an array': (el) => (el.props = {}),
    '`tag`': (el) => delete el.tag,
    '`type`': (el) => (el.type = 3),
    ifConditions: (el) => (el.if = 'x'),
    modifier: (el) => (el.events = { a: { value: 'b', modifiers: { stop: 0 } } }),
  }
  for (const [problem, postTransformNode] of Object.entries(edits)) {
    assert.throws(
      () => withModule('<a><i></i><b></b></a>', { postTransformNode }),
      ({ message }) => message.includes('cannot honour') && message.includes(problem),
      problem,
    )
    assert.equal(compile('<p/>').render, "with(this){return _c('p')}")
  }
  const transformCode = (el, code) => (el.parent?.children.pop(), code)
  assert.throws(() => withModule('<a><i/>{{b}}</a>', { transformCode }), /being generated/)
  assert.throws(() => withModule('<a/>', { transformCode() {} }), /must return a string/)
  assert.throws(() => withModule('<a/>', { genData: 1 }), /`genData` must be a function/)
})

test("a hook's own error comes out as it is, and a hook may compile", () => {
  const failure = new Error('mine')
  const fail = () => {
    throw failure
  }
  assert.throws(() => withModule('<a/>', { postTransformNode: fail }), failure)
  const transformCode = (_el, code) => code + withModule('<b/>', { genData: () => '' }).render
  assert.match(withModule('<a/>', { transformCode }).render, /_c\('a'\)with.*_c\('b'\)/)
})

test('the deepest templates compile with hooks, and give their AST', () => {
  const hooks = { postTransformNode() {}, genData: () => '', transformCode: (_el, code) => code }
  const levels = ['<i v-if="a">', '<x v-slot>', '<i v-for="a in b" v-bind="c">']
  for (const template of levels.map((level) => level.repeat(511))) {
    const [plain, hooked] = [compile(template), withModule(template, hooks)]
    assert.ok(plain.render.length > 5000)
    assert.equal(hooked.render, plain.render)
    assert.equal(hooked.ast.tag, plain.ast.tag)
  }
})

test('an element that a hook kept can be read after other compiles, with no hook run again', () => {
  const kept = []
  const postTransformNode = (el) => void kept.push([el, el.attrs])
  const { ast } = withModule('<a><b id="i" :c="d">x</b></a>', { postTransformNode })
  withModule('<p title="other"/>', { postTransformNode() {} })
  const [[element, attrs]] = kept
  assert.deepEqual(attrs[1], { name: 'c', value: 'd', dynamic: false })
  assert.equal(element.attrs, attrs)
  assert.equal(element.parent, ast)
  assert.equal(element.static, false)
  assert.equal(kept.length, 2)
})

test('an element and its `attrs` print and compare as ordinary objects', () => {
  const seen = []
  const show = (pick) => ({ postTransformNode: (el) => void seen.push(inspect(pick(el))) })
  withModule(
    '<a id="i"/>',
    show((el) => el),
  )
  withModule(
    '<a id="i"/>',
    show((el) => el.attrs),
  )
  assert.match(seen[0], /^\{\n.*tag: 'a'.*attrsMap: \{ id: 'i' \}/s)
  assert.equal(seen[1], `[ { name: 'id', value: '"i"', dynamic: undefined } ]`)
  const { ast } = withModule('<a id="i"/>', { postTransformNode: (el) => el.attrs })
  assert.deepEqual(ast, compile('<a id="i"/>').ast)
})

test('warnings keep their text', () => {
  const message = `100%s ${'long '.repeat(40)}\ud800`
  const result = withModule('<a/>', { preTransformNode: (_el, { warn }) => warn(message) })
  assert.deepEqual(result.errors, [message])
})

test('compileToFunctions runs hooks, and caches by them', () => {
  clearCache()
  const renameTo = (tag) => ({ postTransformNode: (el) => void (el.tag = tag) })
  const [toB, toI] = [renameTo('b'), renameTo('i')]
  const compileWith = (...modules) => compileToFunctions('<p/>', { modules })
  const tagOf = ({ render }) => render.call({ _c: (tag) => tag })
  const all = [compileWith(toB), compileWith(toI), compileWith(), compileWith(toI, toB)]
  assert.deepEqual(all.map(tagOf), ['b', 'i', 'p', 'b'])
  assert.equal(compileWith(toB), all[0])
  assert.deepEqual(cacheStats(), { hits: 1, misses: 4, size: 4 })
})

test('the `warn` option hears errors, with the instance', () => {
  const heard = []
  const vm = {}
  compileToFunctions('<p/><p/>', { warn: (...given) => heard.push(given) }, vm)
  assert.equal(heard.length, 1)
  assert.match(heard[0][0], /one root element/)
  assert.equal(heard[0][1], vm)
})
