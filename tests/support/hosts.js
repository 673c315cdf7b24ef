// The three ways to run the command: natively under the sanitizers, on Node's WASI, and on wasmtime.
import { spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url))

function makeHost(name, command, isPresent) {
  const [file, ...prefix] = command
  return {
    name,
    command,
    /** For a test's options. In CI a missing tool is a failure instead. */
    skip: !isPresent && !process.env.CI && `${name} is not available`,
    run(args, options) {
      const env = { ...process.env, ASAN_OPTIONS: 'exitcode=99', UBSAN_OPTIONS: 'exitcode=99' }
      const settings = { encoding: 'utf8', maxBuffer: 1 << 30, input: '', env, ...options }
      const { error, status, stdout, stderr } = spawnSync(file, [...prefix, ...args], settings)
      // The command may leave before it has read all of stdin.
      if (error && error.code !== 'EPIPE') throw error
      return { status, stdout, stderr }
    },
  }
}

const search = spawnSync('sh', [inProject('wasm/toolchain.sh'), 'wasmtime'], { encoding: 'utf8' })
const wasmtimePath = search.stdout?.trim() || 'wasmtime'
// `make coverage` has a native build of its own.
const nativePath = process.env.VUECC_NATIVE ?? inProject('build/native/vuecc')
const modulePath = inProject('dist/vuecc.wasm')

/** wasmtime with flags of its own. */
export const wasmtimeWith = (...flags) =>
  makeHost('wasmtime', [wasmtimePath, ...flags, modulePath], search.status === 0)

export const hosts = {
  native: makeHost('the native build', [nativePath], existsSync(nativePath)),
  node: makeHost("Node's WASI", [process.execPath, inProject('bin/vuecc.js')], true),
  wasmtime: wasmtimeWith('--dir', '.'),
}

/** A temporary folder holding `files`, by relative path. It is removed when the process ends. */
export function folderWith(files) {
  const folder = mkdtempSync(join(scratchRoot(), 'case-'))
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), contents)
  }
  return folder
}

let root
function scratchRoot() {
  if (!root) {
    root = mkdtempSync(join(tmpdir(), 'vuecc-'))
    process.on('exit', () => rmSync(root, { recursive: true }))
  }
  return root
}
