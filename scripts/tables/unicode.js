// Unicode and HTML data, from the running engine and the WHATWG's list of character references.
import { characterEntities } from 'character-entities'
import { characterEntitiesLegacy } from 'character-entities-legacy'
import { cArray, cBytes, cWordList } from './c-source.js'

function edges(holds) {
  const found = []
  for (let point = 0x80; point <= 0x10ffff; point++) {
    if (holds(String.fromCodePoint(point)) !== (found.length % 2 === 1)) found.push(point)
  }
  return found
}

function caseRuns(mapsBack) {
  const runs = []
  for (let point = 0x80; point <= 0xffff; point++) {
    const lower = String.fromCharCode(point)
    const upper = lower.toUpperCase()
    if (upper === lower || upper.length > 1 || (upper.toLowerCase() === lower) !== mapsBack)
      continue
    const delta = (upper.charCodeAt(0) - point) & 0xffff
    const run = runs.at(-1)
    if (run?.delta === delta && run.count === 1 && point - run.first <= 2)
      run.stride = point - run.first
    if (run?.delta === delta && point === run.first + run.count * run.stride) run.count++
    else runs.push({ first: point, delta, count: 1, stride: 1 })
  }
  return runs.map((run) => `{${Object.values(run).join(', ')}}`)
}

export const unicodeTables = () =>
  `// Unicode ${process.versions.unicode}.\n` +
  cArray('CaseRun', 'case_runs', [...caseRuns(true), ...caseRuns(false), '{0}']) +
  cArray(
    'uint32_t',
    'id_start_edges',
    edges((c) => /\p{ID_Start}/u.test(c)),
  ) +
  cArray(
    'uint32_t',
    'id_rest_edges',
    edges((c) => /\p{ID_Continue}/u.test(c) && !/\p{ID_Start}/u.test(c)),
  )

/** Those that need no semicolon: a few odd ones, then one for each character from U+00A0 on. */
function legacyEntities() {
  const valueOf = (name) => characterEntities[name].charCodeAt(0)
  const isOdd = (name) => valueOf(name) < 0xa0 || /^(COPY|REG)$/.test(name)
  const odd = characterEntitiesLegacy.filter(isOdd).reverse()
  const rest = characterEntitiesLegacy.filter((name) => !isOdd(name))
  const names = [...odd, ...rest.sort((a, b) => valueOf(a) - valueOf(b))]
  return cBytes('legacy_values', odd.map(valueOf)) + cWordList('legacy_names', names)
}

/** Front-coded, in the format that match_name in src/markup/entities.c reads. */
export function entityTables() {
  const bytes = []
  const starts = []
  let previous = ''
  for (const name of Object.keys(characterEntities).sort()) {
    let shared = 0
    while (name[shared] === previous[shared]) shared++
    if (!shared) starts.push(bytes.length)
    const value = Buffer.from(characterEntities[name])
    const legacyBit = characterEntitiesLegacy.includes(name) ? 0x80 : 0
    bytes.push(shared, name.length - shared, ...Buffer.from(name.slice(shared)))
    bytes.push(value.length | legacyBit, ...value)
    previous = name
  }
  const windows1252 = [...'€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ'].map((c) =>
    c.charCodeAt(0),
  )
  return (
    "// The named character references of the WHATWG's HTML standard (CC BY 4.0).\n" +
    cBytes('entity_records', bytes) +
    cArray('uint16_t', 'entity_starts', [...starts, bytes.length]) +
    legacyEntities() +
    cArray('uint16_t', 'windows_1252', windows1252)
  )
}
