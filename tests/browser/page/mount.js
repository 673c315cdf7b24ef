// Mounts a case on either Vue version, in one of the ways that a page can supply a template.
import { createRootOptions, isVue2 } from './fixture.js'

const { Vue } = window

/** Where Vue's errors, warnings and renders go; the driver sets these. */
export const hooks = { onError: null, onWarning: null, onRender: null }

function countRender() {
  hooks.onRender(this)
}
const renderCounter = { beforeMount: countRender, beforeUpdate: countRender }

function configure(config) {
  config.errorHandler = (error, _vm, where) => hooks.onError(error, where)
  config.warnHandler = (message) => hooks.onWarning(message)
}

if (isVue2) {
  configure(Vue.config)
  Object.assign(Vue.config, { productionTip: false, devtools: false })
  Vue.config.ignoredElements = ['x-native']
  Vue.mixin(renderCounter)
  Vue.prototype.$plugin = 'plugin'
}

let holderCount = 0

function templateOption({ form, template }) {
  if (form === 'dom') return undefined
  if (form !== 'selector' && form !== 'node') return template
  const holder = document.createElement(form === 'node' ? 'div' : 'script')
  holder.innerHTML = template
  if (form === 'node') return holder
  Object.assign(holder, { type: 'text/x-template', id: `holder-${holderCount++}` })
  document.head.append(holder)
  return `#${holder.id}`
}

function mountVue2(testCase, options, container) {
  const { delimiters, comments } = testCase.options ?? {}
  const target = container.firstElementChild ?? container.appendChild(document.createElement('p'))
  if (testCase.form === 'hydrate') target.setAttribute('data-server-rendered', 'true')
  const vm = new Vue({ ...options, delimiters, comments }).$mount(target)
  return { vm, unmount: () => vm.$destroy() }
}

function mountVue3(testCase, options, container) {
  const app = (testCase.form === 'hydrate' ? Vue.createSSRApp : Vue.createApp)(options)
  const { customElements, ...compilerOptions } = testCase.options ?? {}
  if (customElements) compilerOptions.isCustomElement = (tag) => customElements.includes(tag)
  configure(app.config)
  Object.assign(app.config.compilerOptions, compilerOptions)
  Object.assign(app.config.globalProperties, { $plugin: 'plugin', _plugin: 'hidden plugin' })
  app.mixin(renderCounter)
  return { vm: app.mount(container), unmount: () => app.unmount() }
}

export function mount(testCase, container) {
  if (testCase.form === 'dom') container.innerHTML = testCase.template
  if (testCase.form === 'hydrate') container.innerHTML = testCase.serverHtml
  const options = { ...createRootOptions(testCase), template: templateOption(testCase) }
  const serverNodes = [...container.children]
  return { ...(isVue2 ? mountVue2 : mountVue3)(testCase, options, container), serverNodes }
}

// Vue 3's server marks each fragment with two comments where the client puts empty text.
function markFragments(vnode) {
  if (vnode.component) return markFragments(vnode.component.subTree)
  if (vnode.type === Vue.Fragment) {
    vnode.el?.replaceWith(new Comment('['))
    vnode.anchor?.replaceWith(new Comment(']'))
  }
  if (Array.isArray(vnode.children)) vnode.children.filter(Vue.isVNode).forEach(markFragments)
}

/** The markup that a server would send for this case. */
export function renderServerHtml(testCase) {
  const container = document.createElement('div')
  const { vm } = mount({ ...testCase, form: 'string' }, container)
  if (!isVue2) markFragments(vm.$.subTree)
  return container.innerHTML
}

/** Vue 3 keeps one count of reasons not to track blocks, which an error in a render can upset. */
export function tracksBlocks() {
  if (isVue2) return true
  const tracks = () => Boolean((Vue.openBlock(), Vue.createElementBlock('p')).dynamicChildren)
  Vue.setBlockTracking(-1)
  const stops = !tracks()
  Vue.setBlockTracking(1)
  return stops && tracks()
}
