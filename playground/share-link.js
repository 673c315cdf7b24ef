// The share link's format, which docs/playground.md describes.
import { readState } from './state.js'

const VERSION = 1
/** Chromium refuses a longer address. */
const LONGEST_LINK = 2_000_000
const MOST_UNPACKED_BYTES = 64 << 20

const DAMAGED = 'This link is damaged or cut short, so it could not be opened.'

/** @param {Uint8Array} bytes */
const toBase64Url = (bytes) =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '')

/** @param {string} text */
const fromBase64Url = (text) =>
  Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (c) => c.charCodeAt(0))

/** Stops a short link from unpacking to fill the memory. */
function sizeLimit() {
  let size = 0
  return new TransformStream({
    transform(chunk, output) {
      if ((size += chunk.length) > MOST_UNPACKED_BYTES)
        throw new RangeError('This link holds more than 64 MB, so it was not opened.')
      output.enqueue(chunk)
    },
  })
}

/**
 * @param {import('./state.js').State} state
 * @returns {Promise<string>} The link's fragment, with its `#`.
 */
export async function writeLink(state) {
  const packed = new Blob([JSON.stringify(state)])
    .stream()
    .pipeThrough(new CompressionStream('gzip'))
  const text = toBase64Url(new Uint8Array(await new Response(packed).arrayBuffer()))
  if (text.length > LONGEST_LINK || state.template.length > MOST_UNPACKED_BYTES / 4)
    throw new RangeError('This is too large for a link. Download the template instead.')
  return `#v${VERSION}.${text}`
}

/**
 * Rejects with a message for the reader.
 * @param {string} fragment
 * @returns {Promise<import('./state.js').State>}
 */
export async function readLink(fragment) {
  const [, version, text] = /^#v([1-9]\d*)\.(.*)$/.exec(fragment) ?? []
  if (!version) throw new Error(DAMAGED)
  if (Number(version) > VERSION)
    throw new Error('This link was made by a newer playground, so it could not be opened.')
  try {
    const reader = new Blob([fromBase64Url(text)])
      .stream()
      .pipeThrough(new DecompressionStream('gzip'))
      .pipeThrough(sizeLimit())
      .pipeThrough(new TextDecoderStream())
      .getReader()
    let json = ''
    for (let piece; !(piece = await reader.read()).done;) json += piece.value
    return readState(JSON.parse(json))
  } catch (error) {
    throw error instanceof RangeError ? error : new Error(DAMAGED)
  }
}
