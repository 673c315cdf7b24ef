// Gets a WASM module's bytes back from the text that scripts/embedding.js made of them.
import unpacker from 'bytes:unpack'
import { writeText } from './wtf8.js'

/** @typedef {[text: string, to: number, bodies: number, rest: number, end: number]} Packed And more. */

/** @param {Packed} packed */
export function unpack([text, ...addresses]) {
  const { memory, unpack } = /** @type {any} */ (
    new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array(unpacker))).exports
  )
  const bytes = new Uint8Array(memory.buffer)
  writeText(text, bytes)
  unpack(...addresses)
  return bytes.subarray(addresses[0], addresses[3])
}
