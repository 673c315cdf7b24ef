// Usage: run.js [--tuning] [RACE...]
// Runs the races, or the named ones, and prints one table. --tuning uses the half of the corpus that
// is meant for profiling, in place of the held-out half.
import { availableParallelism, cpus } from 'node:os'
import { parseArgs } from 'node:util'
import { kilobytes, measureSizes } from './budgets.js'
import { RACES } from './races.js'
import { printTable, rounded, verdict } from './table.js'
import { corpusHalf } from './workloads.js'

const races = {
  ...RACES,
  size: () =>
    measureSizes().map(({ file, size, budget, official }) => [
      `${file}, Brotli`,
      kilobytes(size),
      kilobytes(official),
      `${rounded(size / official)}x the size`,
      verdict(kilobytes(budget), size <= budget),
    ]),
}

const { values, positionals } = parseArgs({
  options: { tuning: { type: 'boolean', default: false } },
  allowPositionals: true,
})
if (positionals.some((name) => !Object.hasOwn(races, name))) {
  console.error(`The races are: ${Object.keys(races).join(', ')}.`)
  process.exit(2)
}

const rows = [['Race', 'vuecc', 'Peer', 'Result', 'Target']]
for (const name of positionals.length ? positionals : Object.keys(races)) {
  console.error(`racing: ${name}`)
  rows.push(...(await races[name]((version) => corpusHalf(version, values.tuning))))
}
const machine = `${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.version}`
console.log(`\n${machine}; the ${values.tuning ? 'tuning' : 'held-out'} half of the corpus\n`)
printTable(rows)
