// Builds the playground as a static folder, from playground/ and dist/.
// Usage: node scripts/build-playground.js FOLDER
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'

const root = fileURLToPath(new URL('..', import.meta.url))
const source = join(root, 'playground')
const folder = resolve(process.argv[2] ?? join(root, 'build/playground'))

// The stages show Vue's warnings, which only its development build gives.
const FRAMES = {
  'stage-vue2': ['sandbox/vue2.js', 'development'],
  'stage-vue3': ['sandbox/vue3.js', 'development'],
  'race-vue2': ['race/vue2.js', 'production'],
  'race-vue3': ['race/vue3.js', 'production'],
}

/** The folders of the packages that are bundled, whose licences must go with them. */
const packages = new Set()

const plugin = {
  name: 'playground',
  setup(bundler) {
    // The source names web/ for its types. What runs is dist/, which has the WASM inside.
    bundler.onResolve({ filter: /\/web\/entries\/vue\d\.js$/ }, ({ path }) => ({
      path: join(root, 'dist', `${basename(path, '.js')}.node.js`),
    }))
    // Vue's builds for browsers cannot prefix or stringify, so the race takes those for Node.
    bundler.onResolve({ filter: /^@vue\/compiler-(core|dom)$/ }, ({ path }) => ({
      path: join(root, 'node_modules', path, 'dist', `${basename(path)}.cjs.prod.js`),
    }))
    bundler.onResolve({ filter: /^worker:/ }, ({ path, resolveDir }) => ({
      path: join(resolveDir, path.slice('worker:'.length)),
      namespace: 'worker',
    }))
    bundler.onLoad({ filter: /./, namespace: 'worker' }, async ({ path }) => ({
      contents: await bundleToText(path, 'production'),
      loader: 'text',
    }))
  },
}

async function bundle(entries, mode, options) {
  const result = await build({
    absWorkingDir: root,
    entryPoints: Object.entries(entries).map(([out, path]) => ({ out, in: resolve(source, path) })),
    outdir: folder,
    bundle: true,
    // Unlike a module, a classic script also loads from a file: address.
    format: 'iife',
    minify: true,
    legalComments: 'none',
    metafile: true,
    loader: { '.woff2': 'file' },
    assetNames: '[name]',
    define: {
      'process.env.NODE_ENV': JSON.stringify(mode),
      __VUE_OPTIONS_API__: 'true',
      __VUE_PROD_DEVTOOLS__: 'false',
      __VUE_PROD_HYDRATION_MISMATCH_DETAILS__: 'false',
    },
    plugins: [plugin],
    ...options,
  })
  for (const input of Object.keys(result.metafile.inputs)) {
    const [path] = /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input) ?? []
    if (path) packages.add(resolve(root, path))
  }
  return result
}

async function bundleToText(entry, mode) {
  const { outputFiles } = await bundle({ entry }, mode, { write: false })
  return outputFiles[0].text
}

function licenceOf(path) {
  const { name, version, license } = JSON.parse(readFileSync(join(path, 'package.json'), 'utf8'))
  const file = readdirSync(path).find((entry) => /^licen[cs]e/i.test(entry))
  return `${name} ${version} (${license})\n\n${file ? readFileSync(join(path, file), 'utf8') : ''}`
}

/**
 * A sandboxed frame is a stranger to its own host, which may refuse it a script. So its document
 * holds the script, as a string in which nothing reads as markup.
 */
async function buildFrame([name, [entry, mode]]) {
  const script = JSON.stringify(await bundleToText(entry, mode)).replace(/<(?=[!/])/g, '\\x3c')
  const page = readFileSync(join(source, 'sandbox/page.html'), 'utf8')
  writeFileSync(
    join(folder, `${name}.html`),
    page.replace('SOURCE', () => script),
  )
}

mkdirSync(folder, { recursive: true })
await Promise.all([
  bundle({ main: 'main.js', style: 'styles/index.css' }, 'production'),
  ...Object.entries(FRAMES).map(buildFrame),
])
for (const file of ['index.html', 'icon.svg']) copyFileSync(join(source, file), join(folder, file))
writeFileSync(join(folder, 'licences.txt'), [...packages].sort().map(licenceOf).join('\n\n\n'))
