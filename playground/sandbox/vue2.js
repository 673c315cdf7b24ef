// The stage for Vue 2: its runtime-only build, with vuecc for the templates of child components.
import Vue, * as exported from 'vue2'
import { compile, install } from '../../web/entries/vue2.js'
import { compilerOptions } from '../compiler-options.js'
import { guarded } from './loop-guard.js'
import { startStage } from './stage.js'

const VNODE_MAKERS = ['_c', '_v', '_e']

Vue.config.productionTip = Vue.config.devtools = false
install(Vue)

/** @param {string} body */
const functionFrom = (body) => new Function(guarded(body))

/** @type {import('./stage.js').Load} */
function load(state, spy) {
  /** @type {any} */
  const code = compile(state.template, compilerOptions(state))
  const render = functionFrom(code.render)
  const staticRenderFns = code.staticRenderFns.map(functionFrom)
  return (component, holder, handlers) => {
    Object.assign(Vue.config, handlers)
    /** @type {any} */
    const options = { ...component, render: spy?.watching(render) ?? render, staticRenderFns }
    /** @type {any} */
    const vm = new Vue(options)
    if (spy) for (const name of VNODE_MAKERS) vm[name] = spy.counting(vm[name])
    vm.$mount(holder.appendChild(document.createElement('div')))
    return () => vm.$destroy()
  }
}

// Vue's script-tag build has `ref` and the like on the constructor. Its module exports them.
startStage({ Vue: Object.assign(Vue, { ...exported, ...Vue }), load })
