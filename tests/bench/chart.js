// Draws docs/speed.svg from the rows of docs/speed.md that have a target above 1x.
import { readFileSync, writeFileSync } from 'node:fs'
import { inProject } from '../support/hosts.js'

const [WIDTH, ROW, BARS_START, BARS_WIDTH] = [820, 26, 350, 330]

const rows = readFileSync(inProject('docs/speed.md'), 'utf8')
  .split('\n')
  .map((line) => line.split('|').map((cell) => cell.trim()))
  .filter(([, , , , , target]) => /^[\d.]+x:/.test(target) && parseFloat(target) > 1)
  .map(([, race, , , result, target]) => [race, parseFloat(result), parseFloat(target)])

const largest = Math.max(...rows.flatMap(([, ...ratios]) => ratios))
const lengthOf = (ratio) => Math.round((ratio / largest) * BARS_WIDTH)

const bars = rows.map(([race, ratio, target], at) => {
  const labelAt = BARS_START + lengthOf(Math.max(ratio, target)) + 8
  return `<g transform="translate(0 ${(at + 1.5) * ROW})">
<text x="${BARS_START - 10}" y="14" text-anchor="end">${race}</text>
<rect x="${BARS_START}" width="${lengthOf(ratio)}" height="18" fill="#2f9e6e"/>
<rect x="${BARS_START + lengthOf(target) - 1}" y="-2" width="2" height="22"/>
<text x="${labelAt}" y="14">${ratio}x (target ${target}x)</text></g>`
})

writeFileSync(
  inProject('docs/speed.svg'),
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${(rows.length + 2) * ROW}" font-family="sans-serif" font-size="13">
<rect width="100%" height="100%" fill="#fff"/>
<text x="${WIDTH / 2}" y="22" text-anchor="middle" font-weight="bold">Times faster than the peer. The black mark is the target.</text>
${bars.join('\n')}
</svg>
`,
)
