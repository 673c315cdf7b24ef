import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const CORPUS_FOLDER = fileURLToPath(new URL('../../.corpus/', import.meta.url))

/** Unpacks an npm package under .corpus/, once, and returns its folder. Runs none of its scripts. */
export function fetchPackage(spec) {
  const folder = join(CORPUS_FOLDER, spec.replace('/', '+'))
  if (existsSync(folder)) return folder
  console.error(`fetching ${spec}`)
  mkdirSync(CORPUS_FOLDER, { recursive: true })
  const scratch = mkdtempSync(join(CORPUS_FOLDER, 'partial-'))
  try {
    const run = (file, ...args) => execFileSync(file, args, { cwd: scratch, encoding: 'utf8' })
    run('tar', 'xzf', run('npm', 'pack', '--ignore-scripts', '--loglevel=error', spec).trim())
    // Another test file may have fetched it meanwhile.
    if (!existsSync(folder)) renameSync(join(scratch, 'package'), folder)
  } finally {
    rmSync(scratch, { recursive: true })
  }
  return folder
}
