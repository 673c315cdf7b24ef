// Carries one compile's calls, reads and replies between src/vue2/hooks.c and JavaScript.
import * as c from '../boundary.js'
import { readText, writeText } from '../wtf8.js'

/** @typedef {(stage: number, id: number, detail: string) => string} Responder Gives the reply. */

/** The number by which the compiler knows each field of an element. @type {Map<unknown, number>} */
export const fieldNumbers = /* @__PURE__ */ new Map()

const NO_WORDS = /* @__PURE__ */ new Uint32Array(0)

export class Dialogue {
  /** @type {(number | string)[]} For each call: the two numbers of each read, then the reply. */
  transcript = []
  call = 0
  /** @type {any} */
  exports
  words = NO_WORDS

  /**
   * @param {import('../engine.js').Engine} engine
   * @param {string} template
   * @param {import('../engine.js').Request} request
   */
  constructor(engine, template, request) {
    this.engine = engine
    this.template = template
    this.request = request
  }

  /** Memory that grows leaves the old view empty. @param {number} index */
  word(index) {
    if (!this.words.length) this.words = new Uint32Array(this.exports.memory.buffer)
    return this.words[index]
  }

  /** @param {number} field */
  textAt(field) {
    const size = this.word(field + c.TEXT_SIZE)
    const { words } = this
    return size ? readText(new Uint8Array(words.buffer, words[field + c.TEXT_DATA], size)) : ''
  }

  /** @type {(id: number, what: number) => import('./tree.js').Update | undefined} */
  read(id, what) {
    this.transcript.push(id, what)
    const json = this.textAt(this.exports.read(this.call, id, what) >>> 2)
    return json ? JSON.parse(json) : undefined
  }

  /** @param {number} id */
  hasAttrs(id) {
    const record = this.exports.read(this.call, id, c.READ_WHETHER_ATTRS) >>> 2
    return this.word(record + c.TEXT_SIZE) > 0
  }

  /** @param {Responder} respond */
  run(respond) {
    /** @type {((call: number, exports: any) => void) | undefined} */
    let answer = (call, exports) => {
      this.call = call
      this.exports = exports
      const at = call >>> 2
      const stage = this.word(at + c.HOOKCALL_HOOK)
      if (!fieldNumbers.size) {
        const names = this.textAt(at + c.HOOKCALL_DETAIL).split(' ')
        names.forEach((name, number) => fieldNumbers.set(name, number))
      }
      const detail = stage === c.HOOK_START ? '' : this.textAt(at + c.HOOKCALL_DETAIL)
      const reply = respond(stage, this.word(at + c.HOOKCALL_NODE), detail)
      this.transcript.push(reply)
      if (!reply) return
      const room = exports.reserve(call, reply.length * 3) >>> 0
      writeText(reply, new Uint8Array(exports.memory.buffer, room))
    }
    const { flags, texts, ask, accepts } = this.request
    /** @type {typeof answer} */
    const runHooks = (call, exports) => answer?.(call, exports)
    const output = this.engine(this.template, { flags, texts, ask, accepts, runHooks })
    // Neither the instance nor the tree may keep the other alive.
    answer = this.exports = undefined
    this.words = NO_WORDS
    return output
  }

  /**
   * The compiler's tree is gone once it returns, and hooks must not run twice. So this compiles
   * again from the transcript, and lets `atEnd` read the same tree.
   * @param {() => void} atEnd
   */
  replay(atEnd) {
    const said = this.transcript.splice(0)
    let at = 0
    // What `bindings` answers leaves the tree as it is.
    this.request = { ...this.request, ask: null }
    this.run((stage) => {
      while (typeof said[at] === 'number') this.exports.read(this.call, said[at++], said[at++])
      if (stage === c.HOOK_END) atEnd()
      return `${said[at++]}`
    })
    this.transcript = []
  }
}
