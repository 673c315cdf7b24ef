// Finds what hooks have edited among the fields that they touched, and writes it for the compiler.
import * as c from '../boundary.js'
import { ABSENT, flag, honour, text } from './edits.js'
import { Known, LINKS, View, WRITERS } from './view.js'

/** @typedef {import('./tree.js').Node} Node */

/** A slot or a branch counts as a level, so the compiler's 512 can be three times as many here. */
const MAX_DEPTH = 1600

/** Any other property keeps an element from being static. */
const STATIC_KEYS = /* @__PURE__ */ new Set(
  /* @__PURE__ */ 'type tag attrsList attrsMap rawAttrsMap plain parent children attrs start end staticClass staticStyle'.split(
    ' ',
  ),
)

export class Mirror extends View {
  /** The edits that the compiler has yet to hear of. */
  reply = ''
  /** Whether an edit has changed a link between nodes, so that the tree needs checking. */
  isReshaped = false
  hasNodesFromHooks = false
  /** @type {Known | undefined} */
  root

  /**
   * What a hook may be holding of its own element, and of those around it, counts as touched.
   * @type {(stage: number, id: number) => Node}
   */
  beginTurn(stage, id) {
    this.turn++
    this.stage = stage
    this.reply = ''
    if (this.touched.length) this.touched = []
    const known = (this.subject = this.at(id, 1))
    if (known.wholeTurn) this.touchAll(known)
    else for (const { field } of known.cells) this.touch(known, field)
    if (stage > c.HOOK_CLOSED || !(known.find('parent') || this.hasNodesFromHooks))
      return known.node
    const parent = this.parentOf(known)
    if (parent?.children) this.touch(parent, 'children')
    // Vue sets `parent` again as it adds a child.
    if (stage === c.HOOK_CLOSED && parent && known.owner === parent) known.data.parent = parent.node
    for (let outer = parent; outer && this.hasNodesFromHooks; outer = this.parentOf(outer)) {
      if (outer.isFromHook) this.touchAll(outer)
    }
    return known.node
  }

  /** @param {Node} element */
  link(element) {
    if (element?.type === 1) this.introduce(element)
    return super.link(element)
  }

  /** @param {Node} node Perhaps one that a hook made. */
  introduce(node) {
    if (this.known.has(node)) return this.of(node)
    honour([1, 2, 3].includes(node?.type), "a node's `type` must be 1, 2 or 3")
    const made = this.dialogue.read(0, node.type === 1 ? c.READ_NEW_ELEMENT : c.READ_NEW_TEXT)
    const known = new Known(this, node, made?.id, true)
    known.wholeTurn = this.turn
    known.children = []
    for (const field of known.isElement ? ['tag', 'children'] : ['text']) known.cell(field)
    this.hasNodesFromHooks = true
    this.collect(known)
    return known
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
    this.touchAll(known)
    for (const inner of this.inside(known)) if (inner.isElement) this.touch(inner, 'parent')
    /** @type {(node: Node, depth: number) => boolean} */
    const wraps = (node, depth) =>
      depth < MAX_DEPTH &&
      node?.children?.some?.(
        (/** @type {Node} */ child) =>
          child === element || (!this.known.has(child) && wraps(child, depth + 1)),
      )
    if (wraps(replacement, 0)) this.known.delete(element)
    /** @type {(holder: Known, node: Node, data: Node) => void} */
    const settle = (holder, node, data) =>
      void this.known.set(node, Object.assign(holder, { node, data, isFromHook: true }))
    const data = other?.data ?? replacement
    if (other && other !== known) {
      honour(!this.isOpen(other), 'an element cannot be replaced by one around it')
      // Its old self is left behind, and is written afresh if it is still in use.
      const copy = { ...replacement }
      settle(other, copy, copy)
    }
    settle(known, replacement, data)
    this.hasNodesFromHooks = true
  }

  /** Its children, its scoped slots and its other branches. @param {Known} known */
  inside(known) {
    const { scopedSlots = {}, ifConditions = [] } = known.data
    const blocks = (ifConditions || []).map((/** @type {Node} */ { block }) => this.of(block))
    const slots = Object.values(scopedSlots || {}).map((slot) => this.of(slot))
    const branches = blocks.slice(blocks[0] === known ? 1 : 0)
    return [...(known.children ?? []), ...slots, ...branches].filter(Boolean)
  }

  /** @type {(known: Known, field: string) => boolean} */
  isEdited(known, field) {
    if (field === 'children') {
      const { children } = known.data
      const had = known.children ?? []
      // A look at all of them from each child's hook would take quadratic time.
      return this.isOpen(known)
        ? children?.length !== had.length || this.of(children.at(-1)) !== had.at(-1)
        : !this.hasChildren(known, children)
    }
    // Until then, the compiler needs `parent` to find its way out of the open elements.
    if (field === 'parent' && this.stage < c.HOOK_PARSED) return false
    if (known.isElement && !WRITERS.has(field)) return false
    const cell = known.find(field)
    return !cell?.isUnread && this.write(known, field) !== (cell?.written ?? ABSENT)
  }

  /** @param {Known} known */
  editedFields(known) {
    const { isElement, data, wholeTurn, cells } = known
    honour(isElement === (data.type === 1), 'an element and a text cannot swap their `type`')
    if (isElement && wholeTurn) {
      for (const field of Object.keys(data)) if (WRITERS.has(field)) known.cell(field)
    }
    const fields = []
    for (const { field } of cells) if (this.isEdited(known, field)) fields.push(field)
    return fields
  }

  /** @param {import('./view.js').Cell | Known} part */
  hasEdits(part) {
    if (part instanceof Known) return this.editedFields(part).length > 0
    // An element that was read whole is among the parts itself.
    return part.known.wholeTurn !== this.turn && this.isEdited(part.known, part.field)
  }

  /** Collecting one node can take children from another, which must not then pass for an edit. */
  collectTouched(parts = this.touched) {
    /** @type {Set<Known> | undefined} */
    let edited
    for (const part of parts) {
      if (part && this.hasEdits(part))
        (edited ??= new Set()).add(part instanceof Known ? part : part.known)
    }
    if (!edited) return
    if (edited.delete(this.subject)) this.collect(this.subject)
    for (const known of edited) this.collect(known)
    if (this.stage <= c.HOOK_PARSED || !this.isReshaped) return
    for (const known of [this.subject, ...edited]) this.collectTree(known)
    this.isReshaped = false
  }

  /** Adds a node's edits to the reply. @param {Known} known */
  collect(known) {
    this.touchAll(known)
    let edits = ''
    for (const field of this.editedFields(known)) {
      if (field === 'children') continue
      const written = (known.cell(field).written = this.write(known, field))
      edits += known.isElement ? text(field) + written : written
      this.isReshaped ||= field === 'if' || LINKS.includes(field)
      if (field === 'parent') this.checkAncestors(known)
    }
    if (edits) {
      this.reply += known.isElement ? `E${known.id}:${edits}${ABSENT}` : `T${known.id}:${edits}`
      known.wasWritten = true
    }
    if (known.isElement) this.collectChildren(known)
  }

  /** @param {Known} known */
  checkAncestors(known) {
    let steps = 0
    for (let outer = known; outer; outer = this.of(outer.node.parent)) {
      honour(++steps < MAX_DEPTH, 'an element is its own ancestor')
    }
  }

  /** @param {Known} known */
  collectChildren(known) {
    honour(Array.isArray(known.data.children), "an element's `children` must be an array")
    if (!this.isEdited(known, 'children')) return
    /** @type {Known[]} */
    const children = known.data.children.map((/** @type {Node} */ child) => this.introduce(child))
    honour(new Set(children).size === children.length, 'a node is a child twice')
    /** @type {Set<Known | undefined>} */
    const formerOwners = new Set()
    for (const child of children) {
      if (child.owner === known) continue
      const isUnfinished = child === this.subject && this.stage < c.HOOK_CLOSED
      honour(
        child !== known && !isUnfinished && !(this.stage < c.HOOK_PARSED && this.isOpen(child)),
        'an element was made a child before its end tag',
      )
      this.findOwner(child)
      formerOwners.add(child.owner)
      child.owner = known
    }
    // In the compiler, a node is in one list at most.
    for (const owner of formerOwners) {
      const left = owner !== known && owner?.children?.filter((child) => child.owner === owner)
      if (owner && left) this.sendChildren(owner, left)
    }
    this.sendChildren(known, children)
  }

  /** Reads the lists that the compiler may have put it in. @param {Known} child */
  findOwner(child) {
    const holder = child.owner ?? this.parentOf(child)
    if (!holder) return
    this.touchAll(holder)
    // v-slot on a component moves its children into a slot.
    for (const slot of Object.values(holder.data.scopedSlots ?? {})) {
      if (this.known.has(slot)) this.touch(this.of(slot), 'children')
    }
  }

  /** @type {(known: Known, children: Known[]) => void} */
  sendChildren(known, children) {
    honour(
      this.stage <= c.HOOK_PARSED || !this.isOpen(known),
      'children were added or removed while their code was being generated',
    )
    known.children = children
    known.wasWritten = this.isReshaped = true
    const ids = children.map(({ id }) => `${id}:`).join('')
    this.reply += `E${known.id}:${text('children')}${ids}${ABSENT}${ABSENT}`
  }

  /** Collects from a whole tree, and makes sure that it is one. @param {Known} root */
  collectTree(root) {
    /** @type {Map<Known, Known>} */
    const owners = new Map()
    /** @type {(known: Known, depth: number) => void} */
    const walk = (known, depth) => {
      honour(depth < MAX_DEPTH, 'an element is inside itself, or nests too deeply')
      this.collect(known)
      if (!known.isElement) return
      honour(!known.data.if || known.data.ifConditions, '`if` needs its `ifConditions`')
      for (const child of known.children ?? []) {
        honour((owners.get(child) ?? known) === known, 'a node has two parents')
        owners.set(child, known)
      }
      for (const inner of this.inside(known)) walk(inner, depth + 1)
    }
    walk(root, 0)
  }

  /** Collects what is left once the template is parsed. */
  collectAll() {
    this.root = this.subject
    if (!this.isReshaped) this.collectTouched(this.all)
    if (this.isReshaped) this.collectTree(this.root)
    this.isReshaped = false
    for (const known of this.all) {
      if (!known?.isElement || !(known.wasWritten || known.isFromHook)) continue
      this.touchAll(known)
      const isDynamic = Object.keys(known.data).some((key) => !STATIC_KEYS.has(key))
      this.reply += `S${known.id}:${flag(isDynamic)}`
    }
  }

  /** A node that a hook made cannot ask for its own fields. */
  ast() {
    if (this.isBehind && this.hasNodesFromHooks) this.catchUp()
    return this.root?.node
  }
}
