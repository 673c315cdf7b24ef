// Bundles web/ and the WASM modules into dist/. Needs no C toolchain.
// Usage: node scripts/build-dist.js [folder of modules] [pattern of files to build]
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'
import { minify } from 'terser'
import { pack } from './embedding.js'

const root = fileURLToPath(new URL('..', import.meta.url))
const modules = resolve(process.argv[2] ?? join(root, 'wasm/prebuilt'))
const wanted = new RegExp(process.argv[3] ?? '')

/** A terminal acts on these when it shows the file, and so does a decoder of ISO-2022-JP. */
const SWITCHING_CONTROLS = ['07', '0e', '0f', '1b']

/** Terser would choose letters by how often the file has them, which the embedded module misleads. */
const LETTERS = 'etnrosialcudfhpgmbvywxkjqzETNROSIALCUDFHPGMBVYWXKJQZ'
const plainNames = {
  get: (n) =>
    LETTERS[n % LETTERS.length] +
    (n < LETTERS.length ? '' : plainNames.get(Math.floor(n / LETTERS.length) - 1)),
}

/** Fields of the shim's own records, which neither Vue nor a page sees. A page's files shorten them. */
const OWN_FIELDS = new RegExp(
  `^(${`accepts answers choseComments diagnostics engine functions hasFailed hasReusableRows
  keepingRows misfits places plan runHooks severity staticFns texts toFunction versionNames versions
  wasReported attach markup`.replace(/\s+/g, '|')})$`,
)

const readModule = (name) => readFileSync(join(modules, `${name}.wasm`))

/**
 * Resolves `engine:NAME` to an engine for NAME.wasm, with `mount` in place of `.mount`, and
 * `bytes:NAME` to that module as an array.
 */
const engines = (mount) => ({
  name: 'engines',
  setup(bundler) {
    bundler.onResolve({ filter: /^bytes:/ }, ({ path }) => ({
      path: path.slice('bytes:'.length),
      namespace: 'bytes',
    }))
    bundler.onLoad({ filter: /./, namespace: 'bytes' }, ({ path }) => ({
      contents: `export default [${[...readModule(path)]}]`,
    }))
    bundler.onResolve({ filter: /^engine:/ }, ({ path }) => ({
      path: path.slice('engine:'.length).replace('.mount', mount),
      namespace: 'engine',
    }))
    bundler.onLoad({ filter: /./, namespace: 'engine' }, ({ path }) => {
      const packed = JSON.stringify(pack(readModule(path)))
      return {
        resolveDir: join(root, 'web'),
        contents: `import { createEngine } from './engine.js'
          export default /* @__PURE__ */ createEngine(${packed})`,
      }
    })
  },
})

/** Leaves the compiler in its own file, so that the package has it once. */
const besideCompiler = (path) => ({
  name: 'beside-compiler',
  setup: (bundler) =>
    bundler.onResolve({ filter: /entries\/vue3\.js$/ }, () => ({ path, external: true })),
})

async function bundle(file, entry, { mount = '', format = 'esm', small = false, compiler }) {
  if (!wanted.test(file)) return
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: [`web/entries/${entry}.js`],
    bundle: true,
    write: false,
    format,
    platform: format === 'cjs' ? 'node' : 'neutral',
    // A script tag must parse in an old browser, to load its fallback there.
    target: format === 'iife' ? 'es2018' : 'es2022',
    inject: format === 'cjs' ? ['web/node-globals.js'] : [],
    external: ['@vue/runtime-dom', '@vue/compiler-sfc', 'vue', 'vue/server-renderer'],
    minifySyntax: small,
    plugins: [compiler ? besideCompiler(compiler) : engines(mount)],
  })
  const { text } = outputFiles[0]
  // A module keeps its annotations, so that a user's bundler can still drop what is not imported.
  const module = format === 'esm'
  const isForTag = small && file.startsWith('vuecc.')
  const terse = {
    ecma: module ? 2020 : 2018,
    module,
    compress: { passes: 3 },
    format: { preserve_annotations: module },
    mangle: {
      nth_identifier: plainNames,
      properties: isForTag && { regex: OWN_FIELDS, builtins: true },
    },
  }
  const code = small ? (await minify(text, terse)).code : text
  const harmless = SWITCHING_CONTROLS.reduce(
    (text, hex) => text.replaceAll(String.fromCharCode(`0x${hex}`), `\\x${hex}`),
    code,
  )
  // A first mount calls nearly every function, so Chromium may as well compile them as it downloads.
  const hint = isForTag ? '//# allFunctionsCalledOnLoad\n' : ''
  writeFileSync(join(root, 'dist', file), hint + harmless)
}

mkdirSync(join(root, 'dist'), { recursive: true })
await Promise.all(
  ['vue2', 'vue3'].flatMap((vue) => [
    bundle(`${vue}.node.js`, vue, {}),
    bundle(`${vue}.node.cjs`, vue, { format: 'cjs' }),
    bundle(`${vue}.browser.js`, vue, { mount: '.page' }),
    bundle(`vuecc.${vue}.global.js`, `${vue}.global`, {
      format: 'iife',
      mount: '.dev',
    }),
    bundle(`vuecc.${vue}.global.prod.js`, `${vue}.global`, {
      format: 'iife',
      mount: '.page',
      small: true,
    }),
    bundle(`${vue}.csp.js`, `${vue}.csp`, { small: true }),
    bundle(`${vue}.csp.cjs`, `${vue}.csp`, { format: 'cjs' }),
    bundle(`vuecc.${vue}.csp.prod.js`, `${vue}.csp.global`, { format: 'iife', small: true }),
  ]),
)
await Promise.all([
  bundle('vuecc.vue3.esm-browser.js', 'vue3.full', { mount: '.dev' }),
  bundle('vuecc.vue3.esm-browser.prod.js', 'vue3.full', { mount: '.page', small: true }),
  bundle('vue3.full.cjs', 'vue3.full', { format: 'cjs' }),
  bundle('vue3.ssr.js', 'vue3.ssr', {}),
  bundle('vue3.ssr.cjs', 'vue3.ssr', { format: 'cjs' }),
])
await bundle('compiler-sfc.js', 'compiler-sfc', { compiler: './vue3.node.js' })
await bundle('compiler-sfc.cjs', 'compiler-sfc', { compiler: './vue3.node.cjs', format: 'cjs' })
for (const file of readdirSync(join(root, 'web/types'))) {
  copyFileSync(join(root, 'web/types', file), join(root, 'dist', file))
  const name = file.replace('.d.cts', '')
  if (name !== 'shared')
    writeFileSync(join(root, 'dist', `${name}.d.ts`), `export * from './${name}.cjs'\n`)
}
if (wanted.test('vuecc.wasm'))
  copyFileSync(join(modules, 'vuecc.wasm'), join(root, 'dist/vuecc.wasm'))
