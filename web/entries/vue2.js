import engine from 'engine:vue2'
import mountEngine from 'engine:vue2.mount'
import { evaluate } from '../backend.js'
import { SSR } from '../boundary.js'
import { readOptions, TUNED_FOR_PAGE } from '../options.js'
import { logError } from '../report.js'
import { compileCached } from '../vue2/functions.js'
import { keyOf, readHooks, runWithHooks } from '../vue2/hooks.js'
import { installer } from '../install.js'
import { adapter } from '../vue2/install.js'
import { allReaders } from '../vue2/options.js'
import { keepingRows } from '../vue2/rows.js'
import { serverReaders } from '../vue2/server.js'

export { cacheStats, clearCache } from '../cache.js'
export { generateCodeFrame } from '../vue2/code-frame.js'
export { compile, ssrCompile } from '../vue2/compile.js'
export { parseComponent } from '../vue2/component.js'

const backend = { engine, toFunction: evaluate }

/** @type {(template: string, settings: import('../options.js').Settings, options?: object, vm?: unknown) => object} */
function functionsFor(template, settings, options, vm) {
  const hooks = readHooks(options)
  if (!hooks) return compileCached(backend, template, settings, vm, logError).functions
  settings.owner = keyOf(hooks)
  /** @type {import('../engine.js').Engine} */
  const hooked = (source, request) =>
    runWithHooks(engine, source, request, hooks, options ?? {}).output
  return compileCached({ ...backend, engine: hooked }, template, settings, vm, logError).functions
}

/** @type {(template: string, options?: object, vm?: unknown) => object} */
export const compileToFunctions = (template, options, vm) =>
  functionsFor(template, readOptions(template, options, allReaders, TUNED_FOR_PAGE), options, vm)

/** @type {typeof compileToFunctions} */
export const ssrCompileToFunctions = (template, options, vm) =>
  functionsFor(template, readOptions(template, options, serverReaders, SSR), options, vm)

export const install = /* @__PURE__ */ installer(adapter, {
  engine: mountEngine,
  toFunction: evaluate,
  keepingRows,
})
