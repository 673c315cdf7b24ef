// Writes web/boundary.js: the constants and record layouts that JavaScript shares with the C.
// The headers give the names, and a C compiler for WebAssembly gives the values.
// Usage: node scripts/generate-boundary.js COMPILER [FLAG...]
import { execFileSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'

const HEADERS = [
  'src/vuecc.h',
  'wasm/module/host.h',
  'src/vue2/hooks.h',
  'src/vue3/codes.h',
  'src/js/token.h',
  'src/js/js.h',
  'src/js/code_tree.h',
]
const RECORD = /^(Vuecc\w+|Request)$/
const SCRATCH = 'build/boundary.wasm'

const source = HEADERS.map((path) => readFileSync(path, 'utf8'))
  .join('\n')
  .replace(/\/\/.*/g, '')

/** Pairs of a name for JavaScript and a C expression. */
const constants = [...source.matchAll(/\benum \{([^}]*)\}/g)]
  .flatMap(([, body]) => body.split(',').flatMap((item) => item.match(/\w+/)?.[0] ?? []))
  .map((name) => [name.replace(/^VUECC_/, ''), name])

// JavaScript reads records as 32-bit words.
for (const [, body, type] of source.matchAll(/typedef struct \{([^}]*)\} (\w+);/g)) {
  if (!RECORD.test(type)) continue
  const prefix = type.replace('Vuecc', '').toUpperCase()
  constants.push([`${prefix}_WORDS`, `sizeof(${type}) / 4`])
  for (const [field] of body.replace(/.*\(\*[^;]*;/g, '').matchAll(/\w+(?=[,;])/g))
    constants.push([`${prefix}_${field.toUpperCase()}`, `offsetof(${type}, ${field}) / 4`])
}

const program = `${HEADERS.map((path) => `#include "${path}"\n`).join('')}
  static const int32_t values[] = {${constants.map(([, expression]) => expression)}};
  EXPORT("values") const int32_t *address(void) { return values; }`
const [compiler, ...flags] = process.argv.slice(2)
const linking = ['-nostdlib', '-Wl,--no-entry', '-o', SCRATCH]
execFileSync(compiler, [...flags, '-I.', ...linking, '-x', 'c', '-'], { input: program })

const { exports } = new WebAssembly.Instance(new WebAssembly.Module(readFileSync(SCRATCH)))
const values = new Int32Array(exports.memory.buffer, exports.values())
const lines = constants.map(([name], index) => `export const ${name} = ${values[index]}\n`)
writeFileSync(
  'web/boundary.js',
  '// Generated from the C headers by scripts/generate-boundary.js. A RECORD_FIELD is an offset, and a\n' +
    `// RECORD_WORDS a size, in 32-bit words.\n${lines.join('')}`,
)
