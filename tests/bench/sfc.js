// vuecc/compiler-sfc against @vue/compiler-sfc, on .vue files, with the calls that Vite makes.
// Reads the templates to race as JSON, and prints the rows. It is a process of its own because the
// official package chooses its build by NODE_ENV, once.
import assert from 'node:assert/strict'
import { json } from 'node:stream/consumers'
import * as official from '@vue/compiler-sfc'
import typescript from 'typescript'
import * as ours from 'vuecc/compiler-sfc'
import { compileFile, corpusFiles, parseFile, templateOptions } from '../sfc/files.js'
import { duration, rounded, verdict } from './table.js'
import { median } from './timing.js'

const TARGET = 10
const TEMPLATE_ROUNDS = { warmUp: 3, timed: 5 }
const PIPELINE_ROUNDS = { warmUp: 1, timed: 3 }

// The official compiler uses up the tree that it is given, so each round prepares new ones.
function prepareTemplates(compiler, files, mode) {
  const calls = files.map((file) => {
    const descriptor = parseFile(compiler, file, mode)
    const options = templateOptions(descriptor, mode, file.bindings)
    return { ...options, source: descriptor.template.content }
  })
  return () => calls.forEach((options) => assert.ok(compiler.compileTemplate(options).code))
}

const preparePipeline = (compiler, files, mode) => () =>
  files.forEach((file) => compileFile(compiler, file, mode))

function race(name, prepare, files, mode, target) {
  const { warmUp, timed } = target ? TEMPLATE_ROUNDS : PIPELINE_ROUNDS
  const times = [[], []]
  for (let round = 0; round < warmUp + timed; round++) {
    ;[ours, official].forEach((compiler, side) => {
      const job = prepare(compiler, files, mode)
      const start = performance.now()
      job()
      if (round >= warmUp) times[side].push(performance.now() - start)
    })
  }
  const [oursMs, peerMs] = times.map(median)
  const ratio = peerMs / oursMs
  return [
    `${name}, ${files.length} .vue files`,
    duration(oursMs),
    duration(peerMs),
    `${rounded(ratio)}x`,
    target ? verdict(`${target}x`, ratio >= target) : '',
  ]
}

/** Nothing if the official package rejects the file. */
function withBindings(file) {
  try {
    const { script, template } = compileFile(official, file, { isProd: false, sourceMap: false })
    return template.errors.length ? [] : { ...file, bindings: script?.bindings }
  } catch {
    return []
  }
}

function races(texts) {
  official.registerTS(() => typescript)
  const templates = new Set(texts)
  const files = corpusFiles()
    .filter((file) => templates.has(parseFile(official, file, {}).template?.content))
    .flatMap(withBindings)
  const production = { isProd: true, sourceMap: false }
  const development = { isProd: false, sourceMap: true }
  return [
    race('compileTemplate', prepareTemplates, files, production, TARGET),
    race('compileTemplate with maps', prepareTemplates, files, development, TARGET),
    race('Parse, script and inline template', preparePipeline, files, production),
    race('Parse, script and template with maps', preparePipeline, files, development),
  ]
}

console.log(JSON.stringify(races(await json(process.stdin))))
