// Vue empties a container before it compiles the root's template. These put the page's markup back
// when that fails.
import { isString } from '../options.js'

/** Vue's code for where an error came from. */
const IN_RENDER = 1

/** @type {{ hasFailed: boolean } | null} The mount under way, if its nodes were saved. */
let guardedMount = null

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
        const own = (guardedMount = { hasFailed: false })
        try {
          return mount(target, ...rest)
        } finally {
          guardedMount = outer
          if (own.hasFailed) {
            container.textContent = ''
            for (const node of nodes) container.appendChild(node)
          }
        }
      }
      return app
    })
  }
}
