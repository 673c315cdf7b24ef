// Modules and directives of the kinds that projects write, as (log) => options.
import { flatten } from './compare.js'

const isAbout = (pattern) => (attr) => pattern.test(attr.name)

/** One level of an element, as a hook sees it. */
function glance({ parent, children, ifConditions, scopedSlots, ...fields }) {
  return flatten({
    ...fields,
    parent: parent && [parent.tag, parent.for, parent.if, parent.children.length],
    children: children.map((child) => child.tag ?? child.text),
    ifConditions: ifConditions?.map(({ exp, block }) => [exp, block.tag]),
    scopedSlots: scopedSlots && Object.keys(scopedSlots),
  })
}

const watcher = (log, name, answer) => (element, detail) => {
  log.push([name, glance(element), typeof detail === 'string' ? detail : null])
  return answer?.(detail)
}

function removeAttributes(element, pattern) {
  element.attrsList = element.attrsList.filter((attr) => !pattern.test(attr.name))
  for (const name in element.attrsMap) if (pattern.test(name)) delete element.attrsMap[name]
}

function addAttribute(element, name, value) {
  element.attrsMap[name] = value
  element.attrsList.push({ name, value })
}

const modules = (...list) => ({ modules: list })

export const HOOKS = {
  'every hook sees the official elements, in the official order': (log) => ({
    modules: [1, 2].map((n) => ({
      preTransformNode: watcher(log, `pre ${n}`),
      transformNode: watcher(log, `transform ${n}`),
      postTransformNode: watcher(log, `post ${n}`),
      genData: watcher(log, `data ${n}`, () => ''),
      transformCode: watcher(log, `code ${n}`, (code) => code),
    })),
    directives: { show: watcher(log, 'v-show', () => true) },
  }),
  'removing attributes at the open tag': () =>
    modules({
      preTransformNode: (el) => removeAttributes(el, /^:?(data-|class|id|key)|^@|v-show/),
    }),
  'removing from attrsList alone': () =>
    modules({
      transformNode(el) {
        el.attrsList = el.attrsList.filter((attr) => !isAbout(/^[a-m:]/)(attr))
      },
    }),
  'adding attributes, bindings and listeners': () =>
    modules({
      preTransformNode(el) {
        if (el.tag === 'span') addAttribute(el, 'v-if', 'shown')
        if (el.tag === 'div') addAttribute(el, 'class', 'added é😀')
        if (el.tag === 'p') el.attrsList.push({ name: 'ref', value: 'not in the map' })
      },
      transformNode(el) {
        if (el.attrsList.length) addAttribute(el, '@added.stop', 'count++')
      },
    }),
  'rewriting and emptying attrs, props and events': () =>
    modules({
      postTransformNode(el) {
        for (const attr of el.attrs ?? []) attr.value = `wrap(${attr.value})`
        if (el.attrs) el.attrs = el.attrs.filter(isAbout(/^[a-m]/))
        if (el.props) el.props.push({ name: 'more', value: '1' })
        if (el.events?.click) el.events.click = [{ value: 'first' }, el.events.click].flat()
        if (el.events?.input) delete el.events.input
        if (el.events?.change) el.events.change = [el.events.change].flat()
        if (el.nativeEvents) el.nativeEvents = { tap: [] }
      },
    }),
  'classes, styles, keys and own properties': (log) =>
    modules({
      preTransformNode(el) {
        if (el.tag === 'span' || el.tag === 'li') el.mine = { count: 1 }
      },
      transformNode(el) {
        if (el.mine) el.mine.count++
        if (el.staticClass) el.staticClass = `$style.a+${el.staticClass}`
        if (el.staticStyle) delete el.staticStyle
        if (el.classBinding) el.classBinding = `[${el.classBinding}]`
        if (el.tag === 'a') Object.assign(el, { key: '"k"', plain: false })
      },
      genData: (el) => (log.push(el.mine?.count), el.mine ? `mine:${el.mine.count},` : ''),
    }),
  'renaming tags': () =>
    modules({
      preTransformNode(el) {
        el.tag = { p: 'x-p', li: 'div', textarea: 'x-area', div: 'p' }[el.tag] ?? el.tag
      },
      postTransformNode(el) {
        if (el.tag === 'span') el.tag = 'my-span'
      },
    }),
  'replacing an element at its open tag': () =>
    modules({ preTransformNode: (el) => (el.tag === 'span' ? { ...el, tag: 'em' } : undefined) }),
  'editing, adding and removing children': () =>
    modules({
      postTransformNode(el) {
        for (const child of el.children) if (child.type === 3) child.text = child.text.toUpperCase()
        if (el.tag === 'div') el.children = el.children.filter((child) => child.text !== ' ')
        if (el.tag === 'li') el.children.unshift({ type: 2, expression: '_s(n)', text: '{{n}}' })
        if (el.tag === 'p') {
          const made = { type: 1, tag: 'hr', attrsList: [], attrsMap: {}, parent: el, children: [] }
          el.children.push({ ...made, plain: true })
        }
      },
    }),
  'an element that removes or unwraps itself, or edits its parent': () =>
    modules({
      postTransformNode(el) {
        const siblings = el.parent?.children
        if (siblings?.at(-1) !== el || el.if || el.slotScope) return
        if (el.tag === 'i' || el.tag === 'input') siblings.pop()
        if (el.tag === 'span') siblings.splice(-1, 1, ...el.children)
        if (el.tag === 'a') el.parent.attrsList.push({ name: 'data-link', value: '' })
      },
    }),
  'wrapping code and data': () =>
    modules({
      transformCode: (el, code) => (el.tag === 'div' || el.component ? `trace(${code})` : code),
      postTransformNode(el) {
        if (el.key) el.wrapData = (code) => `mark(${code})`
      },
    }),
  'directives that add props, replace children, warn or take over a built-in one': () => ({
    directives: {
      show(el, directive, warn) {
        warn('no v-show here', directive, el.tag === 'div')
        ;(el.props ??= []).push({ name: 'hidden', value: `!(${directive.value})` })
        el.tag = 'section'
      },
      text(el, { value }) {
        el.children = [{ type: 3, text: value }]
      },
      html(_el, directive) {
        directive.value = `clean(${directive.value})`
        return true
      },
      model(el, { value }) {
        el.model = { value, expression: '"e"', callback: 'set' }
      },
    },
  }),
  'asset URLs, which look at little but the tag': () =>
    modules({
      postTransformNode(el) {
        if (!el.attrs || !/^[a-i]/.test(el.tag)) return
        for (const attr of el.attrs) attr.value = `require(${attr.value})`
      },
    }),
  'lists that are held, and edited from a later hook': () => {
    const held = new Map()
    return modules({
      postTransformNode(el) {
        held.set(el, el.attrs)
        for (const child of el.children) held.get(child)?.reverse()
      },
    })
  },
  'one field of each neighbour': (log) =>
    modules({
      preTransformNode: ({ parent }) => void log.push(parent?.children.length, parent?.for),
      postTransformNode({ parent, children }) {
        log.push(parent?.parent?.tag, 'key' in (children[0] ?? {}), parent?.children[0]?.plain)
      },
      genData: ({ parent, children }) => (log.push(parent?.pre, children[0]?.static), ''),
    }),
  'warnings from a module': () =>
    modules({
      transformNode(el, { warn }) {
        if (el.tag === 'span') warn('a span', el)
        if (el.key) warn('a key', { start: el.start }, true)
      },
    }),
}
