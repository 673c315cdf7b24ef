// A build tool hands the official compiler the tree that `parse` made. vuecc needs the text, so
// this remembers which block each tree came from, and how it was read.

/**
 * @typedef {import('@vue/compiler-sfc').SFCParseOptions} ParseOptions
 * @typedef {{ file: string, content: string, start: import('../engine.js').Position }} Block
 * @typedef {Record<string, any>} Options
 */

const PARSER_OPTIONS = ['whitespace', 'comments', 'delimiters', 'isCustomElement']

/** These change a tree in ways that vuecc cannot follow. */
const FOREIGN_OPTIONS = (
  'parseMode ns getNamespace isNativeTag isVoidTag isPreTag isIgnoreNewlineTag ' +
  'isBuiltInComponent compatConfig'
).split(' ')

/** @type {WeakMap<object, Block & { options: Options }>} */
const blocks = new WeakMap()

/**
 * @param {import('@vue/compiler-sfc').SFCParseResult} result
 * @param {ParseOptions} [parseOptions]
 */
export function rememberBlock({ descriptor: { source: file, template }, errors }, parseOptions) {
  if (!template?.ast || errors.length || parseOptions?.compiler) return
  const { ast, lang, loc } = template
  /** @type {Options} */
  const options = parseOptions?.templateParseOptions ?? {}
  const startTag = file.slice(file.lastIndexOf('<template', loc.start.offset - 1), loc.start.offset)
  const isPlain = (!lang || lang === 'html') && !startTag.includes('v-pre')
  if (isPlain && !FOREIGN_OPTIONS.some((name) => options[name]))
    blocks.set(ast, { file, content: loc.source, start: loc.start, options })
}

/**
 * Undefined unless vuecc, given `options`, would read the block as it was read for `ast`.
 * @param {object} ast
 * @param {Options} [options]
 * @returns {Block | undefined}
 */
export function blockOf(ast, options = {}) {
  const block = blocks.get(ast)
  return block && PARSER_OPTIONS.every((name) => options[name] === block.options[name])
    ? block
    : undefined
}
