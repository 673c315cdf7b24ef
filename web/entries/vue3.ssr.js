export { cacheStats, clearCache } from '../cache.js'
export { compileToFunction, plugin } from '../vue3/server-functions.js'
export { compile } from '../vue3/server.js'
