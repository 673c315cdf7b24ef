// A WASM module inside a script, as ASCII, so that it is safe under any page encoding. Base64 cuts
// across bytes and so compresses a third worse: here nearly every byte below 128 is itself.

/** Before a byte that is one of these three, which is written plus 64. */
export const LOW = 28
/** Stands for 0, which an HTML parser would not let through. */
export const ZERO = 29
/** Before a byte from 128 on, which is written less 128. */
export const HIGH = 30

/** @param {string} text */
export function unpack(text) {
  const bytes = new TextEncoder().encode(text)
  let size = 0
  for (let at = 0; at < bytes.length; at++) {
    const code = bytes[at]
    bytes[size++] =
      code === HIGH ? bytes[++at] + 128 : code === LOW ? bytes[++at] - 64 : code === ZERO ? 0 : code
  }
  return bytes.subarray(0, size)
}
