// Writes an element's fields in the form that src/vue2/edits.c reads, and refuses what it cannot
// take. Equal text means an unchanged field.

/** @typedef {import('./tree.js').Node} Node */

export const ABSENT = '-'
const PRESENT = '1:'

/**
 * @param {unknown} holds
 * @param {string} problem
 * @returns {asserts holds}
 */
export function honour(holds, problem) {
  if (!holds) throw new TypeError(`vuecc cannot honour a hook's edit: ${problem}.`)
}

/** @param {unknown} value */
export const flag = (value) => (value ? PRESENT : ABSENT)

/** @param {string} value */
export const text = (value) => `${value.length}:${value}`

/** @param {unknown} value */
const optionalText = (value) => (value ? text(`${value}`) : ABSENT)

/** @type {(value: unknown, what: string) => string} */
function string(value, what) {
  honour(typeof value === 'string', `${what} must be a string`)
  return text(value)
}

/** @param {any} value */
const offset = (value) => (Number.isInteger(value) && value >= 0 ? `${value}:` : ABSENT)

/** @param {any} item */
export const range = (item) => offset(item?.start) + offset(item?.end)

/** @type {(items: any, what: string, write: (item: any) => string) => string} */
function list(items, what, write) {
  if (!items) return ABSENT
  honour(Array.isArray(items), `\`${what}\` must be an array`)
  let written = PRESENT
  for (const item of items) {
    honour(item, `\`${what}\` has an empty entry`)
    written += PRESENT + write(item)
  }
  return written + ABSENT
}

/** @type {(object: any, write: (value: any) => string | undefined) => string} */
function entries(object, write) {
  if (!object) return ABSENT
  let written = PRESENT
  for (const key of Object.keys(object)) {
    const value = write(object[key])
    if (value !== undefined) written += PRESENT + text(key) + value
  }
  return written + ABSENT
}

/** @param {unknown} object */
const modifiers = (object) =>
  entries(object, (value) => {
    honour(value === true, 'a modifier must be true, or be deleted')
    return ''
  })

/** @param {any} attr */
const nameAndValue = ({ name, value }) =>
  string(name, "an attribute's name") + string(value, "an attribute's value")

/** @param {any} item */
const handler = (item) =>
  string(item.value, "a handler's value") +
  flag(item.dynamic) +
  modifiers(item.modifiers) +
  range(item)

/** @param {any} item */
export const directive = (item) =>
  string(item.name, "a directive's name") +
  text(`${item.rawName}`) +
  text(`${item.value || ''}`) +
  range(item) +
  optionalText(item.arg) +
  flag(item.isDynamicArg) +
  modifiers(item.modifiers)

/**
 * @callback Writer
 * @param {any} value
 * @param {Node} element
 * @param {string} field
 * @param {{ link(element: Node): string }} view
 * @returns {string}
 */

/** @type {Writer} */
const pairs = (items, _element, field) =>
  list(items, field, (item) => {
    honour(item.dynamic || field !== 'dynamicAttrs', 'each of `dynamicAttrs` must be `dynamic`')
    return nameAndValue(item) + flag(item.dynamic) + range(item)
  })

/** @type {Writer} */
const events = (byName, _element, field) =>
  entries(byName, (on) => {
    const isList = Array.isArray(on)
    return flag(isList) + list(isList ? on : [on], field, handler).slice(PRESENT.length)
  })

/** Tells functions apart. @type {WeakMap<object, number>} */
const identities = /* @__PURE__ */ new WeakMap()
let identityCount = 0

/** @param {object} value */
export function identityOf(value) {
  if (!identities.has(value)) identities.set(value, ++identityCount)
  return identities.get(value)
}

/** @type {Writer} */
function wrapper(wrap, _element, field) {
  honour(!wrap || typeof wrap === 'function', `\`${field}\` must be a function`)
  return wrap ? `${identityOf(wrap)}:` : ABSENT
}

/** @type {(names: string, write: Writer) => [string, Writer][]} */
const each = (names, write) => names.split(' ').map((name) => [name, write])

/**
 * Every field that shapes the code, except `children`. `attrsMap` goes with `attrsList`.
 * @returns {Map<string, Writer>}
 */
export const fieldWriters = () =>
  new Map([
    ...each(
      'ns for alias iterator1 iterator2 if elseif key ref slotScope slotTarget slotName component ' +
        'staticClass classBinding staticStyle styleBinding',
      optionalText,
    ),
    ...each(
      'forbidden else once plain refInFor slotTargetDynamic inlineTemplate hasBindings processed ' +
        'static staticInFor staticRoot pre staticProcessed onceProcessed forProcessed ifProcessed',
      flag,
    ),
    ...each('attrs dynamicAttrs props', pairs),
    ...each('events nativeEvents', events),
    ...each('wrapData wrapListeners', wrapper),
    ...each('tag', (tag) => string(tag || undefined, '`tag`')),
    ...each('directives', (items, _element, field) => list(items, field, directive)),
    ...each(
      'attrsList',
      (items, { attrsMap }, field) =>
        list(items, field, (attr) => nameAndValue(attr) + range(attr)) +
        entries(attrsMap, (value) => (value == null ? undefined : text(`${value}`) + range(null))),
    ),
    ...each('model', (model) =>
      optionalText(
        model && `value:${model.value},callback:${model.callback},expression:${model.expression}`,
      ),
    ),
    ...each('parent', (parent, _element, _field, view) => (parent ? view.link(parent) : ABSENT)),
    ...each('scopedSlots', (slots, _element, _field, view) =>
      entries(slots, (slot) => view.link(slot)),
    ),
    ...each('ifConditions', (branches, _element, field, view) =>
      list(branches, field, ({ exp, block }) => optionalText(exp) + view.link(block)),
    ),
  ])

/** @param {Node} node */
export const textNode = (node) =>
  flag(node.type === 3 && node.isComment) +
  string(node.type === 2 ? (node.text ?? '') : node.text, "a text node's `text`") +
  (node.type === 2 ? string(node.expression, "an expression node's `expression`") : ABSENT)
