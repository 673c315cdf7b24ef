import assert from 'node:assert/strict'
import { chmodSync, existsSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { folderWith, inProject } from '../support/hosts.js'
import { run } from './set-up.js'

/** What the script chooses, given a clang that links only for the targets in `pattern`. */
function chosenWith(pattern) {
  const folder = folderWith({
    'clang-19': `#!/bin/sh\ncase $1 in ${pattern}) ;; *) exit 1 ;; esac`,
  })
  chmodSync(join(folder, 'clang-19'), 0o755)
  const env = [`PATH=${folder}:${process.env.PATH}`, 'WASI_SDK_PATH=']
  return run(folder, 'env', ...env, 'sh', inProject('wasm/toolchain.sh'), 'wasi-cc')
}

const skip = existsSync('/opt/wasi-sdk') && 'the SDK in /opt/wasi-sdk comes first'

test('wasm32-wasip1 is tried before wasm32-wasi', { skip }, async () => {
  assert.equal(await chosenWith('--target=*'), 'clang-19 --target=wasm32-wasip1\n')
  assert.equal(await chosenWith('--target=wasm32-wasi'), 'clang-19 --target=wasm32-wasi\n')
})
