// Prints the size of a production bundle that takes only `install`, for each entry and bundler.
import { mkdirSync, statSync, writeFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { build as vite } from 'vite'
import webpack from './webpack/build.cjs'

const SCRIPT_TAGS = {
  vue2: 'vuecc.vue2.global.prod.js',
  vue3: 'vuecc.vue3.global.prod.js',
  'vue2/csp': 'vuecc.vue2.csp.prod.js',
  'vue3/csp': 'vuecc.vue3.csp.prod.js',
}

const BUNDLERS = {
  webpack: (input, path) => webpack({ mode: 'production', entry: input, output: { path } }),
  vite: (input, outDir) =>
    vite({
      logLevel: 'error',
      build: { outDir, rolldownOptions: { input, output: { entryFileNames: 'main.js' } } },
    }),
}

const sizes = []
for (const [entry, scriptTag] of Object.entries(SCRIPT_TAGS)) {
  const folder = resolve('out/sizes', entry.replace('/', '-'))
  mkdirSync(folder, { recursive: true })
  const input = `${folder}/input.js`
  writeFileSync(input, `import { install } from 'vuecc/${entry}'\ninstall(globalThis.Vue)`)
  for (const [bundler, build] of Object.entries(BUNDLERS)) {
    await build(input, `${folder}/${bundler}`)
    sizes.push({ bundler, entry, scriptTag, size: statSync(`${folder}/${bundler}/main.js`).size })
  }
}
console.log(JSON.stringify(sizes))
