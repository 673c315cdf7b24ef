// Usage: run.js --seconds N | --runs N  TARGET...
// Runs the fuzzers that `make fuzz` built, two at a time. With --seconds each goes on from what it
// learned last time; with --runs it starts from the seeds, with a fixed random seed.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { inProject } from '../support/hosts.js'
import { writeSeeds } from './inputs.js'

const text = { type: 'string' }
const { values, positionals: targets } = parseArgs({
  options: { seconds: text, runs: text },
  allowPositionals: true,
})
const work = (name) => inProject(`build/fuzz/${name}`)

function writeDictionary() {
  const words = readFileSync(new URL('words.txt', import.meta.url), 'utf8').match(/\S+/g)
  const quoted = [...words, ' in ', ' of ', '\r\n', '\0', '\u00a0', '\u2028', '\ufeff', '😀'].map(
    (word) => `"${Buffer.from(word).toString('hex').replace(/../g, '\\x$&')}"\n`,
  )
  writeFileSync(work('dictionary'), quoted.join(''))
}

async function fuzz(target) {
  const learned = work(`${target}.${values.runs ? 'seeded' : 'learned'}`)
  if (values.runs) rmSync(learned, { recursive: true, force: true })
  mkdirSync(learned, { recursive: true })
  writeSeeds(target, work(`${target}.seeds`), 1000)
  const extent = values.runs
    ? [`-runs=${values.runs}`, '-seed=1']
    : [`-max_total_time=${values.seconds}`]
  const flags = [
    ...extent,
    `-dict=${work('dictionary')}`,
    `-artifact_prefix=${work(`${target}.finding-`)}`,
    ...['-max_len=2048', '-timeout=20', '-rss_limit_mb=2048', '-print_final_stats=1'],
  ]
  const logPath = work(`${target}.log`)
  const child = spawn(work(target), [...flags, learned, work(`${target}.seeds`)], {
    stdio: ['ignore', 'ignore', openSync(logPath, 'w')],
  })
  const [status] = await once(child, 'close')
  const log = readFileSync(logPath, 'utf8')
  const executions = Number(/number_of_executed_units: (\d+)/.exec(log)?.[1]).toLocaleString('en')
  console.log(`${target}: ${executions} executions, ${status === 0 ? 'no finding' : 'A FINDING'}`)
  if (status === 0) return
  console.log(log.replace(/^(#\d|INFO|stat::).*\n/gm, ''))
  process.exitCode = 1
}

async function takeTargets() {
  while (targets.length) await fuzz(targets.shift())
}

writeDictionary()
await Promise.all([takeTargets(), takeTargets()])
