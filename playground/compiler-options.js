// Turns the controls' values into the options of `compile`.

/**
 * @typedef {import('./state.js').Options} Options
 * @typedef {Pick<import('./state.js').State, 'vue' | 'options'>} Settings
 */

/** @param {string} text */
const words = (text) => text.split(/\s+/).filter(Boolean)

/**
 * Why an option has no effect beside the others, or nothing if it has one.
 * @param {keyof Options} name
 * @param {Options} options
 */
export function obstacleTo(name, { tuned, mode, prefixIdentifiers }) {
  const isModule = mode === 'module'
  if (tuned && ['mode', 'prefixIdentifiers', 'cacheHandlers', 'scopeId', 'isTS'].includes(name))
    return 'Not for tuned code'
  if (name === 'prefixIdentifiers' && isModule) return 'Always on in a module'
  if (name === 'scopeId' && !isModule) return 'Needs module mode'
  if (name === 'cacheHandlers' && !isModule && !prefixIdentifiers) return 'Needs prefixIdentifiers'
  return ''
}

/**
 * The options that say how to read a template. A page's own compiler takes these too.
 * @param {Settings} settings
 */
export function readingOptions({ vue, options }) {
  const delimiters = words(options.delimiters)
  const tags = new Set(words(options.customElements.replaceAll(',', ' ')))
  return {
    comments: options.comments,
    ...(options.whitespace !== 'default' && { whitespace: options.whitespace }),
    ...(delimiters.length > 0 && { delimiters }),
    ...(vue === 3 && tags.size > 0 && { isCustomElement: tags.has.bind(tags) }),
  }
}

/** @type {(keyof Options)[]} */
const VUE3_ONLY = [
  'hoistStatic',
  'mode',
  'prefixIdentifiers',
  'cacheHandlers',
  'dev',
  'isTS',
  'slotted',
  'scopeId',
  'filename',
]

/**
 * @param {Settings} settings
 * @returns {Record<string, any>}
 */
export function compilerOptions(settings) {
  const { vue, options } = settings
  /** @type {(keyof Options)[]} */
  const names = vue === 2 ? ['optimize'] : VUE3_ONLY
  const inEffect = names.filter((name) => options[name] !== '' && !obstacleTo(name, options))
  return {
    ...readingOptions(settings),
    ...Object.fromEntries(inEffect.map((name) => [name, options[name]])),
    ...(options.tuned && { tuned: true }),
  }
}
