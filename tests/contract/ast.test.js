import assert from 'node:assert/strict'
import { test } from 'node:test'
import { compile } from 'vuecc/vue2'
import { assertOfficial, material } from './compare.js'

test('the AST equals the official one', () => {
  for (const testCase of material(3, 3000)) assertOfficial(testCase)
})

test('without source ranges too', () => {
  for (const { template } of material(20, 300)) {
    const testCase = { template, options: {} }
    if (!/\\|\.exact/.test(template) && !compile(template).errors.length) assertOfficial(testCase)
  }
})

test('slots whose names are numbers change places', () => {
  assertOfficial({ template: '<x><template #[1]>a</template><template #[0]><b/></template></x>' })
})

test('links are shared objects', () => {
  const { ast } = compile('<a><b v-if="x" id="i"/><i v-else/></a>', { outputSourceRange: true })
  const [head] = ast.children
  assert.equal(head.parent, ast)
  assert.equal(head.ifConditions[0].block, head)
  assert.equal(head.ifConditions[1].block.parent, ast)
  assert.equal(head.rawAttrsMap.id, head.attrsList[0])
})

test('`ast` behaves as an ordinary property', () => {
  const result = compile('<p>a</p>')
  assert.equal(Object.getPrototypeOf(result), Object.prototype)
  compile('<b>another</b>')
  assert.equal(result.ast.tag, 'p')
  assert.equal({ ...result }.ast, result.ast)
  result.ast = 1
  assert.equal(result.ast, 1)
  assert.equal(compile('text').ast, undefined)
  assert.equal(compile('<a>'.repeat(600)).ast, undefined)
})
