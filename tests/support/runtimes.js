// Vue's runtime-only builds in Node, and a way to run a render function without a page.
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'

const require = createRequire(import.meta.url)

const source = readFileSync(require.resolve('vue/dist/vue.runtime.global.prod.js'))

export const Vue2 = require('vue2/dist/vue.runtime.common.prod.js')
export const Vue3 = new Function(`${source};return Vue`)()

/** Vue 2's vnode for `{ render, staticRenderFns }`, as code or as functions. */
export function renderVue2({ render, staticRenderFns }, options = {}) {
  const toFunction = (code) => (typeof code === 'string' ? new Function(code) : code)
  const vm = new Vue2({ ...options, staticRenderFns: staticRenderFns.map(toFunction) })
  return toFunction(render).call(vm, vm.$createElement)
}

/** The render function in Vue 3's `code`. */
export function functionOfVue3(code, Vue = Vue3) {
  const render = new Function('Vue', code)(Vue)
  return Object.assign(render, { _rc: !code.includes('_ctx.') })
}

const detach = (node) => node.parent?.children.splice(node.parent.children.indexOf(node), 1)

function insert(node, parent, anchor) {
  detach(node)
  Object.defineProperty(node, 'parent', { value: parent, configurable: true })
  const { children } = parent
  children.splice(anchor ? children.indexOf(anchor) : children.length, 0, node)
}

const { createApp } = Vue3.createRenderer({
  insert,
  remove: detach,
  createElement: (tag) => ({ tag, props: new Map(), children: [] }),
  createText: (text) => ({ text }),
  createComment: (comment) => ({ comment }),
  setText: (node, text) => (node.text = text),
  setElementText: (node, text) => (node.children = [{ text }]),
  patchProp: (node, name, _old, value) => node.props.set(name, value),
  parentNode: (node) => node.parent,
  nextSibling: (node) => node.parent.children[node.parent.children.indexOf(node) + 1],
  insertStaticContent(html, parent, anchor) {
    const node = { html }
    insert(node, parent, anchor)
    return [node, node]
  },
})

/** Mounts a Vue 3 component on plain objects: { tag, props, children }, { text } and { html }. */
export function mountVue3(component) {
  const root = { children: [] }
  const app = createApp(component)
  app.config.throwUnhandledErrorInProduction = true
  const vm = app.mount(root)
  return { vm, root, node: root.children[0] }
}
