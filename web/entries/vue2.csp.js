import engine from 'engine:vue2.csp'
import { cspBackend } from '../csp/backend.js'
import { readOptions, TUNED_FOR_PAGE } from '../options.js'
import { compileCached } from '../vue2/functions.js'
import { installer } from '../install.js'
import { adapter } from '../vue2/install.js'
import { pageReaders } from '../vue2/options.js'

export { cacheStats, clearCache } from '../cache.js'

const backend = /* @__PURE__ */ cspBackend(engine)

/** @type {(template: string, options?: object, vm?: unknown) => object} */
export function compileToFunctions(template, options, vm) {
  const settings = readOptions(template, options, pageReaders, TUNED_FOR_PAGE)
  return compileCached(backend, template, settings, vm, null).functions
}

export const install = /* @__PURE__ */ installer(adapter, backend)
