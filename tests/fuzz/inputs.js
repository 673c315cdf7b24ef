// Seed inputs for the fuzzers, in the layout of input.h.
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ABSOLUTE_ASSETS, NO_SCRIPT_SETUP, SOURCE_MAP, SSR } from '../../web/boundary.js'
import { SCRIPTS, TYPED_SCRIPTS } from '../differential/scripts.js'
import { generateTemplate } from '../generators/index.js'
import { JavaScript } from '../generators/javascript.js'
import { Random } from '../generators/random.js'
import { cornerCases } from '../support/material.js'

const SEEDED_FLAGS = ((1 << 23) - 1) | SOURCE_MAP | ABSOLUTE_ASSETS | NO_SCRIPT_SETUP
const PROFILES = [0, 0, 0, 1, 2]
const [WITH_CALLBACKS, WITH_BUILD_OPTIONS] = [4, 16 | 32]
const [AS_FUNCTION_BODY, WITH_TYPES, WITH_VUE3_RULE] = [2, 4, 16]

function encode(text, { flags = 0, settings = 0, delimiters = ['', ''], name = '' }) {
  const texts = [...delimiters, name].map((part) => Buffer.from(part))
  const [open, close, own] = texts.map(({ length }) => length)
  if (open > 3 || close > 3) return encode(text, { flags, settings, name })
  const header = Buffer.from([0, 0, 0, 0, settings, open | (close << 2) | (own << 4)])
  header.writeInt32LE(flags)
  return Buffer.concat([header, ...texts, Buffer.from(text)])
}

function templates(version, count) {
  const random = new Random(version)
  const made = Array.from({ length: count }, (_, index) => generateTemplate(version, 11, index))
  return [...cornerCases(version), ...made].map(({ template, options }, index) =>
    encode(template, {
      flags:
        (random.next() & (random.next() | random.next()) & SEEDED_FLAGS) | (index % 4 ? 0 : SSR),
      settings: random.pick(PROFILES) | (random.next() & (WITH_CALLBACKS | WITH_BUILD_OPTIONS)),
      delimiters: options?.delimiters,
      name: random.maybe(0.2, 'data-v-1'),
    }),
  )
}

function scripts(count) {
  const random = new Random(4)
  const seed = (text, mode) =>
    encode(text, {
      flags: mode | (random.next() & WITH_VUE3_RULE),
      settings: random.pick(PROFILES),
    })
  const made = Array.from({ length: count }, () => {
    const typescript = random.chance(0.3)
    const script = new JavaScript(random, { typescript })
    const types = typescript ? WITH_TYPES : 0
    return random.chance(0.5)
      ? seed(script.expression(3), types)
      : seed(script.statements(3), types | AS_FUNCTION_BODY)
  })
  return [
    ...made,
    ...SCRIPTS.map((text) => seed(text, AS_FUNCTION_BODY)),
    ...TYPED_SCRIPTS.map((text) => seed(text, AS_FUNCTION_BODY | WITH_TYPES)),
  ]
}

function components(count) {
  const random = new Random(5)
  return Array.from({ length: count }, (_, index) => {
    const attributes = random.pick([
      '',
      ' lang="pug"',
      " src='a.html'",
      ' functional',
      ' lang=html',
    ])
    const blocks = [
      `<template${attributes}>${generateTemplate(3, 12, index).template}</template>`,
      '<script setup>const a = "<template>"</script>',
      '<style scoped>a > b {}</style>',
      '<!-- <template> -->',
      '<i18n locale=en/>',
    ]
    return encode(random.several(1, 4, () => random.pick(blocks)).join('\n'), { flags: index & 1 })
  })
}

const SEEDS = {
  vue2: (count) => templates(2, count),
  vue3: (count) => templates(3, count),
  script: scripts,
  sfc: components,
}

/** Writes the written seeds of a target and `count` generated ones. Returns their paths. */
export function writeSeeds(target, folder, count) {
  mkdirSync(folder, { recursive: true })
  return SEEDS[target](count).map((bytes, index) => {
    const path = join(folder, `seed-${index}`)
    writeFileSync(path, bytes)
    return path
  })
}
