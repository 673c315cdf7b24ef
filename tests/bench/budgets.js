// What each script-tag file may weigh, compressed with Brotli.
import { readFileSync } from 'node:fs'
import { brotliCompressSync } from 'node:zlib'
import { inProject } from '../support/hosts.js'

// The targets are not met yet (docs/speed.md says where the bytes go), so the budgets that CI
// enforces hold the files at what they weigh.
const PAGE_TARGETS = { 2: 22_000, 3: 32_000 }
const PAGE_BUDGETS = { 2: 36_000, 3: 41_500 }
const CSP_ALLOWANCE = 6_000

const compressedSize = (path) => brotliCompressSync(readFileSync(inProject(path))).length

// What the official compiler adds to a page: the full build less the runtime-only one.
const OFFICIAL_BUILDS = {
  2: ['vue2/dist/vue.min.js', 'vue2/dist/vue.runtime.min.js'],
  3: ['vue/dist/vue.global.prod.js', 'vue/dist/vue.runtime.global.prod.js'],
}

/** A { file, size, budget, target, official } for each file, in bytes. */
export function measureSizes() {
  return [2, 3].flatMap((version) => {
    const [full, runtime] = OFFICIAL_BUILDS[version].map((path) =>
      compressedSize(`node_modules/${path}`),
    )
    const measure = (kind, budget, target = budget) => {
      const file = `vuecc.vue${version}.${kind}.prod.js`
      return {
        file,
        size: compressedSize(`dist/${file}`),
        budget,
        target,
        official: full - runtime,
      }
    }
    const page = measure('global', PAGE_BUDGETS[version], PAGE_TARGETS[version])
    return [page, measure('csp', page.size + CSP_ALLOWANCE)]
  })
}

export const kilobytes = (bytes) => `${(bytes / 1000).toFixed(2)} kB`
