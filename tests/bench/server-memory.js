// Usage: node --expose-gc server-memory.js [COUNT]
// Compiles COUNT different templates to functions in each version, and prints as JSON the bytes that
// the process holds after a fifth of them and after all.
import { ssrCompileToFunctions } from 'vuecc/vue2'
import { compileToFunction } from 'vuecc/vue3/ssr'

const count = Number(process.argv[2] ?? 1e6)

function held() {
  // V8 keeps the code of `new Function` until it has aged through several collections.
  for (let time = 0; time < 8; time++) globalThis.gc()
  const { heapUsed, external } = process.memoryUsage()
  return heapUsed + external
}

function measure(compile) {
  const sizes = []
  for (let n = 1; n <= count; n++) {
    compile(`<div><p id="p${n}" :title="tip${n}">{{ text }} ${n}</p><x-a>b</x-a></div>`)
    if (n === count / 5 || n === count) sizes.push(held())
  }
  return sizes
}

console.log(JSON.stringify({ 2: measure(ssrCompileToFunctions), 3: measure(compileToFunction) }))
