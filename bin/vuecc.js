#!/usr/bin/env node
// Runs the same WASI module that wasmtime runs, with the whole file system open to it.
import { readFileSync } from 'node:fs'
import { runWasi } from './wasi.js'

const module = new WebAssembly.Module(readFileSync(new URL('../dist/vuecc.wasm', import.meta.url)))
process.exitCode = runWasi(module, {
  args: ['vuecc', ...process.argv.slice(2)],
  env: [
    `VUECC_HOST=${process.platform === 'win32' ? 'windows' : 'posix'}`,
    `NO_COLOR=${process.env.NO_COLOR ?? ''}`,
  ],
})
