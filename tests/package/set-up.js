// Makes a repository of vuecc and a user's project, both outside the checkout.
import { execFile } from 'node:child_process'
import { cpSync, existsSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { serve } from '../browser/harness.js'
import { folderWith, inProject } from '../support/hosts.js'

// npm's own variables would point a nested npm back at the checkout.
const OUTER_NPM = /^npm_(package|lifecycle|config_local_prefix)|^NODE_TEST_CONTEXT$/
const env = Object.fromEntries(Object.entries(process.env).filter(([key]) => !OUTER_NPM.test(key)))

/** Gives the program's output. If it fails, the error holds that output. */
export async function run(cwd, file, ...args) {
  try {
    return (await promisify(execFile)(file, args, { cwd, env, maxBuffer: 1 << 26 })).stdout
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`)
  }
}

export const NPM_FLAGS = ['--prefer-offline', '--no-audit', '--no-fund', '--loglevel=error']
export const npm = (cwd, ...args) => run(cwd, 'npm', ...args, ...NPM_FLAGS)

/** The tracked files as they are now, with the modules that were just built as the prebuilt ones. */
export async function makeRepository() {
  const folder = folderWith({})
  const tracked = (await run(inProject(''), 'git', 'ls-files', '-z')).split('\0')
  for (const path of tracked.filter((path) => path && existsSync(inProject(path)))) {
    cpSync(inProject(path), join(folder, path))
  }
  cpSync(inProject('build/wasm'), join(folder, 'wasm/prebuilt'), { recursive: true })
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid']
  await run(folder, 'git', 'init', '--quiet')
  await run(folder, 'git', 'add', '.')
  await run(folder, 'git', ...identity, 'commit', '--quiet', '--no-gpg-sign', '-m', 'Snapshot')
  return folder
}

export async function pack(repository) {
  symlinkSync(inProject('node_modules'), join(repository, 'node_modules'))
  return join(repository, (await npm(repository, 'pack')).trim().split('\n').at(-1))
}

/** A registry on the loopback interface that holds vuecc alone. */
export async function serveRegistry(tarball) {
  const server = await serve(folderWith({}))
  const manifest = JSON.parse(readFileSync(inProject('package.json'), 'utf8'))
  const dist = { tarball: server.add('/vuecc.tgz', readFileSync(tarball)) }
  const { name, version } = manifest
  const versions = { [version]: { ...manifest, dist } }
  server.add('/vuecc', JSON.stringify({ name, versions, 'dist-tags': { latest: version } }))
  return server
}

/** A copy of one of the folders beside this file, with its tools installed. */
export async function makeProject(name) {
  const folder = folderWith({})
  cpSync(inProject(`tests/package/${name}`), folder, { recursive: true })
  await npm(folder, 'ci', '--ignore-scripts')
  return folder
}
