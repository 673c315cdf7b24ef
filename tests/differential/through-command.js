// Compiles cases with the command, one run for each distinct set of options.
import assert from 'node:assert/strict'
import { folderWith } from '../support/hosts.js'
import { vue2Outcome, vue3Place } from './outcome.js'

/** The command's own error for code that the official compiler gives and no engine takes. */
const NOT_RUNNABLE = 902

const kebab = (name) => name.replace(/[A-Z]+/g, (capitals) => `-${capitals.toLowerCase()}`)

function flagsFor(version, { hoistStatic, dev, outputSourceRange, ...options }) {
  const flags = Object.entries(options).flatMap(([name, value]) => {
    if (name === 'mode') return ['--module']
    if (name === 'isCustomElement') return ['--custom-element', value.join()]
    if (name === 'bindings') {
      const kinds = Object.entries(value).filter(([, kind]) => kind.startsWith('setup-'))
      return kinds.map(([bound, kind]) => `--binding=${bound}=${kind}`)
    }
    if (value === false) return name.startsWith('should') ? [] : [`--no-${kebab(name)}`]
    return [`--${kebab(name)}`, ...(value === true ? [] : [value].flat())]
  })
  if (version === 2) return ['--vue', '2', ...flags]
  return ['--hoist-static', hoistStatic ? 'on' : 'off', ...(dev ? ['--dev'] : []), ...flags]
}

function outcomeFromJson(version, result) {
  if (version === 2) return vue2Outcome(result)
  const [errors, warnings] = [result.errors, result.warnings].map((list) =>
    list.filter(({ code }) => code !== NOT_RUNNABLE).map(vue3Place),
  )
  return { code: [result.code], errors, warnings }
}

/** A map from each case to its outcome. */
export function outcomesFromCommand(host, cases) {
  const groups = new Map()
  for (const testCase of cases) {
    const key = JSON.stringify(flagsFor(testCase.version, testCase.options))
    if (!groups.has(key)) groups.set(key, [])
    groups.get(key).push(testCase)
  }
  const outcomes = new Map()
  for (const [key, group] of groups) {
    const files = group.map(({ template }, index) => [`${index}.html`, template])
    const cwd = folderWith(Object.fromEntries(files))
    const { status, stdout, stderr } = host.run([...JSON.parse(key), '--raw', '--json', '.'], {
      cwd,
    })
    assert.ok(status === 0 || status === 1, `status ${status} with ${key}\n${stderr.slice(-1500)}`)
    for (const result of stdout.trimEnd().split('\n').map(JSON.parse)) {
      const testCase = group[result.file.match(/\d+/)[0]]
      outcomes.set(testCase, outcomeFromJson(testCase.version, result))
    }
  }
  return outcomes
}
