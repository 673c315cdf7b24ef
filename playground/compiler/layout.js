// Makes one-line code readable. It only adds white space between tokens, so what is shown is still
// the compiler's code.
import { parser } from '@lezer/javascript'

/** A list or an object longer than this gets a line for each item. */
const LONGEST_INLINE = 52

const GROUPS = new Set(['ArrayExpression', 'ObjectExpression', 'ObjectPattern', 'Block', 'Script'])
const SPACED_TOKENS = new Set(['Equals', 'Arrow', 'CompareOp'])
const SPACED_PARENTS = new Set(['BinaryExpression', 'ConditionalExpression'])
const ATOMS = new Set(['String', 'TemplateString', 'RegExp'])

/** @param {string} code */
export function layOut(code) {
  let output = ''
  let copied = 0
  let depth = 0
  /** Past a syntax error, what looks like a token may be part of a string, so the rest is left. */
  let isLost = false
  /** What must come before the next token: nothing, a space or a line break. */
  let pending = ''
  /** @type {{ name: string, isBroken: boolean }[]} */
  const parents = []

  /** @param {' ' | '\n'} gap */
  const want = (gap) => (pending = pending === '\n' ? pending : gap)

  /** @type {(from: number, to: number) => void} */
  function copy(from, to) {
    const gap = code.slice(copied, from)
    if (pending === '\n' && output) output += `${gap.trim()}\n${'  '.repeat(depth)}`
    else output += gap || (output && pending)
    output += code.slice(from, to)
    copied = to
    pending = ''
  }

  /** @type {(parent: string, from: number) => boolean} */
  const standsApart = (parent, from) => parent === 'Block' || /\w/.test(code[from - 1])

  /** @type {(name: string, from: number, to: number) => void} */
  function token(name, from, to) {
    const { name: parent, isBroken } = parents[parents.length - 1]
    const text = code.slice(from, to)
    const isOperator =
      SPACED_TOKENS.has(name) || (SPACED_PARENTS.has(parent) && /^(\w+Op|:)$/.test(name))
    if (isBroken && (text === '}' || text === ']')) {
      depth = Math.max(depth - 1, 0)
      want('\n')
    } else if (isOperator || text === '}' || (text === '{' && standsApart(parent, from))) {
      if (code[from - 1] !== '{') want(' ')
    }
    copy(from, to)
    if (isBroken && (text === '{' || text === '[')) depth++
    if (isBroken && '{[,'.includes(text)) want('\n')
    else if (isOperator || ',:;'.includes(text) || (text === '{' && code[to] !== '}')) want(' ')
  }

  parser.parse(code).iterate({
    enter({ name, type, from, to, node }) {
      isLost ||= type.isError
      if (isLost || from === to) return false
      const parent = parents.at(-1)
      if (parent?.isBroken && /(Statement|Declaration|Block)$/.test(name) && to - from > 1)
        want('\n')
      if (parent && (ATOMS.has(name) || !node.firstChild)) {
        token(name, from, to)
        return false
      }
      const isOutermost = name === 'Block' && parents.length <= 3
      const isBroken = GROUPS.has(name) && (isOutermost || to - from > LONGEST_INLINE)
      parents.push({ name, isBroken })
    },
    leave: () => void parents.pop(),
  })
  return output + code.slice(copied)
}
