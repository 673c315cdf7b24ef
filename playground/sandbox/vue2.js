// The stage for Vue 2: its runtime-only build, with vuecc for the templates of child components.
import Vue from 'vue2'
import { compile, install } from '../../web/entries/vue2.js'
import { compilerOptions } from '../compiler-options.js'
import { startStage } from './stage.js'

const VNODE_MAKERS = ['_c', '_v', '_e']

Vue.config.productionTip = Vue.config.devtools = false
install(Vue)

startStage((state, spy) => {
  /** @type {any} */
  const code = compile(state.template, compilerOptions(state))
  const render = new Function(code.render)
  const staticRenderFns = code.staticRenderFns.map(
    (/** @type {string} */ body) => new Function(body),
  )
  return (component, holder, onProblem) => {
    Vue.config.warnHandler = Vue.config.errorHandler = onProblem
    /** @type {any} */
    const options = { ...component, render: spy?.watching(render) ?? render, staticRenderFns }
    /** @type {any} */
    const vm = new Vue(options)
    if (spy) for (const name of VNODE_MAKERS) vm[name] = spy.counting(vm[name])
    vm.$mount(holder.appendChild(document.createElement('div')))
    return {
      renderAgain() {
        vm.$forceUpdate()
        return vm.$nextTick()
      },
      unmount: () => vm.$destroy(),
    }
  }
})
