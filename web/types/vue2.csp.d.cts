import type { CompiledResultFunctions, PageOptions } from './vue2.cjs'

export { cacheStats, clearCache, install } from './vue2.cjs'
export type { CacheStats, CompiledResultFunctions, PageOptions } from './vue2.cjs'

/** Cached, and makes its functions without `eval`. */
export function compileToFunctions(
  template: string,
  options?: PageOptions,
  vm?: unknown,
): CompiledResultFunctions
