// Vue empties a container before it compiles the root's template. These put the page's markup back
// when that fails.
import { isString } from '../options.js'

/** @type {{ hasFailed: boolean } | null} The mount under way, if its nodes were saved. */
let guardedMount = null

/**
 * What stands in for a render function that could not be made.
 * @param {any} Vue
 * @param {string} template
 * @returns {import('./functions.js').Render}
 */
export const failedRender = (Vue, template) => (context, cache) => {
  if (context?.$?.parent !== null || context.$.isMounted) return cache?.[0]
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
          if (own.hasFailed) container.replaceChildren(...nodes)
        }
      }
      return app
    })
  }
}
