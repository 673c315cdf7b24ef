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
  const needsPrefixing = name === 'cacheHandlers' || name === 'bindings'
  if (
    tuned &&
    (needsPrefixing || ['ssr', 'mode', 'prefixIdentifiers', 'scopeId', 'isTS'].includes(name))
  )
    return 'Not for tuned code'
  if (name === 'prefixIdentifiers' && isModule) return 'Always on in a module'
  if (name === 'scopeId' && !isModule) return 'Needs module mode'
  if (needsPrefixing && !isModule && !prefixIdentifiers) return 'Needs prefixIdentifiers'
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

/**
 * A word is `name=type`, or `name=props-aliased:prop`. A bare name is a constant.
 * @param {string} text
 */
function bindingMetadataOf(text) {
  const bindings = words(text.replaceAll(',', ' ')).map((word) => word.split(/[=:]/))
  return {
    ...Object.fromEntries(bindings.map(([name, type]) => [name, type || 'setup-const'])),
    __propsAliases: Object.fromEntries(bindings.map(([name, , prop]) => [name, prop])),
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
  const hasBindings = vue === 3 && options.bindings.trim() && !obstacleTo('bindings', options)
  return {
    ...readingOptions(settings),
    ...(hasBindings && { bindingMetadata: bindingMetadataOf(options.bindings) }),
    ...Object.fromEntries(inEffect.map((name) => [name, options[name]])),
    ...(options.tuned && { tuned: true }),
  }
}
