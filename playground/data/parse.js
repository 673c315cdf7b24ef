// Reads the data editor's text, without running it. It may be an object, an object's members with
// no braces around them, or a module with a default export.
import { parse } from 'acorn'
import { applyEdits } from './edits.js'

/**
 * @typedef {import('./edits.js').Edit} Edit
 * @typedef {import('./edits.js').Edited & { tree: import('acorn').Program }} Parsed As a module.
 */

/** A mistake in the data, at `offset` in its text if that is known. */
export class DataError extends Error {
  /** @param {string} message @param {number} [offset] */
  constructor(message, offset) {
    super(message)
    this.offset = offset
  }
}

/**
 * It is read as a script, so that code which strict mode forbids still runs.
 * @type {(code: string) => import('acorn').Program}
 */
export const parseScript = (code) =>
  parse(code, {
    ecmaVersion: 'latest',
    allowImportExportEverywhere: true,
    allowReturnOutsideFunction: true,
  })

/** @type {(source: string) => Edit[][]} What would make each form a module. */
function wrappingsFor(source) {
  const end = source.trimEnd().replace(/;$/, '').length
  const object = [{ from: 0, insert: 'export default ' }]
  const members = [
    { from: 0, insert: 'export default {' },
    { from: end, to: source.length, insert: '\n}' },
  ]
  return /\bexport\s+default\b/.test(source) ? [[], object, members] : [object, members]
}

/** @type {(tree: import('acorn').Program, isWrapped: boolean) => void} */
function checkStatements({ body, end }, isWrapped) {
  /** @type {(message: string, pos: number) => never} */
  const fail = (message, pos) => {
    throw Object.assign(new SyntaxError(message), { pos })
  }
  const statements = body.filter(({ type }) => type !== 'EmptyStatement')
  if (isWrapped && statements.length > 1)
    fail('Unexpected text after the object', statements[1].start)
  for (const node of statements) {
    if (node.type === 'ImportDeclaration' && node.source.value !== 'vue')
      fail("Only 'vue' can be imported", node.source.start)
    if (node.type === 'ExportNamedDeclaration' || node.type === 'ExportAllDeclaration')
      fail('Only a default export is read', node.start)
  }
  if (!statements.some(({ type }) => type === 'ExportDefaultDeclaration'))
    fail('There is no default export', end)
}

/**
 * Throws a `DataError`. The form that was read furthest is taken to be the one that was meant.
 * @param {string} source
 * @returns {Parsed}
 */
export function parseData(source) {
  /** @type {{ message: string, offset: number }[]} */
  const failures = []
  for (const wrapping of wrappingsFor(source)) {
    const { code, sourceOffset } = applyEdits(source, wrapping)
    try {
      const tree = parseScript(code)
      checkStatements(tree, wrapping.length > 0)
      return { code, sourceOffset, tree }
    } catch (error) {
      const { message, pos = 0 } = /** @type {any} */ (error)
      failures.push({ message: message.replace(/ \(\d+:\d+\)$/, ''), offset: sourceOffset(pos) })
    }
  }
  const [{ message, offset }] = failures.sort((a, b) => b.offset - a.offset)
  throw new DataError(`SyntaxError: ${message}`, offset)
}
