// The parsed tree of either version as indented text, with each line's place in the template.

/**
 * @typedef {(depth: number, kind: string, label: string, from?: number, to?: number) => void} Add
 * @typedef {(node: any, depth: number, add: Add) => void} Walk
 */

const LONGEST_LABEL = 120
const VUE3_TAG_KINDS = ['Element', 'Component', 'Slot', 'Template']
/** @type {Record<number, string>} */
const VUE3_LEAF_KINDS = { 2: 'Text', 3: 'Comment', 5: 'Interpolation' }

/** @param {string} text */
const quote = (text) =>
  JSON.stringify(text.length > LONGEST_LABEL ? `${text.slice(0, LONGEST_LABEL)}…` : text)

/** @type {(name: string, value: string | undefined) => string} */
const pair = (name, value) => (value ? `${name} ${quote(value)}` : name)

/** @type {Walk} */
function walkVue3(node, depth, add) {
  /** @type {(depth: number, kind: string, label: string, node: any) => void} */
  const addAt = (depth, kind, label, { loc }) =>
    add(depth, kind, label, loc?.start.offset, loc?.end.offset)
  if (node.type in VUE3_LEAF_KINDS)
    return addAt(
      depth,
      VUE3_LEAF_KINDS[node.type],
      quote(node.content.content ?? node.content),
      node,
    )
  if (node.tag) addAt(depth, VUE3_TAG_KINDS[node.tagType], `<${node.tag}>`, node)
  else addAt(depth, 'Root', '', node)
  for (const prop of node.props ?? []) {
    const label = pair(prop.rawName ?? prop.name, (prop.exp ?? prop.value)?.content)
    addAt(depth + 1, prop.modifiers ? 'Directive' : 'Attribute', label, prop)
  }
  for (const child of node.children ?? []) walkVue3(child, depth + 1, add)
}

/** @type {Walk} */
function walkVue2(node, depth, add) {
  if (!node.tag) {
    const kind = node.isComment ? 'Comment' : node.expression ? 'Interpolation' : 'Text'
    return add(depth, kind, quote(node.text), node.start, node.end)
  }
  const mark = node.staticRoot ? ' static root' : node.static ? ' static' : ''
  add(depth, 'Element', `<${node.tag}>${mark}`, node.start, node.end)
  for (const [name, value] of Object.entries(node.attrsMap ?? {})) {
    const { start, end } = node.rawAttrsMap?.[name] ?? {}
    const kind = /^(v-|[:@#])/.test(name) ? 'Directive' : 'Attribute'
    add(depth + 1, kind, pair(name, value), start, end)
  }
  for (const child of [...Object.values(node.scopedSlots ?? {}), ...node.children])
    walkVue2(child, depth + 1, add)
  for (const { block } of node.ifConditions?.slice(1) ?? []) walkVue2(block, depth, add)
}

/**
 * @param {2 | 3} vue
 * @param {any} ast
 * @param {number} shift What to add to the tree's offsets to get the template's.
 */
export function outlineOf(vue, ast, shift) {
  /** @type {string[]} */
  const lines = []
  /** @type {number[]} */
  const ranges = []
  const walk = vue === 2 ? walkVue2 : walkVue3
  walk(ast, 0, (depth, kind, label, from, to) => {
    lines.push(`${'  '.repeat(depth)}${kind} ${label}`.trimEnd().replace(/[\r\n]/g, ' '))
    ranges.push(...(from === undefined || to === undefined ? [0, 0] : [from + shift, to + shift]))
  })
  return { text: lines.join('\n'), ranges: Uint32Array.from(ranges) }
}

/**
 * Vue 2's tree points back at parents, and from a `v-if` at itself.
 * @param {unknown} ast
 */
export function jsonOf(ast) {
  const seen = new WeakSet()
  /** @type {(key: string, value: any) => unknown} */
  const withoutCycles = (key, value) => {
    if (key === 'parent') return undefined
    if (value?.type !== 1) return value instanceof Set ? [...value] : value
    if (seen.has(value)) return `<${value.tag}>, as above`
    seen.add(value)
    return value
  }
  return JSON.stringify(ast, withoutCycles, 2)
}
