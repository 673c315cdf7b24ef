// The part of WASI preview 1 that the command uses. Node's own WASI cannot list a folder on Windows,
// knows no drive letters, and resolves `link/..` and /dev/fd by rules other than the system's.
import { fileCalls } from './wasi-files.js'

/**
 * @typedef {object} Memory The module's memory as it is now: a view goes stale when it grows.
 * @property {() => DataView} view
 * @property {(at: number, size: number) => Buffer} bytes
 *
 * @typedef {Record<string, (...parameters: any[]) => void>} Calls Each fails by throwing.
 */

/** WASI's numbers for the codes of Node's errors. @type {Record<string, number>} */
const ERRNO = {
  EACCES: 2,
  EAGAIN: 6,
  EBADF: 8,
  EBUSY: 10,
  EDQUOT: 19,
  EEXIST: 20,
  EFBIG: 22,
  EINTR: 27,
  EINVAL: 28,
  EIO: 29,
  EISDIR: 31,
  ELOOP: 32,
  EMFILE: 33,
  ENAMETOOLONG: 37,
  ENOENT: 44,
  ENOSPC: 51,
  ENOSYS: 52,
  ENOTDIR: 54,
  ENOTEMPTY: 55,
  ENXIO: 60,
  EPERM: 63,
  EPIPE: 64,
  EROFS: 69,
}

class Exit {
  /** @param {number} status */
  constructor(status) {
    this.status = status
  }
}

/**
 * The two calls that hand over a list of C strings.
 * @type {(memory: Memory, name: string, texts: string[]) => Calls}
 */
function listCalls({ view, bytes }, name, texts) {
  const items = texts.map((text) => Buffer.from(`${text}\0`))
  return {
    [`${name}_sizes_get`](countAt, sizeAt) {
      view().setUint32(countAt, items.length, true)
      view().setUint32(sizeAt, Buffer.concat(items).length, true)
    },
    [`${name}_get`](pointersAt, at) {
      for (const [index, item] of items.entries()) {
        view().setUint32(pointersAt + index * 4, at, true)
        at += item.copy(bytes(at, item.length))
      }
    },
  }
}

/** @type {(memory: Memory) => Calls} */
const processCalls = ({ view, bytes }) => ({
  /** The command polls only to sleep. */
  poll_oneoff(subscriptionAt, eventAt, _count, countAt) {
    const milliseconds = Number(view().getBigUint64(subscriptionAt + 24, true)) / 1e6
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds)
    bytes(eventAt, 32).fill(0)
    view().setUint32(countAt, 1, true)
  },
  proc_exit(status) {
    throw new Exit(status)
  },
})

/** @type {(call: Calls[string] | undefined) => (...parameters: unknown[]) => number} */
const withErrno =
  (call) =>
  (...parameters) => {
    if (!call) return ERRNO.ENOSYS
    try {
      // An address past 2 GiB arrives as a negative number.
      call(...parameters.map((value) => (typeof value === 'number' ? value >>> 0 : value)))
      return 0
    } catch (error) {
      const { syscall, code = '' } = /** @type {NodeJS.ErrnoException} */ (error)
      if (!syscall) throw error
      return ERRNO[code] ?? ERRNO.EIO
    }
  }

/**
 * Gives the exit status.
 * @param {WebAssembly.Module} module
 * @param {{ args: string[], env: string[] }} settings
 */
export function runWasi(module, { args, env }) {
  let view = new DataView(new ArrayBuffer(0))
  /** @type {Memory} */
  const memory = {
    view: () => (view.buffer.byteLength ? view : (view = new DataView(exports.memory.buffer))),
    bytes: (at, size) => Buffer.from(memory.view().buffer, at, size),
  }
  const calls = {
    ...listCalls(memory, 'args', args),
    ...listCalls(memory, 'environ', env),
    ...processCalls(memory),
    ...fileCalls(memory),
  }
  const imports = Object.fromEntries(
    WebAssembly.Module.imports(module).map(({ name }) => [name, withErrno(calls[name])]),
  )
  const exports = /** @type {{ memory: WebAssembly.Memory, _start(): void }} */ (
    new WebAssembly.Instance(module, { wasi_snapshot_preview1: imports }).exports
  )
  try {
    exports._start()
    return 0
  } catch (error) {
    if (error instanceof Exit) return error.status
    throw error
  }
}
