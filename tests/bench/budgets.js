// What each script-tag file may weigh, compressed with Brotli.
import { readFileSync } from 'node:fs'
import { brotliCompressSync } from 'node:zlib'
import { inProject } from '../support/hosts.js'

const BUDGETS = {
  2: { 'global.prod': 28_000, 'csp.prod': 36_700 },
  3: { 'global.prod': 32_300, 'csp.prod': 41_900, 'esm-browser.prod': 31_800 },
}

const compressedSize = (path) => brotliCompressSync(readFileSync(inProject(path))).length

// What the official compiler adds to a page: the full build less the runtime-only one.
const OFFICIAL_BUILDS = {
  2: ['vue2/dist/vue.min.js', 'vue2/dist/vue.runtime.min.js'],
  3: ['vue/dist/vue.global.prod.js', 'vue/dist/vue.runtime.global.prod.js'],
}

/** A { file, size, budget, official } for each file, in bytes. */
export function measureSizes() {
  return [2, 3].flatMap((version) => {
    const [full, runtime] = OFFICIAL_BUILDS[version].map((path) =>
      compressedSize(`node_modules/${path}`),
    )
    return Object.entries(BUDGETS[version]).map(([kind, budget]) => {
      const file = `vuecc.vue${version}.${kind}.js`
      return { file, size: compressedSize(`dist/${file}`), budget, official: full - runtime }
    })
  })
}

export const kilobytes = (bytes) => `${(bytes / 1000).toFixed(2)} kB`
