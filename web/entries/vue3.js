import mountEngine from 'engine:vue3.mount'
import { evaluate } from '../backend.js'
import { installBackend } from '../vue3/install.js'

export { cacheStats, clearCache } from '../cache.js'
export { compile } from '../vue3/compile.js'
export { compileToFunction } from '../vue3/install.js'

/** @type {(Vue: unknown, options?: object) => void} */
export const install = (Vue, options) =>
  installBackend({ engine: mountEngine, toFunction: evaluate }, Vue, options)
