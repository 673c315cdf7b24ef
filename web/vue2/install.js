// Gives Vue 2's runtime-only build the full build's `$mount` and `Vue.compile`.
import { DECODE_NEWLINES, DECODE_NEWLINES_FOR_HREF, BEFORE_2_7, REUSE_ROWS } from '../boundary.js'
import { prepare, withPlan } from '../in-place.js'
import { isString, readOptions, TUNED_FOR_PAGE } from '../options.js'
import { isSilent } from '../report.js'
import { compileCached } from './functions.js'
import { patchInPlace } from './in-place.js'
import { pageReaders } from './options.js'

/** The runtime's own `$mount`, for each of ours: installing again replaces, and does not stack. */
const runtimeMounts = /* @__PURE__ */ new WeakMap()

/** Some browsers write a line break in an attribute as an entity when they give back its HTML. */
function newlineFlags() {
  /** @param {string} name */
  const escapes = (name) => {
    const link = document.createElement('a')
    link.setAttribute(name, '\n')
    return link.outerHTML.includes('&#10;')
  }
  return (escapes('a') ? DECODE_NEWLINES : 0) | (escapes('href') ? DECODE_NEWLINES_FOR_HREF : 0)
}

/**
 * @param {import('../backend.js').Backend} backend
 * @param {any} Vue
 * @param {{ inPlace?: boolean }} [defaults] Options for every template that Vue mounts.
 */
function attach(backend, Vue, defaults) {
  const { warn } = Vue.util
  const warnInDevelopment = isSilent(warn) ? null : warn
  const domFlags = typeof document === 'object' ? newlineFlags() : 0
  const runtimeFlag = Vue.version < '2.7' ? BEFORE_2_7 : 0
  const base = readOptions('', defaults, pageReaders, TUNED_FOR_PAGE | REUSE_ROWS | runtimeFlag)

  /** @type {(vm: any, target: Element | undefined) => string | null | undefined} */
  function findTemplate(vm, target) {
    const { template } = vm.$options
    if (!template) return target?.outerHTML
    if (template.nodeType) return template.innerHTML
    if (!isString(template)) {
      warn(`The template option must be a string or a node, not: ${template}`, vm)
      return null
    }
    if (template[0] !== '#') return template
    const html = document.querySelector(template)?.innerHTML
    if (!html) warn(`No template was found in the element ${template}`, vm)
    return html
  }

  const mount = runtimeMounts.get(Vue.prototype.$mount) ?? Vue.prototype.$mount
  /** @type {(this: any, target?: any, isHydrating?: boolean) => unknown} */
  Vue.prototype.$mount = function (target, isHydrating) {
    if (target && isString(target)) {
      const found = document.querySelector(target)
      if (!found) warn(`Cannot find element: ${target}`)
      target = found ?? document.createElement('div')
    }
    if (target && (target === document.body || target === document.documentElement)) {
      warn('Vue cannot replace <html> or <body>: mount it on an element inside.')
      return this
    }
    const options = this.$options
    const template = options.render ? '' : findTemplate(this, target)
    if (template === null) return this
    if (template) {
      const { delimiters, comments } = options
      const settings = readOptions(template, { delimiters, comments }, pageReaders, 0, base)
      settings.flags |= domFlags
      /** @type {(misfits?: string, report?: Function | null) => import('./functions.js').Compiled} */
      const compile = (misfits, report = null) =>
        compileCached(backend, template, withPlan(settings, misfits), this, report)
      // A server's own rendering is hydrated, and a scope id belongs on every element.
      const isInPlace =
        defaults?.inPlace &&
        !(options.template || options._scopeId || this.$vnode || isHydrating) &&
        !target.hasAttribute('data-server-rendered')
      // Only this first compile warns: any other is of the same template.
      const first = compile(isInPlace ? '' : undefined, warnInDevelopment)
      // Mounting would swap the page's markup for an empty comment.
      if (first.hasFailed && target && !this.$vnode) return this
      const [compiled, places] = first.plan
        ? (prepare(target, first, compile) ?? [compile()])
        : [first]
      const use = ({ functions } = compile()) => Object.assign(options, functions)
      use(compiled)
      if (places) patchInPlace(this, places, use)
    }
    return mount.call(this, target, isHydrating)
  }
  runtimeMounts.set(Vue.prototype.$mount, mount)

  /** @type {(template: string, options?: object, vm?: unknown) => unknown} */
  Vue.compile = (template, options, vm) => {
    const settings = readOptions(template, options, pageReaders, 0, base)
    return compileCached(backend, template, settings, vm, warnInDevelopment).functions
  }
}

/** @type {import('../install.js').Adapter} Before 2.6.14, a slot's fallback took another form. */
export const adapter = { versions: /^2\.(6\.14|7\.)/, versionNames: '2.6.14 or 2.7', attach }
