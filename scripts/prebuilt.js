// Usage: prebuilt.js update | check
// Toolchains differ in the bytes they emit, so staleness is judged by a digest of what went in.
import { createHash } from 'node:crypto'
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs'
import { writeFileSync } from 'node:fs'

const FOLDER = 'wasm/prebuilt'
const MANIFEST = `${FOLDER}/digests.json`
const MODULES = [
  ...['vue2', 'vue3'].flatMap((name) => [
    `${name}.wasm`,
    `${name}.page.wasm`,
    `${name}.csp.wasm`,
    `${name}.dev.wasm`,
  ]),
  'unpack.wasm',
  'vuecc.wasm',
]

function digest(paths) {
  const hash = createHash('sha256')
  for (const path of paths) hash.update(`${path}\0`).update(readFileSync(path)).update('\0')
  return hash.digest('hex')
}

function currentDigests() {
  const sources = ['src', 'wasm']
    .flatMap((top) => readdirSync(top, { recursive: true }).map((path) => `${top}/${path}`))
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => /\.(c|h|inc|def)$/.test(path))
    .sort()
  return {
    sources: digest([...sources, 'make/command.mk', 'make/modules.mk']),
    modules: digest([...MODULES.map((name) => `${FOLDER}/${name}`), 'web/boundary.js']),
  }
}

function update() {
  mkdirSync(FOLDER, { recursive: true })
  for (const name of MODULES) copyFileSync(`build/wasm/${name}`, `${FOLDER}/${name}`)
  writeFileSync(MANIFEST, `${JSON.stringify(currentDigests(), null, 2)}\n`)
}

function findFault() {
  const paths = [MANIFEST, ...MODULES.map((name) => `${FOLDER}/${name}`)]
  const missing = paths.find((path) => !existsSync(path))
  if (missing) return `${missing} is missing`
  const recorded = JSON.parse(readFileSync(MANIFEST, 'utf8'))
  const current = currentDigests()
  if (recorded.sources !== current.sources) return 'the C sources or their flags have changed'
  if (recorded.modules !== current.modules) return 'a module or web/boundary.js was edited'
}

if (process.argv[2] === 'update') {
  update()
} else {
  const fault = findFault()
  if (fault) {
    console.error(`${FOLDER} is stale: ${fault}. Run \`make prebuilt\` and commit the result.`)
    process.exitCode = 1
  }
}
