// Runs a compiler on a case and reduces what it says to an outcome that can be compared:
// { code: [pieces], errors: [places], warnings: [places] }, or { thrown, errors? }.
import { createContext, Script } from 'node:vm'
import { official } from '../support/oracles.js'

const TIME_LIMIT_MS = 5000
const watched = { context: createContext({ job: null }), script: new Script('job()') }

// The time limit turns a compiler that hangs into a reported case.
function attempt(job) {
  watched.context.job = job
  try {
    return watched.script.runInContext(watched.context, { timeout: TIME_LIMIT_MS })
  } catch (thrown) {
    return { thrown }
  }
}

const INVALID_NESTING = 105 // the official warning has no code

export const vue2Place = ({ start, end }) => ({ start: start ?? null, end: end ?? null })

export function vue3Place({ code, loc }) {
  const point = (at) => (at ? `${at.offset} (${at.line}:${at.column})` : null)
  return { code: code ?? INVALID_NESTING, start: point(loc?.start), end: point(loc?.end) }
}

export function vue2Outcome({ render, staticRenderFns, errors, tips }) {
  const places = (list) => list.map((item) => (typeof item === 'string' ? {} : vue2Place(item)))
  return { code: [render, ...staticRenderFns], errors: places(errors), warnings: places(tips) }
}

function compileVue3(compiler, template, { isCustomElement: tags, ...options }, errors) {
  const warnings = []
  const { code } = compiler.compile(template, {
    ...options,
    ...(tags && { isCustomElement: (tag) => tags.includes(tag) }),
    onError: (error) => errors.push(vue3Place(error)),
    onWarn: (warning) => warnings.push(vue3Place(warning)),
  })
  return { code: [code], errors, warnings }
}

/** The outcome from a module with the official `compile`. */
export function outcomeOf(compiler, { version, template, options }) {
  const method = options.ssr ? 'ssrCompile' : 'compile'
  if (version === 2) return attempt(() => vue2Outcome(compiler[method](template, { ...options })))
  const errors = []
  const compile = () => compileVue3(compiler, template, { dev: false, ...options }, errors)
  return { errors, ...attempt(compile) }
}

export function officialOutcome(testCase, compilers = official) {
  const { dev, ssr } = testCase.options
  const vue3 = `vue3${ssr ? 'Server' : ''}${dev ? '' : 'Production'}`
  return outcomeOf(compilers[testCase.version === 2 ? 'vue2' : vue3](), testCase)
}
