#!/usr/bin/env node
// Runs the same WASI module that wasmtime runs, with the whole file system open to it.
import { readFileSync } from 'node:fs'
import { setFlagsFromString } from 'node:v8'

// Node aborts if a garbage collection starts inside a fast WASI call, as it does on large inputs.
setFlagsFromString('--no-turbo-fast-api-calls')

// Node warns, on import, that its WASI is experimental.
process.removeAllListeners('warning')
const { WASI } = await import('node:wasi')

const wasi = new WASI({
  version: 'preview1',
  args: ['vuecc', ...process.argv.slice(2)],
  env: { VUECC_CWD: process.cwd(), NO_COLOR: process.env.NO_COLOR ?? '' },
  preopens: { '/': '/' },
  returnOnExit: true,
})
const module = new WebAssembly.Module(readFileSync(new URL('../dist/vuecc.wasm', import.meta.url)))
const instance = new WebAssembly.Instance(module, { wasi_snapshot_preview1: wasi.wasiImport })
process.exitCode = wasi.start(instance)
