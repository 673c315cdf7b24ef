import { cacheStats, clearCache } from './cache.js'
import { logError } from './report.js'

/**
 * Installs into the page's Vue, and leaves `window.vuecc` for the cache and for any other Vue.
 * @param {(Vue: unknown, options?: object) => void} install
 */
export function start(install) {
  const page = /** @type {any} */ (globalThis)
  page.vuecc = { install, cacheStats, clearCache }
  if (page.Vue) install(page.Vue)
  else logError("Load Vue's runtime-only build before this script.")
}
