// Turns templates into functions for Vue 3's server renderer, through the cache.
import engine from 'engine:vue3'
import * as Vue from 'vue'
import * as renderer from 'vue/server-renderer'
import { evaluate } from '../backend.js'
import {
  ERROR,
  ERROR_INVALID_EXPRESSION,
  MODULE,
  OPTIONS_RUNTIME_MODULE_NAME,
  TIP,
  TYPESCRIPT,
} from '../boundary.js'
import { cached } from '../cache.js'
import { demand, isString } from '../options.js'
import { describe, isSilent } from '../report.js'
import { toError } from './errors.js'
import { readServerOptions } from './server.js'

/** @typedef {import('../engine.js').Diagnostic} Diagnostic */

/** @param {string} name */
const importModule = (name) => (name === 'vue' ? Vue : renderer)

/** @type {(template: string, request: import('../engine.js').Request) => { render: Function | null, diagnostics: Diagnostic[] }} */
function build(template, request) {
  const { code, diagnostics } = engine(template, request)
  try {
    if (code) return { render: evaluate(code, 'require')(importModule), diagnostics }
  } catch (error) {
    const message = `The template's code cannot run: ${error}`
    if (!(error instanceof SyntaxError && diagnostics.some(({ severity }) => severity === ERROR)))
      diagnostics.push({ severity: ERROR, code: ERROR_INVALID_EXPRESSION, message })
  }
  return { render: null, diagnostics }
}

/** @type {(template: string, options?: object) => Function} */
export function compileToFunction(template, options) {
  const settings = readServerOptions(template, options)
  demand(!(settings.flags & MODULE), 'mode', '"function"')
  demand(!(settings.flags & TYPESCRIPT), 'isTS', 'false')
  demand(!settings.texts?.[OPTIONS_RUNTIME_MODULE_NAME], 'runtimeModuleName', 'left out')
  const { render, diagnostics } = cached(template, settings, build, null)
  /** @param {Diagnostic} diagnostic */
  const placed = (diagnostic) =>
    toError(template, { ...diagnostic, message: describe(template, diagnostic) })
  const errors = diagnostics.filter(({ severity }) => severity === ERROR).map(placed)
  for (const tip of diagnostics) if (tip.severity === TIP) settings.onWarn?.(placed(tip))
  for (const error of errors) settings.onError?.(error)
  if (!render || (errors.length && !settings.onError)) throw errors[0]
  return render
}

/** @param {Error} error */
const warn = (error) => Vue.warn(`Template compilation error: ${error.message}`)

/** As Vue does, development warns of a mistake and goes on, and production throws it. */
const listeners = isSilent(Vue.warn) ? {} : { onError: warn, onWarn: warn }

/** @param {any} instance Where there is no render function, Vue has put one that does nothing. */
const rendersItself = ({ render, ssrRender, type, proxy }) =>
  ssrRender || type.ssrRender || proxy.$options.render || (render && !isSilent(render))

/** @this {any} */
function beforeCreate() {
  const instance = this.$
  const { template, delimiters, compilerOptions } = this.$options
  if (!isString(template) || rendersItself(instance)) return
  const { config } = instance.appContext
  const options = {
    isCustomElement: config.isCustomElement,
    delimiters,
    ...config.compilerOptions,
    ...compilerOptions,
    ...listeners,
  }
  // Vue would only log an error thrown in this hook, and then try its own compiler.
  instance.ssrRender = (/** @type {unknown[]} */ ...given) =>
    compileToFunction(template, options)(...given)
}

export const plugin = {
  /** @param {{ mixin(options: object): unknown }} app */
  install(app) {
    app.mixin({ beforeCreate })
  },
}
