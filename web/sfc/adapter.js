// The official functions, each with a template compiler that is vuecc. Whatever vuecc cannot do as
// the official compiler would, a template with an error included, is done again without it.
import * as official from '@vue/compiler-sfc'
import { blockOf, rememberBlock } from './blocks.js'
import { StandIn } from './stand-in.js'

/** @typedef {Partial<official.SFCTemplateCompileOptions> & { vapor?: boolean }} TemplateOptions */

/** Older runtimes lack some of what this version's code calls. */
const [, patch] = /^3\.5\.(\d+)$/.exec(official.version) ?? []
const suitsRuntime = Number(patch) >= 48

/**
 * Null if it is known beforehand that the official compiler is needed.
 * @param {TemplateOptions} options
 */
function standInFor(options) {
  const { ast, vapor, compiler, compilerOptions, preprocessLang } = options
  if (!suitsRuntime || vapor || compiler || compilerOptions?.compatConfig) return null
  // The official compiler reads the tree in place of the text, unless that is to be preprocessed.
  if (!ast || preprocessLang) return new StandIn(options)
  const block = blockOf(ast, compilerOptions)
  return block ? new StandIn(options, block) : null
}

/** @type {typeof official.parse} */
export function parse(source, options) {
  const result = official.parse(source, options)
  rememberBlock(result, options)
  return result
}

/** Only the official compiler has its transformed tree. Copying a result must not ask for it. */
class Result {
  #options

  /**
   * @param {official.SFCTemplateCompileResults} result
   * @param {string} source
   * @param {official.SFCTemplateCompileOptions} options
   */
  constructor({ code, preamble, errors, tips, map }, source, options) {
    this.code = code
    this.preamble = preamble
    this.source = source
    this.errors = errors
    this.tips = tips
    this.map = map
    this.#options = options
  }

  /** @returns {official.SFCTemplateCompileResults['ast']} */
  get ast() {
    return (this.ast = official.compileTemplate(this.#options).ast)
  }

  set ast(ast) {
    Object.defineProperty(this, 'ast', { value: ast, writable: true })
  }
}

/** @type {typeof official.compileTemplate} */
export function compileTemplate(options) {
  const standIn = standInFor(options)
  const result = standIn && official.compileTemplate(standIn.addTo(options))
  if (!result || !standIn.hasCompiled) return official.compileTemplate(options)
  return new Result(result, standIn.block ? options.source : result.source, options)
}

/** @type {typeof official.compileScript} */
export function compileScript(descriptor, options) {
  const { template, scriptSetup } = descriptor
  const { inlineTemplate, templateOptions = {} } = options
  const isInlined = inlineTemplate && scriptSetup && template && !template.src
  const isVapor = 'vapor' in options && options.vapor
  const standIn = isInlined && !isVapor && standInFor({ ast: template.ast, ...templateOptions })
  if (standIn) {
    const ownOptions = { ...options, templateOptions: standIn.addTo(templateOptions) }
    const result = official.compileScript(descriptor, ownOptions)
    if (standIn.hasCompiled) return result
  }
  return official.compileScript(descriptor, options)
}
