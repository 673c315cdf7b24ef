// Compares vuecc with the official compilers, and prints a minimal case for each difference.
import { parseArgs } from 'node:util'
import { cornerCases, corpus } from '../support/material.js'
import { compare, describeFault } from './compare.js'
import { digestOf } from './known.js'
import { compile } from './ours.js'
import { shrink } from './shrink.js'
import { generated, onServer, underOptionSets } from './suites.js'

const USAGE = `Usage: node tests/differential/run.js --vue 2|3|js [options]

  --corpus, --cases   real templates, or the corner cases, in place of generated ones
  --template TEXT     one template, with --options JSON
  --ssr               compile for a server
  --count N           how many cases to generate (5000)
  --seed S            (1)
  --show K            how many distinct faults to shrink and print (8)
  --only TEXT         show only faults, or listed differences, whose kind holds TEXT`

const text = { type: 'string' }
const { values: flags } = parseArgs({
  options: {
    vue: text,
    corpus: { type: 'boolean' },
    cases: { type: 'boolean' },
    ssr: { type: 'boolean' },
    template: text,
    options: { ...text, default: '{}' },
    count: { ...text, default: '5000' },
    seed: { ...text, default: '1' },
    show: { ...text, default: '8' },
    only: text,
  },
})
if (!['2', '3', 'js'].includes(flags.vue)) {
  console.error(USAGE)
  process.exit(2)
}

const target = Number(flags.vue) || flags.vue

function chooseCases() {
  if (flags.corpus) return underOptionSets(target, corpus(target))
  if (flags.cases) return underOptionSets(target, cornerCases(target))
  if (flags.template === undefined) return generated(target, +flags.seed, +flags.count)
  const options = JSON.parse(flags.options)
  return [{ name: 'given', version: target, template: flags.template, options }]
}

// A valid template must stay valid while it shrinks, or it would drift to some other fault.
function signatureOf(testCase) {
  const { fault, listed, expected } = compare(testCase, compile)
  return `${testCase.options.ssr} ${fault ?? listed} ${Boolean(expected?.errors?.length)}`
}

const tally = {}
const shown = new Set()
let shrinksLeft = flags.show * 4

function show(testCase) {
  shrinksLeft--
  const small = shrink(testCase, signatureOf)
  const shape = small.template.replace(/[\p{L}\d]+/gu, (word) => (word.length > 3 ? word : 'a'))
  if (shown.has(shape)) return
  shown.add(shape)
  const verdict = compare(small, compile)
  const listed = `${verdict.listed}: ${JSON.stringify([small.template, small.options])}`
  console.log(`${verdict.fault ? describeFault(small, verdict) : listed}\n`)
}

for (const testCase of flags.ssr ? onServer(chooseCases()) : chooseCases()) {
  const verdict = compare(testCase, compile)
  const { fault, listed } = verdict
  if (fault) console.log(`fault ${digestOf(testCase, verdict)}: ${testCase.name}`)
  const kind = fault ? `FAULT: ${fault}` : listed ? `listed: ${listed}` : 'identical'
  tally[kind] = (tally[kind] ?? 0) + 1
  if (fault) process.exitCode = 1
  const isWanted = flags.only ? kind.includes(`: ${flags.only}`) : fault
  if (isWanted && shown.size < flags.show && shrinksLeft > 0) show(testCase)
}
for (const kind of Object.keys(tally).sort()) console.log(`${tally[kind]}`.padStart(8), kind)
