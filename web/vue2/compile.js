import engine from 'engine:vue2'
import { ERROR, TIP, AST, EXPLAIN, SOURCE_RANGES, SSR, TUNED } from '../boundary.js'
import { readOptions } from '../options.js'
import { explanationOf, withPlace } from '../results.js'
import { readHooks, runWithHooks } from './hooks.js'
import { allReaders } from './options.js'
import { serverReaders } from './server.js'
import { Tree } from './tree.js'

/** A base class that returns a given object lets a subclass put private fields on that object. */
class Adopter {
  /** @param {object} result */
  constructor(result) {
    return result
  }
}

/**
 * `ast` is an own property, so that it survives a spread. One accessor that finds its state in a
 * private field is four times cheaper to add than a fresh pair of closures.
 */
class LazyAst extends Adopter {
  #build
  /** @type {unknown} */
  #ast

  /** @param {object} result @param {(() => unknown) | null} build */
  constructor(result, build) {
    super(result)
    this.#build = build
    Object.defineProperty(result, 'ast', LazyAst.#accessor)
  }

  /** @type {PropertyDescriptor & ThisType<LazyAst>} */
  static #accessor = {
    enumerable: true,
    configurable: true,
    get() {
      if (this.#build) this.#ast = this.#build()
      this.#build = null
      return this.#ast
    },
    set(ast) {
      this.#build = null
      this.#ast = ast
    },
  }
}

/** @type {(template: string, request: import('../engine.js').Request) => unknown} */
function compileForAst(template, { flags, texts }) {
  flags = (flags | AST) & ~(TUNED | EXPLAIN)
  const { ast } = engine(template, { flags, texts, ask: null })
  return ast ? new Tree().apply(JSON.parse(ast)) : undefined
}

/** @param {import('../engine.js').Diagnostic} diagnostic */
const withRange = (diagnostic) =>
  withPlace(
    {
      msg: diagnostic.message,
      ...(diagnostic.start && { start: diagnostic.start.offset }),
      ...(diagnostic.end && { end: diagnostic.end.offset }),
    },
    diagnostic,
  )

/** @type {(diagnostic: import('../engine.js').Diagnostic, hasRange: unknown) => unknown} */
export const entryOf = (diagnostic, hasRange) =>
  hasRange ? withRange(diagnostic) : diagnostic.message

/**
 * @param {string} template
 * @param {import('../options.js').Settings} settings
 * @param {object} [options]
 */
function compileWith(template, settings, options) {
  const hooks = readHooks(options)
  const hooked = hooks && runWithHooks(engine, template, settings, hooks, options ?? {})
  const { code, staticFns, diagnostics } = hooked?.output ?? engine(template, settings)
  /** @type {Record<string, any>} */
  const result = { render: code, staticRenderFns: staticFns, errors: [], tips: [] }
  for (const diagnostic of diagnostics) {
    const entry = entryOf(diagnostic, settings.flags & SOURCE_RANGES)
    if (diagnostic.severity === ERROR) result.errors.push(entry)
    if (diagnostic.severity === TIP) result.tips.push(entry)
  }
  if (settings.flags & EXPLAIN) result.explanation = explanationOf(diagnostics)
  new LazyAst(result, hooked?.getAst ?? (() => compileForAst(template, settings)))
  return result
}

/** @type {(template: string, options?: object) => Record<string, any>} */
export const compile = (template, options) =>
  compileWith(template, readOptions(template, options, allReaders, 0), options)

/** @type {typeof compile} */
export const ssrCompile = (template, options) =>
  compileWith(template, readOptions(template, options, serverReaders, SSR), options)
