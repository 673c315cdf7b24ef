// Writes a WASM module for a script to hold. wasm/module/unpack.c is the inverse.
//
// It is ASCII, so that a page's encoding cannot change it. Base64 cuts across bytes and so compresses
// a third worse: here nearly every byte below 128 is itself. The commonest kinds of operand are
// moved out of the code into streams of their own, where Brotli makes 6% less of them. Opcodes are
// only guessed at, and a wrong guess costs nothing but compression, since both sides make it.

/** Before a byte that is one of these three, which is written plus 64. */
const LOW = 28
/** Stands for 0, which an HTML parser would not let through. */
const ZERO = 29
/** Before a byte from 128 on, which is written less 128. */
const HIGH = 30

const spell = (byte) =>
  byte >= 128 ? [HIGH, byte - 128] : byte >= LOW && byte <= HIGH ? [LOW, byte + 64] : [byte || ZERO]

/** Common opcodes from 7 to 15 would need escapes in a string, so they trade places with digits. */
const traded = (byte) =>
  byte >= 7 && byte <= 15 ? byte + 42 : byte >= 49 && byte <= 57 ? byte - 42 : byte

const CODE_SECTION = 10
const WITH_ONE_NUMBER = [0x02, 0x03, 0x04, 0x0c, 0x0d, 0x10, 0xfd]

/** The unpacker's memory, less its stack at the top. */
const ROOM = (1 << 20) - 1024

function split(bytes) {
  const [main, sizes, locals, constants, offsets] = [[], [], [], [], []]
  let at = 0
  const move = (count, stream) => stream.push(...bytes.subarray(at, (at += count)))
  function moveNumber(stream) {
    const byte = bytes[at]
    move(1, stream)
    return byte < 128 ? byte : byte - 128 + (moveNumber(stream) << 7)
  }

  move(8, main)
  while (bytes[at] !== CODE_SECTION) {
    move(1, main)
    move(moveNumber(main), main)
  }
  move(1, main)
  const rest = moveNumber(main) + at
  moveNumber(main)
  const bodies = at
  for (let bodyEnd = bodies; at < bytes.length;) {
    if (at >= bodyEnd && at < rest) bodyEnd = moveNumber(sizes) + at
    const opcode = bytes[at]
    move(1, main)
    if (at >= rest) continue
    const isAccess = opcode >= 0x28 && opcode <= 0x3e
    if (isAccess || WITH_ONE_NUMBER.includes(opcode)) moveNumber(main)
    if (isAccess) moveNumber(offsets)
    if (opcode >= 0x20 && opcode <= 0x22) moveNumber(locals)
    if (opcode === 0x41) moveNumber(constants)
  }
  return { bodies, rest, streams: [sizes, locals, constants, offsets, main] }
}

/** The text, which goes at address 0, and then the arguments of `unpack`. */
export function pack(bytes) {
  const { bodies, rest, streams } = split(bytes)
  let text = ''
  const starts = streams.map((stream) => {
    const start = text.length
    text += Buffer.from(stream.flatMap(spell).map(traded)).toString()
    return start
  })
  const to = text.length
  if (to + bytes.length > ROOM) throw new RangeError('The module is too large for unpack.wasm.')
  return [text, to, to + bodies, to + rest, to + bytes.length, ...starts]
}
