// The tree that hooks see. It remembers what the compiler has of each node, to find their edits.
import { ABSENT, fieldWriters, flag, honour, text, textNode } from './edits.js'
import { Tree } from './tree.js'

/**
 * @typedef {import('./tree.js').Node} Node
 *
 * @typedef {object} Known What the compiler has of one node.
 * @property {number} id
 * @property {boolean} isElement
 * @property {Map<string, string>} fields As edits.js writes them.
 * @property {Known[]} children
 * @property {Known | undefined} owner The one whose children it is among.
 * @property {boolean} isOpen
 * @property {boolean} wasEdited
 */

/** A slot or a branch counts as a level, so the compiler's 512 can be three times as many here. */
const MAX_DEPTH = 1600
const LINKS = ['if', 'ifConditions', 'scopedSlots']
const WRITERS = /* @__PURE__ */ fieldWriters()

/** Any other property keeps an element from being static. */
const STATIC_KEYS = /* @__PURE__ */ new Set(
  /* @__PURE__ */ 'type tag attrsList attrsMap rawAttrsMap plain parent children attrs start end staticClass staticStyle'.split(
    ' ',
  ),
)

/**
 * The elements that belong to this one without being its children.
 * @param {Node} element
 * @returns {Node[]}
 */
const attachedTo = (element) => [
  ...Object.values(element.scopedSlots ?? {}),
  ...(element.ifConditions ?? []).map((/** @type {Node} */ { block }) => block),
]

export class Mirror extends Tree {
  /** @type {Map<Node, Known>} An element that was replaced shares its replacement's. */
  known = new Map()
  /** The edits that the compiler has yet to hear of. */
  reply = ''
  /** Until then, the compiler needs `parent` to find its way out of the open elements. */
  isParsed = false
  /** Whether an edit has changed a link between nodes, so that the tree needs checking. */
  isReshaped = false

  /** The same nodes, no longer watched: an edit that comes now is too late to matter. */
  release() {
    return Object.assign(new Tree(), { nodes: this.nodes })
  }

  /** @param {Node} node */
  of(node) {
    return /** @type {Known} */ (this.known.get(node))
  }

  /** @type {Tree['add']} */
  add(node, id) {
    this.known.set(node, {
      id,
      isElement: node.type === 1,
      fields: new Map(),
      children: [],
      owner: undefined,
      isOpen: false,
      wasEdited: false,
    })
    return super.add(node, id)
  }

  /** @param {import('./tree.js').Update | number} update */
  apply(update) {
    if (typeof update === 'number') return this.nodes[update]
    if (update.added) return this.extendChildren(update)
    const node = super.apply(update)
    if (!update.type) return node
    const known = this.of(node)
    known.isElement = update.type === 1
    if (!known.isElement) known.fields.set('text', textNode(node))
    else known.fields.set('attrsList', this.write(node, 'attrsList'))
    return node
  }

  /** @type {Tree['set']} */
  set(node, field, json) {
    const known = this.of(node)
    if (field === 'children') return this.setChildren(node, this.valueOf(node, field, json))
    if (!WRITERS.has(field) || node.type !== 1) return super.set(node, field, json)
    const before = known.fields.get(field) ?? ABSENT
    const isEdited = field in node && this.write(node, field) !== before
    if (field === 'ifConditions' || field === 'scopedSlots') {
      // These come whether or not they have changed.
      const value = this.valueOf(node, field, json)
      if (this.write({ [field]: value }, field) === before) return
      node[field] = value
    } else {
      super.set(node, field, json)
    }
    honour(!isEdited, `\`${field}\` of <${node.tag}> was changed from another element's hook`)
    // A new element's `attrsList` is noted once its `attrsMap` has come too.
    if (field !== 'attrsList' || node.attrsMap) known.fields.set(field, this.write(node, field))
  }

  /** @type {(element: Node, children: Node[]) => void} */
  setChildren(element, children) {
    const known = this.of(element)
    if (element.children && this.hasChildren(known, children)) return
    honour(
      !element.children || this.hasChildren(known, element.children),
      `the children of <${element.tag}> were changed from another element's hook`,
    )
    element.children = []
    known.children = []
    for (const child of children) this.append(element, child)
  }

  /** @param {import('./tree.js').Update} update */
  extendChildren({ id, after, added }) {
    const element = this.nodes[id]
    const known = this.of(element)
    known.isOpen = true
    while (known.children.length && known.children.at(-1)?.id !== after) {
      known.children.pop()
      element.children.pop()
    }
    for (const child of added.map((/** @type {any} */ item) => this.apply(item))) {
      this.append(element, child)
      if (child.type === 1) this.setParent(child, element)
    }
    return element
  }

  /** @type {(element: Node, child: Node) => void} */
  append(element, child) {
    const known = this.of(child)
    element.children.push(child)
    known.owner = this.of(element)
    known.owner.children.push(known)
  }

  /** @type {Tree['setParent']} */
  setParent(child, parent) {
    super.setParent(child, parent)
    this.of(child).fields.set('parent', this.link(parent))
  }

  /** @type {(known: Known, children: Node[]) => boolean} */
  hasChildren(known, children) {
    return (
      children.length === known.children.length &&
      children.every((child, i) => this.known.get(child) === known.children[i])
    )
  }

  /** A quick look at all that the parser reads of an open element's children. @param {Node} element */
  hasSameEnd(element) {
    const { children } = this.of(element)
    return (
      element.children?.length === children.length &&
      this.known.get(element.children.at(-1)) === children.at(-1)
    )
  }

  /** @type {(element: Node, field: string) => string} */
  write(element, field) {
    return WRITERS.get(field)?.(element[field], element, field, this.link) ?? ABSENT
  }

  /** @param {Node} element */
  link = (element) => {
    honour(element?.type === 1, 'a parent, a branch or a scoped slot must be an element')
    return `${this.introduce(element).id}:`
  }

  /** @param {Node} node Perhaps one that a hook made. */
  introduce(node) {
    if (this.known.has(node)) return this.of(node)
    honour([1, 2, 3].includes(node?.type), "a node's `type` must be 1, 2 or 3")
    this.reply += `N${flag(node.type === 1)}`
    this.collect(this.add(node, this.nodes.length))
    return this.of(node)
  }

  /**
   * The replacement takes over the element's place, and the difference counts as edits. If the
   * element has become one of its descendants, it goes on as a new node.
   * @type {(element: Node, replacement: Node) => void}
   */
  replace(element, replacement) {
    honour(replacement.type === 1, 'a hook must return an element or nothing')
    const known = this.of(element)
    const other = this.known.get(replacement)
    /** @type {(node: Node, depth: number) => boolean} */
    const wraps = (node, depth) =>
      depth < MAX_DEPTH &&
      node?.children?.some?.(
        (/** @type {Node} */ child) =>
          child === element || (!this.known.has(child) && wraps(child, depth + 1)),
      )
    if (wraps(replacement, 0)) this.known.delete(element)
    if (other && other !== known) {
      honour(!other.isOpen, 'an element cannot be replaced by one around it')
      // Its old self is left behind, and is written afresh if it is still in use.
      this.nodes[other.id] = { ...replacement }
      this.known.set(this.nodes[other.id], other)
    }
    this.nodes[known.id] = replacement
    this.known.set(replacement, known)
  }

  /** Adds a node's edits to the reply. @param {Node} node */
  collect(node) {
    const known = this.introduce(node)
    const { id, fields } = known
    node = this.nodes[id]
    honour(known.isElement === (node.type === 1), 'an element and a text cannot swap their `type`')
    if (!known.isElement) {
      const written = textNode(node)
      if (written !== fields.get('text')) this.reply += `T${id}:${written}`
      fields.set('text', written)
      return
    }
    let edits = ''
    /** @param {string} field */
    const compare = (field) => {
      if (!WRITERS.has(field) || (field === 'parent' && !this.isParsed)) return
      const written = this.write(node, field)
      if (written === (fields.get(field) ?? ABSENT)) return
      fields.set(field, written)
      edits += text(field) + written
      this.isReshaped ||= LINKS.includes(field)
      if (field === 'parent') this.checkAncestors(node)
    }
    if (!fields.has('tag')) compare('tag')
    for (const field in node) compare(field)
    for (const field of fields.keys()) if (!(field in node)) compare(field)
    if (edits) {
      this.reply += `E${id}:${edits}${ABSENT}`
      known.wasEdited = true
    }
    this.collectChildren(node)
  }

  /** @param {Node} element */
  checkAncestors(element) {
    let steps = 0
    for (let outer = element; outer; outer = this.nodes[this.known.get(outer.parent)?.id ?? -1]) {
      honour(++steps < MAX_DEPTH, 'an element is its own ancestor')
    }
  }

  /** @param {Node} element */
  collectChildren(element) {
    const known = this.of(element)
    honour(Array.isArray(element.children), "an element's `children` must be an array")
    if (this.hasChildren(known, element.children)) return
    const children = element.children.map((/** @type {Node} */ child) => this.introduce(child))
    honour(new Set(children).size === children.length, 'a node is a child twice')
    const formerOwners = new Set(children.map(({ owner }) => owner))
    for (const child of children) {
      honour(!child.isOpen && child !== known, 'an element was made a child before its end tag')
      child.owner = known
    }
    // In the compiler, a node is in one list at most.
    for (const owner of formerOwners) {
      if (!owner || owner === known) continue
      this.sendChildren(
        owner,
        owner.children.filter((child) => child.owner === owner),
      )
    }
    this.sendChildren(known, children)
  }

  /** @type {(known: Known, children: Known[]) => void} */
  sendChildren(known, children) {
    known.children = children
    known.wasEdited = this.isReshaped = true
    const ids = children.map(({ id }) => `${id}:`).join('')
    this.reply += `E${known.id}:${text('children')}${ids}${ABSENT}${ABSENT}`
  }

  /** Collects from an element and from what its own code is made of. @param {Node} element */
  collectNearby(element) {
    this.isReshaped = false
    this.collect(element)
    for (const child of element.children) this.collect(child)
    for (const other of attachedTo(element)) this.collect(other)
    if (this.isReshaped) this.collectTree(element)
  }

  /**
   * Collects from a whole tree, and makes sure that it is one.
   * @param {Node} root
   * @param {(element: Node) => void} [visit]
   */
  collectTree(root, visit) {
    /** @type {Map<Known, Node>} */
    const owners = new Map()
    /** @type {(node: Node, depth: number) => void} */
    const walk = (node, depth) => {
      honour(depth < MAX_DEPTH, 'an element is inside itself, or nests too deeply')
      this.collect(node)
      if (node.type !== 1) return
      const known = this.of(node)
      const element = this.nodes[known.id]
      honour(!element.if || element.ifConditions, '`if` needs its `ifConditions`')
      visit?.(element)
      for (const child of element.children) {
        honour((owners.get(this.of(child)) ?? element) === element, 'a node has two parents')
        owners.set(this.of(child), element)
        walk(child, depth + 1)
      }
      if (!element.scopedSlots && !element.ifConditions) return
      const selves = this.known.get(element.ifConditions?.[0]?.block) === known ? 1 : 0
      const ifConditions = element.ifConditions?.slice(selves)
      for (const other of attachedTo({ ...element, ifConditions })) walk(other, depth + 1)
    }
    walk(root, 0)
  }

  /** Collects what is left once the template is parsed. @param {Node} root */
  collectAll(root) {
    this.isParsed = true
    this.collectTree(root, (element) => {
      const { id, wasEdited } = this.of(element)
      const keys = Object.keys(element)
      const isDynamic = keys.some((key) => !STATIC_KEYS.has(key))
      if (wasEdited || isDynamic) this.reply += `S${id}:${flag(isDynamic)}`
    })
  }
}
