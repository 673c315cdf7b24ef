// Gives Vue 3's runtime-only build the full build's compiler.
import { cached } from '../cache.js'
import {
  ERROR,
  NOTE,
  BROWSER,
  COMMENTS,
  DEV,
  HOIST_STATIC,
  REUSE_ROWS,
  BEFORE_3_4,
  BEFORE_3_5,
  BEFORE_BRANCH_KEYS,
} from '../boundary.js'
import { isString, readOptions, TUNED_FOR_PAGE } from '../options.js'
import { describe, isSilent, logError } from '../report.js'
import { toError } from './errors.js'
import { build } from './functions.js'
import { failedRender, keepMarkupOnFailure } from './keep-markup.js'
import { pageReaders } from './options.js'

/** @typedef {(template: any, options?: object) => import('./functions.js').Render} CompileToFunction */

const HEADING = 'Template compilation error: '

/** @type {CompileToFunction | undefined} */
let installed

/** The `h` of each Vue whose `createApp` is wrapped. */
const wrapped = /* @__PURE__ */ new WeakSet()

/** @param {string} tag */
const isDefinedElement = (tag) => (globalThis.customElements?.get(tag) ? 1 : 0)

/** @type {(Vue: any) => number} */
const runtimeFlags = ({ version, renderSlot }) =>
  (/^3\.3\./.test(version) ? BEFORE_3_4 : 0) |
  (/^3\.[34]\./.test(version) ? BEFORE_3_5 : 0) |
  (renderSlot.length < 6 ? BEFORE_BRANCH_KEYS : 0)

/**
 * @param {import('../backend.js').Backend} backend
 * @param {any} Vue
 * @param {object} [defaults] Options for every template that Vue mounts.
 */
function attach(backend, Vue, defaults) {
  const isDev = !isSilent(Vue.warn)
  const warn = isDev ? Vue.warn : logError
  const host = { ...backend, Vue }
  const flags = TUNED_FOR_PAGE | HOIST_STATIC | REUSE_ROWS | (isDev ? DEV | COMMENTS : 0)
  const base = readOptions('', defaults, pageReaders, flags | runtimeFlags(Vue))
  base.ask ??= isDefinedElement
  // Each Vue has its own helpers, so a function made for one does not serve another.
  base.owner = Vue.h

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
    const settings = readOptions(template, options, pageReaders, 0, base)
    settings.flags |= BROWSER
    const compiled = cached(template, settings, build, host)
    const { render, diagnostics } = compiled
    if (render && !diagnostics.length) return render

    // In production Vue stops at the first error, unless the caller takes the errors.
    const { onError, onWarn } = settings
    const firstError = diagnostics.find(({ severity }) => severity === ERROR)
    const fatal = (!render || (!isDev && !onError)) && firstError
    for (const diagnostic of diagnostics) {
      const isError = diagnostic.severity === ERROR
      const listener = isError ? onError : onWarn
      if (diagnostic.severity === NOTE) continue
      if (listener) listener(toError(template, diagnostic))
      else if (isDev && diagnostic !== fatal && !compiled.wasReported)
        warn((isError ? HEADING : '') + describe(template, diagnostic))
    }
    compiled.wasReported = true
    if (fatal) throw toError(template, { ...fatal, message: describe(template, fatal) })
    return render ?? failedRender(Vue, template)
  }

  Vue.registerRuntimeCompiler((/** @type {any} */ template, /** @type {object} */ options) => {
    try {
      return compileToFunction(template, options)
    } catch (error) {
      warn(HEADING + /** @type {Error} */ (error).message)
      return failedRender(Vue, isString(template) ? template : '', error)
    }
  })
  if (!wrapped.has(Vue.h)) keepMarkupOnFailure(Vue)
  wrapped.add(Vue.h)
  Reflect.set(Vue, 'compile', (installed = compileToFunction))
}

/** @type {import('../install.js').Adapter} Before 3.3, the runtime reads today's code wrongly. */
export const adapter = { versions: /^3\.([3-9]|\d\d)/, versionNames: '3.3 or a later 3.x', attach }

/** @type {CompileToFunction} */
export function compileToFunction(template, options) {
  if (!installed) throw new Error('vuecc: call install(Vue) before compileToFunction.')
  return installed(template, options)
}
