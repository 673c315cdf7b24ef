import mountEngine from 'engine:vue3.mount'
import { evaluate } from '../backend.js'
import { installer } from '../install.js'
import { adapter } from '../vue3/install.js'

export { cacheStats, clearCache } from '../cache.js'
export { compile } from '../vue3/compile.js'
// For vuecc/compiler-sfc and the playground, which must not import Vue as vuecc/vue3/ssr does.
export { compile as compileForServer } from '../vue3/server.js'
export { compileToFunction } from '../vue3/install.js'

export const install = /* @__PURE__ */ installer(adapter, {
  engine: mountEngine,
  toFunction: evaluate,
})
