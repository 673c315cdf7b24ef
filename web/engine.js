// Runs one WASM module. The layouts read here are those of src/vuecc.h and wasm/module/host.h.
import { decodeHtml } from './decode-html.js'
import { unpack } from './embedded.js'
import { HOST_ANSWERS_NAMES, HOST_DECODES_HTML } from './flags.js'
import { readText, writeText } from './wtf8.js'

/**
 * @typedef {object} Request
 * @property {number} flags
 * @property {(string | undefined)[] | null} texts The VueccText fields of VueccOptions, in order.
 * @property {((subject: string, question?: number) => any) | null} ask `isCustomElement`, a look-up
 *   of `bindings`, or Vue 2's hooks.
 * @property {unknown} [owner] What else a cached result depends on. The compiler does not see it.
 *
 * @typedef {{ offset: number, line: number, column: number }} Position
 *
 * @typedef {object} Diagnostic
 * @property {number} severity
 * @property {number} code
 * @property {string} message
 * @property {Position | undefined} start
 * @property {Position | undefined} end
 * @property {Position | undefined} at
 *
 * @typedef {object} Output
 * @property {string} code Empty if the template is past a limit.
 * @property {string[]} staticFns
 * @property {Diagnostic[]} diagnostics
 * @property {string} ast
 * @property {boolean} hasReusableRows
 *
 * @typedef {(template: string, request: Request) => Output} Engine
 *
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {() => number} request
 * @property {(flags: number, inputEnd: number) => number} compile
 */

export const ERROR = 0
export const TIP = 1
export const NOTE = 2

const PAGE_SIZE = 1 << 16
const MAX_TEMPLATE_BYTES = 32 << 20
/** An instance that grew past this is dropped, since WASM memory never shrinks. */
const MOST_MEMORY_KEPT = 8 << 20
const DIAGNOSTIC_WORDS = 16

/**
 * @param {WebAssembly.Module} module
 * @param {(engine: Engine) => void} release Called when the instance can serve again.
 * @returns {Engine}
 */
function instantiate(module, release) {
  /** @type {Request['ask']} */
  let askCaller
  /** @type {Uint32Array} */
  let words
  /** @type {Uint8Array} Where the template goes. */
  let input

  /** @type {(question: number, text: number, size: number, out: number) => number} */
  const ask = (question, text, size, out) => {
    if (!question) throw new RangeError('vuecc ran out of memory.')
    const subject = readText(new Uint8Array(memory.buffer, text >>> 0, size))
    const answer = question < 3 ? decodeHtml(subject, question > 1) : askCaller?.(subject, question)
    return out ? writeText(answer, new Uint8Array(memory.buffer, out >>> 0)) : answer
  }
  const { memory, request, compile } = /** @type {Exports} */ (
    /** @type {unknown} */ (new WebAssembly.Instance(module, { env: { ask } }).exports)
  )
  const requestAt = request() / 4
  const inputStart = new Uint32Array(memory.buffer)[requestAt]

  const view = () => {
    words = new Uint32Array(memory.buffer)
    input = new Uint8Array(memory.buffer, inputStart)
  }
  view()

  /** @type {(text: string, offset: number, field: number) => number} */
  const write = (text, offset, field) => {
    const missing = offset + text.length * 3 - input.length
    if (missing > 0) {
      memory.grow(missing / PAGE_SIZE + 1)
      view()
    }
    words[field] = inputStart + offset
    return offset + (words[field + 1] = writeText(text, offset ? input.subarray(offset) : input))
  }

  /** @param {number} field */
  const textAt = (field) =>
    words[field + 1] ? readText(new Uint8Array(words.buffer, words[field], words[field + 1])) : ''

  /** @param {number} field */
  const positionAt = (field) =>
    words[field + 2]
      ? { column: words[field + 3], line: words[field + 2], offset: words[field + 1] }
      : undefined

  /** @param {number} field @returns {Diagnostic} */
  const diagnosticAt = (field) => ({
    severity: words[field],
    code: words[field + 1],
    message: textAt(field + 2),
    start: positionAt(field + 4),
    end: positionAt(field + 8),
    at: positionAt(field + 12),
  })

  /** @type {<T>(field: number, stride: number, read: (field: number) => T) => T[]} */
  const listAt = (field, stride, read) => {
    const items = []
    for (let i = 0; i < words[field + 1]; i++) items.push(read(words[field] / 4 + i * stride))
    return items
  }

  return function run(template, { flags, texts, ask }) {
    askCaller = ask
    // What is plainly too large is refused by its length, without being copied.
    const isTooLarge = template.length > MAX_TEMPLATE_BYTES
    let size = write(isTooLarge ? '' : template, 0, requestAt)
    if (isTooLarge) words[requestAt + 1] = template.length
    texts?.forEach((text, i) => {
      if (text !== undefined) size = write(text, size, requestAt + 3 + i * 2)
    })
    if (ask) flags |= HOST_ANSWERS_NAMES
    if (globalThis.document) flags |= HOST_DECODES_HTML

    const result = compile(flags, inputStart + size) >>> 2
    if (!words.length) view()
    const output = {
      code: textAt(result),
      staticFns: listAt(result + 2, 2, textAt),
      diagnostics: listAt(result + 4, DIAGNOSTIC_WORDS, diagnosticAt),
      ast: textAt(result + 6),
      hasReusableRows: !!(words[result + 8] & 1),
    }
    askCaller = null
    if (input.length < MOST_MEMORY_KEPT) release(run)
    return output
  }
}

/**
 * An instance serves again only after a clean run. So a callback that compiles gets another one,
 * and one that throws leaves nothing half done.
 * @param {string} packedModule
 * @returns {Engine}
 */
export function createEngine(packedModule) {
  /** @type {WebAssembly.Module | undefined} */
  let module
  /** @type {Engine | undefined} */
  let idle
  return (template, request) => {
    const run =
      idle ??
      instantiate((module ??= new WebAssembly.Module(unpack(packedModule))), (run) => (idle = run))
    idle = undefined
    return run(template, request)
  }
}
