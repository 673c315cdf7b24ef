// Each build that Node can load, as a function from a template to the messages of its errors.
import { Vue2, Vue3 } from '../support/runtimes.js'

const load = (file) => import(`../../dist/${file}.js`)

function throughCompile(version, { compile }, options) {
  return (template) => {
    const errors = []
    const onError = ({ message }) => errors.push(message)
    const result = compile(template, { ...options, onError, onWarn() {} })
    if (options.explain && !errors.length) void result.ast
    return version === 2 ? result.errors : errors
  }
}

/** `Vue.compile` as `install` leaves it. */
export async function pageCompiler(version, file) {
  const Vue = version === 2 ? Vue2 : Vue3
  ;(await load(file)).install(Vue)
  return Vue.compile
}

const throughInstall = (compile) => (template) => {
  const errors = []
  const report = (error) => errors.push(error.message ?? error)
  try {
    compile(template, { warn: report, onError: report, onWarn() {} })
  } catch (error) {
    // Vue 3 throws, too, when there is no code to run.
    if (!errors.length || !(error instanceof SyntaxError)) throw error
  }
  return errors
}

const OPTION_SETS = {
  2: {
    plain: {},
    tuned: { tuned: true },
    'explained, with its tree': { explain: true },
    hooked: { modules: [{ transformNode() {}, genData: () => '' }] },
  },
  3: {
    hoisted: { dev: false, hoistStatic: 'module' },
    prefixed: { hoistStatic: true, prefixIdentifiers: true, cacheHandlers: true, isTS: true },
    tuned: { tuned: true, hoistStatic: true, dev: false },
    'explained, with its tree': { explain: true, hoistStatic: true, dev: true },
  },
}

export async function buildsOf(version) {
  const complete = await load(`vue${version}.node`)
  const builds = Object.entries(OPTION_SETS[version]).map(([name, options]) => [
    name,
    throughCompile(version, complete, options),
  ])
  return {
    ...Object.fromEntries(builds),
    server: throughCompile(
      version,
      version === 2 ? { compile: complete.ssrCompile } : await load('vue3.ssr'),
      {},
    ),
    page: throughInstall(await pageCompiler(version, `vue${version}.browser`)),
    csp: throughInstall(await pageCompiler(version, `vue${version}.csp`)),
  }
}
