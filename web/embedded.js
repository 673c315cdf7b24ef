// A WASM module inside a script, as ASCII that is safe under any page encoding. Base64 would cut
// across bytes and so compress far worse: here a byte is itself if it can be, or else an escape
// character and then itself, shifted.

/** Characters below this are bytes; it and the next two start an escape. */
export const FIRST_ESCAPE = 0x7c
export const FIRST_CHARACTER = 0x20
export const ALPHABET = FIRST_ESCAPE - FIRST_CHARACTER

/** @param {string} text */
export function unpack(text) {
  const bytes = new TextEncoder().encode(text)
  let size = 0
  for (let at = 0; at < bytes.length; at++) {
    const code = bytes[at]
    bytes[size++] =
      (code < FIRST_ESCAPE ? code : (code - FIRST_ESCAPE + 1) * ALPHABET + bytes[++at]) -
      FIRST_CHARACTER
  }
  return bytes.subarray(0, size)
}
