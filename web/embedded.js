// Gets a WASM module's bytes back from the text that scripts/embedding.js made of them.
import unpacker from 'bytes:unpack'
import { writeText } from './wtf8.js'

/** @param {string} text */
export function unpack(text) {
  const { memory, unpack } = /** @type {any} */ (
    new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array(unpacker))).exports
  )
  const middle = memory.buffer.byteLength / 2
  const bytes = new Uint8Array(memory.buffer)
  return bytes.subarray(middle, unpack(0, writeText(text, bytes), middle))
}
