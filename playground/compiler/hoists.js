// Finds, in Vue 3 code, what is not made anew on each render.
import { parser } from '@lezer/javascript'

/** @typedef {import('@lezer/common').SyntaxNode} SyntaxNode */

/** Tuned code leaves the word out. */
const HOIST_NAME = /^_(hoisted_)?\d+$/

/**
 * Takes the last line's indentation off all of them.
 * @type {(code: string, from: number, to: number) => string}
 */
function excerpt(code, from, to) {
  const lines = code.slice(from, to).split('\n')
  const indent = /^ */.exec(lines.length > 1 ? lines[lines.length - 1] : '')?.[0] ?? ''
  return lines
    .map((line) => (line.startsWith(indent) ? line.slice(indent.length) : line))
    .join('\n')
}

/**
 * @param {string} code
 * @returns {{ shared: string[], perInstance: string[] }}
 */
export function findHoists(code) {
  /** @type {string[]} */
  const shared = []
  /** @type {string[]} */
  const perInstance = []
  /** @type {(node: SyntaxNode | null) => string} */
  const textOf = (node) => (node ? code.slice(node.from, node.to) : '')

  parser.parse(code).iterate({
    enter({ name, from, to, node }) {
      if (name === 'VariableDeclaration' && node.parent?.type.isTop) {
        if (HOIST_NAME.test(textOf(node.getChild('VariableDefinition'))))
          shared.push(excerpt(code, from, to))
        return false
      }
      if (name === 'AssignmentExpression' && textOf(node.firstChild).startsWith('_cache[')) {
        perInstance.push(excerpt(code, from, to))
        return false
      }
    },
  })
  return { shared, perInstance }
}
