import engine from 'engine:vue3.csp'
import { cspBackend } from '../csp/backend.js'
import { installBackend } from '../vue3/install.js'

export { cacheStats, clearCache } from '../cache.js'
export { compileToFunction } from '../vue3/install.js'

/** @type {(Vue: unknown, options?: object) => void} */
export const install = (Vue, options) => installBackend(cspBackend(engine), Vue, options)
