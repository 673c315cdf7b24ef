// The `compiler` that @vue/compiler-sfc is given, for one template.
import { parse } from '@vue/compiler-sfc'
import { compile, compileForServer } from '../entries/vue3.js'

/** @typedef {import('../engine.js').Position} Position */

/** @type {boolean | undefined} */
let isDevelopment

/** The official build was chosen when it was loaded, and only a development one keeps comments. */
const isOfficialDevelopment = () =>
  (isDevelopment ??= !!parse('<template><!----></template>').descriptor.template?.ast?.children[0])

/** @type {(at: Position, start: Position) => Position} */
const inFile = (at, start) => ({
  column: at.line === 1 ? at.column + start.column - 1 : at.column,
  line: at.line + start.line - 1,
  offset: at.offset + start.offset,
})

/** @param {Position} start A map needs only the lines and columns that come before a block. */
const blankUpTo = ({ line, column }) => '\n'.repeat(line - 1) + ' '.repeat(column - 1)

/**
 * @vitejs/plugin-vue gets an inline template's warnings through a transform that acts only on the
 * root, where it replaces `onWarn`. It changes no code, so it is no reason to decline.
 * @param {Function} transform
 */
const isWarningCollector = (transform) =>
  transform.name === 'collectWarnings' &&
  /^[^{]*\{\s*if \(node !== context\.root\) return\b/.test(`${transform}`)

const NOTHING = { code: '() => {}', preamble: '' }

export class StandIn {
  hasCompiled = false

  /**
   * @param {import('./adapter.js').TemplateOptions} options
   * @param {import('./blocks.js').Block} [block] Without it, the text given to `compile` counts.
   */
  constructor({ transformAssetUrls, ssr }, block) {
    this.compileText = ssr ? compileForServer : compile
    this.block = block
    this.transformAssetUrls = transformAssetUrls ?? true
  }

  /**
   * The official asset transforms would hide their settings, so they are left out. With a block,
   * places are already the file's, and need no second mapping.
   * @type {<T>(options: T) => T}
   */
  addTo(options) {
    /** @type {any} */
    const own = { ...options, compiler: this, transformAssetUrls: false }
    if (this.block) {
      own.source = this.block.file
      own.inMap = undefined
    }
    return own
  }

  /**
   * @param {string} source
   * @param {Record<string, any>} options Made for this call, so it may be changed.
   */
  compile(source, options) {
    const { block } = this
    const context = { root: { source }, onWarn: options.onWarn }
    const [first, ...others] = options.nodeTransforms
    if (first && isWarningCollector(first)) {
      first(context.root, context)
      options.nodeTransforms = others
    }
    /** @type {any[]} */
    const warnings = []
    options.dev = isOfficialDevelopment()
    options.transformAssetUrls = this.transformAssetUrls
    options.onError = undefined
    options.onWarn = (/** @type {unknown} */ warning) => warnings.push(warning)
    if (block && options.sourceMap) options.textBefore = blankUpTo(block.start)
    let result
    try {
      result = this.compileText(block ? block.content : source, options)
    } catch {
      // An error, or an option that vuecc lacks: the official compiler has the last word on both.
      return NOTHING
    }
    this.hasCompiled = true
    for (const warning of warnings) {
      const { loc } = warning
      if (block && loc) {
        loc.start = inFile(loc.start, block.start)
        loc.end = inFile(loc.end, block.start)
      }
      context.onWarn(warning)
    }
    const { code, preamble, map } = result
    if (block && map) Object.assign(map, { sourcesContent: [block.file] })
    // `compileScript` asks one thing of the tree: whether the preamble imports `unref`.
    const has = () => /^.*\b_unref\b/.test(preamble)
    return { code, preamble, map, ast: { helpers: { has } } }
  }

  /**
   * `compileScript` wants a fresh tree if the official compiler has transformed the first. A root of
   * its own keeps this one apart from that in the cache.
   * @param {string} file
   * @param {object} templateParseOptions
   */
  parse(file, templateParseOptions) {
    const options = { sourceMap: false, sourceRoot: 'vuecc', templateParseOptions }
    const children = parse(file, options).descriptor.template?.ast?.children
    return { children: [{ type: 1, tag: 'template', children }] }
  }
}
