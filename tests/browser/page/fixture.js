// The data, methods, directives and components that every case's template may use.
import { describe } from './observe.js'

const { Vue } = window
export const isVue2 = Vue.version.startsWith('2.')

/** The side effects of the step under way, in order. */
export const effects = []

function log(...values) {
  effects.push(values.map((value) => describe(value)).join(' '))
  return values[0]
}

function logThis(...values) {
  return log(describe(this), ...values)
}

class NativeElement extends HTMLElement {
  static observedAttributes = ['title', 'label']
  #label = 'unset'
  constructor() {
    super()
    log('construct', this.attributes.length)
  }
  get label() {
    return this.#label
  }
  set label(value) {
    this.#label = log(value, 'set as a property')
  }
  connectedCallback() {
    log('connect', this.childNodes.length)
  }
  attributeChangedCallback(name, _previous, value) {
    log('attribute', name, value)
  }
}
customElements.define('x-native', NativeElement)

class NativeButton extends HTMLButtonElement {
  connectedCallback() {
    log('connect customised button')
  }
}
customElements.define('x-button', NativeButton, { extends: 'button' })

export const createData = () => ({
  n: 1,
  m: 2,
  s: 'text',
  html: '<b title="&quot;">bold &amp; </b>',
  yes: true,
  no: false,
  nil: null,
  out: null,
  list: [1, 2, 3],
  rows: [
    { id: 1, name: 'one', tags: ['a', 'b'] },
    { id: 2, name: 'two', tags: [] },
  ],
  obj: { a: 1, b: { c: 2 }, self: logThis },
  frozen: Object.freeze({ a: 1 }),
  // Unlike a method, this one is not bound.
  self: logThis,
  field: 'start',
  flag: false,
  picked: [],
  choice: 'a',
  attr: 'title',
  evt: 'click',
  tag: 'span',
  part: 'head',
  view: 'x-count',
})

export function changeData(vm) {
  const { $data } = vm
  $data.n = 5
  $data.s = 'changed <i>'
  $data.html = '<u>under</u>'
  $data.list = [3, 1, 4, 2]
  $data.rows = [{ id: 3, name: 'three', tags: ['c'] }, ...$data.rows].reverse()
  $data.obj.a = 7
  Object.assign($data, { attr: 'lang', evt: 'keyup', tag: 'em', part: 'foot', choice: 'b' })
}

export function toggleData({ $data }) {
  $data.yes = !$data.yes
  $data.no = !$data.no
  $data.view = $data.view === 'x-count' ? 'x-page' : 'x-count'
}

function createProbeDirective() {
  const hooks = isVue2
    ? ['bind', 'inserted', 'update', 'componentUpdated', 'unbind']
    : ['created', 'beforeMount', 'mounted', 'updated', 'unmounted']
  const logHook = (hook) => (element, binding) => {
    const { value, arg, modifiers, expression } = binding
    log(hook, element, element.childNodes.length, value, arg, modifiers, expression)
  }
  return Object.fromEntries(hooks.map((hook) => [hook, logHook(hook)]))
}

const slotOf = (vm, name) => (isVue2 ? vm.$scopedSlots : vm.$slots)[name]?.({}) ?? []

function outline(vnode) {
  const type = isVue2 ? (vnode.tag?.replace(/-\d+/, '') ?? vnode.text) : vnode.type
  const { children } = vnode
  const inside = Array.isArray(children) ? children.map(outline).join() : typeof children
  return `${type?.name ?? String(type)}(${inside})`
}

const LONG_RUN = '<p class="row"><b>bold</b> and <i title="t">slanted</i></p>'.repeat(8)

// Made anew for each case: Vue stores what it compiled on these objects.
function createComponents() {
  const model = isVue2 ? ['value', 'input'] : ['modelValue', 'update:modelValue']
  return {
    'x-box': {
      props: ['p'],
      data: () => ({ own: 0 }),
      template: `<section @dblclick="own++"><slot name="head" :v="own">no head</slot>
        <slot :v="own" :item="{ id: p }">empty</slot><slot name="foot" v="f"></slot></section>`,
    },
    'x-props': {
      props: ['p', 'camelCase'],
      template: '<var>{{ typeof p }} {{ p }} {{ camelCase }}</var>',
    },
    'x-model': {
      props: [model[0], 'p'],
      template: `<kbd @click="$emit('${model[1]}', ' 42 '); $emit('update:p', 9)">
        {{ ${model[0]} }}</kbd>`,
    },
    'x-emit': {
      template: `<samp @click="$emit('done', 1, 2); $emit('my-event', 3)">emit</samp>`,
    },
    'x-count': {
      data: () => ({ count: 0 }),
      template: '<button @click="count++">{{ count }}</button>',
    },
    'x-page': { template: `<article class="page">${LONG_RUN}</article>` },
    'x-scoped': {
      _scopeId: 'data-v-child',
      __scopeId: 'data-v-child',
      template: `<aside>${LONG_RUN}<slot></slot></aside>`,
    },
    'x-twice': { template: '<div><slot></slot><hr><slot></slot></div>' },
    'x-svg': { template: '<svg><slot></slot></svg>' },
    // Like a tabs or carousel library, these two read and move their slots' vnodes.
    'x-outline': {
      render() {
        const children = slotOf(this, 'default')
        return Vue.h('div', [children.map(outline).join(), ...children.slice(1)])
      },
    },
    'x-swap': {
      props: ['p'],
      render() {
        return Vue.h('div', slotOf(this, this.p ? 'head' : 'foot'))
      },
    },
  }
}

export function createRootOptions(testCase) {
  const components = { ...createComponents(), ...structuredClone(testCase.components) }
  for (const [name, component] of Object.entries(components)) component.name = name
  return {
    name: 'x-root',
    data: () => ({ ...createData(), ...structuredClone(testCase.data) }),
    computed: {
      double() {
        return this.n * 2
      },
    },
    methods: {
      log,
      bump(...values) {
        log('bump', ...values)
        this.m++
      },
      fail() {
        throw new RangeError('failed on purpose')
      },
    },
    directives: { probe: createProbeDirective() },
    components,
    ...(isVue2 && { filters: { upper: (text) => String(text).toUpperCase(), wrap: logThis } }),
    ...(testCase.scoped && { _scopeId: 'data-v-root', __scopeId: 'data-v-root' }),
  }
}
