import engine from 'engine:vue3'
import {
  ERROR,
  TIP,
  AST,
  CACHE_HANDLERS,
  DEV,
  EXPLAIN,
  MODULE,
  OPTIONS_FILENAME,
  OPTIONS_TEXT_BEFORE,
  PREFIX_IDENTIFIERS,
  SOURCE_MAP,
  TUNED,
  TYPESCRIPT,
} from '../boundary.js'
import { demand, readOptions } from '../options.js'
import { explanationOf } from '../results.js'
import { isForBuild } from './build-options.js'
import { toError } from './errors.js'
import { allReaders, withDefaultComments } from './options.js'

/** Deno would stop to ask for a variable that it was not allowed to read. */
function isProduction() {
  const { process, Deno } = /** @type {any} */ (globalThis)
  const permission = Deno?.permissions?.querySync?.({ name: 'env', variable: 'NODE_ENV' })
  return (permission?.state ?? 'granted') === 'granted' && process?.env?.NODE_ENV === 'production'
}

/** As Vue does, it reads this once. */
export const defaultFlags = /* @__PURE__ */ (() => (isProduction() ? 0 : DEV))()

class Result {
  #template
  #request
  /** @type {object | undefined} */
  #ast
  preamble = ''
  /** @type {object | undefined} */
  map = undefined

  /**
   * @param {string} code
   * @param {string} template
   * @param {import('../engine.js').Request} request
   */
  constructor(code, template, request) {
    this.code = code
    this.#template = template
    this.#request = request
  }

  /** The parsed tree, made when it is first read. */
  get ast() {
    const template = this.#template
    const request = this.#request
    return (this.#ast ??= JSON.parse(
      engine(template, { ...request, flags: request.flags | AST }).ast || 'null',
      (key, value) => {
        if (key === 'loc') value.source = template.slice(value.start.offset, value.end.offset)
        return value
      },
    ))
  }
}

/**
 * @param {string} template
 * @param {object} [options]
 */
export function compile(template, options) {
  const settings = readOptions(template, options, allReaders, defaultFlags)
  const flags = (settings.flags = withDefaultComments(settings))
  const conflicts =
    flags & TUNED && flags & (PREFIX_IDENTIFIERS | MODULE | CACHE_HANDLERS | TYPESCRIPT)
  demand(!conflicts, 'tuned', 'off with prefixIdentifiers, module mode, cacheHandlers or isTS')
  const conflict = flags & TUNED && isForBuild(settings)
  demand(!conflict, 'tuned', 'off with bindingMetadata, inline, sourceMap or transformAssetUrls')
  return compileWith(template, settings)
}

/**
 * @param {string} template
 * @param {import('../options.js').Settings} settings
 */
export function compileWith(template, settings) {
  const { code, diagnostics, staticFns: buildTexts } = engine(template, settings)
  const { flags } = settings

  const { onError, onWarn } = settings
  for (const diagnostic of diagnostics) {
    if (diagnostic.severity === ERROR) {
      const error = toError(template, diagnostic)
      if (!onError) throw error
      onError(error)
    } else if (diagnostic.severity === TIP) {
      if (onWarn) onWarn(toError(template, diagnostic))
      else console.warn(`[Vue warn] ${diagnostic.message}`)
    }
  }
  const result = new Result(code, template, settings)
  if (buildTexts.length) {
    const [preamble, mappings, names] = buildTexts
    result.preamble = preamble
    if (flags & SOURCE_MAP) {
      result.map = {
        version: 3,
        sources: [settings.texts?.[OPTIONS_FILENAME] ?? 'template.vue.html'],
        names: names ? names.split(',') : [],
        mappings,
        sourcesContent: [(settings.texts?.[OPTIONS_TEXT_BEFORE] ?? '') + template],
      }
    }
  }
  return flags & EXPLAIN
    ? Object.assign(result, { explanation: explanationOf(diagnostics) })
    : result
}
