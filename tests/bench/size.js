// Fails if a script-tag file is past its budget.
import { kilobytes, measureSizes } from './budgets.js'
import { printTable, verdict } from './table.js'

const sizes = measureSizes()
printTable([
  ['File', 'Brotli', 'The official compiler adds', 'Budget', 'Target'],
  ...sizes.map(({ file, size, budget, target, official }) => [
    file,
    kilobytes(size),
    kilobytes(official),
    verdict(kilobytes(budget), size <= budget),
    verdict(kilobytes(target), size <= target),
  ]),
])
if (sizes.some(({ size, budget }) => size > budget)) process.exitCode = 1
