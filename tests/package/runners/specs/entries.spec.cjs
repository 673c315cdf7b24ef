test('this environment has no TextEncoder', () => expect(globalThis.TextEncoder).toBeUndefined())

test.each(['vuecc', 'vuecc/vue2', 'vuecc/vue3'])('%s compiles', (entry) => {
  const { render, code = render } = require(entry).compile('<p>欢迎 {{ a }}</p>')
  expect(code).toContain('"欢迎 "')
})

test.each(['vuecc/vue2/csp', 'vuecc/vue3/csp'])('%s loads', (entry) => {
  expect(require(entry).install).toBeInstanceOf(Function)
})
