// Compiles the corpus's .vue files under both packages, in the mode that NODE_ENV names, and prints
// a JSON tally. Usage: node tests/sfc/corpus.js [take every Nth file] [ssr]
import { isDeepStrictEqual } from 'node:util'
import * as official from '@vue/compiler-sfc'
import typescript from 'typescript'
import * as ours from 'vuecc/compiler-sfc'
import { compileFile, corpusFiles } from './files.js'

const step = Number(process.argv[2] ?? 1)
const mode = {
  isProd: process.env.NODE_ENV === 'production',
  sourceMap: true,
  ssr: process.argv[3] === 'ssr',
}
official.registerTS(() => typescript)
// The script compiler prints advice, which is the same under both.
console.warn = () => {}

function outcomeOf(compiler, file) {
  try {
    const { descriptor, script, template } = compileFile(compiler, file, mode)
    const parts = {
      script: script?.content,
      scriptMap: script?.map,
      code: template?.code,
      map: template?.map,
      errors: template?.errors?.map(String),
      // A tip's first line is each compiler's own words, and the rest shows its place.
      tips: template?.tips?.map((tip) => tip.slice(tip.indexOf('\n'))),
    }
    return { parts, usedOfficial: !!descriptor.template?.ast.transformed }
  } catch (error) {
    return { parts: { thrown: error.message } }
  }
}

const tally = { identical: 0, rejectedByBoth: [], handedOver: [], different: [] }
for (const file of corpusFiles().filter((_, index) => index % step === 0)) {
  const expected = outcomeOf(official, file).parts
  const { parts, usedOfficial } = outcomeOf(ours, file)
  const unlike = Object.keys({ ...expected, ...parts }).filter(
    (part) => !isDeepStrictEqual(expected[part], parts[part]),
  )
  if (unlike.length) tally.different.push(`${file.filename}: ${unlike}`)
  else if (parts.thrown) tally.rejectedByBoth.push(parts.thrown.split('\n')[0])
  else if (usedOfficial) tally.handedOver.push(file.filename)
  else tally.identical++
}
console.log(JSON.stringify(tally, null, 2))
if (tally.different.length || tally.handedOver.length) process.exitCode = 1
