// Preloaded, this makes Node look as it does on Windows. Each drive and share is a folder of
// $DRIVES, and only Windows' rules lead from a path to a file.
const fs = require('node:fs')
const { posix, win32 } = require('node:path')

const { DRIVES, WINDOWS_CWD } = process.env
const failure = (code, syscall) => Object.assign(new Error(code), { code, syscall })

function onDisk(path, syscall) {
  const whole = win32.resolve(WINDOWS_CWD, String(path))
  if (whole.slice(2).includes(':')) throw failure('ENOENT', syscall)
  return posix.join(DRIVES, ...whole.replace(':', '').split('\\'))
}

// Node must first load the command from its real place.
const { Instance } = WebAssembly
WebAssembly.Instance = function (...given) {
  const pathCounts = { open: 1, stat: 1, lstat: 1, readdir: 1, mkdir: 1, unlink: 1, rename: 2 }
  for (const [name, count] of Object.entries(pathCounts)) {
    const call = fs[`${name}Sync`]
    fs[`${name}Sync`] = (...args) =>
      call(...args.map((arg, at) => (at < count ? onDisk(arg, name) : arg)))
  }
  const { readSync } = fs
  fs.readSync = (file, bytes) => {
    const size = readSync(file, bytes)
    if (!size && !file) throw failure('EOF', 'read')
    return size
  }
  return new Instance(...given)
}

Object.defineProperty(process, 'platform', { value: 'win32' })
