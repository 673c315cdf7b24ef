// UTF-8 that also carries lone surrogates, which TextEncoder and TextDecoder would replace.

const encoder = /* @__PURE__ */ new TextEncoder()
const decoder = /* @__PURE__ */ new TextDecoder('utf-8', { ignoreBOM: true, fatal: false })

// Not `\p{Cs}`: its first use makes a browser load Unicode data, which takes 10 ms.
const LONE_SURROGATE = /([\ud800-\udfff])/u

/** Whether a lone surrogate was ever written, so that reading must look for them. */
let hasWrittenSurrogates = false

/**
 * Needs room for three bytes a character. Returns how many it wrote.
 * @param {string} text
 * @param {Uint8Array} bytes
 */
export function writeText(text, bytes) {
  const { written } = encoder.encodeInto(text, bytes)
  // The method, which older browsers lack, is six times quicker than the pattern.
  if (written === text.length || text.isWellFormed?.() || !LONE_SURROGATE.test(text)) return written
  hasWrittenSurrogates = true
  let size = 0
  text.split(LONE_SURROGATE).forEach((piece, isSurrogate) => {
    const unit = piece.charCodeAt(0)
    if (isSurrogate % 2) bytes.set([0xed, 0x80 | ((unit >> 6) & 63), 0x80 | (unit & 63)], size)
    size += isSurrogate % 2 ? 3 : encoder.encodeInto(piece, bytes.subarray(size)).written
  })
  return size
}

/** @param {Uint8Array} bytes */
export function readText(bytes) {
  let text = ''
  let start = 0
  for (let at = 0; hasWrittenSurrogates && (at = bytes.indexOf(0xed, at) + 1);) {
    if (bytes[at] < 0xa0) continue
    text += decoder.decode(bytes.subarray(start, at - 1))
    text += String.fromCharCode(0xd000 | ((bytes[at] & 63) << 6) | (bytes[at + 1] & 63))
    start = at + 2
  }
  return text + decoder.decode(start ? bytes.subarray(start) : bytes)
}
