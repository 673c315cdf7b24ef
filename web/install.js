// What `install` does on both versions: it changes Vue only if it can serve it.
import { demand } from './options.js'
import { logError } from './report.js'

/**
 * One version's side of installing.
 * @typedef {object} Adapter
 * @property {RegExp} versions The runtimes that its code is right for.
 * @property {string} versionNames
 * @property {(backend: import('./backend.js').Backend, Vue: any, options?: object) => void} attach
 */

/** @type {(adapter: Adapter, backend: import('./backend.js').Backend, Vue: any) => string | void} */
function findObstacle({ versions, versionNames }, backend, Vue) {
  const name = Vue.configureCompat ? '@vue/compat' : 'Vue'
  if (Vue.configureCompat || !versions.test(Vue.version))
    return `This build of vuecc needs Vue ${versionNames}, not ${name} ${Vue.version}.`
  try {
    backend.engine('', { flags: 0, texts: null, ask: null })
  } catch (error) {
    return `This browser cannot run vuecc's WebAssembly: ${error}`
  }
}

/**
 * @param {Adapter} adapter
 * @param {import('./backend.js').Backend} backend
 * @returns {(Vue: any, options?: object) => void}
 */
export const installer = (adapter, backend) => (Vue, options) => {
  demand(Vue?.version, 'Vue', "Vue 2's constructor, or all of Vue 3's exports")
  const obstacle = findObstacle(adapter, backend, Vue)
  if (!obstacle) adapter.attach(backend, Vue, options)
  // A runtime-only build has no `compile`, or a stub that takes nothing.
  else if (!Vue.compile?.length || Vue.compile.isStub) throw new Error(obstacle)
}

/**
 * For a file that installs as it loads. Where it cannot, mounts leave the markup alone.
 * @param {Adapter} adapter
 * @param {import('./backend.js').Backend} backend
 * @param {any} Vue
 * @param {object} [options]
 * @returns {(() => unknown) | void} After a failure, a function that says why, once.
 */
export function installOrRefuse(adapter, backend, Vue, options) {
  try {
    installer(adapter, backend)(Vue, options)
  } catch (error) {
    let { message } = /** @type {Error} */ (error)
    /** An engine that gives no code. */
    const refuse = () => {
      if (message) logError(message)
      message = ''
      return { code: '', staticFns: [], diagnostics: [], ast: '', hasReusableRows: false }
    }
    try {
      adapter.attach({ ...backend, engine: refuse }, Vue)
      Vue.compile.isStub = true
    } catch {
      // It is another major version, whose mounts this file cannot reach.
    }
    return refuse
  }
}
