// Which piece of Vue 3's code came from which piece of the template, as its source map says.

/** @typedef {Uint32Array} Links For each piece: its start and end in the code, then in the template. */

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/'
const WORDS = 4

/** @param {string} text */
const lineStarts = (text) => [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)]

/** @param {string} segment Base64 VLQs. */
function numbersIn(segment) {
  const numbers = []
  let [bits, shift] = [0, 0]
  for (const letter of segment) {
    const digit = DIGITS.indexOf(letter)
    bits |= (digit & 31) << shift
    shift += 5
    if (digit & 32) continue
    numbers.push(bits & 1 ? -(bits >>> 1) : bits >>> 1)
    bits = shift = 0
  }
  return numbers
}

/**
 * The map has a segment for each piece's start, and one for its end. In an expression of several
 * lines, columns run on past the first line's end, so adding one to its line's start is still right.
 * @type {(template: string, code: string, mappings: string) => Links}
 */
export function linksOf(template, code, mappings) {
  const [templateLines, codeLines] = [lineStarts(template), lineStarts(code)]
  /** @type {number[]} */
  const links = []
  /** @type {number[] | undefined} */
  let start
  let [line, column] = [0, 0]
  mappings.split(';').forEach((segments, codeLine) => {
    let inCode = codeLines[codeLine]
    for (const segment of segments ? segments.split(',') : []) {
      const [codeStep, , lineStep, columnStep] = numbersIn(segment)
      inCode += codeStep
      const inTemplate = templateLines[(line += lineStep)] + (column += columnStep)
      if (start) links.push(start[0], inCode, start[1], inTemplate)
      start = start ? undefined : [inCode, inTemplate]
    }
  })
  return Uint32Array.from(links)
}

/**
 * The pieces of code that the smallest piece of the template at `offset` became.
 * @type {(links: Links, offset: number) => number[][]}
 */
export function codeFrom(links, offset) {
  let pieces = /** @type {number[][]} */ ([])
  let smallest = Infinity
  for (let at = 0; at < links.length; at += WORDS) {
    const size = links[at + 3] - links[at + 2]
    if (offset < links[at + 2] || offset > links[at + 3] || size > smallest) continue
    if (size < smallest) pieces = []
    smallest = size
    pieces.push([links[at], links[at + 1]])
  }
  return pieces
}

/**
 * Where the last piece of code that starts by `offset` came from.
 * @type {(links: Links, offset: number) => number[]}
 */
export function sourceOf(links, offset) {
  let range = [0, 0]
  for (let at = 0; at < links.length && links[at] <= offset; at += WORDS)
    range = [links[at + 2], links[at + 3]]
  return range
}
