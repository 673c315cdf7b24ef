export { cacheStats, clearCache, compileToFunction, install } from './vue3.cjs'
export type { CacheStats, CompilerError, PageOptions, RenderFunction } from './vue3.cjs'
