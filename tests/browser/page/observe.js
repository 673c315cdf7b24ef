// Turns all that a page can observe into text.

const HTML_NAMESPACE = 'http://www.w3.org/1999/xhtml'
const LIVE_PROPERTIES = [
  'value',
  'checked',
  'selected',
  'selectedIndex',
  'indeterminate',
  'muted',
  'async',
  'label',
]
const HAS_LIVE_PROPERTIES = /^(input|textarea|select|option|progress|video|audio|script|x-native)$/

// These full builds make static nodes outside any component. docs/differences.md lists it.
const MISSES_SCOPE_IDS = /^3\.[34]\./.test(window.Vue.version)

export function describe(value, depth = 0) {
  if (typeof value === 'string') return JSON.stringify(value)
  if (typeof value === 'function') return 'function'
  if (typeof value === 'bigint') return `${value}n`
  if (Object.is(value, -0)) return '-0'
  if (value === null || typeof value !== 'object') return String(value)
  if (value === window) return 'window'
  if (value instanceof Node) return `node ${value.nodeName}`
  if (value instanceof Event) return `event ${value.type}`
  if (value instanceof Error) return value.name
  if (value instanceof RegExp) return String(value)
  if ('$options' in value) return 'instance'
  if (depth > 3) return '…'
  const inner = (item) => describe(item, depth + 1)
  if (Array.isArray(value)) return `[${value.map(inner)}]`
  return `{${Object.keys(value).map((key) => `${key}:${inner(value[key])}`)}}`
}

const listeners = new WeakMap()
const addEventListener = EventTarget.prototype.addEventListener
EventTarget.prototype.addEventListener = function (type, listener, options) {
  if (this instanceof Element) {
    if (!listeners.has(this)) listeners.set(this, new Map())
    listeners.get(this).set(type, options)
  }
  addEventListener.call(this, type, listener, options)
}

export const eventTypesOf = (element) => [...(listeners.get(element)?.keys() ?? [])]

function describeAttributes(element) {
  let text = ''
  for (const { name, namespaceURI, value } of element.hasAttributes() ? element.attributes : []) {
    if (MISSES_SCOPE_IDS && /^data-v-(?!app)/.test(name)) continue
    text += ` ${namespaceURI ? `{${namespaceURI}}` : ''}${name}=${JSON.stringify(value)}`
    // A content policy leaves the attribute in place and ignores it.
    if (name === 'style') text += ` .cssText=${describe(element.style?.cssText)}`
  }
  return text
}

function describeElement(element, attributes = describeAttributes(element)) {
  const { namespaceURI, localName } = element
  let text = namespaceURI === HTML_NAMESPACE ? `<${localName}` : `<{${namespaceURI}}${localName}`
  text += attributes
  if (HAS_LIVE_PROPERTIES.test(localName)) {
    for (const key of LIVE_PROPERTIES) {
      if (key in element) text += ` .${key}=${describe(element[key])}`
    }
  }
  for (const [type, options] of listeners.get(element) ?? []) {
    text += ` @${type}${options ? describe(options) : ''}`
  }
  return `${text}>`
}

/** One line a node, and each node's number: a node that survives an update keeps its number. */
export function describeTree(root, numbers) {
  let dom = ''
  let identity = ''
  function visit(parent, indent) {
    for (let node = parent.firstChild; node; node = node.nextSibling) {
      if (!numbers.has(node)) numbers.set(node, numbers.size)
      identity += `${numbers.get(node)} ${node.nodeName}\n`
      if (node.nodeType !== Node.ELEMENT_NODE) {
        dom += `${indent}${node.nodeName} ${JSON.stringify(node.data)}\n`
        continue
      }
      dom += `${indent}${describeElement(node)}\n`
      if (node instanceof HTMLTemplateElement) visit(node.content, `${indent} content `)
      visit(node, `${indent} `)
    }
  }
  visit(root, '')
  return { dom, identity, place: (node) => numbers.get(node) }
}

// What Vue would respell, in one spelling.
function describeAttribute(element, { name, value }) {
  if (name === 'class') return [...element.classList].join(' ') || undefined
  if (name === 'style') return element.style.cssText.split(/; ?/).sort().join(';') || undefined
  const property = Object.keys(Object.getPrototypeOf(element)).find(
    (key) => key.toLowerCase() === name,
  )
  const isSwitch =
    typeof element[property] === 'boolean' ||
    /^(hidden|autofocus|itemscope|selected|disabled)$/.test(name)
  if (/^(draggable|spellcheck)$/.test(name)) return element[name]
  return name === 'contenteditable' ? element.contentEditable : isSwitch || value
}

/** What mounting in place promises: elements, attributes and text, however the text is split. */
export function describeContent(root) {
  let dom = ''
  function visit(parent, indent) {
    let text = ''
    for (const node of [...parent.childNodes, null]) {
      if (node instanceof Text) text += node.data
      const isWritten = node instanceof Comment && !/^(v-if)?$/.test(node.data)
      if (node instanceof Text || isWritten || node?.matches?.('script, style')) continue
      if (text) dom += `${indent}${JSON.stringify(text)}\n`
      text = ''
      if (node instanceof Comment) dom += `${indent}<!--${node.data}-->\n`
      if (!(node instanceof Element)) continue
      const attributes = [...node.attributes]
        .map((attribute) => [attribute.name, describeAttribute(node, attribute)])
        .filter(([, value]) => value !== undefined)
      dom += `${indent}${describeElement(node, JSON.stringify(attributes.sort()))}\n`
      if (node instanceof HTMLTemplateElement) visit(node.content, `${indent} content `)
      visit(node, `${indent} `)
    }
  }
  visit(root, '')
  const place = (node) =>
    node instanceof Element
      ? [...root.querySelectorAll(':not(script, style)')].indexOf(node)
      : node?.nodeName
  return { dom, identity: '', place }
}
