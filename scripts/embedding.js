// Writes a WASM module for a script to hold, as ASCII, so that a page's encoding cannot change it.
// Base64 cuts across bytes and so compresses a third worse: here nearly every byte below 128 is
// itself. wasm/module/unpack.c is the inverse.

/** Before a byte that is one of these three, which is written plus 64. */
const LOW = 28
/** Stands for 0, which an HTML parser would not let through. */
const ZERO = 29
/** Before a byte from 128 on, which is written less 128. */
const HIGH = 30

const spell = (byte) =>
  byte >= 128 ? [HIGH, byte - 128] : byte >= LOW && byte <= HIGH ? [LOW, byte + 64] : [byte || ZERO]

/** Half of the unpacker's memory, less its slack. */
const LONGEST = (512 << 10) - 32

export function pack(bytes) {
  const text = Buffer.from([...bytes].flatMap(spell)).toString()
  if (text.length > LONGEST) throw new RangeError('The module is too large for unpack.wasm.')
  return text
}
