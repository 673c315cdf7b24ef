// Usage: run.js LEAST_PERCENT LLVM_PROFDATA LLVM_COV
// Measures which lines of src/ the Node tests run. WASM cannot count lines, so their calls are
// recorded and replayed on a native build that can.
import { execFileSync, spawnSync } from 'node:child_process'
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { inProject } from '../support/hosts.js'

const [least, profdata, cov] = process.argv.slice(2)
const work = inProject('build/coverage/run')
const [replay, command] = ['replay', 'vuecc'].map((name) => inProject(`build/coverage/${name}`))
const filesIn = (folder, ending) =>
  readdirSync(folder).flatMap((name) => (name.endsWith(ending) ? join(folder, name) : []))

rmSync(work, { recursive: true, force: true })
mkdirSync(work)
const env = {
  ...process.env,
  LLVM_PROFILE_FILE: join(work, '%m.profraw'),
  VUECC_RECORDINGS: work,
  VUECC_NATIVE: command,
}

const tests = ['api', 'command', 'contract', 'csp', 'differential', 'robustness', 'sfc'].flatMap(
  (folder) => filesIn(inProject(`tests/${folder}`), '.test.js'),
)
const recorder = ['--import', import.meta.resolve('./record.js')]
const runner = ['--test', '--test-concurrency=2', '--test-reporter=dot']
const { status } = spawnSync(process.execPath, [...recorder, ...runner, ...tests], {
  env,
  stdio: 'inherit',
})
if (status !== 0) process.exitCode = 1
execFileSync(replay, filesIn(work, '.calls'), { env, stdio: 'inherit' })
for (const path of filesIn(work, '.calls')) rmSync(path)

const profile = join(work, 'all.profdata')
execFileSync(profdata, ['merge', '-o', profile, ...filesIn(work, '.profraw')])
const report = (...flags) =>
  execFileSync(cov, [...flags, replay, `-instr-profile=${profile}`, inProject('src')], {
    maxBuffer: 1 << 28,
  })
const listing = inProject('build/coverage/lines.txt')
writeFileSync(listing, report('show'))

const [{ files, totals }] = JSON.parse(report('export', '-summary-only')).data
for (const { filename, summary } of files) {
  const { count, covered } = summary.lines
  if (covered < count) console.log(`${count - covered}`.padStart(5), relative('.', filename))
}
const { count, covered, percent } = totals.lines
console.log(`Above: lines that never ran. ${relative('.', listing)} shows them.`)
console.log(
  `${covered} of ${count} lines ran: ${percent.toFixed(1)}%. The least allowed: ${least}%.`,
)
if (percent < least) process.exitCode = 1
