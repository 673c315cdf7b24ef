// Everything that a draft or a share link holds.

/**
 * @typedef {object} Options
 * @property {boolean | 'module'} hoistStatic
 * @property {boolean} optimize
 * @property {boolean} tuned
 * @property {boolean} ssr
 * @property {'function' | 'module'} mode
 * @property {boolean} prefixIdentifiers
 * @property {boolean} cacheHandlers
 * @property {boolean} dev
 * @property {boolean} isTS
 * @property {boolean} comments
 * @property {boolean} slotted
 * @property {'default' | 'condense' | 'preserve'} whitespace
 * @property {string} scopeId
 * @property {string} filename
 * @property {string} delimiters Two words.
 * @property {string} customElements Tag names, apart by spaces or commas.
 * @property {string} bindings Words such as `count=setup-ref`.
 *
 * @typedef {object} State
 * @property {2 | 3} vue
 * @property {string} template
 * @property {string} data The source of the component's options.
 * @property {'render' | 'hoists' | 'tree'} view
 * @property {boolean} raw Whether the output is shown as the compiler gave it.
 * @property {Options} options
 *
 * @typedef {Pick<State, 'template' | 'data'>} Texts
 */

/**
 * What a field means when a link leaves it out. Links depend on these values: add to them, but
 * never change one.
 * @type {State}
 */
export const BLANK = {
  vue: 3,
  template: '',
  data: '{}',
  view: 'render',
  raw: false,
  options: {
    hoistStatic: true,
    optimize: true,
    tuned: false,
    ssr: false,
    mode: 'function',
    prefixIdentifiers: true,
    cacheHandlers: false,
    dev: true,
    isTS: false,
    comments: false,
    slotted: true,
    whitespace: 'default',
    scopeId: '',
    filename: '',
    delimiters: '',
    customElements: '',
    bindings: '',
  },
}

/** @type {Record<string, unknown[]>} */
const CHOICES = {
  vue: [2, 3],
  view: ['render', 'hoists', 'tree'],
  hoistStatic: [false, true, 'module'],
  mode: ['function', 'module'],
  whitespace: ['default', 'condense', 'preserve'],
}

/** @type {(name: string, value: any, blank: any) => any} */
function readField(name, value, blank) {
  if (value === undefined) return blank
  const fits = CHOICES[name]?.includes(value) ?? (value !== null && typeof value === typeof blank)
  if (!fits) throw new TypeError(`Bad value for ${name}`)
  if (typeof blank !== 'object') return value
  return Object.fromEntries(
    Object.keys(blank).map((key) => [key, readField(key, value[key], blank[key])]),
  )
}

/**
 * Throws if `stored` is not a state.
 * @param {any} stored
 * @returns {State}
 */
export function readState(stored) {
  if (typeof stored?.template !== 'string') throw new TypeError('No template')
  return readField('state', stored, BLANK)
}

/** @type {(a: Texts, b: Texts) => boolean} */
export const sameText = (a, b) => a.template === b.template && a.data === b.data

/** @type {(a: State, b: State) => boolean} Whether all but the choice of view is the same. */
export const sameWork = (a, b) =>
  sameText(a, b) && a.vue === b.vue && JSON.stringify(a.options) === JSON.stringify(b.options)

/** @type {(a: State, b: State) => boolean} */
export const sameCompile = (a, b) =>
  a.vue === b.vue && a.options === b.options && a.template === b.template
