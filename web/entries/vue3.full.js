// Stands in for Vue's full build as an ES module: all of the runtime, with vuecc installed.
import * as runtime from '@vue/runtime-dom'
import engine from 'engine:vue3.mount'
import { evaluate } from '../backend.js'
import { installer, installOrRefuse } from '../install.js'
import { adapter } from '../vue3/install.js'

export * from '@vue/runtime-dom'
export { cacheStats, clearCache } from '../cache.js'

const backend = { engine, toFunction: evaluate }
/** @type {any} A copy, since a module's exports cannot be replaced. */
const Vue = { ...runtime }
installOrRefuse(adapter, backend, Vue)?.()

export const { createApp, createSSRApp } = Vue

/** @type {import('../vue3/install.js').CompileToFunction} */
export const compile = (template, options) => Vue.compile(template, options)

/**
 * Takes `(options)`, or `(Vue, options)` as the other entries do.
 * @param {any} [first]
 * @param {object} [options]
 */
export const install = (first, options = first?.version ? undefined : first) =>
  installer(adapter, backend)(Vue, options)
