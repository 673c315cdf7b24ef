// Fails if a script-tag file is past its budget.
import { kilobytes, measureSizes } from './budgets.js'
import { printTable, verdict } from './table.js'

const sizes = measureSizes()
printTable([
  ['File', 'Brotli', 'The official compiler adds', 'Budget'],
  ...sizes.map(({ file, size, budget, official }) => [
    file,
    kilobytes(size),
    kilobytes(official),
    verdict(kilobytes(budget), size <= budget),
  ]),
])
if (sizes.some(({ size, budget }) => size > budget)) process.exitCode = 1
