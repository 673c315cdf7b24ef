// Vue empties a container before it compiles the root's template. These put the page's markup back
// when that fails.
import { isString } from '../options.js'
import { deferEmptying } from './in-place.js'

/** Vue's code for where an error came from. */
const IN_RENDER = 1

/**
 * @typedef {object} Mount
 * @property {any} container
 * @property {boolean} hasFailed
 * @property {string} [markup] The container's, if it is to be mounted in place.
 */

/** @type {Mount | null} The mount under way, if its nodes were saved. */
export let guardedMount = null

/**
 * The window hears of an error that a listener throws, at once and without stopping the caller.
 * Unlike `reportError`, that works in jsdom too.
 * @param {unknown} error
 */
function reportToWindow(error) {
  const element = globalThis.document?.createElement('p')
  element?.addEventListener('click', () => {
    throw error
  })
  element?.click()
}

/**
 * What stands in for a render function that could not be made.
 * @param {any} Vue
 * @param {string} template
 * @param {unknown} [error] Each instance passes it on, as one from its render function.
 * @returns {import('./functions.js').Render}
 */
export const failedRender = (Vue, template, error) => (context, cache) => {
  const instance = context?.$
  if (!instance || instance.isMounted) return cache?.[0]
  if (error && instance.appContext.config.errorHandler) Vue.handleError(error, instance, IN_RENDER)
  else if (error) reportToWindow(error)
  if (instance.parent) return null
  if (guardedMount) guardedMount.hasFailed = true
  // An ES module's `createApp` cannot be wrapped, so there the markup is made again.
  else if (template) cache[0] = Vue.h(Vue.Fragment, [Vue.createStaticVNode(template, 0)])
  return cache[0]
}

/** @param {any} Vue */
export function keepMarkupOnFailure(Vue) {
  for (const name of ['createApp', 'createSSRApp']) {
    const create = Vue[name]
    Reflect.set(Vue, name, (/** @type {unknown[]} */ ...parameters) => {
      const app = create(...parameters)
      const { mount } = app
      /** @type {(target: any, ...rest: unknown[]) => unknown} */
      app.mount = (target, ...rest) => {
        const container = isString(target) ? document.querySelector(target) : target
        const nodes = [...(container?.childNodes ?? [])]
        const outer = guardedMount
        /** @type {Mount} */
        const own = (guardedMount = { container, hasFailed: false })
        const root = app._component
        const hasOwnTemplate = root.render || root.template || typeof root === 'function'
        if (Vue.compile.isInPlace && name === 'createApp' && nodes[0] && !hasOwnTemplate)
          own.markup = root.template = container.innerHTML
        if (own.markup) deferEmptying(own)
        try {
          return mount(target, ...rest)
        } finally {
          guardedMount = outer
          if (own.markup) delete container.insertBefore
          else if (own.hasFailed) {
            container.textContent = ''
            for (const node of nodes) container.appendChild(node)
          }
        }
      }
      return app
    })
  }
}
