// The stage for Vue 3: its runtime-only build, with vuecc for the templates of child components.
import * as runtime from 'vue'
import { compile, install } from '../../web/entries/vue3.js'
import { compilerOptions } from '../compiler-options.js'
import { guarded } from './loop-guard.js'
import { startStage } from './stage.js'

const VNODE_MAKERS = /** @type {const} */ ([
  'createBlock',
  'createCommentVNode',
  'createElementBlock',
  'createElementVNode',
  'createStaticVNode',
  'createTextVNode',
  'createVNode',
])

const Vue = { ...runtime }
install(Vue)

/**
 * The nearest options whose output `Function` can run. There is no script, so no name is bound.
 * @param {import('../state.js').State} state
 * @returns {Record<string, any>}
 */
function asFunctionBody(state) {
  const options = compilerOptions({
    ...state,
    options: { ...state.options, isTS: false, bindings: '' },
  })
  if (options.mode !== 'module') return options
  return { ...options, mode: 'function', prefixIdentifiers: true, scopeId: undefined }
}

/** @type {import('./stage.js').Load} */
function load(state, spy) {
  const options = asFunctionBody(state)
  const counted = spy ? VNODE_MAKERS.map((name) => [name, spy.counting(Vue[name])]) : []
  const { code } = compile(state.template, options)
  const render = new Function('Vue', guarded(code))({ ...Vue, ...Object.fromEntries(counted) })
  // This asks Vue for the proxy that unprefixed names are looked up on.
  if (!options.prefixIdentifiers) render._rc = true
  return (component, holder, handlers) => {
    const app = Vue.createApp({ ...component, render: spy?.watching(render) ?? render })
    Object.assign(app.config, handlers)
    app.mount(holder)
    return () => app.unmount()
  }
}

startStage({ Vue, load })
