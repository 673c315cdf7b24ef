import type { InstallOptions } from './vue3.cjs'

export * from '@vue/runtime-dom'
export { cacheStats, clearCache, compileToFunction as compile } from './vue3.cjs'

/** vuecc is installed already. This gives it options for every template. */
export function install(options?: InstallOptions): void
export function install(Vue: { version: string }, options?: InstallOptions): void
