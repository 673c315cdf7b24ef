// Compares whole results of Vue 2's `compile` with the official ones.
import assert from 'node:assert/strict'
import { inspect, isDeepStrictEqual } from 'node:util'
import { compile } from 'vuecc/vue2'
import { vue2Outcome } from '../differential/outcome.js'
import { generated, underOptionSets } from '../differential/suites.js'
import { cornerCases, corpus } from '../support/material.js'
import { official } from '../support/oracles.js'

/** A tree as plain data: a function is what it makes of 'DATA', a repeated object its number. */
export function flatten(value, seen = new Map()) {
  if (typeof value === 'function') return { wraps: value('DATA') }
  if (!value || typeof value !== 'object') return value
  if (Array.isArray(value)) return value.map((item) => flatten(item, seen))
  if (value.type && seen.has(value)) return { node: seen.get(value) }
  if (value.type) seen.set(value, seen.size)
  const keys = Object.keys(value).sort()
  return Object.fromEntries(keys.map((key) => [key, flatten(value[key], seen)]))
}

function wholeResult(compiler, template, options) {
  const result = compiler(template, options)
  return { ...vue2Outcome(result), ast: flatten(result.ast) }
}

function firstDifference(ours, theirs, path) {
  if (typeof ours === 'string' && typeof theirs === 'string') {
    const from = Math.max(ours.split('').findIndex((unit, i) => unit !== theirs[i]) - 40, 0)
    return `${path}:\nours   ${ours.slice(from, from + 160)}\ntheirs ${theirs.slice(from, from + 160)}`
  }
  const areObjects = [ours, theirs].every((value) => value && typeof value === 'object')
  for (const key in areObjects ? { ...ours, ...theirs } : {}) {
    if (key in ours !== key in theirs)
      return `${path}.${key}: only in ${key in ours ? 'ours' : 'theirs'}`
    if (!isDeepStrictEqual(ours[key], theirs[key]))
      return firstDifference(ours[key], theirs[key], `${path}.${key}`)
  }
  return `${path}: ours ${inspect(ours)}, theirs ${inspect(theirs)}`
}

function parses(code) {
  try {
    return Boolean(new Function(code))
  } catch {
    return false
  }
}

// The listed differences have tests of their own.
function agreesWithoutHooks({ template, options }) {
  if (/__proto__|constructor|hasOwnProperty|toString|valueOf/.test(template)) return false
  // Vue starts such an attribute's range in the middle of a surrogate pair.
  if (/(<[\w:.-]+|["'])[\u{10000}-\u{10ffff}]/u.test(template)) return false
  try {
    const theirs = vue2Outcome(official.vue2().compile(template, options))
    assert.deepEqual(vue2Outcome(compile(template, options)), theirs)
    return true
  } catch {
    return false
  }
}

/** Real templates (one in `stride`), corner cases and `count` generated ones. */
export function material(stride, count) {
  const real = underOptionSets(2, corpus(2)).filter((_, index) => index % stride === 0)
  const all = [...real, ...underOptionSets(2, cornerCases(2)), ...generated(2, 7, count)]
  const kept = all.filter(agreesWithoutHooks)
  assert.ok(kept.length > all.length * 0.7, `only ${kept.length} of ${all.length} cases are usable`)
  return kept
}

/** `makeHooks(log)` gives further options. What they log must match too. */
export function assertOfficial({ template, options }, makeHooks = () => ({})) {
  const [theirs, ours] = [official.vue2().compile, compile].map((compiler) => {
    const log = []
    return { ...wholeResult(compiler, template, { ...options, ...makeHooks(log) }), log }
  })
  // We add an error where the official code does not parse.
  if (!theirs.code.every(parses)) theirs.errors = ours.errors
  if (!isDeepStrictEqual(ours, theirs)) {
    assert.fail(`${firstDifference(ours, theirs, '')}\nin ${JSON.stringify([template, options])}`)
  }
  return ours
}
