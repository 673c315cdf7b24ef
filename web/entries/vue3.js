import mountEngine from 'engine:vue3.mount'
import { evaluate } from '../backend.js'
import { installer } from '../install.js'
import { adapter } from '../vue3/install.js'

export { cacheStats, clearCache } from '../cache.js'
export { compile } from '../vue3/compile.js'
export { compileToFunction } from '../vue3/install.js'

export const install = /* @__PURE__ */ installer(adapter, {
  engine: mountEngine,
  toFunction: evaluate,
})
