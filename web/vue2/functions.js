// Turns templates into Vue 2 render functions, through the cache.
import { noteRejection } from '../backend.js'
import { cached } from '../cache.js'
import { ERROR, TIP, BROWSER } from '../boundary.js'
import { describe, logError } from '../report.js'

/**
 * @typedef {import('../backend.js').Backend} Backend
 * @typedef {import('../options.js').Settings} Settings
 *
 * @typedef {object} Compiled
 * @property {{ render: Function, staticRenderFns: Function[] }} functions
 * @property {import('../engine.js').Diagnostic[]} diagnostics
 * @property {boolean} hasFailed
 * @property {boolean} wasReported
 * @property {string} plan For mounting in place, or empty.
 */

const doNothing = () => {}

/** @type {(template: string, settings: Settings, backend: Backend) => Compiled} */
function build(template, settings, backend) {
  const { code, staticFns, diagnostics, ast, hasReusableRows } = backend.engine(template, settings)
  let hasFailed = !code
  /** @type {(body: string, parameters?: string) => Function} */
  const toFunction = (body, parameters) => {
    try {
      if (body) return backend.toFunction(body, parameters)
    } catch (error) {
      noteRejection(diagnostics, error, backend, template, settings)
      hasFailed = true
    }
    return doNothing
  }
  const { keepingRows } = backend
  const functions = {
    render:
      hasReusableRows && keepingRows ? keepingRows(toFunction(code, '_$r,_$k')) : toFunction(code),
    staticRenderFns: staticFns.map((body) => toFunction(body)),
  }
  return { functions, diagnostics, hasFailed, wasReported: false, plan: ast }
}

/**
 * Problems are reported once, but a failure every time, as is anything to a caller's own `warn`.
 * @param {Backend} backend
 * @param {string} template
 * @param {Settings} settings
 * @param {unknown} vm
 * @param {Function | null} warn Null in production, where only a failure is worth a message.
 * @returns {Compiled}
 */
export function compileCached(backend, template, settings, vm, warn) {
  settings.flags |= BROWSER
  const compiled = cached(template, settings, build, backend)
  const { diagnostics, hasFailed } = compiled
  if (!diagnostics.length || (compiled.wasReported && !hasFailed && !settings.onError))
    return compiled
  compiled.wasReported = true
  const report = settings.onError ?? warn ?? (hasFailed ? logError : doNothing)
  for (const diagnostic of diagnostics) {
    const text = describe(template, diagnostic)
    if (diagnostic.severity === ERROR) report(`Error compiling template: ${text}`, vm)
    if (diagnostic.severity === TIP && warn) console.warn(`[Vue tip]: ${text}`)
  }
  return compiled
}
