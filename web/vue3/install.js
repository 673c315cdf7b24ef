// Gives Vue 3's runtime-only build the full build's compiler.
import { cached } from '../cache.js'
import { ERROR, NOTE } from '../engine.js'
import { BROWSER, DEV, HOIST_STATIC, REUSE_ROWS } from '../flags.js'
import { demand, isString, readOptions, TUNED_FOR_PAGE } from '../options.js'
import { describe, isSilent, logError } from '../report.js'
import { toError } from './errors.js'
import { build } from './functions.js'
import { failedRender, keepMarkupOnFailure } from './keep-markup.js'
import { pageReaders, withDefaultComments } from './options.js'

/** @typedef {(template: any, options?: object) => import('./functions.js').Render} CompileToFunction */

/** @type {CompileToFunction | undefined} */
let installed

/** Each Vue has its own helpers, so a function made for one does not serve another. */
const vues = /* @__PURE__ */ new Map()

/** @param {string} tag */
const isDefinedElement = (tag) => (globalThis.customElements?.get(tag) ? 1 : 0)

/**
 * @param {import('../backend.js').Backend} backend
 * @param {any} Vue
 * @param {object} [defaults] Options for every template that Vue mounts.
 */
export function installBackend(backend, Vue, defaults) {
  demand(Vue?.registerRuntimeCompiler, 'Vue', "all of Vue 3's exports")
  const isDev = !isSilent(Vue.warn)
  const warn = isDev ? Vue.warn : logError
  const host = { ...backend, Vue }
  const base = readOptions(
    '',
    defaults,
    pageReaders,
    TUNED_FOR_PAGE | HOIST_STATIC | (isDev ? DEV : 0),
  )
  if (!vues.has(Vue.h)) {
    vues.set(Vue.h, vues.size)
    keepMarkupOnFailure(Vue)
  }
  const vueNumber = vues.get(Vue.h) << 23

  /** @param {any} template */
  function findTemplate(template) {
    if (template?.nodeType) return template.innerHTML
    if (!isString(template) || template[0] !== '#') return template
    const element = document.querySelector(template)
    if (!element) Vue.warn(`No template was found in the element ${template}`)
    return element?.innerHTML ?? ''
  }

  /** @type {CompileToFunction} */
  const compileToFunction = (source, options) => {
    const template = findTemplate(source)
    const settings = readOptions(template, options, pageReaders, base.flags, base)
    settings.flags = withDefaultComments(settings.flags) | BROWSER | REUSE_ROWS | vueNumber
    settings.ask ??= isDefinedElement
    const compiled = cached(template, settings, build, host)
    const { render, diagnostics } = compiled
    if (render && !diagnostics.length) return render

    // In production Vue reports only what it will not render, unless the caller takes the errors.
    const { onError, onWarn } = settings
    const hasFailed =
      !render || (!isDev && !onError && diagnostics.some(({ severity }) => severity === ERROR))
    for (const diagnostic of diagnostics) {
      const isError = diagnostic.severity === ERROR
      const listener = isError ? onError : onWarn
      if (diagnostic.severity === NOTE) continue
      if (listener) listener(toError(template, diagnostic))
      else if (hasFailed || !compiled.wasReported)
        warn(`${isError ? 'Template compilation error: ' : ''}${describe(template, diagnostic)}`)
    }
    compiled.wasReported = true
    return hasFailed ? failedRender(Vue, template) : render
  }

  Vue.registerRuntimeCompiler((/** @type {any} */ template, /** @type {object} */ options) => {
    try {
      return compileToFunction(template, options)
    } catch (error) {
      warn(`Template compilation error: ${error}`)
      return failedRender(Vue, isString(template) ? template : '')
    }
  })
  Reflect.set(Vue, 'compile', compileToFunction)
  installed = compileToFunction
}

/** @type {CompileToFunction} */
export function compileToFunction(template, options) {
  if (!installed) throw new Error('vuecc: call install(Vue) before compileToFunction.')
  return installed(template, options)
}
