// Loaded before a test, it writes down each call into a WASM module for replay.c, which describes
// the format.
import { appendFileSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import * as c from '../../web/boundary.js'

const TEXTS = [
  'OPEN_DELIMITER',
  'CLOSE_DELIMITER',
  'SCOPE_ID',
  'FILENAME',
  'RUNTIME_GLOBAL_NAME',
  'RUNTIME_MODULE_NAME',
  'BINDING_METADATA',
  'ASSET_ATTRIBUTES',
  'ASSET_BASE',
  'TEXT_BEFORE',
]
const LARGEST_TEMPLATE = 1 << 20
const KINDS = ['', '.page', '.csp']

const modules = [2, 3].flatMap((version) =>
  KINDS.map((kind, profile) => {
    const bytes = readFileSync(
      new URL(`../../build/wasm/vue${version}${kind}.wasm`, import.meta.url),
    )
    return { version, profile, bytes }
  }),
)

const log = []
const numbers = (...values) => Buffer.from(new Uint32Array(values).buffer)
const sized = (bytes) => Buffer.concat([numbers(bytes.length), bytes])

process.on('exit', () => {
  appendFileSync(join(process.env.VUECC_RECORDINGS, `${process.pid}.calls`), Buffer.concat(log))
})

const { Module, Instance } = WebAssembly

WebAssembly.Module = function (bytes) {
  return Object.assign(new Module(bytes), { known: modules.find((m) => m.bytes.equals(bytes)) })
}

WebAssembly.Instance = function (module, imports) {
  if (!module.known) return new Instance(module, imports)
  let answers, reply
  const bytesAt = (address, size) => new Uint8Array(exports.memory.buffer, address, size)

  function ask(question, text, size, out) {
    if (question === c.ASK_TO_RUN_HOOKS) reply = undefined
    const answer = imports.env.ask(question, text, size, out)
    if (question === c.ASK_TO_RUN_HOOKS) {
      answers.push(numbers(-1), reply ? sized(bytesAt(...reply)) : numbers(0))
      return answer
    }
    // The native build has tables of its own.
    if (question === c.ASK_FOR_LOWER_CASE || question === c.ASK_FOR_UPPER_CASE) return answer
    answers.push(out ? sized(bytesAt(out, answer)) : numbers(answer))
    return answer
  }
  const { exports } = new Instance(module, { env: { ...imports.env, ask } })

  function compile(inputEnd) {
    const request = new Uint32Array(exports.memory.buffer, exports.request(), c.REQUEST_WORDS)
    const textAt = (field) =>
      request[field] ? sized(bytesAt(request[field], request[field + 1])) : numbers(-1)
    answers = []
    if (request[1] > LARGEST_TEMPLATE) return exports.compile(inputEnd)
    const texts = TEXTS.map((name) => textAt(c.REQUEST_OPTIONS + c[`OPTIONS_${name}`]))
    const { version, profile } = module.known
    const flags = request[c.REQUEST_OPTIONS + c.OPTIONS_FLAGS]
    const call = [
      numbers(version, profile, flags, request[c.REQUEST_QUESTIONS]),
      textAt(c.REQUEST_SOURCE),
      ...texts,
    ]
    const result = exports.compile(inputEnd)
    const [code, size] = new Uint32Array(exports.memory.buffer, result, 2)
    log.push(Buffer.concat([...call, ...answers, sized(bytesAt(code, size))]))
    return result
  }

  function read(call, node, what) {
    answers.push(numbers(node, what))
    return exports.read(call, node, what)
  }

  function reserve(call, size) {
    reply = [exports.reserve(call, size), size]
    return reply[0]
  }
  return { exports: { ...exports, compile, read, reserve } }
}
