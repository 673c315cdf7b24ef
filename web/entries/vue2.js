import engine from 'engine:vue2'
import mountEngine from 'engine:vue2.mount'
import { evaluate } from '../backend.js'
import { readOptions, TUNED_FOR_PAGE } from '../options.js'
import { logError } from '../report.js'
import { compileCached } from '../vue2/functions.js'
import { installBackend } from '../vue2/install.js'
import { allReaders } from '../vue2/options.js'

export { cacheStats, clearCache } from '../cache.js'
export { compile } from '../vue2/compile.js'

const backend = { engine, toFunction: evaluate }

/** @type {(template: string, options?: object, vm?: unknown) => object} */
export function compileToFunctions(template, options, vm) {
  const settings = readOptions(template, options, allReaders, TUNED_FOR_PAGE)
  return compileCached(backend, template, settings, vm, logError).functions
}

/** @type {(Vue: unknown, options?: object) => void} */
export const install = (Vue, options) =>
  installBackend({ engine: mountEngine, toFunction: evaluate }, Vue, options)
