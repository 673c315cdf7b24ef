// The tree that hooks see. A field is read from the compiler when it is touched, once in each turn.
import * as c from '../boundary.js'
import { fieldNumbers } from './dialogue.js'
import { ABSENT, fieldWriters, honour, textNode } from './edits.js'
import { shareAttrs, Tree } from './tree.js'
import { UNREAD_NODE, unreadList } from './unread.js'

/**
 * @typedef {import('./tree.js').Node} Node
 *
 * @typedef {object} Cell One field that was touched.
 * @property {Known} known
 * @property {string} field
 * @property {string} written What the compiler has, as edits.js writes it.
 * @property {number} turn When it was last read.
 * @property {boolean} isUnread A list of which only the presence is known.
 */

export const WRITERS = /* @__PURE__ */ fieldWriters()
export const LINKS = ['parent', 'ifConditions', 'scopedSlots']

/** What the compiler has of one node. It is also the handler of that node's proxy. */
export class Known {
  /** @type {Cell[]} */
  cells = []
  /** @type {Known[] | undefined} Once they have been read. */
  children
  /** @type {Known | undefined} The one whose children it is among. */
  owner
  /** When all of its fields were last read. */
  wholeTurn = 0
  wasWritten = false

  /**
   * @param {View} view
   * @param {Node} data Its fields.
   * @param {number} id
   * @param {boolean} isFromHook Then nothing shows what is touched, so all of it counts.
   */
  constructor(view, data, id, isFromHook) {
    this.view = view
    this.data = data
    this.id = id
    this.isElement = data.type === 1
    this.isFromHook = isFromHook
    /** @type {Node} */
    this.node = isFromHook ? data : new Proxy(data, this)
    view.all[id] = this
    view.known.set(this.node, this)
  }

  /** @param {string | symbol} field */
  find(field) {
    for (const cell of this.cells) if (cell.field === field) return cell
    return undefined
  }

  /** @param {string} field */
  cell(field) {
    let cell = this.find(field)
    if (!cell)
      this.cells.push((cell = { known: this, field, written: ABSENT, turn: 0, isUnread: false }))
    return cell
  }

  /** @type {(data: Node, key: any) => any} */
  get(data, key) {
    this.view.touch(this, key)
    return data[key]
  }

  /** @type {(data: Node, key: any) => boolean} */
  has(data, key) {
    this.view.touch(this, key)
    return key in data
  }

  /** @type {(data: Node, key: any) => PropertyDescriptor | undefined} */
  getOwnPropertyDescriptor(data, key) {
    this.view.touch(this, key)
    return Reflect.getOwnPropertyDescriptor(data, key)
  }

  /** @type {(data: Node, key: any, descriptor: PropertyDescriptor) => boolean} */
  defineProperty(data, key, descriptor) {
    this.view.touch(this, key)
    if (this.find(key)?.isUnread) this.view.touchAll(this)
    this.wasWritten ||= !(key in data)
    return Reflect.defineProperty(data, key, descriptor)
  }

  /** @type {(data: Node, key: any) => boolean} */
  deleteProperty(data, key) {
    this.wasWritten = true
    this.view.touchAll(this)
    return Reflect.deleteProperty(data, key)
  }

  /** @param {Node} data */
  ownKeys(data) {
    this.view.touchAll(this)
    return Reflect.ownKeys(data)
  }

  /** @param {Node} data */
  getPrototypeOf(data) {
    const prototype = Object.getPrototypeOf(data)
    return prototype === UNREAD_NODE ? Object.prototype : prototype
  }

  /** @param {Node} data */
  preventExtensions(data) {
    this.view.touchAll(this)
    return Reflect.preventExtensions(Object.setPrototypeOf(data, this.getPrototypeOf(data)))
  }
}

export class View extends Tree {
  /** @type {Known[]} By id. */
  all = []
  /** @type {Map<Node, Known>} An element that was replaced shares its replacement's. */
  known = new Map()
  /** @type {(Cell | Known)[]} In this turn. */
  touched = []
  /** Counts the compiler's calls. */
  turn = 0
  stage = c.HOOK_START
  /** @type {Known} The node that the call is about. */
  subject = /** @type {any} */ (undefined)
  /** Whether the compile is over, with fields still unread. */
  isBehind = false

  /** @param {import('./dialogue.js').Dialogue} dialogue */
  constructor(dialogue) {
    super()
    this.dialogue = dialogue
  }

  /** @param {Node} node */
  of(node) {
    return /** @type {Known} */ (this.known.get(node))
  }

  /** @type {(id: number, type: number) => Known} */
  at(id, type) {
    if (this.all[id]) return this.all[id]
    const data = Object.create(UNREAD_NODE)
    data.type = type
    return new Known(this, data, id, false)
  }

  /** @param {any} link */
  apply({ id, type }) {
    return this.at(id, type).node
  }

  /** @param {Node} element */
  link(element) {
    honour(element?.type === 1, 'a parent, a branch or a scoped slot must be an element')
    return `${this.of(element).id}:`
  }

  /** @type {(known: Known, field: string, data?: Node) => string} */
  write(known, field, data = known.data) {
    if (!known.isElement) return textNode(data)
    return WRITERS.get(field)?.(data[field], data, field, this) ?? ABSENT
  }

  /** Its parent in the compiler, whatever a hook has set. @param {Known} known */
  parentOf(known) {
    if (!known.isElement) return known.owner
    this.touch(known, 'parent')
    return this.all[parseInt(known.cell('parent').written)]
  }

  /** Whether the compiler is in the middle of its children. @param {Known} known */
  isOpen(known) {
    if (this.stage === c.HOOK_PARSED || this.stage === c.HOOK_END) return false
    let outer = this.parentOf(this.subject)
    while (outer && outer !== known) outer = this.parentOf(outer)
    return outer === known
  }

  /** @type {(known: Known, field: any) => void} */
  touch(known, field) {
    if (field === 'type' || known.wholeTurn === this.turn) return
    if (known.find(field)?.turn === this.turn) return
    if (this.isBehind || !known.isElement) return this.touchAll(known)
    if (field === 'attrsMap' || field === 'rawAttrsMap') return this.touch(known, 'attrsList')
    const number = fieldNumbers.get(field)
    if (number === undefined) return
    const cell = known.cell(field)
    if (cell.isUnread) return
    const isFirst = !cell.turn && !known.wholeTurn
    cell.turn = this.turn
    this.touched.push(cell)
    if (field === 'attrs' && isFirst) return this.offerAttrs(cell)
    const isGrowing = field === 'children' && known.children && this.isOpen(known)
    this.read(known, isGrowing ? c.READ_NEW_CHILDREN : number)
  }

  /** Modules often ask only whether an element has `attrs`. @param {Cell} cell */
  offerAttrs(cell) {
    const { known } = cell
    cell.isUnread = this.dialogue.hasAttrs(known.id)
    if (cell.isUnread) known.data.attrs = unreadList(() => cell.isUnread && this.touchAll(known))
  }

  /** @param {Known} known */
  touchAll(known) {
    if (this.isBehind) this.catchUp()
    if (known.wholeTurn === this.turn) return
    this.read(known, c.READ_ALL_BUT_CHILDREN)
    if (known.isElement) this.touch(known, 'children')
    known.wholeTurn = this.turn
    this.touched.push(known)
  }

  /** @type {(known: Known, what: number) => void} */
  read(known, what) {
    const update = this.dialogue.read(known.id, what)
    if (!update) return
    const { data } = known
    if (!known.isElement) {
      for (const field of Object.keys(update)) this.set(data, field, update[field])
      if ('text' in update) known.cell('text').written = textNode(data)
    } else if (update.added) {
      while (known.children?.length && known.children.at(-1)?.id !== update.after) {
        known.children.pop()
        data.children.pop()
      }
      for (const link of update.added) this.append(known, this.at(link.id, link.type))
    } else {
      this.update(known, update)
    }
  }

  /** @type {(known: Known, update: import('./tree.js').Update) => void} */
  update(known, update) {
    const { data } = known
    for (const field of Object.keys(update)) {
      if (field === 'children') this.setChildren(known, this.valueOf(data, field, update[field]))
      else if (field !== 'adopts') this.setField(known, field, update[field])
    }
    if (update.attrsList) known.cell('attrsList').written = this.write(known, 'attrsList')
    if (update.rawAttrsMap) shareAttrs(data)
    if (update.adopts)
      for (const child of known.children ?? []) if (!child.isElement) child.data.parent = known.node
  }

  /** @type {(known: Known, field: string, json: any) => void} */
  setField(known, field, json) {
    const { data } = known
    if (!WRITERS.has(field)) return this.set(data, field, json)
    const cell = known.cell(field)
    const isNew = cell.isUnread || !Object.hasOwn(data, field)
    cell.isUnread = false
    if (LINKS.includes(field)) {
      // These come whether or not they have changed.
      const fresh = { [field]: json ? this.valueOf(data, field, json) : undefined }
      const isFirst = isNew && !known.wholeTurn
      if (!isFirst && this.write(known, field, fresh) === cell.written) return
    }
    honour(
      isNew ||
        field === 'parent' ||
        this.stage === c.HOOK_END ||
        this.write(known, field) === cell.written,
      `\`${field}\` of <${data.tag}> was changed from another element's hook`,
    )
    this.set(data, field, json)
    // `attrsList` is noted once its `attrsMap` has come too.
    if (field !== 'attrsList') cell.written = this.write(known, field)
  }

  /** @type {(known: Known, children: Node[]) => void} */
  setChildren(known, children) {
    if (known.children && this.hasChildren(known, children)) return
    honour(
      !known.children || this.stage === c.HOOK_END || this.hasChildren(known, known.data.children),
      `the children of <${known.data.tag}> were changed from another element's hook`,
    )
    known.data.children = []
    known.children = []
    for (const child of children) this.append(known, this.of(child))
  }

  /** @type {(known: Known, child: Known) => void} */
  append(known, child) {
    known.data.children.push(child.node)
    known.children?.push(child)
    child.owner = known
  }

  /** @type {(known: Known, children: Node[]) => boolean} */
  hasChildren({ children: had = [] }, children) {
    return (
      children?.length === had.length && children.every((child, i) => this.of(child) === had[i])
    )
  }

  /** The compile is over, and an edit that comes now is too late to matter. */
  release() {
    this.turn++
    this.stage = c.HOOK_END
    this.isBehind = true
  }

  catchUp() {
    this.isBehind = false
    this.dialogue.replay(() => {
      for (const known of this.all) if (known) this.touchAll(known)
    })
    this.touched = []
  }
}
