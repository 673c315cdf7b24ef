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

/** @type {(result: object, ast: unknown) => unknown} */
function keepTree(result, ast) {
  Object.defineProperty(result, 'ast', { value: ast, writable: true })
  return ast
}

/** @type {typeof official.compileTemplate} */
export function compileTemplate(options) {
  const standIn = standInFor(options)
  const result = standIn && official.compileTemplate(standIn.addTo(options))
  if (!result || !standIn.hasCompiled) return official.compileTemplate(options)
  const { code, preamble, errors, tips, map } = result
  const source = standIn.block ? options.source : result.source
  const own = { code, preamble, source, errors, tips, map }
  // Only the official compiler has its transformed tree. Copying the result must not ask for it.
  return Object.defineProperty(own, 'ast', {
    configurable: true,
    get: () => keepTree(own, official.compileTemplate(options).ast),
    set(ast) {
      keepTree(own, ast)
    },
  })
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
