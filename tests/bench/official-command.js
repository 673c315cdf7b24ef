// The least that a script around the official compiler does for `vuecc --out OUT FOLDER`.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'

process.env.NODE_ENV = 'production'
const { compile } = createRequire(import.meta.url)('@vue/compiler-dom')

const [out, folder] = process.argv.slice(2)
for (const name of readdirSync(folder)) {
  const { code } = compile(readFileSync(join(folder, name), 'utf8'), { hoistStatic: true })
  writeFileSync(join(out, `${name}.js`), code)
}
