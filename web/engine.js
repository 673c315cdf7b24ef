// Runs one WASM module.
import * as c from './boundary.js'
import { decodeHtml } from './decode-html.js'
import { unpack } from './embedded.js'
import { readText, writeText } from './wtf8.js'

/**
 * @typedef {object} Request
 * @property {number} flags
 * @property {(string | undefined)[] | null} texts The texts of VueccOptions, each at its offset.
 * @property {((name: string) => number) | null} ask `isCustomElement`, or a look-up of `bindings`.
 * @property {(script: string) => boolean} [accepts] Whether the engine can parse it.
 * @property {(call: number, exports: any) => void} [runHooks]
 * @property {unknown} [owner] What else a cached result depends on. The compiler does not see it.
 *
 * @typedef {{ offset: number, line: number, column: number }} Position
 *
 * @typedef {object} Diagnostic
 * @property {number} severity
 * @property {number} code
 * @property {string} message
 * @property {Position} [start]
 * @property {Position} [end]
 * @property {Position} [at]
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
 * @property {(inputEnd: number) => number} compile
 */

const PAGE_SIZE = 1 << 16
/** An instance that grew past this is dropped, since WASM memory never shrinks. */
const MOST_MEMORY_KEPT = 8 << 20

/**
 * @param {WebAssembly.Module} module
 * @param {(engine: Engine) => void} release Called when the instance can serve again.
 * @returns {Engine}
 */
function instantiate(module, release) {
  /** @type {(((subject: any, exports?: Exports) => any) | null | undefined)[]} By the question that each answers. */
  const answerers = []
  answerers[c.ASK_TO_DECODE_TEXT] = (html) => decodeHtml(html, false)
  answerers[c.ASK_TO_DECODE_ATTRIBUTE] = (html) => decodeHtml(html, true)
  answerers[c.ASK_FOR_LOWER_CASE] = (letter) => letter.toLowerCase().codePointAt(0)
  answerers[c.ASK_FOR_UPPER_CASE] = (letter) => letter.toUpperCase().codePointAt(0)
  /** @type {Uint32Array} */
  let words
  /** @type {Uint8Array} Where the template goes. */
  let input

  /** @type {(question: number, text: number, size: number, out: number) => number} */
  const ask = (question, text, size, out) => {
    if (question === c.ASK_TO_GIVE_UP) throw new RangeError('vuecc ran out of memory.')
    const subject =
      question === c.ASK_TO_RUN_HOOKS
        ? text
        : readText(new Uint8Array(memory.buffer, text >>> 0, size))
    const answer = answerers[question]?.(subject, exports)
    return out ? writeText(answer, new Uint8Array(memory.buffer, out >>> 0)) : answer
  }
  const exports = /** @type {Exports} */ (
    /** @type {unknown} */ (new WebAssembly.Instance(module, { env: { ask } }).exports)
  )
  const { memory, request, compile } = exports
  const requestAt = request() / 4
  const sourceAt = requestAt + c.REQUEST_SOURCE
  const optionsAt = requestAt + c.REQUEST_OPTIONS
  const inputStart = new Uint32Array(memory.buffer)[sourceAt + c.TEXT_DATA]

  const view = () => {
    words = new Uint32Array(memory.buffer)
    input = new Uint8Array(memory.buffer, inputStart)
  }
  view()

  /** @type {(text: string, offset: number, field: number) => number} */
  const write = (text, offset, field) => {
    const missing = offset + text.length * 3 + c.SOURCE_PADDING - input.length
    if (missing > 0) {
      memory.grow(missing / PAGE_SIZE + 1)
      view()
    }
    words[field + c.TEXT_DATA] = inputStart + offset
    return (
      offset +
      (words[field + c.TEXT_SIZE] = writeText(text, offset ? input.subarray(offset) : input))
    )
  }

  /** @param {number} field */
  const textAt = (field) => {
    const size = words[field + c.TEXT_SIZE]
    return size ? readText(new Uint8Array(words.buffer, words[field + c.TEXT_DATA], size)) : ''
  }

  /** @param {number} field */
  const positionAt = (field) =>
    words[field + c.POSITION_LINE]
      ? {
          column: words[field + c.POSITION_COLUMN],
          line: words[field + c.POSITION_LINE],
          offset: words[field + c.POSITION_OFFSET],
        }
      : undefined

  /** @param {number} field @returns {Diagnostic} */
  const diagnosticAt = (field) => ({
    severity: words[field + c.DIAGNOSTIC_SEVERITY],
    code: words[field + c.DIAGNOSTIC_CODE],
    message: textAt(field + c.DIAGNOSTIC_MESSAGE),
    start: positionAt(field + c.DIAGNOSTIC_START),
    end: positionAt(field + c.DIAGNOSTIC_END),
    at: positionAt(field + c.DIAGNOSTIC_AT),
  })

  /** @type {<T>(address: number, count: number, stride: number, read: (field: number) => T) => T[]} */
  const listAt = (address, count, stride, read) => {
    const items = []
    for (let i = 0; i < count; i++) items.push(read(address / 4 + i * stride))
    return items
  }

  /** @type {(question: number, answerer?: (typeof answerers)[0]) => number} */
  const offer = (question, answerer) => {
    answerers[question] = answerer
    return answerer ? 1 << question : 0
  }

  return function run(template, { flags, texts, ask, accepts, runHooks }) {
    // What is plainly too large is refused by its length, without being copied.
    const isTooLarge = template.length > c.MAX_TEMPLATE_BYTES
    let size = write(isTooLarge ? '' : template, 0, sourceAt)
    input.fill(0, size, (size += c.SOURCE_PADDING))
    if (isTooLarge) words[sourceAt + c.TEXT_SIZE] = template.length
    texts?.forEach((text, field) => {
      if (text !== undefined) size = write(text, size, optionsAt + field)
    })
    words[optionsAt + c.OPTIONS_FLAGS] = flags
    words[requestAt + c.REQUEST_QUESTIONS] =
      offer(c.ASK_ABOUT_NAME, ask) |
      offer(c.ASK_ABOUT_SCRIPT, accepts) |
      offer(c.ASK_TO_RUN_HOOKS, runHooks) |
      (globalThis.document ? 1 << c.ASK_TO_DECODE_TEXT : 0)

    const result = compile(inputStart + size) >>> 2
    if (!words.length) view()
    const output = {
      code: textAt(result + c.RESULT_CODE),
      staticFns: listAt(
        words[result + c.RESULT_STATIC_RENDER_FNS],
        words[result + c.RESULT_STATIC_RENDER_FN_COUNT],
        c.TEXT_WORDS,
        textAt,
      ),
      diagnostics: listAt(
        words[result + c.RESULT_DIAGNOSTICS],
        words[result + c.RESULT_DIAGNOSTIC_COUNT],
        c.DIAGNOSTIC_WORDS,
        diagnosticAt,
      ),
      ast: textAt(result + c.RESULT_AST),
      hasReusableRows: !!(words[result + c.RESULT_HAS_REUSABLE_ROWS] & 1),
    }
    if (input.length < MOST_MEMORY_KEPT) release(run)
    return output
  }
}

/**
 * An instance serves again only after a clean run. So a callback that compiles gets another one,
 * and one that throws leaves nothing half done.
 * @param {import('./embedded.js').Packed} packedModule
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
