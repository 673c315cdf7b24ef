// Writes data as C.

const wrap = (items, separator) => {
  const lines = ['']
  for (const item of items) {
    if (lines.at(-1).length + item.length > 92) lines.push('')
    lines[lines.length - 1] += item + separator
  }
  return lines.map((line) => line.trimEnd())
}

export const cArray = (type, name, items) =>
  `static const ${type} ${name}[] = {\n    ${wrap(items.map(String), ', ').join('\n    ')}\n};\n`

/** As word_index in src/base/str.h reads it. */
export const cWordList = (name, words) =>
  `static const char ${name}[] =\n    "${wrap(words, ' ').join(' "\n    "')} ";\n`

/** Bytes, and C expressions that give one, with letters left readable. */
export const cBytes = (name, bytes) =>
  cArray(
    'unsigned char',
    name,
    bytes.map((byte) =>
      typeof byte === 'number' && /[\w:.-]/.test(String.fromCharCode(byte))
        ? `'${String.fromCharCode(byte)}'`
        : byte,
    ),
  )

/** Mirrors find_in_table in src/base/name_table.h. */
const homeSlot = (name, multiplier, bits) => {
  const at = (i) => name.charCodeAt(i)
  const sample =
    name.length + (at(0) << 8) + (at(name.length >> 1) << 16) + (at(name.length - 1) << 24)
  return Math.imul(sample, multiplier) >>> (32 - bits)
}

function place(names, multiplier, bits) {
  const slots = Array(2 ** bits).fill(null)
  let probes = 0
  for (const name of names) {
    let slot = homeSlot(name, multiplier, bits)
    for (; slots[slot]; probes++) slot = (slot + 1) % slots.length
    slots[slot] = name
  }
  return { slots, probes, multiplier }
}

/** The same names as find_in_list reads them, with the commonest tags first. */
function cNameList(set, facts) {
  const groups = new Map()
  const names = [...facts.keys()].sort((a, b) => COMMONEST.includes(b) - COMMONEST.includes(a))
  for (const name of names) {
    const key = facts.get(name).join(' | ')
    groups.set(key, [...(groups.get(key) ?? []), name])
  }
  const lines = [...groups.values()].flatMap((group) =>
    wrap([`\\n${group[0]}`, ...group.slice(1)], ' ').map((line, index) =>
      index ? ` ${line}` : line,
    ),
  )
  return (
    `static const char ${set}_list[] =\n    "${lines.join('"\n    "')} ";\n` +
    cArray('uint16_t', `${set}_facts`, [0, ...groups.keys()])
  )
}

const COMMONEST = ['div', 'span', 'a', 'li', 'td', 'p', 'input', 'img', 'class']

/** A set of names for NAME_LOOKUP. `groups` maps a C expression to the names that it is a fact of.
 * A table that mostly misses gets many slots, so that a miss is a well-predicted branch. */
export function cNameTable(table, groups, slotsPerName = 1.6) {
  const facts = new Map()
  for (const [fact, names] of Object.entries(groups)) {
    for (const name of names.trim().split(/\s+/))
      facts.set(name, [...(facts.get(name) ?? []), fact])
  }
  const bits = Math.ceil(Math.log2(facts.size * slotsPerName))
  const attempts = Array.from({ length: 2000 }, (_, i) =>
    place(facts.keys(), (Math.imul(i + 1, 0x9e3779b1) | 1) >>> 0, bits),
  )
  const { slots, multiplier } = attempts.reduce((a, b) => (b.probes < a.probes ? b : a))

  const offsets = new Map()
  let size = 1
  const records = [...facts].map(([name, list]) => {
    offsets.set(name, size)
    size += name.length + 3
    const letters = [...name].map((letter) => `'${letter}'`).join(',')
    return `    ${name.length}, NAME_FACTS(${list.join(' | ')}), ${letters},\n`
  })
  return (
    `static const unsigned char ${table}_records[] = {\n    0,\n${records.join('')}};\n` +
    cArray(
      'uint16_t',
      `${table}_slots`,
      slots.map((name) => offsets.get(name) ?? 0),
    ) +
    `static const NameTable ${table}_table = {${table}_records, ${table}_slots, ${bits}, ${multiplier}U};\n` +
    cNameList(table, facts)
  )
}
