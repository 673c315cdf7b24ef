// WASI's calls on files and folders, over node:fs. A path reaches the system as the user typed it.
import fs from 'node:fs'

/** wasm/command/paths.c puts this before each path, so that libc leaves the rest alone. */
const PATH_MARK = 'host:'
/** The one preopened folder, against which libc resolves every path. */
const ROOT = 3

const FILE_TYPE = { other: 0, terminal: 2, folder: 3, file: 4, link: 7 }
const FOLLOWS_LINKS = 1
const OPEN_FLAGS = { create: 1, folder: 2 }
const ALL_RIGHTS = 2n ** 64n - 1n

/** @param {fs.BigIntStats | fs.Dirent} file */
function typeOf(file) {
  if (file.isFile()) return FILE_TYPE.file
  if (file.isDirectory()) return FILE_TYPE.folder
  return file.isSymbolicLink() ? FILE_TYPE.link : FILE_TYPE.other
}

/**
 * The entries as fd_readdir lays them out. Names stay bytes, since they need not be UTF-8.
 * @param {Buffer} path
 */
function listFolder(path) {
  const options = /** @type {any} */ ({ withFileTypes: true, encoding: 'buffer' })
  const entries = /** @type {fs.Dirent[]} */ (
    /** @type {unknown} */ (fs.readdirSync(path, options))
  )
  return entries.map((entry, index) => {
    const record = Buffer.concat([Buffer.alloc(24), Buffer.from(entry.name)])
    record.writeUint32LE(index + 1, 0)
    // Any inode but 0, which libc would look up.
    record.writeUint32LE(1, 8)
    record.writeUint32LE(entry.name.length, 16)
    record[20] = typeOf(entry)
    return record
  })
}

/** @type {(file: number, bytes: Buffer) => number} */
function read(file, bytes) {
  try {
    return fs.readSync(file, bytes)
  } catch (error) {
    // So ends a pipe on Windows.
    if (/** @type {NodeJS.ErrnoException} */ (error).code === 'EOF') return 0
    throw error
  }
}

/**
 * Node's stream for stdin, stdout or stderr, if that is a terminal. Asking for the stream of a pipe
 * would make it non-blocking.
 * @param {number} file
 */
function terminalOf(file) {
  if (!fs.fstatSync(file).isCharacterDevice()) return undefined
  const stream = file ? (file === 1 ? process.stdout : process.stderr) : process.stdin
  return stream.isTTY ? stream : undefined
}

/** @type {(memory: import('./wasi.js').Memory) => import('./wasi.js').Calls} */
export function fileCalls({ view, bytes }) {
  /** By WASI's descriptor: the system's, or a folder's entries. @type {any[]} */
  const open = [0, 1, 2, []]

  const screens = [undefined, terminalOf(1), terminalOf(2)]

  /** @type {typeof read} */
  function write(file, piece) {
    const screen = screens[file]
    if (!screen) return fs.writeSync(file, piece)
    // A Windows console shows UTF-8 and colours only through Node's stream.
    screen.write(Buffer.from(piece))
    return piece.length
  }

  /** @type {(at: number, size: number) => Buffer} */
  const pathAt = (at, size) => bytes(at, size).subarray(PATH_MARK.length)

  /**
   * Moves only the first piece, which WASI allows and which is all that the command gives.
   * @type {(move: typeof read) => import('./wasi.js').Calls[string]}
   */
  const transfer = (move) => (descriptor, piecesAt, _count, sizeAt) => {
    const piece = bytes(view().getUint32(piecesAt, true), view().getUint32(piecesAt + 4, true))
    view().setUint32(sizeAt, move(open[descriptor], piece), true)
  }

  return {
    fd_prestat_get(descriptor, at) {
      if (descriptor !== ROOT) throw { syscall: 'fd_prestat_get', code: 'EBADF' }
      bytes(at, 8).fill(0).writeUint32LE('/'.length, 4)
    },
    fd_prestat_dir_name(_descriptor, at, size) {
      bytes(at, size).write('/')
    },
    fd_fdstat_get(descriptor, at) {
      const isTerminal = descriptor < ROOT && terminalOf(descriptor)
      bytes(at, 24).fill(0)[0] = isTerminal ? FILE_TYPE.terminal : FILE_TYPE.other
      view().setBigUint64(at + 16, ALL_RIGHTS, true)
    },
    fd_read: transfer(read),
    fd_write: transfer(write),
    fd_readdir(descriptor, at, size, first, usedAt) {
      const entries = open[descriptor]
      let used = 0
      for (let index = Number(first); index < entries.length && used < size; index++) {
        used += entries[index].copy(bytes(at, size), used)
      }
      view().setUint32(usedAt, used, true)
    },
    fd_close(descriptor) {
      const file = open[descriptor]
      delete open[descriptor]
      if (typeof file === 'number') fs.closeSync(file)
    },
    /** The command writes only files that it creates. */
    path_open(_root, _lookup, at, size, flags, _rights, _inherited, _modes, descriptorAt) {
      const path = pathAt(at, size)
      const mode = flags & OPEN_FLAGS.create ? 'wx' : 'r'
      const file = flags & OPEN_FLAGS.folder ? listFolder(path) : fs.openSync(path, mode)
      view().setUint32(descriptorAt, open.push(file) - 1, true)
    },
    path_filestat_get(_root, lookup, at, size, statusAt) {
      const stat = lookup & FOLLOWS_LINKS ? fs.statSync : fs.lstatSync
      const status = stat(pathAt(at, size), { bigint: true })
      bytes(statusAt, 64).fill(0)[16] = typeOf(status)
      view().setBigUint64(statusAt, status.dev, true)
      view().setBigUint64(statusAt + 8, status.ino, true)
    },
    path_create_directory: (_root, at, size) => fs.mkdirSync(pathAt(at, size)),
    path_rename: (_root, at, size, _newRoot, newAt, newSize) =>
      fs.renameSync(pathAt(at, size), pathAt(newAt, newSize)),
    path_unlink_file: (_root, at, size) => fs.unlinkSync(pathAt(at, size)),
  }
}
