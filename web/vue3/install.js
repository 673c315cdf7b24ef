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
import { withPlan } from '../in-place.js'
import { demand, isString, readOptions, TUNED_FOR_PAGE } from '../options.js'
import { describe, isSilent, logError } from '../report.js'
import { toError } from './errors.js'
import { build } from './functions.js'
import { renderInPlace } from './in-place.js'
import { failedRender, guardedMount, keepMarkupOnFailure } from './keep-markup.js'
import { pageReaders } from './options.js'

/** @typedef {(template: any, options?: object) => import('./functions.js').Render} CompileToFunction */

/** @typedef {import('./in-place.js').Compiled} Compiled */

const HEADING = 'Template compilation error: '

/** @type {CompileToFunction | undefined} */
let installed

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
 * @param {{ inPlace?: boolean }} [defaults] Options for every template that Vue mounts.
 */
function attach(backend, Vue, defaults) {
  // An ES module's exports cannot be replaced, so there Vue would empty the container.
  demand(!defaults?.inPlace || Reflect.set(Vue, 'h', Vue.h), 'inPlace', 'given to vuecc/vue3/full')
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

  /** @type {(template: string, options?: object, misfits?: string, isRepeat?: boolean) => Compiled} */
  function compile(template, options, misfits, isRepeat) {
    const settings = readOptions(template, options, pageReaders, 0, base)
    settings.flags |= BROWSER
    const compiled = cached(template, withPlan(settings, misfits), build, host)
    const { render, diagnostics } = compiled
    if (render && (isRepeat || !diagnostics.length)) return /** @type {Compiled} */ (compiled)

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
    return render ? { ...compiled, render } : { render: failedRender(Vue, template), plan: '' }
  }

  /** @type {CompileToFunction} */
  const compileToFunction = (source, options) => compile(findTemplate(source), options).render

  Vue.registerRuntimeCompiler((/** @type {any} */ template, /** @type {object} */ options) => {
    try {
      if (!guardedMount || template !== guardedMount.markup)
        return compileToFunction(template, options)
      /** @param {string} [misfits] */
      const compileAgain = (misfits) => compile(template, options, misfits, true)
      const compiled = compile(template, options, '')
      return compiled.plan
        ? renderInPlace(guardedMount.container, compiled, compileAgain)
        : compiled.render
    } catch (error) {
      warn(HEADING + /** @type {Error} */ (error).message)
      return failedRender(Vue, isString(template) ? template : '', error)
    }
  })
  if (!Vue.compile?.isOurs) keepMarkupOnFailure(Vue)
  installed = Object.assign(compileToFunction, { isOurs: true, isInPlace: defaults?.inPlace })
  Reflect.set(Vue, 'compile', installed)
}

/** @type {import('../install.js').Adapter} Before 3.3, the runtime reads today's code wrongly. */
export const adapter = { versions: /^3\.([3-9]|\d\d)/, versionNames: '3.3 or a later 3.x', attach }

/** @type {CompileToFunction} */
export function compileToFunction(template, options) {
  if (!installed) throw new Error('vuecc: call install(Vue) before compileToFunction.')
  return installed(template, options)
}
