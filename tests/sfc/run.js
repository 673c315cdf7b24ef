// Runs generated build cases, and prints a minimal template for each difference.
// Usage: node tests/sfc/run.js [count] [seed]
import { digestOf } from '../differential/known.js'
import { shrink } from '../differential/shrink.js'
import { generateBuildCase } from '../generators/build.js'
import { compare, describe } from './compare.js'

const MOST_SHOWN = 10
const [count = 5000, seed = 1] = process.argv.slice(2).map(Number)

/** Without the bindings that the template does not name. */
function tidied({ options, ...testCase }) {
  const letters = testCase.template.toLowerCase().replaceAll('-', '')
  const bound = Object.entries(options.bindingMetadata ?? {}).filter(([name]) =>
    letters.includes(name.toLowerCase()),
  )
  const bindingMetadata = options.bindingMetadata && Object.fromEntries(bound)
  return { ...testCase, options: { ...options, bindingMetadata } }
}

const tally = {}
let faults = 0
for (let index = 0; index < count; index++) {
  const testCase = generateBuildCase(seed, index)
  const verdict = compare(testCase)
  const { fault, listed, skipped } = verdict
  if (fault) console.log(`fault ${digestOf(testCase, verdict)}: ${testCase.name}`)
  const kind = fault
    ? `FAULT: ${fault}`
    : listed
      ? `listed: ${listed}`
      : skipped
        ? 'rejected or different without the build options'
        : 'identical'
  tally[kind] = (tally[kind] ?? 0) + 1
  if (!fault || ++faults > MOST_SHOWN) continue
  process.exitCode = 1
  const small = shrink(testCase, (candidate) => compare(candidate).fault)
  console.log(`${describe(tidied(small), compare(small))}\n`)
}
for (const kind of Object.keys(tally).sort()) console.log(`${tally[kind]}`.padStart(8), kind)
