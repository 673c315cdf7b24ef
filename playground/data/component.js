// Turns the data editor's object into component options. What Vue knows as an option is passed on.
// Of the rest, getters become computed properties, functions methods, and other values data.
import { DataError } from './parse.js'

/**
 * @typedef {Record<string, any>} Fields
 * @typedef {(value: any) => boolean} Test
 */

/** @type {Test} */
const isFunction = (value) => typeof value === 'function'
/** @type {Test} */
const isObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value)
/** @type {(test: Test) => Test} */
const listOf = (test) => (value) => Array.isArray(value) && value.every(test)
/** @type {Test} Names in a list, or with a type or a validator each. */
const isDeclaration = (value) =>
  listOf((name) => typeof name === 'string')(value) ||
  (isObject(value) && Object.values(value).every((type) => type === null || Object(type) === type))

/** @type {[names: string, fits: Test][]} With a value that does not fit, the name is the user's. */
const OPTIONS = [
  ['data provide', (value) => isFunction(value) || isObject(value)],
  ['components computed directives extends filters methods watch', isObject],
  ['props emits inject', isDeclaration],
  ['mixins', listOf(isObject)],
  ['inheritAttrs', (value) => typeof value === 'boolean'],
  [
    `setup beforeCreate created beforeMount mounted beforeUpdate updated activated deactivated
     beforeDestroy destroyed beforeUnmount unmounted errorCaptured renderTracked renderTriggered`,
    (value) => isFunction(value) || (value?.length > 0 && listOf(isFunction)(value)),
  ],
]
const FITS = new Map(
  OPTIONS.flatMap(([names, fits]) => names.split(/\s+/).map((name) => [name, fits])),
)

/** @param {Fields} fields */
function sortFields(fields) {
  /** @type {Record<'options' | 'computed' | 'methods' | 'values', Fields>} */
  const sorted = { options: {}, computed: {}, methods: {}, values: {} }
  for (const [name, field] of Object.entries(Object.getOwnPropertyDescriptors(fields))) {
    const { get, set, value } = field
    if (get || set) sorted.computed[name] = { get: get ?? (() => {}), set }
    else if (FITS.get(name)?.(value)) sorted.options[name] = value
    else sorted[isFunction(value) ? 'methods' : 'values'][name] = value
  }
  // Beside these, `name` is the component's, and must not hide a value of theirs.
  const { options, values } = sorted
  if ((options.data || options.setup) && typeof values.name === 'string') {
    options.name = values.name
    delete values.name
  }
  return sorted
}

/** @type {(data: Function | Fields | undefined, values: Fields) => Function} */
const dataWith = (data = {}, values) =>
  /** @this {unknown} */
  function () {
    const own = typeof data === 'function' ? data.call(this, this) : copyOf(data)
    // Vue has its own warning for anything but an object.
    if (!isObject(own)) return own
    return Object.assign(own, values)
  }

/** @type {(fields: Fields) => Fields} Getters stay getters. */
const copyOf = (fields) => Object.defineProperties({}, Object.getOwnPropertyDescriptors(fields))

/**
 * `data: { a: 1 }` may be meant as a value called `data`, so the template can read it that way too.
 * @type {(options: Fields, Vue: any) => Fields}
 */
const readableByName = (options, Vue) => ({
  created() {
    for (const [name, value] of Object.entries(options)) {
      if (name in this) continue
      const held = Vue.ref(isFunction(value) ? value.bind(this) : value)
      Object.defineProperty(this, name, {
        configurable: true,
        get: () => held.value,
        set(next) {
          held.value = next
        },
      })
    }
  },
})

/** @type {(fields: Fields) => string[]} The options that the template editor stands in for. */
const overridden = ({ template, render }) => [
  ...(/^\s*[<#]/.test(typeof template === 'string' ? template : '') ? ['template'] : []),
  ...(isFunction(render) ? ['render'] : []),
]

/**
 * @param {any} fields
 * @param {unknown} Vue
 * @param {(warning: string) => void} warn
 * @returns {Fields}
 */
export function componentFrom(fields, Vue, warn) {
  if (!isObject(fields)) throw new DataError('It must be an object, such as { count: 1 }.', 0)
  const { options, computed, methods, values } = sortFields(fields)
  for (const name of overridden({ ...values, ...methods }))
    warn(`The data's ${name} is not mounted: the preview shows the Template pane.`)
  const { data, ...passedOn } = options
  return {
    ...passedOn,
    mixins: [...(options.mixins ?? []), readableByName(options, Vue)],
    computed: { ...options.computed, ...computed },
    methods: { ...options.methods, ...methods },
    data: dataWith(data, values),
  }
}
