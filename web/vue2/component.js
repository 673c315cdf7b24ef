// `parseComponent`: gives the blocks that src/vue2/blocks.c finds their official shape.
import engine from 'engine:vue2'
import { BLOCKS } from '../boundary.js'
import { demand, isString } from '../options.js'
import { entryOf } from './compile.js'

/** @typedef {Record<string, any>} Block */

/**
 * Stands for all that comes before the block, so that its lines keep their numbers.
 * @type {(before: string, block: Block, pad: unknown) => string}
 */
function padding(before, { type, lang }, pad) {
  if (pad === 'space') return before.replace(/./g, ' ')
  return (type === 'script' && !lang ? '//\n' : '\n').repeat(before.split('\n').length - 1)
}

/**
 * @param {string} source
 * @param {Block} block
 * @param {string | undefined} unindented
 * @param {Record<string, any>} options
 */
function contentOf(source, block, unindented, options) {
  const raw = source.slice(block.start, block.end)
  // De-indenting a script would change its template literals.
  const isScript = block.type === 'script' && /^([jt]sx?)?$/.test(block.lang ?? '')
  const deindents = options.deindent === true || (options.deindent !== false && !isScript)
  const pads = options.pad && block.type !== 'template'
  return (
    (pads ? padding(source.slice(0, block.start), block, options.pad) : '') +
    (deindents ? (unindented ?? raw) : raw)
  )
}

/**
 * @param {string} source
 * @param {Record<string, any> | null} [options]
 */
export function parseComponent(source, options) {
  demand(isString(source), 'source', 'a string')
  options ??= {}
  const { ast, diagnostics } = engine(source, { flags: BLOCKS, texts: null, ask: null })
  /** @type {Record<string, any>} */
  const file = {
    source,
    filename: 'anonymous.vue',
    template: null,
    script: null,
    scriptSetup: null,
    styles: [],
    customBlocks: [],
    cssVars: [],
    errors: diagnostics.map((diagnostic) => entryOf(diagnostic, options.outputSourceRange)),
    shouldForceReload: null,
  }
  for (const { type, attrs, start, end, unindented } of JSON.parse(ast || '[]')) {
    /** @type {[string, string][]} */
    const pairs = attrs
    const values = Object.fromEntries(pairs.map(([name, value]) => [name, value || true]))
    /** @type {Block} */
    const block = { type, content: '', start, end: end ?? 0, attrs: values }
    if (isString(values.src)) block.src = values.src
    const isStandard = /^(template|script|style)$/i.test(type)
    for (const [name, value] of isStandard ? pairs : []) {
      if (name === 'lang') block.lang = value
      if (name === 'scoped') block.scoped = true
      if (name === 'module') block.module = value || true
    }
    if (type === 'script' && values.setup) block.setup = values.setup
    if (end !== undefined) block.content = contentOf(source, block, unindented, options)

    if (!isStandard) file.customBlocks.push(block)
    else if (type === 'style') file.styles.push(block)
    else file[block.setup ? 'scriptSetup' : type] = block
  }
  return file
}
