// The other compilers, as production builds.
import { createRequire } from 'node:module'
import { fetchPackage } from '../support/packages.js'

const require = createRequire(import.meta.url)

const VIZE_PLATFORMS = {
  'linux x64': 'linux-x64-gnu',
  'linux arm64': 'linux-arm64-gnu',
  'darwin x64': 'darwin-x64',
  'darwin arm64': 'darwin-arm64',
}

/** Vize's native addon. It is large, so it is fetched only for the race. */
export function loadVize() {
  const platform = VIZE_PLATFORMS[`${process.platform} ${process.arch}`]
  return platform && require(fetchPackage(`@vizejs/native-${platform}@0.859.0`))
}

/** Vue 3's full build, whose `compile` keeps a cache. */
export const loadVue3 = () => require('vue/dist/vue.cjs.prod.js')

export const loadVue3Runtime = () => require('@vue/runtime-dom/dist/runtime-dom.cjs.prod.js')

/** The modules that vue-loader adds for asset URLs. Vue 2's SFC compiler hands them to a compiler. */
export function loadAssetModules() {
  let modules
  const compile = (_source, options) => {
    modules = options.modules
    return { errors: ['only the options were wanted'] }
  }
  const { compileTemplate } = require('vue2/compiler-sfc')
  compileTemplate({
    source: '',
    filename: 'a.vue',
    transformAssetUrls: true,
    compiler: { compile },
  })
  return modules
}
