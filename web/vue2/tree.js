// Builds and updates the official-shaped AST from the records that src/vue2/ast.c writes.

/**
 * @typedef {Record<string, any>} Node An element, an expression, a text or a comment.
 * @typedef {Record<string, any>} Update A node's `id`, and those of its fields that have changed.
 */

/**
 * JSON has no `undefined`, so null stands for it. A directive's `arg` is the one real null.
 * @param {Record<string, any>} entry
 */
function revive(entry) {
  for (const key in entry) if (entry[key] === null && key !== 'arg') entry[key] = undefined
  return entry
}

/** @type {(a: any, b: any) => boolean} */
const isSame = (a, b) =>
  a.name === b.name &&
  a.value === b.value &&
  a.start === b.start &&
  ('dynamic' in b || !('dynamic' in a))

/**
 * Keeps the array and the entries that a hook may be holding.
 * @param {any[]} fresh
 * @param {any[] | undefined} list
 */
function merge(fresh, list) {
  if (!list) return fresh.map(revive)
  const old = list.splice(0)
  let next = 0
  for (const entry of fresh) {
    let at = next
    while (at < old.length && !isSame(old[at], entry)) at++
    if (at < old.length) next = at + 1
    list.push(old[at] ?? revive(entry))
  }
  return list
}

/** @type {(object: object, change: (value: any, key: string) => any) => object} */
const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]))

/** @type {(object: any, key: string | number) => any} */
const own = (object, key) => (Object.hasOwn(object, key) ? object[key] : undefined)

/** With source ranges, Vue's list and map hold the same objects. @param {Node} element */
export function shareAttrs({ attrsList, rawAttrsMap }) {
  for (const attr of attrsList) {
    const isLast = attr.start !== undefined && rawAttrsMap[attr.name]?.start === attr.start
    if (isLast) rawAttrsMap[attr.name] = attr
  }
}

export class Tree {
  /** @type {Node[]} By id. */
  nodes = []

  /**
   * @param {Update | number} update
   * @returns {Node}
   */
  apply(update) {
    if (typeof update === 'number') return this.nodes[update]
    /** @type {Node} */
    const node = (this.nodes[update.id] = {})
    for (const field of Object.keys(update)) {
      if (field !== 'id' && field !== 'adopts') this.set(node, field, update[field])
    }
    if (update.rawAttrsMap) shareAttrs(node)
    if (update.adopts) for (const child of node.children) child.parent = node
    return node
  }

  /** @type {(node: Node, field: string, json: any) => void} */
  set(node, field, json) {
    node[field] = json === null ? undefined : this.valueOf(node, field, json)
  }

  /** @type {(node: Node, field: string, json: any) => any} */
  valueOf(node, field, json) {
    // Callbacks would take too much stack at the deepest nesting that is allowed.
    const items = []
    switch (field) {
      case 'parent':
        return this.apply(json)
      case 'children':
        for (const child of json) items.push(this.apply(child))
        return items
      case 'ifConditions':
        for (const { exp, block } of json)
          items.push({ exp: exp ?? undefined, block: this.apply(block) })
        return items
      case 'scopedSlots':
        for (const name of Object.keys(json)) items.push([name, this.apply(json[name])])
        return Object.fromEntries(items)
      case 'attrsList':
      case 'attrs':
      case 'dynamicAttrs':
      case 'props':
      case 'directives':
        return merge(json, own(node, field))
      case 'events':
      case 'nativeEvents':
        return mapValues(json, (on, name) => {
          const held = own(own(node, field) ?? {}, name)
          const old = held && [held].flat()
          return Array.isArray(on) ? merge(on, old) : merge([on], old)[0]
        })
      case 'wrapData':
      case 'wrapListeners':
        return (/** @type {string} */ code) => json[0] + code + json[1]
      default:
        return json
    }
  }
}
