// Fails unless each entry's declarations name the same values as its ESM and CommonJS builds.
import assert from 'node:assert/strict'
import { createRequire } from 'node:module'
import ts from 'typescript'

const require = createRequire(import.meta.url)
for (const entry of ['vue2', 'vue3', 'vue2/csp', 'vue3/csp']) {
  const file = require.resolve(`vuecc/${entry}`).replace(/(\.node)?\.cjs$/, '.d.ts')
  const program = ts.createProgram([file], {
    module: ts.ModuleKind.NodeNext,
    noLib: true,
    types: [],
  })
  const checker = program.getTypeChecker()
  const module = checker.getSymbolAtLocation(program.getSourceFile(file))
  const declared = checker
    .getTypeOfSymbol(module)
    .getProperties()
    .map(({ name }) => name)
  assert.deepEqual(Object.keys(await import(`vuecc/${entry}`)), declared.sort())
  assert.deepEqual(Object.keys(require(`vuecc/${entry}`)).sort(), declared)
}
