// The cases that the differential tests run, as { name, version, template, options }.
import { generateScript, generateTemplate } from '../generators/index.js'

const VUE3_OPTION_SETS = [
  {},
  { hoistStatic: true },
  { hoistStatic: true, prefixIdentifiers: true, cacheHandlers: true },
  { hoistStatic: true, mode: 'module', scopeId: 'data-v-1a2b' },
]

export const OPTION_SETS = {
  2: [
    {},
    { whitespace: 'condense' },
    { comments: true, whitespace: 'preserve', shouldDecodeNewlines: true },
    { preserveWhitespace: false, optimize: false, delimiters: ['[[', ']]'] },
  ].map((options) => ({ ...options, outputSourceRange: true })),
  3: [
    ...VUE3_OPTION_SETS.flatMap((options) => [true, false].map((dev) => ({ ...options, dev }))),
    { dev: false, whitespace: 'preserve', comments: true, mode: 'module', isTS: true },
  ],
}

/** Each template under each option set. A template's own options win. */
export function underOptionSets(version, templates) {
  return OPTION_SETS[version].flatMap((set) =>
    templates.map((item) => ({ ...item, version, options: { ...set, ...item.options } })),
  )
}

/** `target` is 2, 3 or 'js'. */
export function generatedCase(target, seed, index) {
  const testCase =
    target === 'js' ? generateScript(seed, index) : generateTemplate(target, seed, index)
  return { ...testCase, name: `seed ${seed}, case ${index}` }
}

export function* generated(target, seed, count) {
  for (let index = 0; index < count; index++) yield generatedCase(target, seed, index)
}

/** What only a server's compiler takes, or reads in its own way. */
const SERVER_OPTIONS = {
  2: [{}, { scopeId: 'data-v-1a2b' }],
  3: [
    {},
    { ssrCssVars: '{ "--tide": (level), depth }', ssrRuntimeModuleName: 'renderer' },
    { scopeId: 'data-v-3c4d', runtimeModuleName: 'runtime' },
  ],
}

/** The same cases, compiled for a server. */
export function* onServer(cases) {
  for (const testCase of cases) {
    const choices = SERVER_OPTIONS[testCase.version]
    const added = choices[testCase.template.length % choices.length]
    yield { ...testCase, options: { ...testCase.options, ...added, ssr: true } }
  }
}
