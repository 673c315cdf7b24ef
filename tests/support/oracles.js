// The official compilers. Each build is loaded apart from Node's module cache with NODE_ENV
// inlined, as a bundler would, so development and production builds can share one process.
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { compileFunction } from 'node:vm'

const require = createRequire(import.meta.url)

// Vue 2 prints one of its warnings instead of returning it.
const QUIET = { error() {}, warn() {} }

function load(specifier, mode, dependencies = {}) {
  const filename = require.resolve(specifier)
  const source = readFileSync(filename, 'utf8').replaceAll('process.env.NODE_ENV', `'${mode}'`)
  const requireBeside = createRequire(filename)
  const exports = {}
  const run = compileFunction(source, ['exports', 'require', 'console'], { filename })
  run(exports, (name) => dependencies[name] ?? requireBeside(name), QUIET)
  return exports
}

function loadVue3(mode) {
  const suffix = mode === 'production' ? 'cjs.prod.js' : 'cjs.js'
  const loaded = {}
  for (const name of ['shared', 'compiler-core', 'compiler-dom']) {
    loaded[`@vue/${name}`] = load(`@vue/${name}/dist/${name}.${suffix}`, mode, loaded)
  }
  return loaded['@vue/compiler-dom']
}

function loadVue3ForBrowsers() {
  const source = readFileSync(require.resolve('@vue/compiler-dom/dist/compiler-dom.global.prod.js'))
  return compileFunction(`${source};return VueCompilerDOM`)()
}

function once(make) {
  let value
  return () => (value ??= make())
}

// The package's index refuses to load beside Vue 3.
const VUE2 = 'vue-template-compiler/build.js'

export const official = {
  vue2: once(() => load(VUE2, 'development')),
  vue2Production: once(() => load(VUE2, 'production')),
  vue3: once(() => loadVue3('development')),
  vue3Production: once(() => loadVue3('production')),
  vue3Browser: once(loadVue3ForBrowsers),
}
