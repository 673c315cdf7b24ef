// The official compilers. Each build is loaded apart from Node's module cache with NODE_ENV
// inlined, as a bundler would, so development and production builds can share one process.
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { compileFunction } from 'node:vm'

const require = createRequire(import.meta.url)

// Vue 2 prints one of its warnings instead of returning it.
const QUIET = { error() {}, warn() {} }

function load(specifier, mode, dependencies = {}, edit = String) {
  const filename = require.resolve(specifier)
  const source = readFileSync(filename, 'utf8').replaceAll('process.env.NODE_ENV', `'${mode}'`)
  const requireBeside = createRequire(filename)
  const exports = {}
  const run = compileFunction(edit(source), ['exports', 'require', 'console'], { filename })
  run(exports, (name) => dependencies[name] ?? requireBeside(name), QUIET)
  return exports
}

/** `editOf` gives, for a package's name, what to do to its source. */
export function loadVue3(mode, wanted = 'compiler-dom', editOf = () => String) {
  const suffix = mode === 'production' ? 'cjs.prod.js' : 'cjs.js'
  const loaded = {}
  for (const name of new Set(['shared', 'compiler-core', 'compiler-dom', wanted])) {
    const file = `${name}.${name === 'compiler-ssr' ? 'cjs.js' : suffix}`
    loaded[`@vue/${name}`] = load(`@vue/${name}/dist/${file}`, mode, loaded, editOf(name))
  }
  return loaded[`@vue/${wanted}`]
}

function loadVue3ForBrowsers() {
  const source = readFileSync(require.resolve('@vue/compiler-dom/dist/compiler-dom.global.prod.js'))
  return compileFunction(`${source};return VueCompilerDOM`)()
}

export function once(make) {
  let value
  return () => (value ??= make())
}

// The package's index refuses to load beside Vue 3.
export const loadVue2 = (...how) => load('vue-template-compiler/build.js', ...how)

export const official = {
  vue2: once(() => loadVue2('development')),
  vue2Production: once(() => loadVue2('production')),
  vue3: once(() => loadVue3('development')),
  vue3Production: once(() => loadVue3('production')),
  vue3Server: once(() => loadVue3('development', 'compiler-ssr')),
  vue3ServerProduction: once(() => loadVue3('production', 'compiler-ssr')),
  vue3Browser: once(loadVue3ForBrowsers),
}
