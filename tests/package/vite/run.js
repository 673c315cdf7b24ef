// Usage: node run.js official|vuecc build|serve
// A build prints the files that the official template compiler was used for; a server, its address.
import vue from '@vitejs/plugin-vue'
import { build, createServer } from 'vite'

const [name, task] = process.argv.slice(2)
const own = await import(name === 'vuecc' ? 'vuecc/compiler-sfc' : '@vue/compiler-sfc')

const descriptors = []
function parse(source, options) {
  const result = own.parse(source, options)
  descriptors.push(result.descriptor)
  return result
}
const shared = { logLevel: 'error', plugins: [vue({ compiler: { ...own, parse } })] }

if (task === 'build') {
  await build({ ...shared, build: { outDir: name, sourcemap: true, assetsInlineLimit: 0 } })
  const transformed = descriptors.filter(({ template }) => template.ast.transformed)
  console.log(JSON.stringify(transformed.map(({ filename }) => filename)))
} else {
  const server = await createServer({ ...shared, server: { host: '127.0.0.1', port: 0 } })
  await server.listen()
  console.log(server.resolvedUrls.local[0])
}
