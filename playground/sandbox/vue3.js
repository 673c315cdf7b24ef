// The stage for Vue 3: its runtime-only build, with vuecc for the templates of child components.
import * as runtime from 'vue'
import { compile, install } from '../../web/entries/vue3.js'
import { compilerOptions } from '../compiler-options.js'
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
 * The nearest options whose output `Function` can run.
 * @param {import('../state.js').State} state
 * @returns {Record<string, any>}
 */
function asFunctionBody(state) {
  const options = compilerOptions({ ...state, options: { ...state.options, isTS: false } })
  if (options.mode !== 'module') return options
  return { ...options, mode: 'function', prefixIdentifiers: true, scopeId: undefined }
}

startStage((state, spy) => {
  const options = asFunctionBody(state)
  const counted = spy ? VNODE_MAKERS.map((name) => [name, spy.counting(Vue[name])]) : []
  const { code } = compile(state.template, options)
  const render = new Function('Vue', code)({ ...Vue, ...Object.fromEntries(counted) })
  // This asks Vue for the proxy that unprefixed names are looked up on.
  if (!options.prefixIdentifiers) render._rc = true
  return (component, holder, onProblem) => {
    const app = Vue.createApp({ ...component, render: spy?.watching(render) ?? render })
    app.config.warnHandler = app.config.errorHandler = onProblem
    const vm = app.mount(holder)
    return {
      renderAgain() {
        vm.$forceUpdate()
        return vm.$nextTick()
      },
      unmount: () => app.unmount(),
    }
  }
})
